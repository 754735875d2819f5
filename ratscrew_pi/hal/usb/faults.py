"""What can be wrong with a USB device, each with its fix."""

import errno
from collections.abc import Sequence

from ratscrew_pi.hal.usb.notation import UsbInput
from ratscrew_pi.hal.usb.sysfs import UsbDevice

JOIN_INPUT = "run `sudo usermod -aG input $USER`, then log in again"
DROPPED = "Some USB presses were lost while the cabinet was busy."
BUZZ_GONE = "The Buzz set is unplugged. Plug it back in."


def unmatched(name: str, wiring: UsbInput, fitting: Sequence[UsbDevice]) -> str:
    """For a control that no device has, or more than one."""
    if not fitting:
        where = f" to port {wiring.port}" if wiring.port else ""
        return f"{name} ({wiring}) is unplugged. Plug it in{where}."
    ways = " or ".join(f'"{UsbInput(wiring.control, port=each.port)}"' for each in fitting)
    return (
        f"{name} could be on {len(fitting)} USB devices. Keep one, or write {ways} in the config."
    )


def unopened(device: UsbDevice, error: OSError) -> str:
    if isinstance(error, PermissionError):
        return f"{device} may not be read: {JOIN_INPUT}."
    if error.errno == errno.EBUSY:
        return f"Another program has taken {device}. Close that program."
    return f"{device} does not answer. Unplug it, and plug it in again."
