"""When a slap began, whatever its strength.

A soft slap takes longer than a hard one to reach any fixed threshold. Both take the same time to
reach a share of their own peak, so a line through two such points leads back to a fair start.
"""

from collections.abc import Sequence

from ratscrew_pi.hal.board.protocol import PAST_PEAK, SCAN_US, Lobe

_LOW, _HIGH = 0.12, 0.6
"""Shares of the peak: low on the rise, where its shape matters least."""
_NOISE = 3
_MAX_REACH = 2
"""Samples by which the line may be carried back."""
_WELL_SAMPLED = 2
_GENTLE_START = 1.25
"""More would suit S-shaped rises better, and let more noise into the others."""


def peak(lobe: Lobe) -> int:
    return abs(lobe.samples[-1 - PAST_PEAK])


def onset_us(lobe: Lobe) -> int:
    """Never before the lobe's first sample."""
    sign = 1 if lobe.samples[-1 - PAST_PEAK] > 0 else -1
    rise = [sign * sample for sample in lobe.samples[:-PAST_PEAK]]
    return lobe.at_us - round((len(lobe.samples) - 1 - max(0, _start(rise))) * SCAN_US)


def _start(rise: Sequence[int]) -> float:
    """The fractional index at which the climb to the last sample set out."""
    high = rise[-1] * _HIGH
    low = min(max(rise[-1] * _LOW, _NOISE), high / 2)
    i = len(rise) - 1
    while i and rise[i - 1] >= high:
        i -= 1
    if not i or not high:
        return 0
    high_at = _crossing(rise, i, high)
    while rise[i - 1] >= low:
        i -= 1
        if not i or rise[i - 1] > rise[i]:
            return i  # It set out from the back of some other vibration.
    low_at = _crossing(rise, i, low)
    slope = (high - low) / (high_at - low_at)
    start = max(0, low_at - min(low / slope, _MAX_REACH))
    if high_at - low_at > _WELL_SAMPLED:
        # A rise that starts gently is off the ground already where the line meets it.
        start -= _GENTLE_START * min(max(_height(rise, start), 0), low) / slope
    return start


def _height(rise: Sequence[int], at: float) -> float:
    i = int(at)
    return rise[i] + (rise[i + 1] - rise[i]) * (at - i)


def _crossing(rise: Sequence[int], i: int, level: float) -> float:
    return i - (rise[i] - level) / (rise[i] - rise[i - 1])
