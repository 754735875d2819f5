"""The router, with GPIO, the keyboard, and a made-up driver for things that get plugged in."""

import tomllib
from contextlib import ExitStack
from dataclasses import dataclass

import pytest

from ratscrew_pi.doctor.pad_test import PadTest
from ratscrew_pi.errors import UserError
from ratscrew_pi.events import Control
from ratscrew_pi.hal.driver import Connection, Driver, Heard, Stroke, Traits
from ratscrew_pi.hal.drivers import DRIVERS, open_inputs
from ratscrew_pi.hal.inputs import Pad
from ratscrew_pi.hardware import SEATS, Calibration, Hardware, PinInput, Target
from ratscrew_pi.store.config.read import read_config
from tests.hal.gpio.mock_pins import ClockedFactory, ScriptedClock

S = 1_000_000
SLAP, FLIP = Control.SLAP, Control.FLIP


@dataclass(frozen=True)
class Knob:
    name: str


class Handsets(Driver, Connection):
    wiring = Knob

    def __init__(self):
        self.strokes, self.lit = [], set()

    def open(self, context):
        return self

    def dump(self, wiring):
        return f"knob:{wiring.name}"

    def plug_in(self, *seats):
        self.defaults = {Knob(f"{c.name} {n}"): Target(c, n) for n in seats for c in (SLAP, FLIP)}
        self.revision += 1

    def poll(self, now_us):
        strokes, self.strokes = self.strokes, []
        return Heard(strokes, now_us)

    def traits(self, wiring):
        return Traits(4500)

    def light(self, lit):
        self.lit = {each.name for each in lit if isinstance(each, Knob)}


class Rig:
    def __init__(self, config="", pi=False):
        self.clock, self.handsets = ScriptedClock(), Handsets()
        self.pins = ClockedFactory(self.clock) if pi else None
        hardware, drivers = read_config(tomllib.loads(config)).hardware, [*DRIVERS, self.handsets]
        self.router = open_inputs(
            ExitStack(), hardware, self.pins, self.clock, Calibration(), drivers
        )

    def plug_in(self, *seats):
        self.handsets.plug_in(*seats)
        self.heard()

    def heard(self):
        events = []
        for _ in range(100):
            self.clock.sleep_until(self.clock.now_us() + 10_000)
            events += self.router.poll(self.clock.now_us()).events
        return [(press.control, press.seat) for press in events]

    def press(self, wiring):
        at_us = self.clock.now_us() + 1
        if isinstance(wiring, Knob):
            self.handsets.strokes.append(Stroke(wiring, at_us))
        else:
            self.pins.hit(wiring, at_us)
        return self.heard()


def test_on_a_laptop_a_device_takes_over_its_seats_until_it_goes():
    rig = Rig()
    keys = rig.router.pads
    rig.plug_in(1, 2)
    assert rig.router.pads == {**keys, 1: Pad(True), 2: Pad(True)}
    assert rig.press(Knob("FLIP 2")) == [(FLIP, 2)]
    rig.plug_in()
    assert rig.router.pads == keys
    assert rig.press(Knob("FLIP 2")) == []


def test_on_a_pi_a_device_is_heard_but_takes_nothing_from_the_config():
    rig = Rig('seat.4.slap = "none"', pi=True)
    rig.plug_in(*SEATS)
    assert rig.router.pads == dict.fromkeys((1, 2, 3), Pad(has_flip_button=False))
    assert rig.press(Knob("SLAP 2")) == rig.press(PinInput(6)) == [(SLAP, 2)]


def test_the_race_window_widens_to_cover_a_device_while_it_is_there():
    rig = Rig(pi=True)
    assert rig.router.race_window_us == 2000
    rig.plug_in(1, 2)
    assert rig.router.race_window_us == 10_000
    rig.plug_in()
    assert rig.router.race_window_us == 2000


def test_seats_can_mix_drivers():
    router = Rig('seat.2 = {slap = "key:L", flip = 16}\nseat.3.flip = "key:V"', pi=True).router
    assert router.pads == {1: Pad(), 2: Pad(True, "L"), 3: Pad(True, "", "V"), 4: Pad()}
    assert router.race_window_us == 10_000


def test_a_device_that_arrives_late_shows_the_lamps_that_are_lit():
    rig = Rig()
    rig.router.lamps.light({2})
    rig.plug_in(1, 2)
    assert rig.handsets.lit == {"SLAP 2"}


def test_a_control_can_be_rebound_while_it_runs():
    rig = Rig(pi=True)
    rig.plug_in(1)
    assert rig.press(PinInput(5)) == [(SLAP, 1)]
    rig.router.bind(Target(FLIP, 3), PinInput(5))
    rig.router.bind(Target(SLAP, 4), Knob("SLAP 1"))
    rig.router.light({4})
    assert rig.press(PinInput(5)) == [(FLIP, 3)]
    assert rig.press(Knob("SLAP 1")) == [(SLAP, 4)]
    assert rig.press(PinInput(19)) == []
    assert rig.router.pads == {2: Pad(), 3: Pad(True), 4: Pad()}
    assert rig.handsets.lit == {"SLAP 1"}


def test_a_pin_that_was_never_claimed_cannot_be_bound():
    with pytest.raises(UserError, match="name it in the config"):
        Rig(pi=True).router.bind(Target(SLAP, 1), PinInput(27))


def test_the_pad_test_names_a_control_that_has_no_job(mocker):
    rig = Rig()
    mocker.patch("ratscrew_pi.hal.drivers.DRIVERS", [rig.handsets])
    rig.handsets.strokes.append(Stroke(Knob("big red"), 1))
    assert 'Not in the config: "knob:big red"' in PadTest(Hardware(), rig.router).run(rig.clock, S)
