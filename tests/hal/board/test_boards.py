"""Boards of other versions, rates and ranges, and buttons wired the other way round."""

from dataclasses import replace

import pytest

from ratscrew_pi.events import Control, Trouble
from ratscrew_pi.hardware import BoardInput, SeatWiring
from tests.hal.board.bench import ARCADE

CLOSED = replace(
    ARCADE, seats={**ARCADE.seats, 1: SeatWiring(slap=BoardInput(normally_closed=True))}
)


@pytest.mark.parametrize(
    "board", [{"version": 1}, {"scan_us": 52}, {"scan_us": 200, "counts": 4096}]
)
def test_a_slap_is_the_same_whatever_the_board_says_of_itself(bench, fake, board):
    vars(fake).update(board)
    bench.connect()
    at_us = bench.now_us() + 2000
    fake.slap(1, at_us, peak=256, rise_us=250)
    fake.slap(2, at_us + 400, peak=256, rise_us=700)
    fake.slap(3, at_us + 200_000, peak=9)
    first, second = bench.run(400_000)
    assert second.at_us - first.at_us == pytest.approx(400, abs=fake.scan_us * 0.4)
    assert second.strength == pytest.approx(0.5, abs=0.02)
    assert second.uncertainty_us == round(fake.scan_us * 2 / 3)
    assert fake.settings[0] == 10 * fake.counts // 1024


def test_a_normally_closed_button_slaps_as_it_opens(bench, fake):
    bench.connect(CLOSED)
    at_us = bench.now_us()
    for after_us, down in (1000, True), (100_000, False), (300_000, True):
        fake.button(Control.SLAP, 1, at_us + after_us, down)
    (press,) = bench.run(500_000)
    assert press.at_us == pytest.approx(at_us + 100_000, abs=press.clock_uncertainty_us)


@pytest.mark.parametrize(("hardware", "level"), [(ARCADE, "high"), (CLOSED, "low")])
def test_a_button_of_the_other_kind_is_given_its_settings(bench, fake, hardware, level):
    bench.connect(hardware)
    if hardware is ARCADE:
        fake.button(Control.SLAP, 1, bench.now_us() + 1000)
    bench.run(10_200_000)
    (trouble,) = (event for event in bench.events if isinstance(event, Trouble))
    assert f'set slap_pull = "up" and slap_active = "{level}" under [seat.1]' in trouble.message
