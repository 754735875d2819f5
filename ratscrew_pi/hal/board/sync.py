"""Mapping the board's clock to the host's, with bounds that assume nothing about USB delay.

A message arrives after it was sent, so every message rules out half of the plane of possible
(offset, rate) pairs. What is left is a convex polygon, and the true mapping lies inside it.
"""

from typing import NamedTuple

from ratscrew_pi.hal.board.faults import CLOCK_JUMPED, LinkError

MAX_DRIFT = 0.02
"""Four times what a board's resonator is sold as."""
_SLACK_US = 100
"""For a rate that wanders with temperature."""
_GENERATION_US = 10_000_000
_MAX_DELAY_US = 60_000_000

_STEER_US = 250_000
_MAX_STEER = 0.01


class _Line(NamedTuple):
    board_us: int
    host_us: float
    rate: float

    def at(self, board_us: int) -> float:
        return self.host_us + (board_us - self.board_us) * self.rate


class _Polygon:
    """Every mapping that is still possible. Each corner is a line through one board time."""

    def __init__(self, board_us: int, near_us: int) -> None:
        self.born_us = board_us
        self.corners = [
            _Line(board_us, near_us + side * _MAX_DELAY_US, 1 + slope * MAX_DRIFT)
            for side, slope in ((-1, -1), (-1, 1), (1, 1), (1, -1))
        ]

    def cut(self, board_us: int, limit_us: int, side: int) -> None:
        """Keep the mappings that put `board_us` before (-1) or after (1) `limit_us`."""
        rooms = [side * (corner.at(board_us) - limit_us) + _SLACK_US for corner in self.corners]
        if min(rooms) >= 0:
            return
        kept = []
        for i, (corner, room) in enumerate(zip(self.corners, rooms, strict=True)):
            if (room < 0) != (rooms[i - 1] < 0):
                kept.append(_between(corner, self.corners[i - 1], room / (room - rooms[i - 1])))
            if room >= 0:
                kept.append(corner)
        if not kept:
            raise LinkError(CLOCK_JUMPED)
        self.corners = kept


def _between(a: _Line, b: _Line, share: float) -> _Line:
    host_us = a.host_us + (b.host_us - a.host_us) * share
    return _Line(a.board_us, host_us, a.rate + (b.rate - a.rate) * share)


class ClockSync:
    def __init__(self, board_us: int, near_us: int) -> None:
        # The elder is used. The younger replaces it in time, so that old evidence is forgotten.
        self._polygons = (_Polygon(board_us, near_us), _Polygon(board_us, near_us))
        self._line = _Line(board_us, near_us, 1.0)

    def came_after(self, board_us: int, host_us: int) -> None:
        for polygon in self._polygons:
            polygon.cut(board_us, host_us, 1)

    def came_before(self, board_us: int, host_us: int) -> None:
        younger = self._polygons[1]
        if board_us - younger.born_us > _GENERATION_US:
            self._polygons = (younger, _Polygon(board_us, host_us))
        for polygon in self._polygons:
            polygon.cut(board_us, host_us, -1)

    def jump(self, board_us: int) -> None:
        """Go straight to the best estimate. Only for before any stamp has been mapped."""
        self._line = self._best(board_us)

    def steer(self, board_us: int) -> None:
        """Bend the mapping towards the best estimate, from `board_us` on.

        It never steps, so a better estimate cannot reorder two slaps or break a promise.
        """
        best, host_us = self._best(board_us), self._line.at(board_us)
        steer = min(max((best.host_us - host_us) / _STEER_US, -_MAX_STEER), _MAX_STEER)
        self._line = _Line(board_us, host_us, best.rate + steer)

    def to_host(self, board_us: int) -> int:
        return round(self._line.at(board_us))

    def uncertainty_us(self, board_us: int) -> int:
        """The most by which `to_host` can be wrong."""
        host_us = self._line.at(board_us)
        return 1 + round(max(abs(c.at(board_us) - host_us) for c in self._polygons[0].corners))

    def drift(self, board_us: int) -> float:
        """The share by which the board's clock runs fast."""
        return 1 / self._best(board_us).rate - 1

    def _best(self, board_us: int) -> _Line:
        corners = self._polygons[0].corners
        times = [corner.at(board_us) for corner in corners]
        rates = [corner.rate for corner in corners]
        return _Line(board_us, (min(times) + max(times)) / 2, (min(rates) + max(rates)) / 2)
