"""Telling a hand from the table shaking and from a pad still ringing. Times are the board's."""

from collections import deque
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from enum import StrEnum

from ratscrew_pi.hal.board.crosstalk import Crosstalk, Likeness, within
from ratscrew_pi.hal.board.onset import EARLY_US, REACH_US, strength
from ratscrew_pi.hal.board.protocol import Block
from ratscrew_pi.hal.board.surroundings import ECHO_US, GHOST_LEAD_US, SETTLED_US, Surroundings
from ratscrew_pi.hal.board.trace import Lobe, Trace
from ratscrew_pi.hal.debounce import Debouncer
from ratscrew_pi.hardware import PadKind

DEFAULT_THRESHOLD = 10
"""ADC counts. The documented front end gives 17 a volt."""
CLIPPED = 470
"""A peak this high may have been higher."""

_HARDEST = 1700
"""What a clipped peak might have been: 100 V."""
_CLIPPED_LEAD_US = 200


class Fate(StrEnum):
    SLAP = "slap"
    DOUBTFUL = "doubtful"
    """It may be a ghost, so it counts but is never punished."""
    CROSSTALK = "crosstalk"
    RINGING = "ringing"


@dataclass(frozen=True, slots=True)
class Hit:
    """One lobe that stood out on one piezo. A slap's first has the slap's onset and strength."""

    seat: int
    onset_us: int
    peak: int
    """ADC counts from rest."""
    fate: Fate = Fate.SLAP
    uncertainty_us: int = 0


class HitFilter:
    """Holds each lobe until whatever might have caused it has been reported too."""

    def __init__(self, thresholds: Mapping[int, int], crosstalk: Crosstalk) -> None:
        self._crosstalk = crosstalk
        self._traces = {seat: Trace(seat, threshold) for seat, threshold in thresholds.items()}
        self._around = Surroundings(self._traces, crosstalk)
        self._ringing = {seat: Debouncer(PadKind.PIEZO) for seat in thresholds}
        self._waiting: list[Lobe] = []
        self._unlearnt: deque[Lobe] = deque()

    def add(self, block: Block) -> None:
        if trace := self._traces.get(block.seat):
            trace.add(block)

    def swung(self, seat: int, swing: int) -> None:
        self._traces[seat].swung(swing)

    def watermark_us(self, heard_us: int) -> int:
        """No hit that is still to be judged began by this time."""
        unsearched = (trace.unsearched_us for trace in self._traces.values())
        waiting = (lobe.at_us for lobe in self._waiting)
        pending = [at_us for at_us in (*unsearched, *waiting) if at_us is not None]
        return min([heard_us, *pending]) - REACH_US - 1

    def judge(self, heard_us: int) -> Iterator[Hit]:
        """The hits that can be judged, given that every sample up to `heard_us` is in."""
        due_us = heard_us - EARLY_US - ECHO_US
        for trace in self._traces.values():
            for lobe in trace.take_lobes(due_us + ECHO_US):
                self._around.add(lobe)
                self._waiting.append(lobe)
        self._waiting.sort(key=lambda lobe: lobe.at_us)
        while self._waiting and self._waiting[0].at_us <= due_us:
            self._learn(self._waiting[0].at_us)
            yield self._judged(self._waiting.pop(0))
        self._learn(due_us)

    def _learn(self, now_us: int) -> None:
        while self._unlearnt and (settled_us := self._unlearnt[0].at_us + SETTLED_US) <= now_us:
            shock = self._around.shock(self._unlearnt.popleft(), settled_us)
            # The ghosts of a harder slap would be blamed on this one.
            if (
                max((felt.peak for felt in shock.felt.values() if felt), default=0)
                < shock.peak
                < CLIPPED
            ):
                self._crosstalk.learn(shock)

    def _judged(self, lobe: Lobe) -> Hit:
        around, likeness = self._around, self._by_height(lobe)
        rival = around.rival(lobe) if likeness is not Likeness.GHOST else None
        if rival:
            shock = around.shock(rival, lobe.at_us + ECHO_US)
            likeness = max(likeness, self._crosstalk.likeness(shock, lobe.seat))
        if likeness is Likeness.GHOST:
            return Hit(lobe.seat, lobe.at_us, lobe.peak, Fate.CROSSTALK)
        if not self._ringing[lobe.seat].edge(lobe.at_us, active=True):
            return Hit(lobe.seat, lobe.at_us, lobe.peak, Fate.RINGING)
        self._unlearnt.append(lobe)
        onset = around.onset(lobe)
        if rival and likeness is Likeness.LIKELY:
            onset = around.behind(onset, rival)
        fate = Fate.SLAP if likeness is Likeness.HAND else Fate.DOUBTFUL
        return Hit(lobe.seat, onset.at_us, strength(lobe), fate, onset.uncertainty_us)

    def _by_height(self, lobe: Lobe) -> Likeness:
        """Whether the crosstalk that is known would explain it."""
        causes = self._around.causes(lobe)
        slams = [cause._replace(peak=_HARDEST) for cause in causes if cause.peak >= CLIPPED]
        close = [s for s in slams if -_CLIPPED_LEAD_US < lobe.at_us - s.at_us < GHOST_LEAD_US]
        if within(lobe.peak, self._around.shaking(lobe, causes + close)):
            return Likeness.GHOST
        possible = within(lobe.peak, self._around.shaking(lobe, causes + slams))
        return Likeness.POSSIBLE if possible else Likeness.HAND
