"""What the measurements share."""

from collections.abc import Callable, Sequence
from math import ceil
from time import perf_counter

from ratscrew_pi.cabinet.loop import Loop
from ratscrew_pi.display.scenes import Display, Frame

FRAME_US = 1_000_000 / 60
FULL_HD = (1920, 1080)

Figures = dict[str, float]


def p99(samples: Sequence[float]) -> float:
    return sorted(samples)[ceil(0.99 * len(samples)) - 1]


def seconds_for(work: Callable[[], object]) -> float:
    start = perf_counter()
    work()
    return perf_counter() - start


def watch(loop: Loop, after: Callable[[Frame, float], None]) -> None:
    """Tell `after` of each frame, and how many seconds it took to show."""
    assert loop.display
    loop.display = _Watched(loop.display, after)


class _Watched:
    def __init__(self, display: Display, after: Callable[[Frame, float], None]) -> None:
        self._display = display
        self._after = after

    def show(self, frame: Frame, now_us: int) -> int | None:
        start = perf_counter()
        again_us = self._display.show(frame, now_us)
        self._after(frame, perf_counter() - start)
        return again_us
