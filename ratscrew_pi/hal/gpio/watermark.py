"""How far the edges in hand are complete. The kernel cannot say, so it is an estimate."""

DELIVERY_US = 10_000
"""For an edge to pass through lgpio's two threads: twice Python's thread switch interval."""
GAP_US = 40_000
"""Polls further apart than this are not just frames, even at 30 Hz."""


class Watermark:
    """Now, less the time for delivery, except just after a gap between polls.

    If the process stalled, old edges are still on their way when it wakes, so the wait starts
    afresh. A sleep cannot be told from a stall, and need not be: the press or the timer that ends
    one has the same wait ahead of it anyway.
    """

    def __init__(self, now_us: int) -> None:
        self.watermark_us = now_us - DELIVERY_US
        self.waits_until_us: int | None = None
        self._polled_us = now_us

    def advance(self, now_us: int) -> None:
        if now_us - self._polled_us > GAP_US:
            # Keeping a poll behind, rather than still, lets a very slow loop make progress.
            self.watermark_us = self._polled_us - DELIVERY_US
            self.waits_until_us = now_us + DELIVERY_US
        elif self.waits_until_us is None or now_us >= self.waits_until_us:
            self.watermark_us = now_us - DELIVERY_US
            self.waits_until_us = None
        self._polled_us = now_us
