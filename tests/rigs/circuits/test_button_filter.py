"""The button filter keeps a ribbon cable's crosstalk off the pin, and decides no race."""

from itertools import product
from typing import NamedTuple

import pytest

from ratscrew_pi.hal.gpio.pads import UNCERTAINTY_US
from ratscrew_pi.hal.gpio.spikes import FIRM_US
from ratscrew_pi.hardware import PadKind
from tests.rigs.circuits.spice import circuit, simulate, span


class Pin(NamedTuple):
    supply: float
    low: float
    high: float
    """It switches somewhere between these two."""
    pull_ups: tuple[str, str]
    """Its strongest and its weakest."""


PINS = {"Pi": Pin(3.3, 0.8, 2.3, ("33k", "73k")), "Arduino": Pin(5, 1.5, 3, ("20k", "50k"))}
boards = pytest.mark.parametrize("board", PINS)

# Two metres of ribbon cable: 30 pF a metre to each neighbour, and 10 pF a metre to ground.
BESIDE, TO_GROUND = "60p", "20p"
BARE = "Rwire lead pin 0.1\n"
# Resistors within 5%, and the capacitor within 20%.
QUICKEST, SLOWEST = ({"R1": r, "R2": r, "C1": c} for r, c in ((0.95, 0.8), (1.05, 1.2)))
BAND_US = 2 * UNCERTAINTY_US[PadKind.BUTTON]
AT_US = 10


def switch(node, closed_for_us=999, closed=1):
    """It changes over at `AT_US`, and back again later."""
    return (
        f"S{node} {node} 0 {node}_hand 0 CONTACT\n"
        f"V{node} {node}_hand 0 PULSE({1 - closed} {closed} {AT_US}u 10n 10n {closed_for_us}u)\n"
    )


def neighbour(node, feed):
    return f"{feed}\nC{node} {node} lead {BESIDE}\n{switch(node)}"


NEIGHBOURS = {
    "a button": neighbour("left", "Rleft supply left 50k"),
    "a button each side": "".join(neighbour(n, f"R{n} supply {n} 50k") for n in ("left", "right")),
    "a 12 V lamp": neighbour("lamp", "Vlamps lamps 0 12\nRlamp lamps lamp 600"),
}


def pin_samples(pin, pull_up, netlist):
    """(microseconds since the switch moved, volts)."""
    chip = f"Rpull supply pin {pull_up}\nCpin pin 0 10p\nDclamp 0 pin 1N4148\n"
    samples = simulate(f"{chip}Ccable lead 0 {TO_GROUND}\n{netlist}", pin.supply, seconds=250e-6)
    return [(at * 1e6 - AT_US, volts) for at, volts in samples]


def lowest(pin, netlist):
    return [min(v for _, v in pin_samples(pin, pull_up, netlist)) for pull_up in pin.pull_ups]


@boards
@pytest.mark.parametrize("cause", NEIGHBOURS)
def test_a_neighbour_crosses_the_threshold_without_the_filter_and_not_with_it(board, cause):
    pin = PINS[board]
    bare = max(lowest(pin, BARE + NEIGHBOURS[cause]))
    filtered = min(lowest(pin, circuit("button-filter", **QUICKEST) + NEIGHBOURS[cause]))
    print(f"\n{board}, {cause}: falls to {bare:.2f} V bare, and {filtered:.2f} V filtered")
    # One button takes it past the middle of the range, and the others past the end.
    assert bare < ((pin.low + pin.high) / 2 if cause == "a button" else pin.low)
    assert filtered > pin.high + 0.5


def corners(pin, netlist):
    """Samples and a threshold, for each extreme of the parts and of the pin."""
    for errors, pull_up in product((QUICKEST, SLOWEST), pin.pull_ups):
        samples = pin_samples(pin, pull_up, circuit("button-filter", **errors) + netlist)
        yield from ((samples, threshold) for threshold in (pin.low, pin.high))


@boards
@pytest.mark.parametrize("contact", ["normally open", "normally closed"])
def test_the_filters_whole_delay_is_inside_the_dead_heat_band(board, contact):
    closes = contact == "normally open"
    delays_us = [
        next(at for at, volts in samples if (volts < threshold) == closes)
        for samples, threshold in corners(PINS[board], switch("lead", closed=int(closes)))
    ]
    print(f"\n{board}, {contact}: late by {span(delays_us, 'µs', 1)}")
    assert 0 < min(delays_us) < max(delays_us) < BAND_US


def test_the_filter_does_not_stretch_a_70_us_spike_into_a_press():
    widths_us = []
    for samples, threshold in corners(PINS["Pi"], switch("lead", closed_for_us=70)):
        low = [at for at, volts in samples if volts < threshold]
        widths_us.append(low[-1] - low[0])
    print(f"\na 70 µs short lasts {span(widths_us, 'µs', 0)} at the pin")
    assert max(widths_us) < FIRM_US


@boards
def test_the_fairness_tests_switch_still_pulls_a_filtered_pin_low(board):
    netlist = circuit("button-filter", **QUICKEST) + "Rtest pin test 1.05k\n" + switch("test")
    assert max(lowest(PINS[board], netlist)) < PINS[board].low


@boards
def test_the_guides_meter_readings(board):
    pin = PINS[board]
    netlist = circuit("button-filter") + "Rmeter pin 0 10meg\n" + switch("lead")
    samples = pin_samples(pin, pin.pull_ups[0], netlist)
    assert samples[0][1] == pytest.approx(pin.supply, abs=0.05)
    assert samples[-1][1] < 0.3
