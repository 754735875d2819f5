"""Choosing a pin factory. The kernel rig tests lgpio's side, on real chips."""

import subprocess
import sys
from pathlib import Path

import pytest
from gpiozero.pins.mock import MockFactory

from ratscrew_pi.errors import UserError
from ratscrew_pi.hal.gpio import pins
from ratscrew_pi.hal.gpio.pins import open_pins
from ratscrew_pi.hardware import GpioUse, Hardware


@pytest.fixture(autouse=True)
def no_factory_named(monkeypatch):
    monkeypatch.delenv("GPIOZERO_PIN_FACTORY", raising=False)


@pytest.mark.parametrize(
    ("files", "a_pi"),
    [
        ({"model": b"Raspberry Pi Zero 2 W Rev 1.0\0"}, True),
        ({"cpuinfo": b"CPU revision\t: 3\n\nRevision\t: c03111\n"}, True),
        ({"model": b"Orange Pi PC\0", "cpuinfo": b"Revision\t: 0000\n"}, False),
        ({"cpuinfo": b"model name\t: Intel(R) Core(TM) i5\n"}, False),
    ],
)
def test_a_pi_is_told_from_other_computers(monkeypatch, files, a_pi):
    def read_bytes(path):
        if path.name not in files:
            raise FileNotFoundError
        return files[path.name]

    monkeypatch.setattr(Path, "read_bytes", read_bytes)
    assert pins.on_a_pi() == a_pi


def test_a_laptop_gets_no_pins_and_never_imports_gpiozero():
    script = """
import sys
from ratscrew_pi.hal.gpio.pins import open_pins
from ratscrew_pi.hal.gpio import pins
from ratscrew_pi.hardware import Hardware
pins.on_a_pi = lambda: False
print(open_pins(Hardware()), {"gpiozero", "lgpio"} & sys.modules.keys())
"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "None set()\n"


def test_the_owners_factory_is_used_unless_gpio_is_off(monkeypatch):
    monkeypatch.setenv("GPIOZERO_PIN_FACTORY", "Mock")
    assert isinstance(open_pins(Hardware()), MockFactory)
    assert open_pins(Hardware(gpio=GpioUse.OFF)) is None


@pytest.mark.parametrize(
    ("name", "cause"), [("lgpoi", "does not have"), ("rpigpio", "cannot start")]
)
def test_a_factory_that_cannot_be_had_is_explained(monkeypatch, name, cause):
    monkeypatch.setitem(sys.modules, "RPi", None)
    monkeypatch.setenv("GPIOZERO_PIN_FACTORY", name)
    with pytest.raises(UserError, match=f"GPIOZERO_PIN_FACTORY is '{name}', .*{cause}.*unset it"):
        open_pins(Hardware())


def test_missing_lgpio_is_an_error_rather_than_a_quiet_fallback(monkeypatch):
    monkeypatch.setitem(sys.modules, "lgpio", None)
    before = Path.cwd()
    with pytest.raises(UserError, match="apt install python3-lgpio"):
        open_pins(Hardware(gpio=GpioUse.ON))
    assert Path.cwd() == before
