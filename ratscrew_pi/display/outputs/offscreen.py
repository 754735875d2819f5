"""A screen that exists only in memory, for tests, screenshots and `--headless`."""

from collections.abc import Sequence

import pygame

from ratscrew_pi.clock import Clock
from ratscrew_pi.events import Batch, Shown


class OffscreenOutput:
    ready = True

    def __init__(self, size: tuple[int, int], clock: Clock, lag_us: int = 0) -> None:
        self.canvas = pygame.Surface(size, depth=32)
        self._clock = clock
        self._lag_us = lag_us
        self._shown: list[Shown] = []

    def present(self, changed: Sequence[pygame.Rect], token: int | None) -> None:
        if token is not None:
            self._shown.append(Shown(self._clock.now_us() + self._lag_us, token))

    def poll(self, now_us: int) -> Batch:
        shown, self._shown = self._shown, []
        # A frame may yet be presented within this same microsecond.
        return Batch(shown, complete_us=now_us - 1)

    def close(self) -> None:
        pass
