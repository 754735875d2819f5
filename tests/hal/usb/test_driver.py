import os
import re
import tomllib
from pathlib import Path

import pytest

from ratscrew_pi.doctor.pad_test import PadTest
from ratscrew_pi.errors import UserError
from ratscrew_pi.hal.driver import Context
from ratscrew_pi.hal.router import Router
from ratscrew_pi.hal.usb.driver import UsbDriver
from ratscrew_pi.hal.usb.evdev import EV_ABS
from ratscrew_pi.store.config import dump_config
from ratscrew_pi.store.config.read import read_config
from tests.hal.usb.bench import BUTTON1, BUTTON3, LEFT_CTRL, hardware
from tests.hal.usb.fake import BUZZ, ENCODER, GAMEPAD, KEYBOARD


def check_up(kernel, *slaps):
    built = hardware(*slaps)
    findings = UsbDriver().check_up(Context(built, kernel.clock, uses=Router(built).uses))
    return [f"{finding.health} {finding.text}" for finding in findings]


def test_a_config_reads_back_equal():
    seats = {"1": {"slap": "USB: D209:0301  Key-Space", "flip": "usb:port 1-1.2 p2-z+"}}
    config = read_config({"seat": seats, "menu": {"pin": "usb:blue1"}})
    assert read_config(tomllib.loads(dump_config(config))) == config


@pytest.mark.parametrize(
    ("slaps", "message"),
    [
        (["usb:buton1"], 'seat.1.slap is .*did you mean "button1"'),
        (["usb:button1", "usb:port 1-1 button1"], "may be one button"),
        (["usb:button1", "usb:button1"], "are both"),
    ],
)
def test_a_mistake_in_the_config_is_explained(slaps, message):
    with pytest.raises(UserError, match=message):
        hardware(*slaps)


def test_off_linux_there_is_nothing_to_open_and_the_doctor_says_so(kernel, monkeypatch):
    monkeypatch.setattr("sys.platform", "darwin")
    assert UsbDriver().open(Context(hardware(), kernel.clock)) is None
    assert "need Linux" in check_up(kernel, "usb:button1")[0]


def test_the_doctor_lists_each_device_and_what_to_write(kernel):
    assert check_up(kernel) == []
    kernel.plug(ENCODER, "1-1", interval="2ms").down.add(BUTTON1)
    kernel.plug(BUZZ, "1-2", interval="?")
    kernel.plug(KEYBOARD, "1-3")
    missing, encoder, held, buzz, keyboard = check_up(kernel, "usb:button1", "usb:port 1-4 z+")
    assert missing == "FAIL Seat 2's pad (usb:port 1-4 z+) is unplugged. Plug it in to port 1-4."
    assert encoder == (
        "ok Encoder (0079:0006, port 1-1): Seat 1's pad is button1;"
        " presses within 2 ms are a dead heat"
    )
    assert held.startswith("FAIL Seat 1's pad (usb:button1) is down")
    assert "with no config; presses within 10 ms are a dead heat, since it states no" in buzz
    assert 'slap = "usb:d209:0301 key-a"' in keyboard


def test_the_doctor_gives_the_fix_for_each_permission(kernel, mocker):
    kernel.plug(BUZZ, "1-1")
    kernel.plug(ENCODER, "1-2")
    mocker.patch.object(os, "access", return_value=False)
    _, lamps, unused = check_up(kernel)
    assert "70-ratscrew-buzz.rules" in lamps
    assert "usermod -aG input" in unused
    refusal = mocker.patch.object(os, "open", side_effect=PermissionError)
    buzz = check_up(kernel)[0]
    mocker.stop(refusal)
    assert buzz.startswith("FAIL Buzz (054c:0002, port 1-1) may not be read: run `sudo usermod")


def test_the_pad_test_names_whatever_is_pressed(kernel, start):
    kinds = (ENCODER, ENCODER, KEYBOARD, GAMEPAD)
    _, twin, keyboard, pad = (kernel.plug(kind, f"1-{n}") for n, kind in enumerate(kinds, 1))
    bench = start(learning=True)
    twin.report({BUTTON3: 1})
    keyboard.report({LEFT_CTRL: 1})
    for value in (255, 0):
        pad.report({2: value}, EV_ABS)
    lines = PadTest(hardware(), bench.router).run(kernel.clock, 100_000)
    named = [line.split('"')[1] for line in lines if '"usb' in line]
    assert named == ["usb:port 1-2 button3", "usb:d209:0301 key-left-ctrl", "usb:z+"]
    assert not keyboard.grabbed


def test_the_example_and_the_manual_are_good_configs():
    root = Path(__file__).parents[3]
    example = (root / "hardware/examples/usb.toml").read_text("utf-8").replace("# flip", "flip")
    [manual] = re.findall(r"```toml\n(.*?)```", (root / "docs/usb.md").read_text("utf-8"), re.S)
    bindings = read_config(tomllib.loads(example)).hardware.bindings.values()
    assert {str(each) for each in bindings} == {f"usb:button{n}" for n in range(1, 10)}
    assert read_config(tomllib.loads(manual)).hardware.seats[3].slap.port == "1-1.2"
