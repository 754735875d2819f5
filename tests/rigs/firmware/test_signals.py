"""Hum, hits that swell, and the firmware of the first release."""

from array import array
from random import Random

import pytest

from ratscrew_pi.events import Control, Press
from ratscrew_pi.hardware import SEATS
from tests.hal.board.signals import Swell
from tests.rigs.firmware.race_hits import Synthetic, misses, race_all
from tests.rigs.firmware.recordings import Recording
from tests.rigs.firmware.table import HARD, SOFT, TRIAL_US, slap, trials


def swell(peak, hz):
    counts = array("f", (Swell(1, 100, peak, hz=hz).counts(i * 10) for i in range(4000)))
    return Recording("swell", "made up", onset_us=100, step_us=10, counts=counts)


@pytest.fixture(params=["today's", "released"])
def either(request, bench, arduino):
    if request.param == "released":
        arduino.image = request.getfixturevalue("released_image")
    return bench.connect()


@pytest.mark.parametrize(("counts", "hz", "third"), [(8, 50, 0), (8, 60, 0.3), (20, 50, 0)])
def test_hum_is_no_slap_and_hides_none(either, arduino, counts, hz, third):
    bench, random = either, Random(11)
    arduino.hum(counts, hz, third)
    bench.run(5_500_000)
    assert not bench.events
    for at_us in trials(bench, 20):
        wave = slap(random, random.choice(SEATS), at_us, SOFT + counts)
        arduino.play(wave)
        (press,) = bench.run(TRIAL_US)
        assert press.seat == wave.seat
    print(f"hum of {counts} counts at {hz} Hz: no false slap, and 20 soft ones count")


def test_four_hits_that_swell_together_do_not_outrun_the_link(bench, arduino):
    bench.connect()
    random, hits = Random(12), [swell(HARD, hz) for hz in (900, 1300, 1800, 2400)]
    for at_us in trials(bench, 30):
        for seat, hit in zip(random.sample(SEATS, 4), hits, strict=True):
            arduino.replay(seat, at_us + random.randint(0, 300), hit)
        assert sorted(press.seat for press in bench.run(2 * TRIAL_US)) == list(SEATS)
    assert all(isinstance(event, Press) for event in bench.events)


def test_a_board_flashed_at_the_first_release_races_as_fairly(bench, arduino, released_image):
    arduino.image = released_image
    bench.connect()
    assert bench.board.status().board.version == 1
    assert not misses(race_all(bench, Synthetic(), races=12))
    arduino.hold(1)
    assert [(press.control, press.seat) for press in bench.run(TRIAL_US)] == [(Control.FLIP, 1)]
