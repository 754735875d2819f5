"""One input pin: from raw edges on the callback thread to hits on the loop's."""

from __future__ import annotations

import logging
from collections import deque
from typing import TYPE_CHECKING, NamedTuple

from ratscrew_pi.clock import Clock
from ratscrew_pi.hal.debounce import QUIET_US, Debouncer
from ratscrew_pi.hal.gpio.pins import claiming
from ratscrew_pi.hal.gpio.stamps import Stamper
from ratscrew_pi.hal.muting import Muter
from ratscrew_pi.hardware import PinInput

if TYPE_CHECKING:
    from gpiozero import Factory

log = logging.getLogger(__name__)

PATIENCE_US = 500_000
"""An edge that is owed for this long has been lost."""


class Edge(NamedTuple):
    at_us: int
    active: bool
    arrived_us: int


class Line:
    def __init__(
        self, wiring: PinInput, name: str, factory: Factory, clock: Clock, stamper: Stamper
    ) -> None:
        from gpiozero import InputDevice

        self.wiring = wiring
        self.name = f"{name} (GPIO{wiring.pin})"
        self.recent: deque[Edge] = deque(maxlen=256)
        """The latest raw edges, oldest first."""
        self.muter = Muter(f"gpio{wiring.pin}", self.name)
        self.read_due_us: int | None = clock.now_us() + QUIET_US
        """When the line will have settled, and should be read."""
        self._clock = clock
        self._stamper = stamper
        self._arrivals: deque[Edge] = deque()
        self.held = False
        with claiming(self.name):
            self._device = InputDevice(
                wiring.pin, pull_up=not wiring.active_high, pin_factory=factory
            )
            self._debouncer = Debouncer(wiring.kind, held=self._device.is_active)
            # Button.when_pressed would throw the timestamp away.
            self._device.pin.when_changed = self._on_edge

    def take_hits(self, now_us: int) -> list[int]:
        hits = []
        for _ in range(len(self._arrivals)):
            edge = self._arrivals.popleft()
            if self._is_hit(edge):
                hits.append(edge.at_us)
        if self.read_due_us is not None and now_us >= self.read_due_us:
            self._read()
        return hits

    def owes_an_edge(self, now_us: int) -> bool:
        """Whether it has gone down, and its edge is still on its way."""
        idle = not self.held and not self.muter.muted
        if not (idle and self._device.is_active):
            return False
        if self.read_due_us is None:
            self.read_due_us = now_us + PATIENCE_US
        return True

    def close(self) -> None:
        self._device.pin.when_changed = None
        self._device.close()

    def _on_edge(self, ticks: float, level: int) -> None:
        try:
            arrived_us = self._clock.now_us()
            at_us = self._stamper.stamp(ticks, arrived_us)
            self._arrivals.append(Edge(at_us, level == self.wiring.active_high, arrived_us))
            self._clock.wake()
        except Exception:  # It would end lgpio's only callback thread, and so every pad.
            log.exception("An edge on %s may have been lost", self.name)

    def _is_hit(self, edge: Edge) -> bool:
        self.recent.append(edge)
        self.held, self.read_due_us = edge.active, edge.at_us + QUIET_US
        hit = self._debouncer.edge(edge.at_us, edge.active)
        return self.muter.admit(edge.at_us, hit=hit, held=edge.active)

    def _read(self) -> None:
        held, now_us = self._device.is_active, self._clock.now_us()
        self._debouncer.settled(now_us, held)
        if held != self.held:
            self.muter.admit(now_us, hit=False, held=held)
        self.held, self.read_due_us = held, None
