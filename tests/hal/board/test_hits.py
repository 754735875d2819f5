import math

import pytest

from ratscrew_pi.hal.board.hits import Fate
from ratscrew_pi.hal.board.protocol import SCAN_US, Block
from tests.hal.board.signals import Table
from tests.hal.board.waves import Wave


def fates(*waves, crosstalk=None):
    return [(hit.seat, hit.fate) for hit in Table(crosstalk).hits(*waves)]


def cleared(crosstalk=None):
    """A table whose pads have each been slapped alone, as in the lobby, and shook no other."""
    table = Table(crosstalk)
    for seat in (1, 2, 3, 4):
        table.hits(Wave(seat, 0, 400))
    return table


def test_a_ghost_is_dropped_even_when_it_comes_first():
    assert fates(Wave(2, -500, 20), Wave(1, 0, 400)) == [(2, Fate.CROSSTALK), (1, Fate.SLAP)]


def test_two_hard_slaps_make_a_double_ghost():
    assert fates(Wave(1, 0, 400), Wave(2, 100, 400), Wave(3, 300, 40))[2] == (3, Fate.CROSSTALK)


@pytest.mark.parametrize(("at_us", "peak"), [(2000, 40), (0, 40), (-1000, 12), (200_000, 12)])
def test_a_soft_slap_near_a_hard_one_survives(at_us, peak):
    for table in (Table(), cleared()):
        assert {hit.seat for hit in table.slaps(Wave(1, 0, 400), Wave(2, at_us, peak))} == {1, 2}


def test_calibrated_crosstalk_applies_in_its_own_direction():
    table = cleared({(1, 2): 0.25})
    assert [hit.seat for hit in table.slaps(Wave(1, 0, 400), Wave(2, 300, 90))] == [1]
    assert [hit.fate for hit in table.slaps(Wave(2, 0, 400), Wave(1, 300, 90))] == [Fate.SLAP] * 2


def test_ringing_is_one_slap():
    table = Table()
    for at_us, peak in (0, 100), (3000, -200), (90_000, 60), (300_000, 60):
        samples = [round(Wave(1, 1500, peak).counts(i * SCAN_US)) for i in range(24)]
        table.filter.add(Block(0, at_us, 1, tuple(samples)))
    judged = [hit.fate for hit in table.filter.judge(10**6)]
    assert judged == [Fate.SLAP, Fate.RINGING, Fate.RINGING, Fate.SLAP]


def test_a_clipped_slam_may_have_had_any_ghost():
    judged = {
        hit.seat: hit.fate
        for wave in (Wave(4, -400, 60), Wave(2, 200, 60), Wave(3, 2000, 60))
        for hit in cleared().hits(Wave(1, 0, 510), wave)
    }
    assert judged == {1: Fate.SLAP, 2: Fate.CROSSTALK, 3: Fate.DOUBTFUL, 4: Fate.DOUBTFUL}


@pytest.mark.parametrize("hz", [50, 60])
@pytest.mark.parametrize(("counts", "standing"), [(12, 0), (28, 0), (12, 12), (100, 100)])
def test_hum_is_no_hit_whether_or_not_it_has_only_just_begun(hz, counts, standing):
    table = Table(hum=standing)
    for crest in range(8):
        times = [(crest + 0.5) * 5e5 / hz + (i - 40) * SCAN_US for i in range(48)]
        samples = tuple(round(counts * math.sin(math.tau * hz * t / 1e6)) for t in times)
        table.filter.add(Block(0, round(times[-1]), 1, samples))
    assert not list(table.filter.judge(10**6))


def test_a_slow_firm_push_is_no_hum():
    assert len(Table().slaps(Wave(1, 0, 60, rise_us=4000))) == 1
