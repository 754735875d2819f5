"""How each kind of pad errs in stamping two hands. What it owns up to comes from its driver.

Each model takes the moments at which a contact closes or a disc begins to rise.
"""

from collections.abc import Callable, Mapping
from functools import cache, partial
from math import asin, ceil, pi
from random import Random

from ratscrew_pi.clock import VirtualClock
from ratscrew_pi.events import Control, Press
from ratscrew_pi.hal.board.pads import BoardPads
from ratscrew_pi.hal.board.protocol import SCAN_US, ButtonEdge
from ratscrew_pi.hal.driver import Traits
from ratscrew_pi.hal.gpio.pads import UNCERTAINTY_US
from ratscrew_pi.hal.keyboard.keys import Keyboard
from ratscrew_pi.hal.keyboard.lookout import GLANCE_US
from ratscrew_pi.hal.keyboard.places import key
from ratscrew_pi.hal.usb.reader import uncertainty_us
from ratscrew_pi.hardware import BoardInput, Calibration, Hardware, PadKind, SeatWiring

Landings = Mapping[int, int]
"""When each seat's hand truly landed."""
Model = Callable[[Random, Landings], list[Press]]

# Assumed: no Pi has been measured.
_MEAN_LATENCY_US = 15
_NEXT_PIN_US = 5

# The hits that the circuits' rig tries, and a fit to what ngspice makes of them.
SOFTEST_VOLTS, HARDEST_VOLTS = 1, 10
RISES_US = (150, 1000)
_THRESHOLD_VOLTS = 0.74
_SWITCHING_US = 15

_RESONATOR_ERROR = 0.005


def gpio_button(random: Random, landings: Landings) -> list[Press]:
    return _interrupts(random, landings, PadKind.BUTTON)


def gpio_piezo(random: Random, landings: Landings) -> list[Press]:
    def delay_us() -> float:
        volts = SOFTEST_VOLTS * (HARDEST_VOLTS / SOFTEST_VOLTS) ** random.random()
        return threshold_delay_us(volts, random.uniform(*RISES_US))

    edges = {seat: at_us + delay_us() for seat, at_us in landings.items()}
    return _interrupts(random, edges, PadKind.PIEZO)


def threshold_delay_us(volts: float, rise_us: float) -> float:
    """From the start of a sine that peaks at `volts`, until the transistor has pulled the pin."""
    return rise_us * asin(_THRESHOLD_VOLTS / volts) / (pi / 2) + _SWITCHING_US


def arduino_button(random: Random, landings: Landings) -> list[Press]:
    """Each edge is dated to the middle of its scan, and goes through the real driver."""
    scan_us = SCAN_US * (1 + random.uniform(-_RESONATOR_ERROR, _RESONATOR_ERROR))
    wiring = {seat: SeatWiring(slap=BoardInput()) for seat in landings}
    pads = BoardPads(Hardware(wiring), Calibration())
    for number, (seat, at_us) in enumerate(_polled(random, landings, scan_us).items()):
        pads.add(ButtonEdge(number, round(at_us - scan_us / 2), (Control.SLAP, seat), down=True))
    _, events = pads.take(max(landings.values()) + 100_000)
    return [event for event in events if isinstance(event, Press)]


def usb_buttons(interval_us: int, random: Random, landings: Landings) -> list[Press]:
    """Both are on one encoder. The kernel gives each of its reports one stamp."""
    reports = _polled(random, landings, interval_us)
    stamps = {at_us: round(at_us + _latency_us(random)) for at_us in sorted({*reports.values()})}
    within_us = uncertainty_us(interval_us)
    return [
        Press(stamps[at_us] - within_us, Control.SLAP, seat, within_us)
        for seat, at_us in reports.items()
    ]


def keyboard(random: Random, landings: Landings) -> list[Press]:
    """Keys in one report come in the keyboard's order, not the hands', and the driver keeps it."""
    reports, traits = _polled(random, landings, GLANCE_US), _key_traits()
    return [
        Press(
            round(reports[seat]) + place,
            Control.SLAP,
            seat,
            traits.uncertainty_us,
            clock=traits.clock,
            clock_uncertainty_us=traits.clock_uncertainty_us,
            bunched=len({*reports.values()}) == 1,
        )
        for place, seat in enumerate(sorted(reports))
    ]


MODELS: dict[str, Model] = {
    "gpio_button": gpio_button,
    "gpio_piezo": gpio_piezo,
    "arduino_button": arduino_button,
    "usb_1ms": partial(usb_buttons, 1000),
    "usb_10ms": partial(usb_buttons, 10_000),
    "keyboard": keyboard,
}
"""The Arduino's piezos need no model: `make race-hits` races them through the firmware."""


def _interrupts(random: Random, edges: Mapping[int, float], kind: PadKind) -> list[Press]:
    """Pins that are both pending when the handler starts are stamped lowest first."""
    (first, first_us), (second, second_us) = sorted(edges.items(), key=lambda edge: edge[1])
    served_us = first_us + _latency_us(random)
    if second_us <= served_us:
        first, second = sorted(edges)
        next_us = served_us + _NEXT_PIN_US
    else:
        next_us = max(served_us + _NEXT_PIN_US, second_us + _latency_us(random))
    stamps = ((first, served_us), (second, next_us))
    return [Press(round(at_us), Control.SLAP, seat, UNCERTAINTY_US[kind]) for seat, at_us in stamps]


def _latency_us(random: Random) -> float:
    return random.expovariate(1 / _MEAN_LATENCY_US)


def _polled(random: Random, landings: Landings, every_us: float) -> dict[int, float]:
    """The first look after each hand, by a device that looks at a random phase."""
    phase_us = random.uniform(0, every_us)
    return {
        seat: phase_us + every_us * ceil((at_us - phase_us) / every_us)
        for seat, at_us in landings.items()
    }


@cache
def _key_traits() -> Traits:
    return Keyboard(VirtualClock(), {}).traits(key("S"))
