"""The guided calibration of the Arduino's piezos."""

from collections.abc import Generator, Iterator

from ratscrew_pi.clock import Clock
from ratscrew_pi.doctor.names import name_of
from ratscrew_pi.errors import UserError
from ratscrew_pi.hal.board.calibration import calibrate, listening
from ratscrew_pi.hal.board.channels import piezos
from ratscrew_pi.hal.board.connection import connected
from ratscrew_pi.hal.board.hits import Fate, Hit
from ratscrew_pi.hal.board.source import Board
from ratscrew_pi.hal.listen import listen, wait
from ratscrew_pi.hardware import Calibration, Hardware
from ratscrew_pi.store.store import Store

SLAPS = 8
_QUIET_US = 1_500_000
_PATIENCE_US = 60_000_000
_DYING_AWAY_US = 500_000


def guide(hardware: Hardware, store: Store, clock: Clock) -> Iterator[str]:
    """Nothing is saved unless every pad has been measured."""
    seats = piezos(hardware)
    if not seats:
        raise UserError(
            "only piezos on the Arduino need calibrating, and the config has none; "
            "test other pads with --pads"
        )
    yield "Keep your hands off the table while the pads' noise is measured."
    with connected(hardware, Calibration(), clock) as board:
        wait([board], clock, _QUIET_US)
        _insist_on_link(board)
        noise = board.status().noise
    heard = {}
    with connected(hardware, listening(noise), clock) as board:
        for piezo, seat in seats.items():
            yield f"{name_of(hardware, seat)}: slap it {SLAPS} times, from very soft to firm."
            heard[piezo] = yield from _slaps(board, piezo, clock)
            calibrate(noise, heard)  # A pad that taught nothing is reported now, not at the end.
    calibration = calibrate(noise, heard)
    store.save_calibration(calibration)
    if store.fault:
        raise UserError(store.fault)
    yield ""
    yield "Each pad's threshold, and the most of its slaps that the others may feel:"
    for piezo, seat in seats.items():
        shares = "".join(
            f", {share:.1%} on seat {seats[felt]}"
            for (hit, felt), share in sorted(calibration.crosstalk.items())
            if hit == piezo
        )
        yield f"{name_of(hardware, seat)}: threshold {calibration.thresholds[piezo]}{shares}"
    yield "Saved. The game uses these from its next start."


def _slaps(board: Board, seat: int, clock: Clock) -> Generator[str, None, list[Hit]]:
    hits: list[Hit] = []
    count = 0
    for _ in listen([board], clock, _PATIENCE_US):
        _insist_on_link(board)
        for hit in board.take_hits():
            hits.append(hit)
            if hit.seat == seat and hit.fate is Fate.SLAP:
                count += 1
                yield f"  {count}: peak {hit.peak}"
        if count >= SLAPS:
            break
    wait([board], clock, _DYING_AWAY_US)
    return hits + board.take_hits()


def _insist_on_link(board: Board) -> None:
    if trouble := board.status().trouble:
        raise UserError(f"{trouble} Then calibrate again; the old calibration stands.")
