import pytest
from hypothesis import given
from hypothesis import strategies as st

from ratscrew_pi.hal.board import onset
from ratscrew_pi.hal.board.hits import Fate, HitFilter
from ratscrew_pi.hal.board.protocol import LOBE_SAMPLES, LOBE_US, PAST_PEAK, SCAN_US, Lobe
from tests.hal.board.waves import SHAPES, Wave


def lobe(*waves):
    """What the board sends at the last wave's peak."""
    end_us = waves[-1].at_us + waves[-1].rise_us + PAST_PEAK * SCAN_US
    times = [end_us - i * SCAN_US for i in reversed(range(LOBE_SAMPLES))]
    samples = tuple(round(sum(wave.counts(at_us) for wave in waves)) for at_us in times)
    return Lobe(0, end_us, waves[-1].seat, samples)


def fates(*waves, crosstalk=None):
    hits = HitFilter(crosstalk or {})
    for wave in waves:
        hits.add(lobe(wave))
    return [(hit.seat, hit.fate) for hit in hits.judge(10**9)]


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize("rise_us", [250, 500, 1000])
def test_strength_and_polarity_do_not_move_the_onset(shape, rise_us):
    onsets = [onset.onset_us(lobe(Wave(1, 0, peak, rise_us, shape))) for peak in (40, -40, 400)]
    assert max(onsets) - min(onsets) <= 15
    assert all(-50 < at_us < 110 for at_us in onsets)


def test_a_slap_on_the_back_of_a_ghost_is_not_dated_from_the_ghost():
    assert onset.onset_us(lobe(Wave(1, 0, 20, 1000), Wave(1, 1500, 40, 250))) > 1300


@given(st.lists(st.integers(-1023, 1023), min_size=LOBE_SAMPLES, max_size=LOBE_SAMPLES))
def test_any_samples_give_an_onset_among_them(samples):
    assert -LOBE_US < onset.onset_us(Lobe(0, 0, 1, tuple(samples))) <= 0


def test_a_ghost_is_dropped_even_when_it_comes_first():
    assert fates(Wave(2, -500, 20), Wave(1, 0, 400)) == [(2, Fate.CROSSTALK), (1, Fate.SLAP)]


def test_two_hard_slaps_make_a_double_ghost():
    assert fates(Wave(1, 0, 400), Wave(2, 100, 400), Wave(3, 300, 40))[2] == (3, Fate.CROSSTALK)


@pytest.mark.parametrize(("at_us", "peak"), [(2000, 40), (0, 40), (-1000, 12), (200_000, 12)])
def test_a_soft_slap_near_a_hard_one_survives(at_us, peak):
    assert (2, Fate.SLAP) in fates(Wave(1, 0, 400), Wave(2, at_us, peak))


def test_calibrated_crosstalk_applies_in_its_own_direction():
    crosstalk = {(1, 2): 0.2}
    assert (2, Fate.CROSSTALK) in fates(Wave(1, 0, 400), Wave(2, 300, 70), crosstalk=crosstalk)
    assert (1, Fate.SLAP) in fates(Wave(2, 0, 400), Wave(1, 300, 70), crosstalk=crosstalk)


def test_ringing_is_one_slap():
    waves = Wave(1, 0, 100), Wave(1, 1000, -200), Wave(1, 90_000, 60), Wave(1, 300_000, 60)
    assert [fate for _, fate in fates(*waves)] == [Fate.SLAP, Fate.RINGING, Fate.RINGING, Fate.SLAP]


def test_a_clipped_slam_may_have_had_any_ghost():
    waves = Wave(4, -400, 60), Wave(1, 0, 510), Wave(2, 200, 60), Wave(3, 2000, 60)
    assert dict(fates(*waves)) == {
        1: Fate.SLAP,
        2: Fate.CROSSTALK,
        3: Fate.DOUBTFUL,
        4: Fate.DOUBTFUL,
    }
