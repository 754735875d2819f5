"""One piezo's signal, pieced together from the board's blocks and cut into lobes."""

from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from ratscrew_pi.hal.board.protocol import Block

_GROWTH = 9 / 8
"""Each lobe of a burst is this much higher than the last, as the board's own bar is."""
_LONGEST_RISE_US = 2500
_STEP_US = 400
_HUM_STEP, _NOISE_STEP = 0.2, 3.5
"""In that long, mains hum moves by less than this share of itself, and noise by these counts."""
_SLOW_THRESHOLDS = 3
_SWINGS_KEPT = 20
_HUM_SWING = 5


@dataclass
class Burst:
    """An unbroken run of samples, in counts from rest."""

    start_us: int
    scan_us: int
    samples: list[int]
    searched: int = 0
    highest: int = 0

    def time_us(self, index: float) -> int:
        return self.start_us + round(index * self.scan_us)

    def scans(self, duration_us: int) -> int:
        return round(duration_us / self.scan_us)


@dataclass(frozen=True, slots=True)
class Lobe:
    """A swing to either side that outdoes its burst so far. It first does so at `index`."""

    seat: int
    burst: Burst
    index: int
    top: int

    @property
    def at_us(self) -> int:
        return self.burst.time_us(self.index)

    @property
    def foot_us(self) -> int:
        """Roughly when it set out."""
        samples, i = self.burst.samples, self.index
        while i and samples[i - 1] / samples[self.top] > 0.2:
            i -= 1
        return self.burst.time_us(i)

    @property
    def top_us(self) -> int:
        return self.burst.time_us(self.top)

    @property
    def peak(self) -> int:
        return abs(self.burst.samples[self.top])


def summit(samples: Sequence[float], i: int) -> int:
    """Where the climb that sample `i` is on ends."""
    while i + 1 < len(samples) and samples[i] * (samples[i + 1] - samples[i]) > 0:
        i += 1
    return i


class Trace:
    def __init__(self, seat: int, threshold: int) -> None:
        self._seat = seat
        self._threshold = threshold
        self._bursts: list[Burst] = []
        self._swings: deque[int] = deque(maxlen=_SWINGS_KEPT)

    @property
    def humming(self) -> bool:
        return self._standing >= _HUM_SWING

    @property
    def unsearched_us(self) -> int | None:
        """The time of the first sample that has not been searched for lobes."""
        left = (b.time_us(b.searched) for b in self._bursts if b.searched < len(b.samples))
        return next(left, None)

    def add(self, block: Block) -> None:
        if self._bursts:
            burst = self._bursts[-1]
            index, askew = divmod(block.start_us - burst.start_us, burst.scan_us)
            if not askew and 0 <= index <= len(burst.samples):
                burst.samples += block.samples[len(burst.samples) - index :]
                return
        self._bursts.append(Burst(block.start_us, block.scan_us, list(block.samples)))

    def swung(self, swing: int) -> None:
        """The board's word on the pad's widest swing in the last few cycles of the mains."""
        self._swings.append(swing)

    def take_lobes(self, until_us: int) -> Iterator[Lobe]:
        """Those that began by then, less any that are hum."""
        for burst in self._bursts:
            yield from (lobe for lobe in self._search(burst, until_us) if not self._is_hum(lobe))
        self._bursts[:-1] = [b for b in self._bursts[:-1] if b.searched < len(b.samples)]

    def _is_hum(self, lobe: Lobe) -> bool:
        """Hum is slow, and always there. A slow lobe must be high to pass for a hand."""
        samples, step = lobe.burst.samples, max(1, lobe.burst.scans(_STEP_US))
        rise = samples[max(0, lobe.top - lobe.burst.scans(_LONGEST_RISE_US)) : lobe.top + step]
        smooth = [(a + b) / 2 for a, b in pairwise(rise)]
        steps = (smooth[i : i + step + 1] for i in range(len(smooth)))
        steepest = max((max(each) - min(each) for each in steps), default=0)
        either = max if steepest <= _HUM_STEP * lobe.peak + _NOISE_STEP else min
        return lobe.peak < either(1.5 * self._standing, _SLOW_THRESHOLDS * self._threshold)

    @property
    def _standing(self) -> int:
        """The swing that is there even between slaps."""
        return min(self._swings, default=0)

    def _search(self, burst: Burst, until_us: int) -> Iterator[Lobe]:
        samples = burst.samples
        while (i := burst.searched) < len(samples) and burst.time_us(i) <= until_us:
            if abs(samples[i]) >= max(self._threshold, burst.highest * _GROWTH):
                top = summit(samples[: i + burst.scans(_LONGEST_RISE_US)], i)
                burst.searched, burst.highest = top, abs(samples[top])
                yield Lobe(self._seat, burst, i, top)
            burst.searched += 1
