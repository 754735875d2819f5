"""That races are counted truly, and that each model errs as the arithmetic says it should."""

from collections import Counter
from functools import partial
from random import Random

import pytest

from ratscrew_pi.bench import outcomes, pads, races
from ratscrew_pi.bench.outcomes import Lead, RaceOutcome, at_gap
from ratscrew_pi.events import Control, Press
from ratscrew_pi.hal.board.protocol import SCAN_US
from ratscrew_pi.hal.gpio.pads import UNCERTAINTY_US
from ratscrew_pi.hal.mock import ScriptedSource
from ratscrew_pi.hardware import PadKind

LOT = {RaceOutcome.WON_BY_LOT, RaceOutcome.LOST_BY_LOT}


def race_with_the_first_stamp(late_us):
    """The hands are 100 µs apart, and the band is 50 µs."""

    def model(_, landings):
        first = min(landings, key=landings.get)
        return [
            Press(at_us + late_us * (seat == first), Control.SLAP, seat, 25)
            for seat, at_us in landings.items()
        ]

    return Counter(outcomes.race(model, [Lead(1, 100), Lead(2, 100)] * 20, Random(0)))


@pytest.mark.parametrize(
    ("late_us", "expected"),
    [(50, {RaceOutcome.RIGHT}), (51, LOT), (149, LOT), (150, {RaceOutcome.WRONG})],
)
def test_a_race_is_judged_against_the_hands_not_the_stamps(late_us, expected):
    assert set(race_with_the_first_stamp(late_us)) == expected


def test_a_merger_that_did_not_wait_for_late_presses_would_be_caught(mocker):
    mocker.patch.object(outcomes, "ScriptedSource", partial(ScriptedSource, max_delay_us=0))
    assert at_gap("gpio_button", 1000, 50)["wrong"] > 5


@pytest.mark.parametrize(
    ("kind", "gap_us", "dead_heats", "wrong"),
    [
        ("gpio_button", 1, 0.98, 0),
        ("gpio_button", 500, 0, 0),
        ("gpio_piezo", 500, 0.5, 0),
        ("gpio_piezo", 1100, 0, 0),
        ("arduino_button", 500, 0, 0),
        # Half share a report. The rest are a band apart, give or take the interrupt's latency.
        ("usb_1ms", 500, 0.75, 0),
        ("usb_10ms", 5000, 0.75, 0),
        ("usb_10ms", 20_000, 0, 0),
        # Half share a report, and half of those come in the wrong order.
        ("keyboard", 4000, 0, 0.25),
        ("keyboard", 8000, 0, 0),
    ],
)
def test_a_models_shares(kind, gap_us, dead_heats, wrong):
    row = at_gap(kind, gap_us, 200)
    assert row["right"] + row["dead_heats"] + row["wrong"] == row["races"] == 200
    for count, share in ((row["dead_heats"], dead_heats), (row["wrong"], wrong)):
        assert count / 200 == pytest.approx(share, abs=0.08 if share else 0)


def test_a_driver_that_understated_its_uncertainty_would_show_as_wrong(mocker):
    mocker.patch.dict(UNCERTAINTY_US, {PadKind.PIEZO: 25, PadKind.BUTTON: 1})
    assert at_gap("gpio_piezo", 100, 100)["wrong"] > 5
    assert at_gap("gpio_button", 1, 100)["wrong"] > 30


def test_the_arduinos_buttons_are_stamped_to_within_half_a_scan():
    random, landings = Random(0), {1: 500_000, 2: 500_030}
    presses = [press for _ in range(100) for press in pads.arduino_button(random, landings)]
    errors_us = [abs(press.at_us - landings[press.seat]) for press in presses]
    assert len(errors_us) == 200
    assert max(errors_us) == pytest.approx(SCAN_US / 2, abs=2)


def test_the_benchmark_keeps_its_keys_and_adds_those_of_real_pads():
    figures = outcomes.measure(600, races_a_gap=2)
    assert figures.items() >= races.measure(600).items()
    close = sum(second.at_us - first.at_us < 50 for first, second in next(races.games(600)))
    assert figures["banded_dead_heats"] == pytest.approx(close, rel=0.1)
    assert figures["banded_lost_by_lot"] == pytest.approx(close / 2, rel=0.2)
    assert figures["banded_right"] + figures["banded_dead_heats"] == 600
    for kind in pads.MODELS:
        judged = sum(figures[f"{kind}_{name}"] for name in ("right", "dead_heats", "wrong"))
        assert judged == figures["races_a_pad"] == 16
