"""A screen that exists only in memory, for tests, screenshots and `--headless`."""

from collections.abc import Sequence

import pygame

from ratscrew_pi.clock import Clock
from ratscrew_pi.display.outputs.reports import Reports
from ratscrew_pi.events import Batch


class OffscreenOutput:
    ready = True

    def __init__(self, size: tuple[int, int], clock: Clock, lag_us: int = 0) -> None:
        self.canvas = pygame.Surface(size, depth=32)
        self._reports = Reports(clock, lag_us)

    def present(self, changed: Sequence[pygame.Rect], token: int | None) -> None:
        self._reports.shown(token)

    def poll(self, now_us: int) -> Batch:
        return self._reports.batch(now_us)

    def close(self) -> None:
        pass
