"""Pads on virtual time. They bounce, and deliver late and out of order, as real ones do."""

import heapq
from collections import defaultdict
from collections.abc import Iterable
from itertools import count
from random import Random

from ratscrew_pi.clock import earliest
from ratscrew_pi.events import Batch, Control, Event, Press
from ratscrew_pi.hal.debounce import Debouncer

MAX_DELAY_US = 8000
HELD_US = 20_000
"""How long a mock hand rests on a pad."""


class ScriptedSource:
    """Delivers each event when it is told to. Its watermark trails by `max_delay_us`."""

    def __init__(
        self, script: Iterable[tuple[Event, int]] = (), max_delay_us: int = MAX_DELAY_US
    ) -> None:
        self._max_delay_us = max_delay_us
        self._serials = count()
        self._queue: list[tuple[int, int, Event]] = []
        for event, delivered_us in script:
            self.send(event, delivered_us)

    def send(self, event: Event, delivered_us: int) -> None:
        heapq.heappush(self._queue, (delivered_us, next(self._serials), event))

    def poll(self, now_us: int) -> Batch:
        queue, events = self._queue, []
        while queue and queue[0][0] <= now_us:
            events.append(heapq.heappop(queue)[2])
        return Batch(events, now_us - self._max_delay_us - 1, queue[0][0] if queue else None)

    def close(self) -> None:
        self._queue.clear()


class MockPads(ScriptedSource):
    """Turns presses into noisy edges, which go through the real debouncer."""

    def __init__(self, *, bounce_us: int = 0, delay_us: int = 0, seed: int = 0) -> None:
        super().__init__(max_delay_us=delay_us)
        self._bounce_us = bounce_us
        self._random = Random(seed)
        self._edges: list[tuple[int, int, Control, int, bool, int]] = []
        self._last_polls_us: list[int] = []
        """One just before each straggler, so that the watermark always passes it."""
        self._debouncers: dict[tuple[Control, int], Debouncer] = defaultdict(Debouncer)

    def press(self, control: Control, seat: int, at_us: int, late_us: int = 0) -> None:
        """With `late_us`, it is delivered that long after the longest honest delay."""
        for start_us, active in ((at_us, True), (at_us + self._bounce_us + HELD_US, False)):
            bounces = 2 * self._random.randrange(4) if self._bounce_us else 0
            offsets = sorted(self._random.randint(0, self._bounce_us) for _ in range(bounces))
            for i, offset_us in enumerate([0, *offsets]):
                level = active if i % 2 == 0 else not active
                edge = (start_us + offset_us, next(self._serials), control, seat, level, late_us)
                heapq.heappush(self._edges, edge)

    def poll(self, now_us: int) -> Batch:
        edges = self._edges
        while edges and edges[0][0] <= now_us:
            at_us, _, control, seat, active, late_us = heapq.heappop(edges)
            if self._debouncers[control, seat].edge(at_us, active):
                delay_us = self._random.randint(0, self._max_delay_us)
                if late_us:
                    delay_us = self._max_delay_us + late_us + 1
                    self._last_polls_us.append(at_us + delay_us - 1)
                self.send(Press(at_us, control, seat), at_us + delay_us)
        batch = super().poll(now_us)
        self._last_polls_us = [at_us for at_us in self._last_polls_us if at_us > now_us]
        again_us = earliest(
            batch.poll_again_us, edges[0][0] if edges else None, *self._last_polls_us
        )
        return batch._replace(poll_again_us=again_us)
