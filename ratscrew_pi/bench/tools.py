"""What the measurements share."""

from collections.abc import Callable, Sequence
from math import ceil
from time import perf_counter

from ratscrew_pi.display.scenes import Display, Frame
from ratscrew_pi.events import Batch

FRAME_US = 1_000_000 / 60
FULL_HD = (1920, 1080)

Figures = dict[str, float]


def p99(samples: Sequence[float]) -> float:
    return sorted(samples)[ceil(0.99 * len(samples)) - 1]


def seconds_for(work: Callable[[], object]) -> float:
    start = perf_counter()
    work()
    return perf_counter() - start


class Watched:
    """A display that tells `after` of each frame, and how many seconds it took to show."""

    def __init__(self, display: Display, after: Callable[[Frame, float], None]) -> None:
        self._display = display
        self._after = after

    def show(self, frame: Frame, now_us: int) -> int | None:
        start = perf_counter()
        again_us = self._display.show(frame, now_us)
        self._after(frame, perf_counter() - start)
        return again_us

    def poll(self, now_us: int) -> Batch:
        return self._display.poll(now_us)

    def close(self) -> None:
        self._display.close()
