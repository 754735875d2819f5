"""From the board's reports to presses: one for each hand. Times and channels are the board's."""

from collections.abc import Sequence

from ratscrew_pi.events import Control, Press, Recovered, Trouble
from ratscrew_pi.hal.board import protocol
from ratscrew_pi.hal.board.channels import PIN_NAMES, channel_of, on_board
from ratscrew_pi.hal.board.hits import DEFAULT_THRESHOLD, GHOST_LEAD_US, Fate, Hit, HitFilter
from ratscrew_pi.hal.board.protocol import MID_RAIL, Button, ButtonEdge, Lobe
from ratscrew_pi.hal.debounce import Debouncer
from ratscrew_pi.hal.muting import Muter
from ratscrew_pi.hardware import SEATS, Calibration, Hardware, PadKind

PadEvent = Press | Trouble | Recovered

LAG_US = protocol.LOBE_US + GHOST_LEAD_US
"""A lobe is reported, and then can be judged, at most this long after it began."""

_BUTTON_UNCERTAINTY_US = protocol.SCAN_US // 2
_PIEZO_UNCERTAINTY_US = 75
_FAINT, FAINT_UNCERTAINTY_US = 32, 150
"""Below this peak, noise blurs the onset."""
_ADRIFT = 256
"""Counts from mid-rail. A piezo that rests so far out has lost a resistor or is shorted."""


class BoardPads:
    def __init__(self, hardware: Hardware, calibration: Calibration) -> None:
        self._filter = HitFilter(calibration.crosstalk)
        self._thresholds: dict[int, int] = {}
        self._debouncers: dict[Button, Debouncer] = {}
        self._muters: dict[Button, Muter] = {}
        self._adrift: set[int] = set()
        self._presses: list[Press] = []
        for job, wired in on_board(hardware).items():
            channel, pin = channel_of(wired), PIN_NAMES[wired]
            if wired.kind is PadKind.PIEZO:
                threshold = calibration.thresholds.get(channel.seat, DEFAULT_THRESHOLD)
                self._thresholds[channel.seat] = threshold
            else:
                self._debouncers[channel] = Debouncer()
            self._muters[channel] = Muter(
                f"board {pin}", f"{hardware.name_of(job)} (Arduino {pin})"
            )

    @property
    def piezo_seats(self) -> list[int]:
        return list(self._thresholds)

    def start_command(self) -> bytes:
        return protocol.start(self._thresholds, self._debouncers).encode()

    def add(self, report: Lobe | ButtonEdge) -> None:
        if isinstance(report, Lobe):
            if report.seat in self._thresholds:
                self._filter.add(report)
        elif debouncer := self._debouncers.get(report.button):
            hit = debouncer.edge(report.at_us, report.down)
            if self._muters[report.button].admit(report.at_us, hit=hit, held=report.down):
                self._presses.append(Press(report.at_us, *report.button, _BUTTON_UNCERTAINTY_US))

    def check_rests(self, at_us: int, rests: Sequence[int]) -> None:
        """A piezo that rests far from mid-rail is like a button held down."""
        adrift = {s for s in self._thresholds if abs(rests[SEATS.index(s)] - MID_RAIL) > _ADRIFT}
        for seat in adrift ^ self._adrift:
            self._muters[Control.SLAP, seat].admit(at_us, hit=False, held=seat in adrift)
        self._adrift = adrift

    def take(self, until_us: int) -> tuple[list[Hit], list[PadEvent]]:
        """All that happened by `until_us`, given every report up to `LAG_US` later."""
        hits = list(self._filter.judge(until_us))
        for hit in hits:
            if hit.fate is not Fate.CROSSTALK:
                self._admit(hit)
        presses = [press for press in self._presses if press.at_us <= until_us]
        self._presses = [press for press in self._presses if press.at_us > until_us]
        news = [each for muter in self._muters.values() for each in muter.poll(until_us)]
        return hits, [*presses, *news]

    def _admit(self, hit: Hit) -> None:
        muter, adrift = self._muters[Control.SLAP, hit.seat], hit.seat in self._adrift
        if muter.admit(hit.onset_us, hit=hit.fate is not Fate.RINGING and not adrift, held=adrift):
            press = Press(
                hit.onset_us,
                Control.SLAP,
                hit.seat,
                FAINT_UNCERTAINTY_US if hit.peak < _FAINT else _PIEZO_UNCERTAINTY_US,
                strength=min(1.0, hit.peak / MID_RAIL),
                doubtful=hit.fate is Fate.DOUBTFUL,
            )
            self._presses.append(press)
