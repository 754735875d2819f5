"""The live pad test: a line for each press, once its bounce and its echoes are over."""

from collections import deque
from collections.abc import Iterator
from contextlib import suppress

from ratscrew_pi.clock import Clock
from ratscrew_pi.doctor.inputs import listen, name_of
from ratscrew_pi.events import Control, Press, Recovered, Trouble
from ratscrew_pi.hal.board import Board, Fate, Hit
from ratscrew_pi.hal.board.calibration import SAME_SLAP_US
from ratscrew_pi.hal.debounce import QUIET_US, RING_US
from ratscrew_pi.hal.feedback import Lamps
from ratscrew_pi.hal.gpio import GpioPads
from ratscrew_pi.hal.gpio.line import Line
from ratscrew_pi.hardware import Hardware

_HITS_KEPT = 256


class PadTest:
    def __init__(
        self, hardware: Hardware, gpio: GpioPads | None, board: Board | None, lamps: Lamps
    ) -> None:
        self._hardware = hardware
        self._sources = [source for source in (gpio, board) if source]
        lines = gpio.lines if gpio else []
        self._lines = {(line.role.seat, line.role.control): line for line in lines}
        self._board = board
        self._lamps = lamps
        self._hits: deque[Hit] = deque(maxlen=_HITS_KEPT)
        self._settling: deque[Press] = deque()
        self._counts = dict.fromkeys(self._inputs(), 0)

    def run(self, clock: Clock, for_us: int | None) -> Iterator[str]:
        yield "Press each pad and button, softly and hard. Ctrl-C ends the test."
        with suppress(KeyboardInterrupt):
            for batch in listen(self._sources, clock, for_us):
                self._hits += self._board.take_hits() if self._board else []
                for event in batch.events:
                    match event:
                        case Press():
                            self._settling.append(event)
                            self._lamps.light({event.seat})
                        case Trouble():
                            yield event.message
                        case Recovered():
                            yield f"Working again: {event.key}."
                while self._settling and self._settling[0].at_us + RING_US <= batch.watermark_us:
                    yield self._report(self._settling.popleft())
        yield from map(self._report, self._settling)
        yield ""
        for (seat, control), count in self._counts.items():
            yield f"{name_of(self._hardware, seat, control)}: {count or 'never pressed'}"

    def _inputs(self) -> Iterator[tuple[int, Control]]:
        for seat, wiring in self._hardware.seats.items():
            if wiring.slap:
                yield seat, Control.SLAP
            if wiring.flip:
                yield seat, Control.FLIP
        if (0, Control.MENU) in self._lines:
            yield 0, Control.MENU

    def _report(self, press: Press) -> str:
        self._counts[press.seat, press.control] += 1
        details = [f"stamp ±{press.uncertainty_us} µs"]
        if press.clock_uncertainty_us:
            details.append(f"clock ±{press.clock_uncertainty_us} µs")
        if line := self._lines.get((press.seat, press.control)):
            details.append(_bounce(line, press))
        if press.strength is not None:
            details += [f"strength {press.strength:.0%}", *self._echoes(press)]
        if press.doubtful:
            details.append("may be the table shaking")
        return f"{name_of(self._hardware, press.seat, press.control)}: {', '.join(details)}"

    def _echoes(self, press: Press) -> Iterator[str]:
        own = [hit for hit in self._hits if hit.seat == press.seat]
        if not own:
            return
        slap = min(own, key=lambda hit: abs(hit.onset_us - press.at_us))
        if rings := [hit for hit in own if 0 < hit.onset_us - slap.onset_us < RING_US]:
            yield f"rang for {(rings[-1].onset_us - slap.onset_us) / 1000:.0f} ms"
        ghosts = [
            hit
            for hit in self._hits
            if hit.fate is Fate.CROSSTALK and abs(hit.onset_us - slap.onset_us) < SAME_SLAP_US
        ]
        for seat in sorted({hit.seat for hit in ghosts} - {press.seat}):
            peak = max(hit.peak for hit in ghosts if hit.seat == seat)
            yield f"{peak / slap.peak:.0%} crosstalk on seat {seat} ignored"


def _bounce(line: Line, press: Press) -> str:
    burst = [press.struck_us]
    for edge in line.recent:
        if 0 < edge.at_us - burst[-1] < QUIET_US:
            burst.append(edge.at_us)
    if len(burst) == 1:
        return "no bounce"
    return f"{len(burst)} edges in {(burst[-1] - burst[0]) / 1000:.1f} ms"
