"""Every hard slap here shakes the three other pads, at -26 dB unless it says otherwise."""

from random import Random

import pytest

from ratscrew_pi.events import Press
from ratscrew_pi.hal.board.hits import Fate
from ratscrew_pi.hardware import SEATS
from tests.rigs.firmware.table import HARD, SOFT, TRIAL_US, ghosts, pile_taken, slap, trials

HITS = 1100
"""About five ghosts in six reach the threshold, and just which depends on the scan's phase."""


def test_ghosts_and_ringing_are_no_slaps(bench):
    bench.connect()
    random, ghost_first, extra = Random(1), 0, 0
    for at_us in trials(bench, HITS):
        wave = slap(random, random.choice(SEATS), at_us, random.uniform(250, 460))
        bench.device.play(wave, *ghosts(random, wave))
        heard = len(bench.hits)
        seats = [press.seat for press in bench.run(TRIAL_US)]
        assert wave.seat in seats
        extra += len(seats) - 1
        ghost_first += bench.hits[heard].fate is Fate.CROSSTALK
    dropped = sum(hit.fate is Fate.CROSSTALK for hit in bench.hits)
    print(
        f"{HITS} hits: {extra} false slaps; {dropped} ghosts dropped, first in {ghost_first} hits"
    )
    assert extra == 0
    assert dropped >= 2500
    assert ghost_first >= 500


def test_a_soft_slap_2_ms_after_a_hard_one_counts(bench):
    bench.connect()
    random, counted = Random(2), 0
    for at_us in trials(bench, 500):
        loud, quiet = random.sample(SEATS, 2)
        wave = slap(random, loud, at_us, HARD)
        bench.device.play(wave, *ghosts(random, wave), slap(random, quiet, at_us + 2000, SOFT))
        presses = bench.run(TRIAL_US)
        counted += [(p.seat, p.doubtful) for p in presses] == [(loud, False), (quiet, False)]
    print(f"500 slaps at -20 dB, 2 ms after a hard one and on top of its ghost: {counted} count")
    assert counted == 500


def test_a_slam_that_clips_the_adc_is_still_one_slap(bench):
    bench.connect()
    random = Random(3)
    for at_us in trials(bench, 100):
        wave = slap(random, random.choice(SEATS), at_us, random.uniform(500, 1700))
        bench.device.play(wave, *ghosts(random, wave, earliest_us=0))
        assert [press.seat for press in bench.run(TRIAL_US)] == [wave.seat]
    print("100 slams of 30 to 100 V: no false slap")


def test_races_on_a_table_that_carries_ghosts(bench):
    """A ghost is half as high as the soft slap that it lands on, so it blurs the closest races."""
    bench.connect()
    random, misjudged = Random(4), []
    for at_us in trials(bench, 300):
        loud, quiet = random.sample(SEATS, 2)
        lead_us = random.randint(-1000, 1000)
        hard = slap(random, loud, at_us + 2000, HARD)
        soft = slap(random, quiet, hard.at_us - lead_us, SOFT, hard.shape)
        bench.device.play(hard, soft, *ghosts(random, hard, earliest_us=0))
        taken = pile_taken(bench.run(TRIAL_US), shown_us=at_us - 50_000)
        if taken.seat != (quiet if lead_us > 0 else loud) and not taken.dead_heat:
            misjudged.append(abs(lead_us))
    widest_us = max(misjudged, default=0)
    print(f"300 races up to 1 ms apart: {len(misjudged)} misjudged, the widest at {widest_us} µs")
    assert widest_us < 800


@pytest.mark.parametrize(("share", "need"), [(0.1, "calibrating"), (0.3, "isolating")])
def test_an_uncalibrated_table_gives_no_false_slap_and_is_named(bench, share, need):
    bench.connect()
    random = Random(8)
    for at_us in trials(bench, 100):
        wave = slap(random, random.choice(SEATS), at_us, random.uniform(100, 460))
        bench.device.play(wave, *ghosts(random, wave, share=share))
        assert [press.seat for press in bench.run(2 * TRIAL_US)] == [wave.seat]
    print(f"100 hits at {share:.0%} crosstalk, uncalibrated: no false slap")
    (trouble,) = (event for event in bench.events if not isinstance(event, Press))
    assert f"need {need}" in trouble.message
