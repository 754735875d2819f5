"""Listening to the pads, with no game on."""

from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager

from ratscrew_pi.clock import Clock, earliest
from ratscrew_pi.errors import UserError
from ratscrew_pi.events import Batch, Control, Source
from ratscrew_pi.hal.board import Board, faults
from ratscrew_pi.hal.merge import Merger
from ratscrew_pi.hardware import Calibration, Hardware

_TURN_US = 20_000
_LONGEST_SEARCH_US = 20_000_000
_NEXT_PORT_US = 4_000_000
"""After one port has failed, the board on another needs this long to restart and answer."""


def listen(sources: Sequence[Source], clock: Clock, for_us: int | None) -> Iterator[Batch]:
    """Events in order, and a batch every few milliseconds even if it is empty."""
    merger = Merger(sources)
    until_us = None if for_us is None else clock.now_us() + for_us
    while True:
        now_us = clock.now_us()
        batch = merger.poll(now_us)
        yield batch
        if until_us is not None and now_us >= until_us:
            return
        clock.sleep_until(earliest(batch.poll_again_us, until_us, now_us + _TURN_US) or 0)


def wait(sources: Sequence[Source], clock: Clock, for_us: int) -> None:
    for _ in listen(sources, clock, for_us):
        pass


@contextmanager
def connected(hardware: Hardware, calibration: Calibration, clock: Clock) -> Iterator[Board]:
    """The board, with its clock in step. Raises `UserError` if it cannot be had."""
    with closing(Board(hardware, calibration, clock)) as board:
        connecting_us = clock.now_us()
        for batch in listen([board], clock, _LONGEST_SEARCH_US):
            trouble = board.status().trouble
            if trouble == faults.CONNECTING:
                connecting_us = batch.watermark_us
            elif not trouble or batch.watermark_us - connecting_us > _NEXT_PORT_US:
                break
        if trouble:
            raise UserError(faults.SILENT if trouble == faults.CONNECTING else trouble)
        yield board


def name_of(hardware: Hardware, seat: int, control: Control = Control.SLAP) -> str:
    if control is Control.MENU:
        return "The menu button"
    name = hardware.seats[seat].name
    part = "pad" if control is Control.SLAP else "flip button"
    return f"Seat {seat}'s {part}" + (f" ({name})" if name else "")
