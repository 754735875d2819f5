"""What the other pads were doing around a lobe, and what that means for its onset."""

import math
from collections import deque
from collections.abc import Iterable, Mapping
from operator import attrgetter
from typing import NamedTuple

from ratscrew_pi.hal.board.crosstalk import Crosstalk, Felt, Shock, most_from
from ratscrew_pi.hal.board.onset import MOST_UNCERTAINTY_US, Onset, find_onset, strength
from ratscrew_pi.hal.board.trace import Lobe, Trace

GHOST_LEAD_US = 800
"""A ghost may seem to begin this long before its cause."""
ECHO_US = 2500
"""By this long after one of a slap's ghosts, the others have shown."""
SETTLED_US = 15_000
"""By then a slap and its ghosts have peaked."""

_GHOST_DECAY_US = 50_000
_AHEAD_US = 60
"""A hit that leads by more is ahead, and not just stamped so."""
_LEVEL_US = 200
_SLOW_US = 1000

_peak = attrgetter("peak")


class Cause(NamedTuple):
    seat: int
    at_us: int
    peak: int


class Surroundings:
    def __init__(self, traces: Mapping[int, Trace], crosstalk: Crosstalk) -> None:
        self._traces = traces
        self._crosstalk = crosstalk
        self._recent = {seat: deque[Lobe](maxlen=32) for seat in traces}

    def add(self, lobe: Lobe) -> None:
        self._recent[lobe.seat].append(lobe)

    def causes(self, lobe: Lobe) -> list[Cause]:
        """The higher lobes on other pads that may have shaken this one."""
        near = self._elsewhere(lobe, since_us=lobe.at_us - 5 * _GHOST_DECAY_US)
        return [Cause(each.seat, each.at_us, each.peak) for each in near if each.peak > lobe.peak]

    def shaking(self, lobe: Lobe, causes: Iterable[Cause]) -> float:
        """How far those, all together, could have moved its pad."""
        felt = dict.fromkeys(self._traces, 0.0)
        for cause in causes:
            share = self._crosstalk.share((cause.seat, lobe.seat))
            decay = math.exp(-max(0, lobe.at_us - cause.at_us) / _GHOST_DECAY_US)
            felt[cause.seat] = max(felt[cause.seat], cause.peak * share * decay)
        return sum(felt.values())

    def rival(self, lobe: Lobe) -> Lobe | None:
        """The first lobe of the hardest slap that this one comes amid, if that is the harder."""
        amid = self._elsewhere(lobe, since_us=lobe.at_us - SETTLED_US)
        hardest = max(amid, key=strength, default=None)
        if not hardest or strength(hardest) <= strength(lobe):
            return None
        return next(other for other in amid if other.seat == hardest.seat)

    def shock(self, slap: Lobe, until_us: int) -> Shock:
        """As it had shown itself by `until_us`."""
        own = max([slap, *self._lobes(slap.seat, slap.at_us, until_us)], key=_peak)
        felt: dict[int, Felt | None] = dict.fromkeys(self._recent.keys() - {slap.seat})
        for seat in felt:
            if lobes := self._lobes(seat, slap.at_us - ECHO_US, until_us):
                highest = max(lobes, key=_peak)
                ahead = self._is_ahead(self._alone(lobes[0]), slap)
                felt[seat] = Felt(highest.peak, ahead, highest.top_us - own.top_us > _SLOW_US)
        return Shock(slap.seat, own.peak, felt)

    def onset(self, lobe: Lobe) -> Onset:
        """The small lobes before this one may be its own slap's, or the ghost of another."""
        early = self._alone(lobe)
        if not (shaking := self.shaking(lobe, self.causes(lobe))):
            return early
        late = self._alone(lobe, floor=min(lobe.peak, most_from(shaking)))
        apart_us, rival = late.at_us - early.at_us, self.rival(lobe)
        if apart_us <= 0:
            return early
        if rival:
            close, spread = apart_us <= 2 * MOST_UNCERTAINTY_US, self._spread(rival, lobe)
            if self._is_ahead(early, rival) and (close or not spread):
                return early
            if close and not spread and early.at_us < self._alone(rival).at_us + _LEVEL_US:
                return early.moved(apart_us // 2)
        return early.moved(apart_us)

    def behind(self, onset: Onset, rival: Lobe) -> Onset:
        """A hit that may well be a slap's ghost must not draw lots with it."""
        if self._is_ahead(onset, rival):
            return onset
        cause = self._alone(rival)
        # A tenth more, as the mapping to the host's clock may shrink the gap.
        gap_us = (cause.uncertainty_us + onset.uncertainty_us) * 11 // 10
        return onset._replace(at_us=max(onset.at_us, cause.at_us + gap_us))

    def _spread(self, slap: Lobe, lobe: Lobe) -> bool:
        """Whether a third pad felt the slap."""
        shock = self.shock(slap, lobe.at_us + ECHO_US)
        return any(felt for seat, felt in shock.felt.items() if seat != lobe.seat)

    def _is_ahead(self, onset: Onset, slap: Lobe) -> bool:
        return onset.at_us < self._alone(slap).at_us - _AHEAD_US

    def _alone(self, lobe: Lobe, floor: float = 0) -> Onset:
        return find_onset(lobe, floor=floor, humming=self._traces[lobe.seat].humming)

    def _elsewhere(self, lobe: Lobe, since_us: int) -> list[Lobe]:
        others, until_us = self._recent.keys() - {lobe.seat}, lobe.foot_us + GHOST_LEAD_US
        return [each for seat in others for each in self._lobes(seat, since_us, until_us)]

    def _lobes(self, seat: int, since_us: int, until_us: int) -> list[Lobe]:
        return [lobe for lobe in self._recent[seat] if since_us <= lobe.at_us <= until_us]
