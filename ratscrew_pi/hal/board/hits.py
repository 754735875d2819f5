"""Telling a hand from the table shaking and from a pad still ringing. Times are the board's."""

import math
from collections import deque
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from enum import StrEnum

from ratscrew_pi.hal.board import onset
from ratscrew_pi.hal.board.protocol import Lobe
from ratscrew_pi.hal.debounce import Debouncer
from ratscrew_pi.hardware import SEATS, PadKind

DEFAULT_THRESHOLD = 10
"""ADC counts. The documented front end gives 17 a volt."""
DEFAULT_CROSSTALK = 0.05
"""-26 dB."""
CLIPPED = 470
"""A peak this high may have been higher."""

GHOST_LEAD_US = 800
"""A ghost may seem to begin this long before its cause."""
_GHOST_DECAY_US = 50_000
_MARGIN, _NOISE = 1.1, 3
"""A sampled peak may be 5% under the true one, and a ghost carries noise."""

_HARDEST = 1700
"""What a clipped peak might have been: 100 V."""
_CLIPPED_LEAD_US = 200


class Fate(StrEnum):
    SLAP = "slap"
    DOUBTFUL = "doubtful"
    """It came close to a slap too hard to measure, so it counts but is never punished."""
    CROSSTALK = "crosstalk"
    RINGING = "ringing"


@dataclass(frozen=True, slots=True)
class Hit:
    """One lobe that stood out on one piezo."""

    seat: int
    onset_us: int
    peak: int
    """ADC counts from rest."""
    fate: Fate = Fate.SLAP


class HitFilter:
    """Holds each lobe until whatever might have caused it has been reported too."""

    def __init__(self, crosstalk: Mapping[tuple[int, int], float]) -> None:
        self._crosstalk = crosstalk
        self._waiting: list[Hit] = []
        self._recent = {seat: deque[Hit](maxlen=8) for seat in SEATS}
        self._ringing = {seat: Debouncer(PadKind.PIEZO) for seat in SEATS}

    def add(self, lobe: Lobe) -> None:
        hit = Hit(lobe.seat, onset.onset_us(lobe), onset.peak(lobe))
        self._waiting.append(hit)
        self._recent[hit.seat].append(hit)

    def judge(self, until_us: int) -> Iterator[Hit]:
        """The hits that began by `until_us`. All up to `GHOST_LEAD_US` later must be in."""
        self._waiting.sort(key=lambda hit: hit.onset_us)
        while self._waiting and self._waiting[0].onset_us <= until_us:
            hit = self._waiting.pop(0)
            yield replace(hit, fate=self._fate(hit))

    def _fate(self, hit: Hit) -> Fate:
        causes = [
            cause
            for seat in self._recent.keys() - {hit.seat}
            for cause in self._recent[seat]
            if cause.peak > hit.peak and cause.onset_us <= hit.onset_us + GHOST_LEAD_US
        ]
        if self._explained(hit, causes):
            return Fate.CROSSTALK
        slams = [replace(cause, peak=_HARDEST) for cause in causes if cause.peak >= CLIPPED]
        close = [s for s in slams if -_CLIPPED_LEAD_US < hit.onset_us - s.onset_us < GHOST_LEAD_US]
        if self._explained(hit, causes + close):
            return Fate.CROSSTALK
        if not self._ringing[hit.seat].edge(hit.onset_us, active=True):
            return Fate.RINGING
        return Fate.DOUBTFUL if self._explained(hit, causes + slams) else Fate.SLAP

    def _explained(self, hit: Hit, causes: list[Hit]) -> bool:
        """Whether the other pads, shaking this one all together, could have moved it so far."""
        felt = dict.fromkeys(SEATS, 0.0)
        for cause in causes:
            share = self._crosstalk.get((cause.seat, hit.seat), DEFAULT_CROSSTALK)
            decay = math.exp(-max(0, hit.onset_us - cause.onset_us) / _GHOST_DECAY_US)
            felt[cause.seat] = max(felt[cause.seat], cause.peak * share * decay)
        return hit.peak <= sum(felt.values()) * _MARGIN + _NOISE
