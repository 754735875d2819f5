"""Taking NTP's corrections out of the host's clock, and putting them back into the board's stamps.

GPIO edges are stamped on CLOCK_MONOTONIC, which NTP slews. Linux also shows that clock unslewed,
so the board can be fitted to a steady clock, and a correction costs no accuracy.
"""

import sys
import time
from bisect import bisect_left
from collections import deque
from typing import NamedTuple

from ratscrew_pi.clock import Clock, HostClock

_READING_US = 20
_READINGS_TRIED = 5
_APART_US = 1000
"""Far more than the noise in a reading, so that time runs forwards from each to the next."""
_READINGS_KEPT = 512
_SLOWEST_RATE = 0.85


def slewed_us(clock: Clock) -> int:
    """How far NTP has moved this clock in all, or 0 if that cannot be known."""
    if sys.platform != "linux" or not isinstance(clock, HostClock):
        return 0
    for _ in range(_READINGS_TRIED):  # The thread may be interrupted between the two clocks.
        before_ns = time.monotonic_ns()
        raw_ns = time.clock_gettime_ns(time.CLOCK_MONOTONIC_RAW)
        after_ns = time.monotonic_ns()
        if after_ns - before_ns < _READING_US * 1000:
            break
    return ((before_ns + after_ns) // 2 - raw_ns) // 1000


class _Reading(NamedTuple):
    steady_us: int
    slewed_us: int


class Slew:
    """The recent history of the host's clock against the steady one."""

    def __init__(self) -> None:
        self._readings: deque[_Reading] = deque(maxlen=_READINGS_KEPT)

    def steady_now(self, now_us: int, slewed_us: int) -> int:
        steady_us = now_us - slewed_us
        if not self._readings or steady_us >= self._readings[-1].steady_us + _APART_US:
            self._readings.append(_Reading(steady_us, slewed_us))
        return steady_us

    def to_host(self, steady_us: int) -> int:
        """A later time never maps earlier, whatever is read in between."""
        before, after = self._around(steady_us)
        ahead_us = steady_us - before.steady_us
        if before == after:
            # Beyond the last reading, guess low, so that the next can only move time on.
            lost_us = max(0, ahead_us) * (1 - _SLOWEST_RATE)
            return round(steady_us + before.slewed_us - lost_us)
        rate = (after.slewed_us - before.slewed_us) / (after.steady_us - before.steady_us)
        return round(steady_us + before.slewed_us + rate * ahead_us)

    def uncertainty_us(self, steady_us: int, steady_uncertainty_us: int) -> int:
        """Widened by as much as the host's clock was slewed in that span."""
        first, _ = self._around(steady_us - steady_uncertainty_us)
        _, last = self._around(steady_us + steady_uncertainty_us)
        return steady_uncertainty_us + abs(last.slewed_us - first.slewed_us)

    def _around(self, steady_us: int) -> tuple[_Reading, _Reading]:
        readings = self._readings
        after = bisect_left(readings, steady_us, key=lambda reading: reading.steady_us)
        return readings[max(after - 1, 0)], readings[min(after, len(readings) - 1)]
