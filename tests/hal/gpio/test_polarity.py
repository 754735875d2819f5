"""Every pull with every active level, from the config's text to the slap."""

import tomllib

import pytest

from ratscrew_pi.events import Control
from ratscrew_pi.store.config.read import read_config
from tests.store.config.advice import settings_in

from .bench import Bench, S


def bench_for(text, rests_high):
    """Seat 1's pad has these settings, and this level with no hand on it."""
    seats = read_config(tomllib.loads(f"[seat.1]\n{text}")).hardware.seats
    bench = Bench(seats=seats)
    bench.pins.misreport(seats[1].slap, rests_high == seats[1].slap.active_high, label=None)
    return bench, seats[1].slap


@pytest.mark.parametrize("active", ["low", "high"])
@pytest.mark.parametrize(
    ("pull", "resistor"), [("up", "up"), ("down", "down"), ("none", "floating")]
)
def test_a_switch_slaps_on_the_press_however_it_is_wired(pull, resistor, active):
    bench, pad = bench_for(f'slap_pull = "{pull}"\nslap_active = "{active}"', active == "low")
    assert bench.pins.pin(5).pull == resistor
    bench.pins.hit(pad, S)
    bench.pins.spike(pad, 2 * S)
    assert bench.slaps(20 * S) == [(S, 1)]
    assert bench.router.warnings() == []


@pytest.mark.parametrize(
    ("text", "rests_high", "doubt", "resistor"),
    [
        ("", False, "it is normally closed", "up"),
        ('slap_active = "high"', True, "it is normally closed", "down"),
        ('slap_pull = "up"\nslap_active = "high"', True, "it is normally open", "up"),
        ('slap_pull = "none"', False, "it rests low", "floating"),
    ],
)
def test_a_pad_that_rests_down_is_told_a_fix_that_works(text, rests_high, doubt, resistor):
    bench, _ = bench_for(text, rests_high)
    (trouble,) = bench.run(11 * S)
    assert doubt in trouble.message
    section, fix = settings_in(trouble.message)
    assert section == "seat.1"
    bench, pad = bench_for(fix, rests_high)
    bench.pins.hit(pad, S)
    assert [(press.at_us, press.control) for press in bench.run(20 * S)] == [(S, Control.SLAP)]
    assert bench.pins.pin(5).pull == resistor
