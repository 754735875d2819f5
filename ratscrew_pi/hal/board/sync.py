"""Mapping the board's clock to the host's, with bounds that assume nothing about USB delay.

The estimate supposes a steady rate. The stated uncertainty does not, since NTP corrects the host's
clock by changing its rate for a while. When no steady rate fits any more, the estimate starts
afresh. Only what no correction could explain is blamed on the board.
"""

import math
from copy import deepcopy

from ratscrew_pi.hal.board.bounds import AFTER, BEFORE, MAX_DRIFT, ClockLine, Corridor, Polygon
from ratscrew_pi.hal.board.faults import CLOCK_JUMPED, LinkError

_GENERATION_US = 10_000_000

_GENTLE_SLEW = 0.0005
"""adjtime's, which is too slow to notice in time, and so is always allowed for."""
_FASTEST_SLEW = 1 / 12
"""chrony's."""
_LARGEST_CORRECTION_US = 60_000
_CALMING_US = 1_000_000
"""Once a slew is noticed, the allowance for one stays whole this long, then halves as often."""

_STEER_US, _MAX_STEER = 250_000, 0.01
_CHASE_US, _MAX_CHASE = 50_000, 0.15


class ClockSync:
    def __init__(self, board_us: int, near_us: int) -> None:
        drifting = (1 - MAX_DRIFT, 1 + MAX_DRIFT)
        slewing = (drifting[0] * (1 - _FASTEST_SLEW), drifting[1] * (1 + _FASTEST_SLEW))
        # The elder is used. The younger replaces it in time, so that old evidence is forgotten.
        self._polygons = (Polygon(board_us, near_us), Polygon(board_us, near_us))
        self._likely = Corridor(board_us, near_us, drifting)
        self._possible = Corridor(board_us, near_us, slewing)
        self._uncorrected = Corridor(board_us, near_us, drifting)
        self._slewed_us: int | None = None
        self._proven = False
        """The board has been seen to run within `MAX_DRIFT`, so it gets the benefit of a doubt."""
        self._round_trip_us = math.inf
        self._line = ClockLine(board_us, near_us, 1.0)
        self._bend, self._bend_us = 0.0, 0

    def came_after(self, board_us: int, host_us: int) -> None:
        self._cut(board_us, host_us, AFTER)

    def came_before(self, board_us: int, host_us: int) -> None:
        younger = self._polygons[1]
        if board_us - younger.born_us > _GENERATION_US:
            self._polygons = (younger, Polygon(board_us, host_us))
        self._cut(board_us, host_us, BEFORE)

    def jump(self, board_us: int) -> None:
        """Go straight to the best estimate. Only for before any stamp has been mapped."""
        self._line = self._best(board_us)

    def steer(self, board_us: int) -> None:
        """Bend the mapping towards the best estimate, from `board_us` on.

        It never steps, so a better estimate cannot reorder two slaps or cross a watermark.
        """
        best, host_us = self._best(board_us), self._at(board_us)
        chasing = self._slew(board_us) == _FASTEST_SLEW
        self._bend_us, most = (_CHASE_US, _MAX_CHASE) if chasing else (_STEER_US, _MAX_STEER)
        self._bend = _clamp((best.host_us - host_us) / self._bend_us, -most, most)
        self._line = ClockLine(board_us, host_us, best.rate)

    def to_host(self, board_us: int) -> int:
        return round(self._at(board_us))

    def uncertainty_us(self, board_us: int) -> int:
        """The most by which `to_host` can be wrong, unless a fast slew has only just begun."""
        host_us, (earliest_us, latest_us) = self._at(board_us), self._likely.span(board_us)
        # Walls closer than the quickest round trip may be a slew pushing one towards the other.
        squeeze_us = max(0, self._round_trip_us - (latest_us - earliest_us))
        return 1 + round(max(host_us - earliest_us, latest_us - host_us) + squeeze_us)

    def drift(self, board_us: int) -> float:
        """The share by which the board's clock runs fast."""
        return 1 / self._best(board_us).rate - 1

    def _at(self, board_us: int) -> float:
        bent_us = min(board_us - self._line.board_us, self._bend_us)
        return self._line.at(board_us) + self._bend * bent_us

    def _cut(self, board_us: int, host_us: int, side: int) -> None:
        if (
            self._possible.cut(board_us, host_us, side)
            or self._uncorrected.cut(board_us, host_us, side) > _LARGEST_CORRECTION_US
        ):
            raise LinkError(CLOCK_JUMPED)
        earliest_us, latest_us = self._possible.span(board_us)
        self._round_trip_us = min(self._round_trip_us, latest_us - earliest_us)
        fits = [polygon.cut(board_us, host_us, side) for polygon in self._polygons]
        if self._likely.cut(board_us, host_us, side) or not all(fits):
            if not self._proven:
                raise LinkError(CLOCK_JUMPED)
            self._start_afresh(board_us, host_us)
        (slow, fast), slew = self._polygons[0].rates(), self._slew(board_us)
        self._likely.rates = slow * (1 - slew), fast * (1 + slew)
        self._proven |= slow > 1 - MAX_DRIFT and fast < 1 + MAX_DRIFT

    def _start_afresh(self, board_us: int, near_us: int) -> None:
        self._slewed_us = board_us
        self._likely = deepcopy(self._possible)
        self._polygons = (Polygon(board_us, near_us), Polygon(board_us, near_us))
        for polygon in self._polygons:
            for wall_us, side in zip(self._possible.span(board_us), (AFTER, BEFORE), strict=True):
                polygon.cut(board_us, round(wall_us), side)

    def _slew(self, board_us: int) -> float:
        """The fastest that the host's clock is taken to be slewed just now."""
        if self._slewed_us is None:
            return _GENTLE_SLEW
        halvings = max(0, (board_us - self._slewed_us) / _CALMING_US - 1)
        return max(_GENTLE_SLEW, _FASTEST_SLEW * math.pow(0.5, halvings))

    def _best(self, board_us: int) -> ClockLine:
        polygon = self._polygons[0]
        host_us = _clamp(sum(polygon.span(board_us)) / 2, *self._likely.span(board_us))
        return ClockLine(board_us, host_us, sum(polygon.rates()) / 2)


def _clamp(value: float, low: float, high: float) -> float:
    return min(max(value, low), high)
