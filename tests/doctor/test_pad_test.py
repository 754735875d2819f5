import os
import re
import signal

import pytest

from ratscrew_pi.hardware import PadKind, PinInput
from tests.doctor.conftest import EXAMPLES
from tests.hardware.guide import section

S = 1_000_000


def test_each_press_is_one_line_with_its_bounce(doctor, pins):
    pins.hit(PinInput(6), S)
    pins.toggle(PinInput(26), 2 * S, [0, 90_000])
    status, said = doctor("--pads", "--seconds", 3)
    assert status == 0
    assert said.splitlines()[1:] == [
        "Seat 2's pad: stamp ±25 µs, 7 edges in 5.1 ms",
        "The menu button: stamp ±25 µs, no bounce",
        "",
        "Seat 1's pad: never pressed",
        "Seat 2's pad: 1",
        "Seat 3's pad: never pressed",
        "Seat 4's pad: never pressed",
        "The menu button: 1",
    ]


def test_a_piezo_that_follows_another_is_marked(doctor, pins):
    pins.hit(PinInput(5, PadKind.PIEZO), S)
    pins.hit(PinInput(6, PadKind.PIEZO), S + 900)
    _, said = doctor("--pads", "--seconds", 2, "--config", EXAMPLES / "piezo-gpio.toml")
    assert ["table shaking" in line for line in said.splitlines()[1:3]] == [False, True]


def test_spikes_are_told_of_once_and_counted_and_the_fix_named(doctor, pins):
    for at_us in (S, 2 * S, 3 * S):
        pins.spike(PinInput(6), at_us)
    pins.hit(PinInput(5), 2 * S)
    _, said = doctor("--pads", "--seconds", 4)
    assert said.count("Seat 2's pad: ignored a spike\n") == 1
    assert "Seat 1's pad: 1\nSeat 2's pad: never pressed; spikes ignored: 3\n" in said
    assert section(re.search('the filter under "(.+)" in hardware/wiring.md', said)[1])


def test_a_switch_that_rests_down_is_given_its_settings_at_once(doctor, pins):
    pins.toggle(PinInput(26), 1, [0])
    _, said = doctor("--pads", "--seconds", 0.1)
    assert (
        "The menu button (GPIO26) was down from the start. Let go of it, or check its wiring. "
        'If it is normally closed, set pull = "up" and active = "high" under [menu].\n'
    ) in said


def test_a_stuck_pad_is_named(doctor, pins):
    pins.toggle(PinInput(19), S, [0, 12 * S])
    _, said = doctor("--pads", "--seconds", 15)
    assert "Seat 4's pad (GPIO19) is stuck down" in said
    assert "Working again" in said


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_a_press_lights_its_lamp_until_the_test_is_stopped(doctor, pins, config, stop):
    lamp = pins.pin(4)
    pins.hit(PinInput(5), S)
    pins.clock.at(2 * S, lambda: os.kill(os.getpid(), stop))
    status, said = doctor("--pads", "--seconds", 60, *config('[seat.1]\nlamp = "GPIO4"'))
    assert status == 0
    assert "Seat 1's pad: 1" in said
    assert [change.state for change in lamp.states] == [False, True, False]
    assert pins.clock.now_us() == 2 * S


def test_a_board_piezo_shows_strength_ringing_crosstalk_and_clock(doctor, arduino, fake):
    fake.slap(1, 5 * S, peak=400)
    fake.slap(1, 5 * S + 40_000, peak=90)
    fake.slap(2, 5 * S + 200, peak=16)
    _, said = doctor("--pads", "--seconds", 5, *arduino)
    assert re.fullmatch(
        r"Seat 1's pad: stamp ±69 µs, clock ±\d+ µs, strength 7\d%, rang for 40 ms, "
        r"4% crosstalk on seat 2 ignored",
        said.splitlines()[1],
    )
    assert "Seat 2's pad: never pressed" in said


def test_with_no_pads_it_points_to_the_test_in_the_menu(doctor):
    status, said = doctor("--pads")
    assert status == 2
    assert "Test the pads" in said
