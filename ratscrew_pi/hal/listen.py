"""Listening to the pads, with no game on."""

from collections.abc import Iterator, Sequence
from typing import Any

from ratscrew_pi.clock import Clock, earliest
from ratscrew_pi.events import Batch, Source
from ratscrew_pi.hal.driver import Connection
from ratscrew_pi.hal.merge import Merger

_TURN_US = 20_000


def listen(sources: Sequence[Source], clock: Clock, for_us: int | None) -> Iterator[Batch]:
    """Events in order, and a batch every few milliseconds even if it is empty."""
    merger = Merger(sources)
    until_us = None if for_us is None else clock.now_us() + for_us
    while True:
        now_us = clock.now_us()
        batch = merger.poll(now_us)
        yield batch
        if until_us is not None and now_us >= until_us:
            return
        clock.sleep_until(earliest(batch.poll_again_us, until_us, now_us + _TURN_US) or 0)


def wait(polled: Sequence[Source | Connection[Any]], clock: Clock, for_us: int) -> None:
    """Keep them polled, and drop what they say."""
    until_us = clock.now_us() + for_us
    while True:
        now_us = clock.now_us()
        for each in polled:
            each.poll(now_us)
        if now_us >= until_us:
            return
        clock.sleep_until(min(until_us, now_us + _TURN_US))
