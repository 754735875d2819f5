"""The guided calibration of the Arduino's piezos."""

from collections.abc import Generator, Iterator

from ratscrew_pi.clock import Clock
from ratscrew_pi.doctor.inputs import connected, listen, name_of, wait
from ratscrew_pi.errors import UserError
from ratscrew_pi.hal.board import Board, Fate, Hit, calibrate, listening
from ratscrew_pi.hardware import BoardInput, Calibration, Hardware, PadKind
from ratscrew_pi.store.store import Store

SLAPS = 8
_QUIET_US = 1_500_000
_PATIENCE_US = 60_000_000
_DYING_AWAY_US = 500_000


def guide(hardware: Hardware, store: Store, clock: Clock) -> Iterator[str]:
    """Nothing is saved unless every pad has been measured."""
    seats = [n for n, seat in hardware.seats.items() if seat.slap == BoardInput(PadKind.PIEZO)]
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
        for seat in seats:
            yield f"{name_of(hardware, seat)}: slap it {SLAPS} times, from very soft to firm."
            heard[seat] = yield from _slaps(board, seat, clock)
            calibrate(noise, heard)  # A pad that taught nothing is reported now, not at the end.
    calibration = calibrate(noise, heard)
    store.save_calibration(calibration)
    if store.fault:
        raise UserError(store.fault)
    yield ""
    yield "Each pad's threshold, and the most of its slaps that the others may feel:"
    for seat in seats:
        shares = "".join(
            f", {share:.1%} on seat {felt}"
            for (hit, felt), share in sorted(calibration.crosstalk.items())
            if hit == seat
        )
        yield f"{name_of(hardware, seat)}: threshold {calibration.thresholds[seat]}{shares}"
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
