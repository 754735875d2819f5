"""The one clock: integer microseconds, monotonic. Wall time is only ever a label."""

import queue
import time
from collections.abc import Callable
from typing import Protocol


class Clock(Protocol):
    def now_us(self) -> int: ...

    def sleep_until(self, at_us: int) -> None:
        """Return at `at_us`, or sooner if woken."""

    def wake(self) -> None:
        """Cut the current or the next sleep short. Safe from any thread or signal handler."""

    def watch(self, ready: Callable[[], bool] | None, every_us: int = 0) -> None:
        """While asleep, ask `ready` this often, and wake if it is. For what cannot call `wake`."""


class HostClock:
    """CLOCK_MONOTONIC, which the kernel also stamps GPIO edges with."""

    def __init__(self) -> None:
        # Unlike an Event, a SimpleQueue is re-entrant, so a signal handler may wake it.
        self._wakes: queue.SimpleQueue[None] = queue.SimpleQueue()
        self._ready: Callable[[], bool] | None = None
        self._every_us = 0

    def now_us(self) -> int:
        return time.monotonic_ns() // 1000

    def sleep_until(self, at_us: int) -> None:
        while self._ready and at_us - self.now_us() > self._every_us:
            if self._woken_within(self._every_us) or self._ready():
                break
        else:
            self._woken_within(max(0, at_us - self.now_us()))
        while not self._wakes.empty():
            self._wakes.get_nowait()

    def wake(self) -> None:
        self._wakes.put(None)

    def watch(self, ready: Callable[[], bool] | None, every_us: int = 0) -> None:
        self._ready, self._every_us = ready, every_us

    def _woken_within(self, wait_us: int) -> bool:
        try:
            self._wakes.get(timeout=wait_us / 1e6)
        except queue.Empty:
            return False
        return True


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

    def watch(self, ready: Callable[[], bool] | None, every_us: int = 0) -> None:
        pass


def earliest(*times_us: int | None) -> int | None:
    """None stands for never."""
    return min((at_us for at_us in times_us if at_us is not None), default=None)
