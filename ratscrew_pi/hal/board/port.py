"""Finding the board's serial port and moving bytes through it."""

import errno
import termios
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import serial
from serial.tools import list_ports

from ratscrew_pi.hal.board import faults
from ratscrew_pi.hal.board.faults import LinkError
from ratscrew_pi.hal.board.protocol import BAUD

_READ_S = 0.05
_WRITE_S = 1.0

_LIKELY_VENDORS = {0x2341, 0x2A03, 0x1A86, 0x0403, 0x10C4}
"""Arduino twice, then the makers of the CH340, FT232 and CP2102 bridges that clones carry."""


def candidates(configured: str | None) -> list[str]:
    """The configured port while it exists. Otherwise every USB serial port, likeliest first."""
    if configured and Path(configured).exists():
        return [configured]
    usb = [port for port in list_ports.comports() if port.vid is not None]
    usb.sort(key=lambda port: (port.vid not in _LIKELY_VENDORS, port.device))
    return [port.device for port in usb]


class Port:
    """An open port. Every failure is a `LinkError`."""

    def __init__(self, name: str) -> None:
        try:
            self._serial = serial.Serial(
                name, BAUD, timeout=_READ_S, write_timeout=_WRITE_S, exclusive=True
            )
        except (OSError, termios.error, ValueError) as error:
            raise LinkError(_why_shut(name, error)) from error
        # An FTDI bridge otherwise holds bytes back for 16 ms. Other bridges refuse.
        with suppress(ValueError, NotImplementedError):
            self._serial.set_low_latency_mode(True)

    def read(self) -> bytes:
        """All that has arrived, after a short wait if that is nothing."""
        with _plugged_in():
            first = self._serial.read(1)
            return first + self._serial.read(self._serial.in_waiting)

    def write(self, data: bytes) -> None:
        if data:
            with _plugged_in():
                self._serial.write(data)

    def close(self) -> None:
        with suppress(OSError):
            self._serial.close()


@contextmanager
def _plugged_in() -> Iterator[None]:
    try:
        yield
    except serial.SerialTimeoutException as error:
        raise LinkError(faults.SILENT) from error
    except (OSError, termios.error) as error:
        raise LinkError(faults.UNPLUGGED) from error


def _why_shut(name: str, error: Exception) -> str:
    match getattr(error, "errno", None):
        case errno.EACCES | errno.EPERM:
            return faults.not_permitted(name)
        case errno.EBUSY | errno.EAGAIN:
            return faults.busy(name)
        case errno.ENOENT:
            return faults.ABSENT
    return faults.unusable(name)
