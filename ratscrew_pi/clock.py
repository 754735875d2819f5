"""The one clock: integer microseconds, monotonic. Wall time is only ever a label."""

import queue
import time
from contextlib import suppress
from typing import Protocol


class Clock(Protocol):
    def now_us(self) -> int: ...

    def sleep_until(self, at_us: int) -> None:
        """Return at `at_us`, or sooner if woken."""

    def wake(self) -> None:
        """Cut the current or the next sleep short. Safe from any thread or signal handler."""


class HostClock:
    """CLOCK_MONOTONIC, which the kernel also stamps GPIO edges with."""

    def __init__(self) -> None:
        # Unlike an Event, a SimpleQueue is re-entrant, so a signal handler may wake it.
        self._wakes: queue.SimpleQueue[None] = queue.SimpleQueue()

    def now_us(self) -> int:
        return time.monotonic_ns() // 1000

    def sleep_until(self, at_us: int) -> None:
        with suppress(queue.Empty):
            self._wakes.get(timeout=max(0, at_us - self.now_us()) / 1e6)
        while not self._wakes.empty():
            self._wakes.get_nowait()

    def wake(self) -> None:
        self._wakes.put(None)


class VirtualClock:
    """Jumps instead of sleeping, so that hours of play take moments."""

    def __init__(self, start_us: int = 0) -> None:
        self._now_us = start_us

    def now_us(self) -> int:
        return self._now_us

    def sleep_until(self, at_us: int) -> None:
        self._now_us = max(self._now_us, at_us)

    def wake(self) -> None:
        pass


def earliest(*times_us: int | None) -> int | None:
    """None stands for never."""
    return min((at_us for at_us in times_us if at_us is not None), default=None)
