"""Noticing that a device has turned up, without opening any."""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from ratscrew_pi.hal.drivers import DRIVERS

DEVICES = Path("/dev")
CONNECTORS = Path("/sys/class/drm")

_SCREENS = ("spidev*", "fb*", "dri/*")


def survey(files: Iterable[Path]) -> dict[Path, object]:
    """It differs from the last if a device, a TV's presence or one of `files` has changed."""
    found: dict[Path, object] = {}
    wanted = (*_SCREENS, *(name for driver in DRIVERS for name in driver.device_files))
    for path in (*files, *(each for name in wanted for each in DEVICES.glob(name))):
        with suppress(OSError, ValueError):
            stat = path.stat()
            # udev gives a device its group a moment after the kernel has made it.
            edited = stat.st_mtime_ns if path.is_file() else 0
            found[path] = stat.st_ino, stat.st_mode, stat.st_gid, edited
    for path in CONNECTORS.glob("*/status"):
        with suppress(OSError):
            found[path] = path.read_text()
    return found
