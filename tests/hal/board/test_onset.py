from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ratscrew_pi.hal.board.protocol import BLOCK_SAMPLES, SCAN_US, Block
from tests.hal.board.signals import Swell, Table
from tests.hal.board.waves import SHAPES, Wave


def slap(wave, **table):
    (hit,) = Table(**table).slaps(wave)
    return hit


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize("rise_us", [250, 500, 1000])
def test_strength_and_polarity_do_not_move_the_onset(shape, rise_us):
    onsets = [slap(Wave(1, 0, peak, rise_us, shape)).onset_us for peak in (40, -40, 400)]
    assert max(onsets) - min(onsets) <= 15
    assert all(-50 < at_us < 110 for at_us in onsets)


@pytest.mark.parametrize("peak", [40, -60, 150, 400])
def test_a_hit_that_swells_is_dated_from_its_first_small_lobe(peak):
    hit = slap(Swell(1, 0, peak))
    assert abs(hit.onset_us) < 60
    assert hit.peak == pytest.approx(abs(peak), rel=0.1)


def test_a_stir_that_is_slight_beside_the_hit_is_not_its_start():
    (hit,) = Table().slaps(Wave(1, -600, 12, 200), Wave(1, 0, 450, 250))
    assert abs(hit.onset_us) < 60


def test_a_first_lobe_that_may_or_may_not_count_widens_the_uncertainty():
    def with_first_lobe(counts):
        (hit,) = Table().slaps(Wave(1, -600, counts, 200), Wave(1, 0, 400, 250))
        return hit.uncertainty_us

    assert with_first_lobe(8) == with_first_lobe(60) == 69
    assert with_first_lobe(20) > 250


@pytest.mark.parametrize("hum", [0, 8])
def test_the_uncertainty_is_honest_in_noise(hum):
    random, table, honest = Random(1), Table(noise=0.7, hum=hum), 0
    for _ in range(200):
        peak, at_us = random.uniform(40, 400), random.randrange(20_000)
        (hit,) = table.slaps(Swell(1, at_us, peak, random.uniform(0.1, 0.5)))
        honest += abs(hit.onset_us - at_us) <= hit.uncertainty_us
    assert honest >= 190


def test_a_slap_on_the_back_of_a_ghost_is_not_dated_from_the_ghost():
    waves = Wave(1, 0, 400, 1000), Wave(2, 300, 20, 1000), Wave(2, 1800, 40, 250)
    assert Table().slaps(*waves)[1].onset_us > 1600


def test_a_swell_that_leads_a_slam_keeps_its_small_first_lobes():
    soft, hard = sorted(Table().slaps(Swell(1, 0, 45), Wave(2, 300, 400)), key=lambda h: h.seat)
    assert soft.onset_us + soft.uncertainty_us + hard.uncertainty_us < hard.onset_us


_samples = st.lists(st.integers(-1023, 1023), min_size=BLOCK_SAMPLES, max_size=BLOCK_SAMPLES)


@given(
    st.lists(st.tuples(st.integers(1, 4), st.integers(0, 30), _samples)), st.sampled_from([0, 9])
)
def test_any_samples_give_onsets_among_them(blocks, hum):
    table, at_us = Table(hum=hum), 0
    for seat, scans, samples in blocks:
        at_us += scans * SCAN_US
        table.filter.add(Block(0, at_us, seat, tuple(samples)))
    for hit in table.filter.judge(10**9):
        assert -BLOCK_SAMPLES * SCAN_US < hit.onset_us <= at_us + 2000
