"""What an output has to tell the loop, stamped so that its watermark holds."""

import threading
from collections.abc import Callable

from ratscrew_pi.clock import Clock
from ratscrew_pi.events import Batch, Event, Shown


class Reports:
    def __init__(self, clock: Clock, lag_us: int) -> None:
        self._clock = clock
        self._lag_us = lag_us
        self._events: list[Event] = []
        self._lock = threading.Lock()

    def add(self, event_at: Callable[[int], Event]) -> None:
        # Stamped under the lock, an event that misses a batch is no earlier than that batch's
        # `now_us`. So a transfer still running on another thread need not hold the watermark back.
        with self._lock:
            self._events.append(event_at(self._clock.now_us()))

    def shown(self, token: int | None) -> None:
        if token is not None:
            self.add(lambda at_us: Shown(at_us + self._lag_us, token))

    def batch(self, now_us: int, poll_again_us: int | None = None) -> Batch:
        with self._lock:
            events, self._events = self._events, []
        # A frame may yet be shown within this same microsecond.
        return Batch(events, now_us - 1, poll_again_us)
