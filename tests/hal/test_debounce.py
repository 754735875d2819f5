from itertools import accumulate

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ratscrew_pi.hal.debounce import QUIET_US, Debouncer
from ratscrew_pi.hardware import PadKind

MS = 1000


def hits(debouncer, edges):
    return [at_us for at_us, active in edges if debouncer.edge(at_us, active)]


def bouncing(at_us, active, gaps_us=(150, 400, 90, 2500)):
    times = accumulate(gaps_us, initial=at_us)
    return [(time, active == (i % 2 == 0)) for i, time in enumerate(times)]


@pytest.mark.parametrize("kind", PadKind)
@pytest.mark.parametrize(
    "pulse",
    [
        pytest.param([(0, True), (200, False)], id="as it happened"),
        pytest.param([(0, False), (200, False)], id="mislabelled"),
        pytest.param([(0, False)], id="one edge"),
    ],
)
def test_every_200_us_pulse_counts(kind, pulse):
    starts = [0, 500 * MS, 1000 * MS]
    edges = [(start + at_us, active) for start in starts for at_us, active in pulse]
    assert hits(Debouncer(kind), edges) == starts


def test_a_bouncy_pad_is_stamped_at_its_first_edge():
    assert hits(Debouncer(), bouncing(7, True, [900] * 20)) == [7]


@given(
    hold_us=st.integers(1, 20_000 * MS),
    noise=st.lists(st.tuples(st.integers(1, QUIET_US - 1), st.booleans()), max_size=30),
    first_label=st.booleans(),
)
def test_a_button_held_and_released_noisily_slaps_once(hold_us, noise, first_label):
    edges = bouncing(0, True)
    edges.append((edges[-1][0] + hold_us, first_label))
    for gap_us, active in noise:
        edges.append((edges[-1][0] + gap_us, active))
    assert hits(Debouncer(), edges) == [0]


def test_a_contact_that_crackles_under_a_resting_hand_slaps_once():
    crackles = [edge for i in range(1, 9) for edge in bouncing(i * 300 * MS, False, [2 * MS])]
    assert hits(Debouncer(), [(0, True), *crackles]) == [0]


def test_a_button_that_was_down_from_the_start_does_not_slap_as_it_comes_up():
    assert hits(Debouncer(held=True), bouncing(0, False) + bouncing(99 * MS, True)) == [99 * MS]


def test_twelve_presses_a_second_all_count():
    starts = list(range(0, 1000 * MS, 83 * MS))
    edges = [e for at in starts for e in bouncing(at, True) + bouncing(at + 40 * MS, False)]
    assert hits(Debouncer(), edges) == starts


@pytest.mark.parametrize("period_us", [1 * MS, 9 * MS, 38 * MS, 114 * MS])
def test_a_piezo_ringing_for_115_ms_is_one_slap_and_can_be_slapped_again(period_us):
    ring = [(at + 250 * i, not i) for at in range(0, 115 * MS, period_us) for i in (0, 1)]
    again = [(at_us + 150 * MS, active) for at_us, active in ring]
    assert hits(Debouncer(PadKind.PIEZO), ring + again) == [0, 150 * MS]


def test_a_piezo_that_rings_longer_still_is_one_slap():
    ring = [(at_us, True) for at_us in range(0, 400 * MS, 5 * MS)]
    assert hits(Debouncer(PadKind.PIEZO), ring) == [0]


@pytest.mark.parametrize("really_down", [False, True])
def test_a_reading_mends_a_lost_last_edge(really_down):
    debouncer = Debouncer()
    debouncer.edge(0, not really_down)
    debouncer.settled(QUIET_US, really_down)
    assert debouncer.edge(500 * MS, not really_down) != really_down


@pytest.mark.parametrize("read_us", [100 * MS - 20, 103 * MS])
@pytest.mark.parametrize("pressing", [False, True])
def test_a_reading_that_overtakes_its_edge_changes_nothing(pressing, read_us):
    debouncer = Debouncer(held=not pressing)
    debouncer.settled(read_us, pressing)
    assert debouncer.edge(100 * MS, pressing) == pressing
