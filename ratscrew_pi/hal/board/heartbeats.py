"""Telling a board whose heartbeats keep up with time from one that merely keeps talking."""

import math

_LATE_US = 200_000
"""Ten times the delay of the slowest USB bridge."""


class Heartbeats:
    def __init__(self) -> None:
        self.stuck = False
        """The latest heartbeat did not count."""
        self._latest_us: float = -math.inf
        self._least_lag_us = math.inf

    def accepts(self, board_us: int, lag_us: int, *, playing: bool) -> bool:
        """A heartbeat counts if its time is new, and it is either prompt or catching up.

        Late ones catch up when it was this process that stalled, and they were waiting.
        """
        prompt = lag_us < _LATE_US
        catching_up = playing and lag_us < self._least_lag_us
        self.stuck = board_us <= self._latest_us or not (prompt or catching_up)
        if not self.stuck:
            self._latest_us = board_us
            self._least_lag_us = math.inf if prompt else lag_us
        return not self.stuck
