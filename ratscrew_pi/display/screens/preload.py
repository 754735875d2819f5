"""Everything a game may need to show at a moment's notice, so that it can be painted in advance."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import chain, product

from ratscrew_pi.display import text
from ratscrew_pi.display.art import cards
from ratscrew_pi.display.pictures import Picture
from ratscrew_pi.display.scenes import Player
from ratscrew_pi.display.screens import asides, finish, motion, status
from ratscrew_pi.display.screens.pile import GamePicture
from ratscrew_pi.display.screens.places import Places
from ratscrew_pi.display.screens.plates import Plate, Status, Tone, plate
from ratscrew_pi.display.screens.timeline import timeline
from ratscrew_pi.display.screens.widgets import wings
from ratscrew_pi.display.sprites import Sprite, Sprites, painted
from ratscrew_pi.engine.facts import Claim, Taken
from ratscrew_pi.engine.ranking import RaceEntry
from ratscrew_pi.engine.rules import Rules
from ratscrew_pi.engine.view import Finish

_USUAL_WORDS = ("", "To play", "Your turn", "Flip!", "Slapped!", "Beaten", "Pile is due")


@lru_cache(maxsize=1)
def preload(
    places: Places,
    players: tuple[Player, ...],
    rules: Rules,
    claims: tuple[Claim, ...],
    picture: GamePicture,
) -> tuple[Picture, ...]:
    photo = finish.parts(places.viewport, places.centre.seen_from(0), len(players))
    titles = *map(finish.shout, rules.patterns), *(claim.title for claim in claims)
    groups = chain(
        _cards(places, photo, rules, picture),
        (text.heading(title, photo.heading) for title in titles),
        _races(places, photo, players),
        _plates(places, players),
    )
    sprites = dict.fromkeys(chain.from_iterable(groups))
    return tuple(dict.fromkeys(each for look, box in sprites for each in look.pictures(box)))


def _cards(
    places: Places, photo: finish.Parts, rules: Rules, picture: GamePicture
) -> Iterator[Sprites]:
    viewport, spread = places.viewport, places.spread
    yield (painted(cards.back, spread.loose),)
    for more, card in enumerate(rules.deck()):
        # The game's picture may depend on the pile's height, as well as on its cards.
        pile = (card,) * (5 + more)
        yield from (*picture(spread, pile, 1), *spread.groups(pile))
        yield finish.evidence(viewport, photo.cards, (card, card), (-1,))
    if places.caption:
        yield (wings(places.caption.split_y(-viewport.gap)[0]),)


def _races(places: Places, photo: finish.Parts, players: tuple[Player, ...]) -> Iterator[Sprites]:
    everyone = tuple(RaceEntry(player.seat, 0, 0, 0) for player in players)
    for seat in places.plates:
        taken = Taken(0, seat, Claim(""), (), 0)
        for each in Finish(taken, everyone), Finish(taken):
            yield from timeline(places.viewport, photo.lanes, each, players)
            for box in places.asides[-1:]:
                yield from asides.last_race(places.viewport, box, each, players)
        for slapped in (True, False) if photo.stamp.w else ():
            yield tuple(Sprite(t.look, t.end) for t in motion.stamp(photo.stamp, seat, slapped, 0))


def _plates(places: Places, players: tuple[Player, ...]) -> Iterator[Sprites]:
    for player in players:
        box, notes = places.plates[player.seat], status.notes_for(player)
        for count, (tone, words) in enumerate(product(Tone, _USUAL_WORDS)):
            content = Plate(player.seat, player.name, Status(words, tone=tone), count, notes)
            yield plate(places.viewport, box, content)
