"""When a slap began, whatever its strength, and how well that is known.

A soft slap takes longer than a hard one to reach any fixed threshold, but as long to reach a share
of its own peak. A real pad often starts with a few small lobes, so the search walks back to the
first that reaches such a share. Where noise leaves it open which that is, the uncertainty grows.
"""

import math
import statistics
from collections.abc import Sequence
from itertools import count
from typing import NamedTuple

from ratscrew_pi.hal.board.trace import Lobe, summit

REACH_US = 4200
"""A slap began no longer than this before any lobe that it is found from."""
EARLY_US = 3300
"""Its strength is its highest sample in this long from that lobe."""
MOST_UNCERTAINTY_US = 600

_SHARE = 0.05
_DOUBT = 1.4
"""The share might as fairly have been this much smaller or larger."""
_LULL_US = 730
"""After a longer one, what came before was some other vibration."""
_NOISE, _FAINT = 3.6, 0.72
"""Counts that a quiet pad never reaches, and the share of that which it seldom does."""
_LEAD_IN = 16
_UNCERTAINTY_SCANS = 2 / 3
_SOFT, _SOFT_UNCERTAINTY_US = 32, 150
"""Below this strength, noise blurs the whole rise. Hum does so below three times it."""


class Onset(NamedTuple):
    at_us: int
    uncertainty_us: int

    def moved(self, by_us: int) -> "Onset":
        """Later, and unsure enough to cover where it was, as far as may be."""
        return Onset(self.at_us + by_us, min(self.uncertainty_us + by_us, MOST_UNCERTAINTY_US))


def strength(lobe: Lobe) -> int:
    burst = lobe.burst
    return max(map(abs, burst.samples[lobe.index : lobe.index + burst.scans(EARLY_US)]))


def find_onset(lobe: Lobe, *, floor: float = 0, humming: bool = False) -> Onset:
    """Of the slap that `lobe` is part of. Earlier lobes under `floor` are taken for another's."""
    burst, peak = lobe.burst, strength(lobe)
    # Before a hard slap, even a lobe over the threshold may be too small to count.
    sure = next(i for i in count(lobe.index) if abs(burst.samples[i]) >= _SHARE * _DOUBT * peak)
    top = max(lobe.top, summit(burst.samples, sure))
    lull = burst.scans(_LULL_US)
    skipped = max(0, lobe.index - burst.scans(REACH_US))
    samples, noise = _levelled(burst.samples[: top + 1], lobe.index, lull, humming)
    samples, top = samples[skipped:], top - skipped
    unmasked = [sample if abs(sample) >= floor else 0 for sample in samples]

    def start(share: float, noise: float) -> float:
        level = max(share * peak, noise)
        first = _first_over(level, unmasked, top, lull)
        return max(_timed(samples, first, level), first - lull)

    first = _first_over(max(_SHARE * peak, noise), unmasked, top, lull)
    # A slap that is still growing has probably a fainter lobe before, so less will show it.
    growing = abs(samples[summit(samples, first)]) < peak / 2
    faint = noise * _FAINT if growing else noise
    likeliest = start(_SHARE, faint)
    earliest = start(_SHARE / _DOUBT, faint * 0.85 if growing else noise)
    latest = start(_SHARE * _DOUBT, noise)
    spread = max(likeliest - earliest, latest - likeliest)
    scans = max(_UNCERTAINTY_SCANS, (_UNCERTAINTY_SCANS + spread) / 2)
    least_us = _SOFT_UNCERTAINTY_US if peak < _SOFT * (3 if humming else 1) else 0
    return Onset(
        max(burst.time_us(skipped + likeliest), lobe.at_us - REACH_US),
        min(max(round(scans * burst.scan_us), least_us), MOST_UNCERTAINTY_US),
    )


def _levelled(
    samples: Sequence[int], risen: int, lull: int, humming: bool
) -> tuple[list[float], float]:
    """The samples less what was there before the slap, which is under way at `risen`; and noise."""
    quiet = range(max(_LEAD_IN // 3, min(_LEAD_IN, risen - 2 * lull)))
    if risen < len(quiet):
        return list(samples), _NOISE
    rest, slope, until = statistics.fmean(samples[: quiet.stop]), 0.0, 0
    if humming:
        # Hum is straight for a millisecond or two, so a line is fitted just before the slap.
        slope, rest = statistics.linear_regression(quiet, samples[: quiet.stop])
        rough = [sample - rest - slope * i for i, sample in enumerate(samples)]
        level = max(3 * _NOISE, abs(rough[-1]) / 3)
        end = max(quiet.stop, _first_over(level, rough, len(rough) - 1, lull) - lull // 2)
        quiet, until = range(max(0, end - _LEAD_IN), end), end + lull
        slope, rest = statistics.linear_regression(quiet, samples[quiet.start : end])
    levelled = [sample - rest - slope * min(i, until) for i, sample in enumerate(samples)]
    rms = math.sqrt(statistics.fmean(levelled[i] ** 2 for i in quiet))
    # Where the line does not reach, hum would pass for a lobe.
    levelled[: quiet.start] = [0.0] * quiet.start
    return levelled, max(_NOISE, 3.5 * rms)


def _first_over(level: float, samples: Sequence[float], top: int, lull: int) -> int:
    """Walks back from `top`. Two samples just under the level have a crest between them."""
    first = i = top
    while i and first - i < lull:
        i -= 1
        if abs(samples[i]) >= level or (i and abs(samples[i] + samples[i - 1]) >= 1.7 * level):
            first = i
    return first


def _timed(samples: Sequence[float], first: int, level: float) -> float:
    """The fractional index at which the lobe of that sample set out."""
    top = summit(samples, first)
    rise = [math.copysign(1, samples[top]) * sample for sample in samples[: top + 1]]
    if rise[-1] >= 5 * level:
        return _foot(rise)
    # Too low for a line to be fitted to it.
    while first and rise[first - 1] >= level:
        first -= 1
    if not first:
        return 0
    step = max(rise[first] - rise[first - 1], level / 2)
    return max(0, first - (rise[first] - 0.6 * level) / step)


def _foot(rise: Sequence[float]) -> float:
    """Where a line through 12% and 60% of the last sample meets the level of rest."""
    high = rise[-1] * 0.6
    low = min(max(rise[-1] * 0.12, 3), high / 2)
    i = len(rise) - 1
    while i and rise[i - 1] >= high:
        i -= 1
    if not i:
        return 0
    high_at = _crossing(rise, i, high)
    while rise[i - 1] >= low:
        i -= 1
        if not i or rise[i - 1] > rise[i]:
            return i  # It set out from the back of some other vibration.
    low_at = _crossing(rise, i, low)
    slope = (high - low) / (high_at - low_at)
    foot = max(0, low_at - min(low / slope, 2))
    if high_at - low_at > 2:
        # A rise that starts gently is off the ground already where the line meets it.
        foot -= 1.25 * min(max(_height(rise, foot), 0), low) / slope
    return max(0, foot)


def _height(rise: Sequence[float], at: float) -> float:
    i = int(at)
    return rise[i] + (rise[i + 1] - rise[i]) * (at - i)


def _crossing(rise: Sequence[float], i: int, level: float) -> float:
    return i - (rise[i] - level) / (rise[i] - rise[i - 1])
