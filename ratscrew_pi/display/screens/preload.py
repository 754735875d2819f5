"""Everything a game may need to show at a moment's notice, so that it can be painted in advance."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache

from ratscrew_pi.display import text
from ratscrew_pi.display.art import cards
from ratscrew_pi.display.pictures import Picture
from ratscrew_pi.display.scenes import Player
from ratscrew_pi.display.screens import finish, motion
from ratscrew_pi.display.screens.pile import VisiblePile
from ratscrew_pi.display.screens.places import Places
from ratscrew_pi.display.screens.plates import Plate, Status, Tone, plate
from ratscrew_pi.display.screens.timeline import timeline
from ratscrew_pi.display.sprites import Sprite, Tween
from ratscrew_pi.engine.cards import new_deck
from ratscrew_pi.engine.facts import Claim, RaceEntry, Taken
from ratscrew_pi.engine.patterns import PATTERNS


@lru_cache(maxsize=1)
def preload(places: Places, slaps: tuple[str, ...]) -> tuple[Picture, ...]:
    looks = dict.fromkeys(item.look for item in _everything(places, slaps))
    pictures = (look for look in looks if isinstance(look, Picture))
    return *pictures, Picture(cards.back, places.spread.loose.size)


def _everything(places: Places, slaps: tuple[str, ...]) -> Iterator[Sprite | Tween]:
    viewport = places.viewport
    photo = finish.parts(viewport, places.centre.seen_from(0), len(places.plates))
    for card in new_deck(jokers="joker" in slaps):
        for group in places.spread.groups(VisiblePile((card,) * 4, card, under=1)):
            yield from group
        yield from finish.evidence(viewport, photo.cards, (card,), ())
    for title in *(finish.shout(PATTERNS[name]) for name in slaps), finish.CHALLENGE_WON:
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
    hands = tuple(RaceEntry(seat, 0, 0, 0) for seat in places.plates)
    race = Taken(0, 0, Claim.SLAP, (), 0, hands=hands)
    for each in race, replace(race, hands=()):
        for group in timeline(places.viewport, photo.lanes, each, players):
            yield from group
