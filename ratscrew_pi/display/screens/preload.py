"""Everything a game may need to show at a moment's notice, so that it can be painted in advance."""

from collections.abc import Iterator
from functools import lru_cache

from ratscrew_pi.display import text
from ratscrew_pi.display.art import cards
from ratscrew_pi.display.pictures import Picture
from ratscrew_pi.display.scenes import Player
from ratscrew_pi.display.screens import finish, motion
from ratscrew_pi.display.screens.pile import GamePicture
from ratscrew_pi.display.screens.places import Places
from ratscrew_pi.display.screens.plates import Plate, Status, Tone, plate
from ratscrew_pi.display.screens.timeline import timeline
from ratscrew_pi.display.sprites import Sprite, Tween
from ratscrew_pi.engine.facts import Claim, Taken
from ratscrew_pi.engine.ranking import RaceEntry
from ratscrew_pi.engine.rules import Rules
from ratscrew_pi.engine.view import Finish


@lru_cache(maxsize=1)
def preload(
    places: Places, rules: Rules, claims: tuple[Claim, ...], picture: GamePicture
) -> tuple[Picture, ...]:
    looks = dict.fromkeys(item.look for item in _everything(places, rules, claims, picture))
    pictures = (look for look in looks if isinstance(look, Picture))
    return *pictures, Picture(cards.back, places.spread.loose.size)


def _everything(
    places: Places, rules: Rules, claims: tuple[Claim, ...], picture: GamePicture
) -> Iterator[Sprite | Tween]:
    viewport, spread = places.viewport, places.spread
    photo = finish.parts(viewport, places.centre.seen_from(0), len(places.plates))
    for more, card in enumerate(rules.deck()):
        # The game's picture may depend on the pile's height, as well as on its cards.
        pile = (card,) * (5 + more)
        for group in *picture(spread, pile, 1), *spread.groups(pile):
            yield from group
        yield from finish.evidence(viewport, photo.cards, (card,), ())
    for title in *map(finish.shout, rules.patterns), *(claim.title for claim in claims):
        yield from text.heading(title, photo.heading)
    yield from _races(places, photo)
    for seat, box in places.plates.items():
        for digit, tone in enumerate((*Tone, *[Tone.PLAIN] * 6)):
            yield from plate(viewport, box, Plate(seat, "", Status(tone=tone), digit))
        if photo.stamp.w:
            for slapped in True, False:
                yield from motion.stamp(photo.stamp, seat, slapped, 0)


def _races(places: Places, photo: finish.Parts) -> Iterator[Sprite]:
    players = tuple(Player(seat, "") for seat in places.plates)
    taken = Taken(0, 0, Claim(""), (), 0)
    everyone = tuple(RaceEntry(seat, 0, 0, 0) for seat in places.plates)
    for each in Finish(taken, everyone), Finish(taken):
        for group in timeline(places.viewport, photo.lanes, each, players):
            yield from group
