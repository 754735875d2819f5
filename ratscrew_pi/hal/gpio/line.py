"""One input pin: from raw edges on the callback thread to hits on the loop's."""

from __future__ import annotations

import logging
from collections import deque
from collections.abc import Iterator
from typing import TYPE_CHECKING

from ratscrew_pi.clock import Clock
from ratscrew_pi.hal.debounce import QUIET_US, Debouncer
from ratscrew_pi.hal.gpio.pins import claiming
from ratscrew_pi.hal.gpio.spikes import Edge, SpikeFilter
from ratscrew_pi.hal.gpio.stamps import Stamper
from ratscrew_pi.hal.gpio.watermark import DELIVERY_US
from ratscrew_pi.hal.muting import Muter
from ratscrew_pi.hardware import PadKind, PinInput, Pull

if TYPE_CHECKING:
    from gpiozero import Factory

log = logging.getLogger(__name__)

PATIENCE_US = 500_000
"""An edge that is owed for this long has been lost."""

_PULL_UP = {Pull.UP: True, Pull.DOWN: False, Pull.NONE: None}


class Line:
    def __init__(
        self,
        wiring: PinInput,
        name: str,
        or_else: str,
        factory: Factory,
        clock: Clock,
        stamper: Stamper,
    ) -> None:
        from gpiozero import InputDevice

        self.wiring = wiring
        self.name = f"{name} (GPIO{wiring.pin})"
        self.or_else = or_else
        """What to do if it reads down with no hand on it."""
        self.recent: deque[Edge] = deque(maxlen=256)
        """The latest raw edges, oldest first."""
        self.muter = Muter(f"gpio{wiring.pin}", self.name, or_else)
        self.held = False
        self.began_held: bool | None = None
        """None until it has first settled."""
        self.spikes = 0
        self._read_due_us: int | None = clock.now_us() + QUIET_US
        self._clock = clock
        self._stamper = stamper
        self._arrivals: deque[Edge] = deque()
        self._filter = SpikeFilter()
        pull_up = _PULL_UP[wiring.pulled]
        with claiming(self.name):
            # A gpiozero device ties its active level to its pull, so only its pin is read.
            self._device = InputDevice(
                wiring.pin,
                pull_up=pull_up,
                active_state=True if pull_up is None else None,
                pin_factory=factory,
            )
            self._debouncer = Debouncer(wiring.kind, held=self._is_down())
            # Button.when_pressed would throw the timestamp away.
            self._device.pin.when_changed = self._on_edge

    @property
    def undecided_us(self) -> int | None:
        """The earliest edge in hand that may yet prove to be a hit."""
        return next((e.at_us for e in self._filter if self._debouncer.idle(e.at_us)), None)

    @property
    def due_us(self) -> int | None:
        """When an edge should be judged, or else the line will have settled and should be read."""
        oldest = self._filter.oldest
        return oldest.at_us + DELIVERY_US if oldest else self._read_due_us

    def take_hits(self, now_us: int, complete_us: int) -> list[int]:
        """Every edge stamped up to `complete_us` is taken to have arrived."""
        for _ in range(len(self._arrivals)):
            self.recent.append(edge := self._arrivals.popleft())
            self._filter.add(edge)
        if self._filter.oldest:
            down = self._is_down()
            self._filter.see(self._clock.now_us(), down)
        hits = [edge.at_us for edge in self._real_edges(now_us, complete_us) if self._is_hit(edge)]
        settled = self._read_due_us is not None and now_us >= self._read_due_us
        if settled and not self._filter.oldest:
            self._read()
        return hits

    def owes_an_edge(self, now_us: int) -> bool:
        """Whether it has gone down, and its edge is still on its way."""
        idle = not (self.held or self.muter.muted or self._filter.oldest)
        if not (idle and self._is_down()):
            return False
        if self._read_due_us is None:
            self._read_due_us = now_us + PATIENCE_US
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

    def _real_edges(self, now_us: int, complete_us: int) -> Iterator[Edge]:
        """One at a time, since whether each is suspect depends on those before it."""
        while oldest := self._filter.oldest:
            # A soft hit on a piezo is as brief as a spike, and its front end has a capacitor.
            if self.wiring.kind is PadKind.PIEZO or not self._debouncer.released(oldest.at_us):
                yield self._filter.take()
                continue
            if not (judged := self._filter.judge(now_us, complete_us)):
                return
            edges, pressed = judged
            if pressed:
                yield from edges
            elif self._debouncer.idle(oldest.at_us):  # Otherwise it was a release's bounce.
                self.spikes += 1
                self.muter.spike(oldest.at_us)

    def _is_hit(self, edge: Edge) -> bool:
        self.held, self._read_due_us = edge.active, edge.at_us + QUIET_US
        hit = self._debouncer.edge(edge.at_us, edge.active)
        return self.muter.admit(edge.at_us, hit=hit, held=edge.active)

    def _is_down(self) -> bool:
        return bool(self._device.pin.state) == self.wiring.active_high

    def _read(self) -> None:
        held, now_us = self._is_down(), self._clock.now_us()
        self._debouncer.settled(now_us, held)
        if held != self.held:
            self.muter.admit(now_us, hit=False, held=held)
        if self.began_held is None:
            self.began_held = held
        # A reading of "down" may have caught a spike, whose edges will not correct it.
        again = held and not self.held
        self.held, self._read_due_us = held, now_us + QUIET_US if again else None
