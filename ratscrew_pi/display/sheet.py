"""One screen as it is being laid out, and for how long that layout holds."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

import pygame

from ratscrew_pi.display.box import Box, Size
from ratscrew_pi.display.pictures import Picture
from ratscrew_pi.display.sprites import Sprite, Tween

Backdrop = Callable[[pygame.Surface], None]


class Stage(NamedTuple):
    """The screen, as the person whom it faces sees it."""

    size: Size
    flat: bool = False
    four_colour: bool = False

    @property
    def compact(self) -> bool:
        return min(self.size) < 400

    @property
    def em(self) -> int:
        """The size of ordinary text, and the unit of layout. Small screens get more than a share."""
        short = min(self.size)
        return round(max(short / 34, 8 + short / 60))

    @property
    def gap(self) -> int:
        return self.em // (4 if self.compact else 2)

    @property
    def area(self) -> Box:
        return self._split()[0]

    @property
    def footer(self) -> Box:
        return self._split()[1]

    def _split(self) -> tuple[Box, Box]:
        inside = Box(0, 0, *self.size).inset(2 if self.compact else self.em * 0.85)
        return inside.split_y(-self.em * (1.2 if self.compact else 1.35), self.gap / 2)


class Sheet:
    def __init__(self, stage: Stage, now_us: int, backdrop: Backdrop) -> None:
        self.stage = stage
        self.backdrop = backdrop
        self.footer = stage.footer
        """What is left of it for hints."""
        self.items: list[Sprite | Tween] = []
        """Back to front."""
        self.kit: tuple[Picture, ...] = ()
        """Pictures that may be wanted at a moment's notice."""
        self.stale_us: int | None = None
        self._now_us = now_us

    def add(self, *groups: Iterable[Sprite | Tween]) -> None:
        for group in groups:
            self.items += group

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

    def sprites(self, now_us: int) -> list[Sprite]:
        posed = [item if isinstance(item, Sprite) else item.at(now_us) for item in self.items]
        return list(filter(None, posed))

    def next_change_us(self, now_us: int) -> int | None:
        tweens = [item for item in self.items if isinstance(item, Tween)]
        times = [tween.next_us(now_us) for tween in tweens if now_us < tween.until_us]
        return min(times if self.stale_us is None else [*times, self.stale_us], default=None)
