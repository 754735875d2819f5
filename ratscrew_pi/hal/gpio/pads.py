"""The slap pads, flip buttons and menu button that are wired to GPIO pins, as one source."""

from __future__ import annotations

import logging
from collections.abc import Iterator
from contextlib import ExitStack, closing
from typing import TYPE_CHECKING

from ratscrew_pi.clock import Clock, earliest
from ratscrew_pi.events import Batch, Control, Event, Press, Trouble
from ratscrew_pi.hal.gpio.line import Line, Role
from ratscrew_pi.hal.gpio.pins import describe
from ratscrew_pi.hal.gpio.stamps import Stamper, Stamping
from ratscrew_pi.hal.gpio.watermark import DELIVERY_US, Watermark
from ratscrew_pi.hardware import Hardware, PadKind, PinInput

if TYPE_CHECKING:
    from gpiozero import Factory

log = logging.getLogger(__name__)

# A dead heat is closer than the sum of two of these.
UNCERTAINTY_US = {
    PadKind.BUTTON: 25,  # Pending interrupts are served one by one, lowest pin first.
    PadKind.PIEZO: 250,  # A soft hit crosses the threshold up to 430 µs late.
}
PYTHON_UNCERTAINTY_US = 3000  # A callback may wait 5 ms for the interpreter.

SHAKE_US = 15_000
"""A piezo that fires this soon after another input may only have felt the table."""


class GpioPads:
    def __init__(self, hardware: Hardware, factory: Factory, clock: Clock) -> None:
        self._stamper = Stamper(factory, clock)
        self._watermark = Watermark(clock.now_us())
        self._waiting: list[tuple[int, Role]] = []
        self._last_hit_us: int | None = None
        self._warned = False
        with ExitStack() as claimed:
            self.lines = [
                claimed.enter_context(closing(Line(role, factory, clock, self._stamper)))
                for role in _roles(hardware)
            ]
            self._claimed = claimed.pop_all()

    @property
    def stamping(self) -> Stamping:
        return self._stamper.stamping

    def poll(self, now_us: int) -> Batch:
        for line in self.lines:
            self._waiting += [(at_us, line.role) for at_us in line.take_hits(now_us)]
        # However slow delivery has become, nothing may overtake a hand that is seen to be down.
        owed = any(line.owes_a_slap(now_us) for line in self.lines)
        if not owed:
            self._watermark.advance(now_us)
        watermark_us = self._watermark.watermark_us
        events: list[Event] = [
            news for line in self.lines for news in line.muter.poll(watermark_us)
        ]
        # Hits wait for the watermark because only then is it known which came second.
        self._waiting.sort(key=lambda hit: hit[0])
        while not owed and self._waiting and self._waiting[0][0] <= watermark_us:
            events.append(self._press(*self._waiting.pop(0)))
        if not self.stamping.exact and not self._warned:
            events.append(self._warn(now_us))
        reads = [line.read_due_us for line in self.lines]
        return Batch(events, watermark_us, earliest(None if owed else self._ripe_us(), *reads))

    def close(self) -> None:
        self._claimed.close()
        self.lines = []

    def _press(self, at_us: int, role: Role) -> Press:
        kind = role.wiring.kind
        shaken = self._last_hit_us is not None and 0 <= at_us - self._last_hit_us < SHAKE_US
        self._last_hit_us = at_us
        return Press(
            at_us,
            role.control,
            role.seat,
            uncertainty_us=UNCERTAINTY_US[kind] if self.stamping.exact else PYTHON_UNCERTAINTY_US,
            doubtful=shaken and kind is PadKind.PIEZO,
        )

    def _warn(self, now_us: int) -> Trouble:
        self._warned = True
        message = (
            f"Close races cannot be judged: pads are timed {self.stamping.value}. "
            "Run `ratscrew doctor`."
        )
        log.warning(message)
        return Trouble(now_us, "gpio-timestamps", message)

    def _ripe_us(self) -> int | None:
        """When the watermark will next release something."""
        awaited_us = earliest(
            *(at_us for at_us, _ in self._waiting), *(line.muter.due_us for line in self.lines)
        )
        ripe_us = None if awaited_us is None else awaited_us + DELIVERY_US
        return self._watermark.waits_until_us or ripe_us


def _roles(hardware: Hardware) -> Iterator[Role]:
    for seat, wiring in hardware.seats.items():
        for control, part, pad in (
            (Control.SLAP, "pad", wiring.slap),
            (Control.FLIP, "flip button", wiring.flip),
        ):
            if isinstance(pad, PinInput):
                yield Role(describe(hardware, seat, part, pad.pin), control, seat, pad)
    if menu := hardware.menu:
        yield Role(f"The menu button (GPIO{menu.pin})", Control.MENU, 0, menu)
