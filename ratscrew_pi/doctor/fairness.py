"""The fairness test: every slap input gets the same signal, so any gap is the cabinet's bias."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import permutations
from statistics import fmean, median

from ratscrew_pi.clock import Clock
from ratscrew_pi.doctor.names import name_of
from ratscrew_pi.errors import UserError
from ratscrew_pi.events import Control, Press, Trouble, dead_heat_band_us
from ratscrew_pi.hal.inputs import Inputs
from ratscrew_pi.hal.listen import listen
from ratscrew_pi.hardware import Hardware

_ROUND_US = 25_000
"""Presses this close came from one closing of the switch."""
_TOO_FEW = "the fairness test compares slap pads, so the config needs two or more"

Round = dict[int, Press]


def refuse_a_shared_switch(hardware: Hardware) -> None:
    """Before any device is opened, and before the owner is told to join their inputs."""
    pads = [seat.slap for seat in hardware.seats.values() if seat.slap]
    if len(pads) == 1:
        raise UserError(_TOO_FEW)
    if len({type(pad) for pad in pads}) > 1:
        raise UserError(
            "the pads are on different kinds of device, and an Arduino's or an encoder's "
            "5 V would destroy the Pi's pins; test one group at a time, with the other seats' "
            'slap set to "none"'
        )


class FairnessTest:
    def __init__(self, hardware: Hardware, inputs: Inputs) -> None:
        if len(inputs.pads) < 2:
            raise UserError(_TOO_FEW)
        self.fair = False
        self._hardware = hardware
        self._seats = list(inputs.pads)
        self._sources = inputs.sources
        self._rounds: list[Round] = []
        self._missed = 0

    def run(self, clock: Clock, presses: int, for_us: int | None) -> Iterator[str]:
        yield "Wire one switch to every slap input, as in hardware/wiring.md."
        yield f"Press it {presses} times. Ctrl-C ends the test early."
        with suppress(KeyboardInterrupt):
            yield from self._collect(clock, presses, for_us)
        yield ""
        yield from self._verdict()

    def _collect(self, clock: Clock, presses: int, for_us: int | None) -> Iterator[str]:
        slaps: list[Press] = []
        for batch in listen(self._sources, clock, for_us):
            for event in batch.events:
                if isinstance(event, Trouble):
                    yield event.message
                elif isinstance(event, Press) and event.control is Control.SLAP:
                    slaps.append(event)
            while slaps and (ends_us := slaps[0].at_us + _ROUND_US) <= batch.watermark_us:
                yield self._record({slap.seat: slap for slap in slaps if slap.at_us < ends_us})
                slaps = [slap for slap in slaps if slap.at_us >= ends_us]
                if len(self._rounds) == presses:
                    return

    def _record(self, slaps: Round) -> str:
        if absent := [str(seat) for seat in self._seats if seat not in slaps]:
            self._missed += 1
            return f"  not heard on seat {', '.join(absent)}; check the switch's leads"
        self._rounds.append(slaps)
        stamps = [slap.struck_us for slap in slaps.values()]
        return f"  {len(self._rounds)}: within {max(stamps) - min(stamps)} µs"

    def _verdict(self) -> Iterator[str]:
        if not self._rounds:
            yield "No press reached every input, so nothing was measured."
            return
        for seat in self._seats:
            lags = [_lag_us(slaps, seat) for slaps in self._rounds]
            yield (
                f"{name_of(self._hardware, seat)}: bias {round(median(lags)):+} µs, "
                f"from {round(min(lags)):+} to {round(max(lags)):+}"
            )
        if self._missed:
            yield f"Presses left out because an input missed them: {self._missed}."
        late, early = max(permutations(self._seats, 2), key=self._excess_us)
        gap_us, band_us = self._gap_us(late, early), self._band_us(late, early)
        self.fair = gap_us < band_us
        if self.fair:
            yield f"Fair: the widest bias, {gap_us} µs, is within the {band_us} µs dead-heat band."
        else:
            yield (
                f"Not fair: seat {late} trails seat {early} by {gap_us} µs, and the dead-heat band "
                f"is {band_us} µs. Compare their leads and parts, and run `ratscrew doctor`."
            )

    def _excess_us(self, pair: tuple[int, ...]) -> int:
        return self._gap_us(*pair) - self._band_us(*pair)

    def _gap_us(self, late: int, early: int) -> int:
        return round(median(each[late].struck_us - each[early].struck_us for each in self._rounds))

    def _band_us(self, late: int, early: int) -> int:
        return round(median(dead_heat_band_us(each[late], each[early]) for each in self._rounds))


def _lag_us(slaps: Round, seat: int) -> float:
    """Behind the average of all the inputs."""
    return fmean(slaps[seat].struck_us - slap.struck_us for slap in slaps.values())
