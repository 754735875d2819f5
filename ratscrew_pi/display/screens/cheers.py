"""The fuss over a comeback, a streak or a big pile."""

import math
from functools import lru_cache

from ratscrew_pi.display import text
from ratscrew_pi.display.art import symbols
from ratscrew_pi.display.box import Box
from ratscrew_pi.display.occasion import Cheer
from ratscrew_pi.display.pictures import Picture
from ratscrew_pi.display.sprites import Slab, Sprite, Sprites, Tween, painted
from ratscrew_pi.display.theme import CARNELIAN, GOLD, LAPIS, SEAT_COLOURS, WHITE, mix

_STAR = ""
"""The joker's suit."""
_FILLS = {
    Cheer.COMEBACK: mix(CARNELIAN, LAPIS, 0.55),
    Cheer.STREAK: CARNELIAN,
    Cheer.BIG_PILE: LAPIS,
}
_SPARKS = 6
_VOLLEYS_US = 130_000, 430_000
_FLIGHT_US = 450_000


def words(cheer: Cheer, streak: int) -> str:
    return {
        Cheer.COMEBACK: "Comeback!",
        Cheer.STREAK: f"Streak of {streak}!",
        Cheer.BIG_PILE: "Big pile!",
    }[cheer]


@lru_cache(maxsize=4)
def banner(box: Box, cheers: tuple[Cheer, ...], streak: int) -> Sprites:
    """As many as there is room for, side by side."""
    shown = cheers[: max(1, box.w // (7 * box.h))]
    places = box.columns(*[1] * len(shown), gap=box.h // 8)
    return tuple(
        sprite
        for cheer, place in zip(shown, places, strict=True)
        for sprite in _pennant(place, cheer, streak)
    )


@lru_cache(maxsize=2)
def fireworks(box: Box, seat: int, at_us: int) -> list[Tween]:
    """Rings of stars that fly from the middle of `box` to its edge."""
    tweens = []
    for volley, after_us in enumerate(_VOLLEYS_US):
        for step in range(_SPARKS):
            look = _stars(box, seat)[(step + volley) % 2]
            angle = math.tau * (step + volley / 2) / _SPARKS
            end = box.place(*look.size, (1 + math.cos(angle)) / 2, (1 + math.sin(angle)) / 2)
            from_us = at_us + after_us
            tweens.append(Tween(look, box.place(*look.size), end, from_us, from_us + _FLIGHT_US))
    return tweens


def _stars(box: Box, seat: int) -> list[Picture]:
    side = min(box.size) // 5
    return [Picture(symbols.suit, (side, side), (_STAR, c)) for c in (WHITE, SEAT_COLOURS[seat])]


def _pennant(box: Box, cheer: Cheer, streak: int) -> Sprites:
    heading = text.heading(words(cheer, streak), box)
    side, middle = round(box.h * 0.7), heading[0].box
    # A streak has a star each side for every pile.
    wanted = streak if cheer is Cheer.STREAK else 2
    count = min(wanted, (box.w - middle.w - side) // (2 * side))
    star = box.place(side, side)
    lefts = [
        x
        for step in range(count)
        for x in (middle.x - side // 4 - (step + 1) * side, middle.right + side // 4 + step * side)
    ]
    return (
        Sprite(Slab(_FILLS[cheer], box.h // 4), box),
        *(painted(symbols.suit, star._replace(x=x), _STAR, GOLD) for x in lefts),
        *heading,
    )
