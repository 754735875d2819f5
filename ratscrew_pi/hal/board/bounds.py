"""What is known of the mapping from the board's clock to the host's, whatever USB's delay.

A message arrives after it was sent, so each one puts a limit on the host's time at some board time.
"""

from typing import NamedTuple

MAX_DRIFT = 0.02
"""Four times what a board's resonator is sold as."""
BEFORE, AFTER = -1, 1
_SLACK_US = 100
"""For a rate that wanders with temperature."""
_MAX_DELAY_US = 60_000_000


class ClockLine(NamedTuple):
    board_us: int
    host_us: float
    rate: float

    def at(self, board_us: int) -> float:
        return self.host_us + (board_us - self.board_us) * self.rate


class Polygon:
    """Every mapping at a steady rate that is still possible.

    Each limit rules out half of the plane of (offset, rate) pairs, which leaves a convex polygon.
    Each corner is a line through one board time.
    """

    def __init__(self, board_us: int, near_us: int) -> None:
        self.born_us = board_us
        self._corners = [
            ClockLine(board_us, near_us + side * _MAX_DELAY_US, 1 + slope * MAX_DRIFT)
            for side, slope in ((-1, -1), (-1, 1), (1, 1), (1, -1))
        ]

    def cut(self, board_us: int, limit_us: int, side: int) -> bool:
        """Keep the mappings that put `board_us` on that side of `limit_us`, if there are any."""
        rooms = [side * (corner.at(board_us) - limit_us) + _SLACK_US for corner in self._corners]
        if min(rooms) >= 0:
            return True
        kept = []
        for i, (corner, room) in enumerate(zip(self._corners, rooms, strict=True)):
            if (room < 0) != (rooms[i - 1] < 0):
                kept.append(_between(corner, self._corners[i - 1], room / (room - rooms[i - 1])))
            if room >= 0:
                kept.append(corner)
        self._corners = kept or self._corners
        return bool(kept)

    def span(self, board_us: int) -> tuple[float, float]:
        times = [corner.at(board_us) for corner in self._corners]
        return min(times), max(times)

    def rates(self) -> tuple[float, float]:
        rates = [corner.rate for corner in self._corners]
        return min(rates), max(rates)


def _between(a: ClockLine, b: ClockLine, share: float) -> ClockLine:
    host_us = a.host_us + (b.host_us - a.host_us) * share
    return ClockLine(a.board_us, host_us, a.rate + (b.rate - a.rate) * share)


class Corridor:
    """Where a mapping can be whose rate may change at any moment, within `rates`.

    Each wall widens away from the one limit on its side that says most about the future.
    """

    def __init__(self, board_us: int, near_us: int, rates: tuple[float, float]) -> None:
        self.rates = rates
        self._limits = {
            side: (board_us, near_us - side * _MAX_DELAY_US) for side in (BEFORE, AFTER)
        }

    def cut(self, board_us: int, limit_us: int, side: int) -> float:
        """Take in a limit. Returns how far beyond the opposite wall it lies, if it does."""
        latest_us = max(board_us, self._limits[side][0])
        old_us = self._wall(latest_us, side, self._limits[side])
        if side * (self._wall(latest_us, side, (board_us, limit_us)) - old_us) > 0:
            self._limits[side] = board_us, limit_us
        return max(0, side * (limit_us - self._wall(board_us, -side, self._limits[-side])))

    def span(self, board_us: int) -> tuple[float, float]:
        earliest_us, latest_us = (self._wall(board_us, s, self._limits[s]) for s in (AFTER, BEFORE))
        return earliest_us, latest_us

    def _wall(self, board_us: int, side: int, limit: tuple[int, int]) -> float:
        (slow, fast), ahead_us = self.rates, board_us - limit[0]
        return limit[1] + ahead_us * (slow if side * ahead_us > 0 else fast) - side * _SLACK_US
