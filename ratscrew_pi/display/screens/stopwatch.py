"""A replay's clock. Each digit keeps its place, and runs with no need to lay the screen out."""

from collections.abc import Callable, Iterator
from functools import lru_cache, partial

import pygame

from ratscrew_pi.display import text
from ratscrew_pi.display.art import lettering
from ratscrew_pi.display.box import Box, Size
from ratscrew_pi.display.pictures import Picture
from ratscrew_pi.display.sprites import FRAME_US, Sprite, Sprites, Tween, painted
from ratscrew_pi.display.theme import GOLD
from ratscrew_pi.engine.view import Countdown

LONGEST_US = 9_999_999

_TICK_US = 3 * FRAME_US
_PLACES = *[0.62] * 3, 0.25, *[0.62] * 4
"""The widths of the digits and the point, from the right."""
_POINT = 3


class _Wheel(Tween):
    """It stays where it is. Its `pace` gives the digit to show, or -1 for none."""

    def at(self, now_us: int) -> Sprites:
        assert isinstance(self.look, Picture)
        if not self.from_us <= now_us < self.until_us:
            return ()
        passed_us = (now_us - self.from_us) // _TICK_US * _TICK_US
        digit = self.pace(passed_us / (self.until_us - self.from_us))
        return (Sprite(self.look._replace(details=(str(digit),)), self.start),) * (digit >= 0)


@lru_cache(maxsize=4)
def stopped(box: Box, us: int) -> Sprites:
    unit, point, places = _dial(box)
    digits = zip(places, reversed(f"{us:04}"), strict=False)
    return *unit, point, *(painted(numeral, place, digit) for place, digit in digits)


def running(box: Box, us_at: Callable[[float], int], when: Countdown) -> Iterator[Sprites | Tween]:
    """`us_at` gives the reading at each share of the time."""
    unit, point, places = _dial(box)
    yield *unit, point
    for power, place in enumerate(places):
        look, pace = Picture(numeral, place.size), partial(_digit, us_at, power)
        yield _Wheel(look, place, place, when.from_us, when.until_us, pace=pace)


def numeral(size: Size, digit: str) -> pygame.Surface:
    """In the middle of its place, however narrow it is."""
    cell = Box(0, 0, *size)
    ink = cell.at_most(max(1, cell.h * lettering.aspect(digit) * 0.95), cell.h)
    surface = pygame.Surface(size, pygame.SRCALPHA)
    surface.blit(lettering.letters(ink.size, digit, GOLD), ink)
    return surface


def _digit(us_at: Callable[[float], int], power: int, share: float) -> int:
    rest: int = us_at(share) // 10**power
    return rest % 10 if rest or power <= _POINT else -1


@lru_cache(maxsize=4)
def _dial(box: Box) -> tuple[Sprites, Sprite, list[Box]]:
    """The unit, the point, and the digits' places from the right."""
    rest, unit = box.split_x(-max(16, min(box.h * 1.3, box.w * 0.22)))
    h = min(box.h, rest.w / sum(_PLACES))
    places, x = [], rest.right
    for share in _PLACES:
        x -= (w := max(2, int(h * share)))
        places.append(box.place(w, h)._replace(x=x))
    words = text.line("ms", unit.place(unit.w, max(h, 11)), h * 0.75, GOLD, text.RIGHT)
    return words, painted(numeral, places.pop(_POINT), "."), places
