"""Everything that is wired to GPIO pins, as one connection."""

from __future__ import annotations

import logging
from collections.abc import Iterator, Set
from contextlib import ExitStack, closing

from ratscrew_pi.clock import earliest
from ratscrew_pi.events import Press, Recovered, Trouble
from ratscrew_pi.hal.debounce import QUIET_US
from ratscrew_pi.hal.driver import Connection, Context, Heard, Stroke, Traits
from ratscrew_pi.hal.gpio.lamps import GpioLamps
from ratscrew_pi.hal.gpio.line import Line
from ratscrew_pi.hal.gpio.stamps import Stamper, Stamping
from ratscrew_pi.hal.gpio.watermark import DELIVERY_US, Watermark
from ratscrew_pi.hardware import PadKind, PinInput, Wiring

log = logging.getLogger(__name__)

# A dead heat is closer than the sum of two of these.
UNCERTAINTY_US = {
    PadKind.BUTTON: 25,  # Pending interrupts are served one by one, lowest pin first.
    PadKind.PIEZO: 250,  # A soft hit crosses the threshold up to 430 µs late.
}
PYTHON_UNCERTAINTY_US = 3000  # A callback may wait 5 ms for the interpreter.

SHAKE_US = 15_000
"""A piezo that fires this soon after another input may only have felt the table."""


class GpioPads(Connection[PinInput]):
    def __init__(self, context: Context) -> None:
        factory, clock = context.pins, context.clock
        self._uses = context.uses
        self._stamper = Stamper(factory, clock)
        self._watermark = Watermark(clock.now_us())
        self._waiting: list[tuple[int, PinInput]] = []
        self._last_hit_us: int | None = None
        self._warned = False
        with ExitStack() as claimed:
            self.lines = [
                claimed.enter_context(
                    closing(Line(wiring, use.name, factory, clock, self._stamper))
                )
                for wiring, use in context.uses.items()
                if isinstance(wiring, PinInput)
            ]
            self._lamps = claimed.enter_context(closing(GpioLamps(context.hardware, factory)))
            self._claimed = claimed.pop_all()

    @property
    def stamping(self) -> Stamping:
        return self._stamper.stamping

    def poll(self, now_us: int) -> Heard:
        for line in self.lines:
            self._waiting += [(at_us, line.wiring) for at_us in line.take_hits(now_us)]
        # However slow delivery has become, nothing may overtake a hand that is seen to be down.
        owed = any(line.owes_an_edge(now_us) for line in self.lines if self._races(line))
        if not owed:
            self._watermark.advance(now_us)
        watermark_us = self._watermark.watermark_us
        events: list[Stroke | Trouble | Recovered] = [
            news for line in self.lines for news in line.muter.poll(watermark_us)
        ]
        # Hits wait for the watermark because only then is it known which came second.
        self._waiting.sort(key=lambda hit: hit[0])
        while not owed and self._waiting and self._waiting[0][0] <= watermark_us:
            events.append(self._stroke(*self._waiting.pop(0)))
        if not self.stamping.exact and not self._warned:
            events.append(self._warn(now_us))
        reads = [line.read_due_us for line in self.lines]
        return Heard(events, watermark_us, earliest(None if owed else self._ripe_us(), *reads))

    def traits(self, wiring: PinInput) -> Traits | None:
        claimed = any(line.wiring == wiring for line in self.lines)
        return Traits(self._uncertainty_us(wiring)) if claimed else None

    def light(self, lit: Set[Wiring]) -> None:
        self._lamps.light(lit)

    def remarks(self, wiring: PinInput, press: Press) -> Iterator[str]:
        burst = [press.struck_us]
        for edge in next(line for line in self.lines if line.wiring == wiring).recent:
            if 0 < edge.at_us - burst[-1] < QUIET_US:
                burst.append(edge.at_us)
        lasted_ms = (burst[-1] - burst[0]) / 1000
        yield f"{len(burst)} edges in {lasted_ms:.1f} ms" if len(burst) > 1 else "no bounce"

    def close(self) -> None:
        self._claimed.close()
        self.lines = []

    def _races(self, line: Line) -> bool:
        use = self._uses.get(line.wiring)
        return use is not None and use.races

    def _stroke(self, at_us: int, wiring: PinInput) -> Stroke:
        shaken = self._last_hit_us is not None and 0 <= at_us - self._last_hit_us < SHAKE_US
        self._last_hit_us = at_us
        doubtful = shaken and wiring.kind is PadKind.PIEZO
        return Stroke(wiring, at_us, self._uncertainty_us(wiring), doubtful=doubtful)

    def _uncertainty_us(self, wiring: PinInput) -> int:
        return UNCERTAINTY_US[wiring.kind] if self.stamping.exact else PYTHON_UNCERTAINTY_US

    def _warn(self, now_us: int) -> Trouble:
        self._warned = True
        self.revision += 1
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
