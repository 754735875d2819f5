"""Whether to use GPIO, through which gpiozero pin factory, and why a pin was refused."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator
from contextlib import chdir, contextmanager, suppress
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING

from ratscrew_pi.errors import UserError
from ratscrew_pi.hardware import SWITCH_GPIO_OFF, GpioUse, Hardware

if TYPE_CHECKING:
    from gpiozero import Factory

MODEL = Path("/proc/device-tree/model")

# The second is for containers, which hide the device tree.
_SIGNS_OF_A_PI = {
    MODEL: rb"Raspberry Pi",
    Path("/proc/cpuinfo"): rb"(?m)^Revision\s*: [0-9a-f]{6}",
}


def open_pins(hardware: Hardware) -> Factory | None:
    """The process's one pin factory, for the caller to close. None if GPIO is not to be used."""
    named = os.environ.get("GPIOZERO_PIN_FACTORY", "").lower()
    if hardware.gpio is GpioUse.OFF or (hardware.gpio is GpioUse.AUTO and not (named or on_a_pi())):
        return None
    if named not in ("", "lgpio"):
        return _named_factory(named)
    # Left to itself, gpiozero would fall back quietly to a factory without kernel timestamps.
    _load_lgpio()
    from ratscrew_pi.hal.gpio.chip import open_chip

    return open_chip(hardware.gpio_chip)


def on_a_pi() -> bool:
    for path, sign in _SIGNS_OF_A_PI.items():
        with suppress(OSError):
            if re.search(sign, path.read_bytes()):
                return True
    return False


@contextmanager
def claiming(name: str) -> Iterator[None]:
    """Turn a refusal of the pin that `name` describes into a message with the fix."""
    from gpiozero import exc

    try:
        yield
    except exc.GPIOPinInUse:
        raise UserError(f"{name} shares its pin; give it one of its own in the config") from None
    except exc.PinFixedPull:
        raise UserError(
            f"{name} has a pull-up on the board, so it can only be pulled up; use another pin"
        ) from None
    except exc.PinInvalidPin:
        raise UserError(f"{name} is not on this Pi's header; use another pin") from None
    except Exception as error:  # Each factory has errors of its own.
        raise UserError(
            f"{name} cannot be claimed ({error}); `gpioinfo` shows what holds it. Stop that "
            "program, remove that overlay from /boot/firmware/config.txt, or use another pin"
        ) from None


def _load_lgpio() -> None:
    # Its import makes and opens a FIFO in the working directory, which may be read-only.
    try:
        with TemporaryDirectory(prefix="ratscrew-") as scratch, chdir(scratch):
            import_module("lgpio")
    except ImportError as error:
        raise UserError(
            f"GPIO needs lgpio ({error}); run `sudo apt install python3-lgpio` and make the venv "
            f"with --system-site-packages, or {SWITCH_GPIO_OFF}"
        ) from None
    except OSError as error:
        raise UserError(
            f"lgpio cannot make its FIFO ({error}); unset LG_WD, and make /tmp writable"
        ) from None


def _named_factory(name: str) -> Factory:
    from importlib.metadata import entry_points

    fix = "unset it to use lgpio"
    factories = entry_points(group="gpiozero_pin_factories")
    if name not in factories.names:
        raise UserError(f"GPIOZERO_PIN_FACTORY is {name!r}, which gpiozero does not have; {fix}")
    try:
        return factories[name].load()()
    except Exception as error:  # Each factory has errors of its own.
        raise UserError(
            f"GPIOZERO_PIN_FACTORY is {name!r}, which cannot start ({error}); {fix}"
        ) from None
