"""Waves put straight through the host's judging, with no board and no link."""

import math
from dataclasses import dataclass, replace
from random import Random

from ratscrew_pi.hal.board.crosstalk import Crosstalk
from ratscrew_pi.hal.board.hits import DEFAULT_THRESHOLD, Fate, HitFilter
from ratscrew_pi.hal.board.protocol import SCAN_US, Block
from ratscrew_pi.hardware import SEATS

_BEFORE_US, _AFTER_US = 4200, 6000


@dataclass(frozen=True)
class Swell:
    """A hit as a rubber pad gives it: it rings from the start, and peaks 2 ms later."""

    seat: int
    at_us: int
    peak: float
    first: float = 0.15
    """Its first lobe, as a share of `peak`."""
    hz: int = 1800

    def counts(self, at_us):
        since_us = at_us - self.at_us
        if since_us < 0:
            return 0
        growth = self.first + (1 - self.first) * min(1, since_us / 2000) ** 2
        swing = math.sin(math.tau * self.hz * since_us / 1e6)
        return self.peak * growth * swing * math.exp(-max(0, since_us - 2500) / 5000)


class Table:
    def __init__(self, crosstalk=None, seats=SEATS, noise=0.0, hum=0):
        self.crosstalk = Crosstalk(crosstalk or {})
        self.filter = HitFilter(dict.fromkeys(seats, DEFAULT_THRESHOLD), self.crosstalk)
        self._noise, self._hum, self._random = noise, hum, Random(0)
        self._origin_us = 0
        for seat in seats:
            self.filter.swung(seat, 2 + hum)

    def hits(self, *waves):
        """With the waves' own times. Each call comes a second after the last."""
        self._origin_us += 1_000_000
        for seat in sorted({wave.seat for wave in waves}):
            own = [wave for wave in waves if wave.seat == seat]
            starts = [wave.at_us for wave in own]
            times = range(min(starts) - _BEFORE_US + 26 * seat, max(starts) + _AFTER_US, SCAN_US)
            samples = tuple(round(self._counts(own, at_us)) for at_us in times)
            self.filter.add(Block(0, self._origin_us + times[-1], seat, samples))
        hits = list(self.filter.judge(self._origin_us + 900_000))
        return [replace(hit, onset_us=hit.onset_us - self._origin_us) for hit in hits]

    def slaps(self, *waves):
        return [hit for hit in self.hits(*waves) if hit.fate in (Fate.SLAP, Fate.DOUBTFUL)]

    def _counts(self, waves, at_us):
        hum = self._hum * math.sin(math.tau * 50 * at_us / 1e6)
        return sum(wave.counts(at_us) for wave in waves) + hum + self._random.gauss(0, self._noise)
