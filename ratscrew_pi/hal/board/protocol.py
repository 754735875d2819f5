"""The messages of protocol version 1. Times are microseconds on the board's clock."""

import struct
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from ratscrew_pi.events import Control
from ratscrew_pi.hal.board.framing import Packet
from ratscrew_pi.hardware import SEATS

VERSION = 1
BAUD = 500_000
SCAN_US = 104
LOBE_SAMPLES = 24
PAST_PEAK = 3
LOBE_US = LOBE_SAMPLES * SCAN_US
MID_RAIL = 512

HELLO, HEARTBEAT, PONG, LOBE, EDGE = b"H", b"B", b"P", b"L", b"E"
START, STOP, PING, RESEND = b"s", b"x", b"p", b"r"

BODIES = {
    HEARTBEAT: struct.Struct("<I"),
    PONG: struct.Struct("<I8H"),
    LOBE: struct.Struct(f"<IB{LOBE_SAMPLES}h"),
    EDGE: struct.Struct("<IB?"),
}
SETTINGS = struct.Struct("<4HB")

Button = tuple[Control, int]
BUTTONS = [(control, seat) for control in (Control.FLIP, Control.SLAP) for seat in SEATS]
"""On pins D2 to D9."""

WRAP_US = 1 << 32


@dataclass(frozen=True, slots=True)
class Hello:
    version: int


@dataclass(frozen=True, slots=True)
class Heartbeat:
    """Every report stamped up to `at_us` has a number below this one."""

    number: int
    at_us: int


@dataclass(frozen=True, slots=True)
class Pong:
    number: int
    at_us: int
    rests: tuple[int, ...]
    swings: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Lobe:
    """A piezo's latest samples, in counts from rest, up to `at_us`, just past a peak."""

    number: int
    at_us: int
    seat: int
    samples: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class ButtonEdge:
    number: int
    at_us: int
    button: Button
    down: bool


Message = Hello | Heartbeat | Pong | Lobe | ButtonEdge


def start(thresholds: Mapping[int, int], buttons: Iterable[Button]) -> Packet:
    """Switch on the piezos of the seats in `thresholds`, and these buttons."""
    mask = sum(1 << BUTTONS.index(button) for button in buttons)
    return Packet(START, body=SETTINGS.pack(*(thresholds.get(seat, 0) for seat in SEATS), mask))


class Decoder:
    """Turns packets into messages, whose times carry on past the wrap of the board's counter."""

    def __init__(self) -> None:
        self._latest_us = 0

    def decode(self, packet: Packet) -> Message | None:
        kind, number, body = packet
        if kind == HELLO and body:
            return Hello(body[0])
        if kind not in BODIES or len(body) != BODIES[kind].size:
            return None
        stamp, *fields = BODIES[kind].unpack(body)
        at_us = self._unwrap(stamp)
        if kind == HEARTBEAT:
            return Heartbeat(number, at_us)
        if kind == PONG:
            return Pong(number, at_us, rests=tuple(fields[::2]), swings=tuple(fields[1::2]))
        index, *values = fields
        if kind == LOBE and index < len(SEATS):
            return Lobe(number, at_us, SEATS[index], tuple(values))
        if kind == EDGE and index < len(BUTTONS):
            return ButtonEdge(number, at_us, BUTTONS[index], *values)
        return None

    def _unwrap(self, stamp: int) -> int:
        self._latest_us += (stamp - self._latest_us + WRAP_US // 2) % WRAP_US - WRAP_US // 2
        return self._latest_us
