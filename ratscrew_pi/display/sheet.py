"""One screen as it is being laid out, and for how long that layout holds."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

import pygame

from ratscrew_pi.display.box import Box, Size
from ratscrew_pi.display.pictures import Picture
from ratscrew_pi.display.sprites import Sprite, Sprites, Tween, turn
from ratscrew_pi.display.theme import WHITE

Backdrop = Callable[[pygame.Surface], None]


@dataclass(frozen=True, eq=False)
class Viewport:
    """The screen, as the person whom it faces sees it."""

    size: Size
    flat: bool
    facing: int
    four_colour: bool
    compact: bool
    em: int
    """The size of ordinary text, and the unit of layout."""
    gap: int
    hairline: int
    area: Box
    footer: Box


@lru_cache(maxsize=16)
def viewport_for(
    size: Size, flat: bool = False, facing: int = 1, four_colour: bool = False
) -> Viewport:
    short = min(size)
    # Text on a small screen gets more than its share.
    compact, em = short < 400, round(max(short / 34, 8 + short / 60))
    gap, hairline = em // (4 if compact else 2), max(1, em // 14)
    inside = Box(0, 0, *size).inset(2 if compact else em * 0.85)
    area, footer = inside.split_y(-em * (1.2 if compact else 1.35), gap / 2)
    return Viewport(size, flat, facing, four_colour, compact, em, gap, hairline, area, footer)


class Rail(NamedTuple):
    """A line for hints and notices, as someone to whom the screen is turned by `turns` sees it."""

    box: Box
    turns: int = 0
    otherwise: Sprites = ()
    """What it shows when there are none."""
    ink: str = WHITE


class Sheet:
    def __init__(self, viewport: Viewport, now_us: int, backdrop: Backdrop) -> None:
        self.viewport = viewport
        self.backdrop = backdrop
        self.footer = viewport.footer
        """What is left of it for hints."""
        self.rails: list[Rail] | None = None
        """In place of the footer, on a screen that is read from several sides."""
        self.items: list[Sprites | Tween] = []
        """Back to front."""
        self.preload: tuple[Picture, ...] = ()
        """Pictures that may be wanted at a moment's notice."""
        self.soon: list[Picture] = []
        """Pictures to paint in the next quiet frames."""
        self.stale_us: int | None = None
        self._now_us = now_us

    def add(self, *groups: Iterable[Sprite]) -> None:
        self.items += map(tuple, groups)

    def animate(self, tweens: Iterable[Tween]) -> None:
        self.items += tweens

    def turn(self, turns: int, screen: Box) -> None:
        self.items = [
            item.turned(turns, screen) if isinstance(item, Tween) else turn(item, turns, screen)
            for item in self.items
        ]

    def before(self, at_us: int) -> bool:
        """Whether `at_us` is still to come. Asking has the screen laid out afresh when it does."""
        if at_us <= self._now_us:
            return False
        self.stale_us = at_us if self.stale_us is None else min(at_us, self.stale_us)
        return True

    def beat(self, period_us: int) -> int:
        """A number that goes up by one each period."""
        count = self._now_us // period_us
        self.before((count + 1) * period_us)
        return count

    def seconds_until(self, at_us: int) -> int:
        seconds = max(0, -((self._now_us - at_us) // 1_000_000))
        if seconds:
            self.before(at_us - (seconds - 1) * 1_000_000)
        return seconds

    def groups(self, now_us: int) -> list[Sprites]:
        posed = [item.at(now_us) if isinstance(item, Tween) else item for item in self.items]
        return list(filter(None, posed))

    def next_change_us(self, now_us: int) -> int | None:
        tweens = [item for item in self.items if isinstance(item, Tween)]
        times = [tween.next_us(now_us) for tween in tweens if now_us < tween.until_us]
        return min(times if self.stale_us is None else [*times, self.stale_us], default=None)
