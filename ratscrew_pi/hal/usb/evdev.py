"""One open /dev/input/event file, as linux/input.h describes it.

python-evdev needs a compiler, and libevdev's binding a C library, for these five requests.
"""

import os
import struct
from array import array
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from ratscrew_pi.hal.usb.names import KEY_CODES

EV_SYN, EV_KEY, EV_ABS = 0, 1, 3
SYN_REPORT, SYN_DROPPED = 0, 3
REPEAT = 2
"""A key's value when it is only being held."""

# The time is two native longs, even where a 32-bit system's time_t has 64 bits.
EVENT = struct.Struct("LLHHi")
_AXIS = struct.Struct("6i")
_MASK = struct.Struct("IIQ")
_CLOCK_MONOTONIC = 1
_WRITE, _READ = 1, 2


def _request(direction: int, number: int, size: int) -> int:
    return direction << 30 | size << 16 | ord("E") << 8 | number


EVIOCGKEY = _request(_READ, 0x18, KEY_CODES // 8)
EVIOCGABS = _request(_READ, 0x40, _AXIS.size)
EVIOCGRAB = _request(_WRITE, 0x90, 4)
EVIOCSMASK = _request(_WRITE, 0x93, _MASK.size)
EVIOCSCLOCKID = _request(_WRITE, 0xA0, 4)


class InputEvent(NamedTuple):
    at_us: int
    kind: int
    code: int
    value: int


class Axis(NamedTuple):
    value: int
    low: int
    high: int


class EventFile:
    """Every method raises `OSError` once the device has gone."""

    def __init__(self, path: Path) -> None:
        self.fd = os.open(path, os.O_RDONLY | os.O_NONBLOCK)
        try:
            self._ask(EVIOCSCLOCKID, struct.pack("i", _CLOCK_MONOTONIC))
        except OSError:
            self.close()
            raise

    def read(self) -> list[InputEvent]:
        data = b""
        try:
            while more := os.read(self.fd, 64 * EVENT.size):
                data += more
        except BlockingIOError:
            return [
                InputEvent(s * 1_000_000 + us, *rest) for s, us, *rest in EVENT.iter_unpack(data)
            ]
        raise OSError("the device has gone")

    def keys_down(self) -> set[int]:
        return set_bits(int.from_bytes(self._ask(EVIOCGKEY, bytes(KEY_CODES // 8)), "little"))

    def axis(self, code: int) -> Axis:
        return Axis(*_AXIS.unpack(self._ask(EVIOCGABS + code, bytes(_AXIS.size)))[:3])

    def hear_only_axes(self, codes: Iterable[int]) -> None:
        """An encoder's unwired axes jitter, and would wake the cabinet at every report."""
        bits = array("Q", [sum(1 << code for code in codes)])
        self._ask(EVIOCSMASK, _MASK.pack(EV_ABS, bits.itemsize, bits.buffer_info()[0]))

    def grab(self) -> None:
        """Keep its events from SDL and the console, until this file is closed."""
        import fcntl

        fcntl.ioctl(self.fd, EVIOCGRAB, 1)

    def close(self) -> None:
        os.close(self.fd)

    def _ask(self, request: int, argument: bytes) -> bytes:
        import fcntl

        return fcntl.ioctl(self.fd, request, argument)


def set_bits(bitmap: int) -> set[int]:
    return {bit for bit in range(bitmap.bit_length()) if bitmap >> bit & 1}
