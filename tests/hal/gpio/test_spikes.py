"""Spikes on a button's lead, in every form that the kernel may report them."""

from functools import partial
from itertools import accumulate, pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ratscrew_pi.events import Control, Recovered
from ratscrew_pi.hal.debounce import QUIET_US
from ratscrew_pi.hal.gpio.watermark import DELIVERY_US
from ratscrew_pi.hardware import PadKind, PinInput, Pull, SeatWiring, Target

from .bench import MS, Bench, S
from .mock_pins import BOUNCE_US, FORMS

forms = pytest.mark.parametrize("form", FORMS)
SEAT_1 = Target(Control.SLAP, 1)


def released_us(bench):
    return [now_us for now_us, batch in bench.polls if batch.events]


@forms
@pytest.mark.parametrize("width_us", [10, 70])
@pytest.mark.parametrize("active_high", [False, True])
def test_a_spike_is_counted_but_is_no_slap(form, width_us, active_high):
    bench = Bench(active_high=active_high)
    bench.pins.spike(bench.pad[1], S, width_us, form)
    bench.pins.hit(bench.pad[1], 20 * S)
    assert bench.slaps(40 * S) == [(20 * S, 1)]
    assert +bench.router.spikes() == {SEAT_1: 1}


def test_a_spike_neither_flips_nor_opens_the_menu():
    bench = Bench(seats={1: SeatWiring(flip=PinInput(12))})
    for pin in (12, 26):
        bench.pins.spike(PinInput(pin), S)
    assert bench.run(2 * S) == []


@forms
@pytest.mark.parametrize("period_us", [300, 2 * MS, 10 * MS, 45 * MS])
def test_a_burst_of_spikes_is_no_slap_and_holds_up_no_other_pad_for_long(form, period_us):
    bench = Bench()
    burst = range(S, S + 100 * MS, period_us)
    for at_us in burst:
        bench.pins.spike(bench.pad[1], at_us, 70, form)
    bench.pins.hit(bench.pad[2], S + 20 * MS)
    assert bench.slaps(2 * S) == [(S + 20 * MS, 2)]
    assert released_us(bench)[0] <= S + 42 * MS
    assert bench.router.spikes()[SEAT_1] == len(burst)


@forms
@pytest.mark.parametrize("open_us", [20, 500, 3900])
def test_a_press_that_begins_with_a_brief_contact_keeps_its_stamp_and_is_no_later(form, open_us):
    bench = Bench()
    bench.pins.spike(bench.pad[1], S, 30, form)
    bench.pins.toggle(bench.pad[1], S + 30 + open_us, [0, 80 * MS])
    first_us = S + 30 * (form == "stamp overwritten")
    assert bench.slaps(2 * S) == [(first_us, 1)]
    assert released_us(bench) == [first_us + DELIVERY_US]
    assert not +bench.router.spikes()


def test_a_press_that_chatters_for_9_ms_before_it_closes_keeps_its_stamp():
    bench = Bench()
    bench.pins.toggle(bench.pad[1], S, [0, *[40, 2960] * 3, 80 * MS])
    bench.pins.hit(bench.pad[2], S + 100)
    assert bench.slaps(2 * S) == [(S, 1), (S + 100, 2)]


@forms
@pytest.mark.parametrize("before_us", [4200, 9 * MS, 14 * MS, 29 * MS, 31 * MS])
def test_a_spike_before_a_press_neither_lends_it_a_stamp_nor_masks_it(form, before_us):
    bench = Bench()
    bench.pins.spike(bench.pad[1], S - before_us, 70, form)
    bench.pins.hit(bench.pad[1], S)
    assert bench.slaps(2 * S) == [(S, 1)]


@forms
def test_a_spike_under_a_resting_hand_is_nothing(form):
    bench = Bench()
    bench.pins.hit(bench.pad[1], S, hold_us=245 * MS)
    for after_ms in (7, 100, 200):
        bench.pins.spike(bench.pad[1], S + after_ms * MS, 70, form, to=False)
    assert bench.slaps(20 * S) == [(S, 1)]


@forms
def test_spikes_after_a_release_do_not_mask_the_next_press(form):
    bench = Bench()
    for at_us in (S, S + 200 * MS):
        bench.pins.hit(bench.pad[1], at_us)
    for at_us in range(S + 87 * MS, S + 190 * MS, 20 * MS):
        bench.pins.spike(bench.pad[1], at_us, 70, form)
    assert bench.slaps(2 * S) == [(S, 1), (S + 200 * MS, 1)]


def test_a_releases_bounce_is_not_counted_as_spikes_and_delays_nobody():
    bench = Bench()
    bench.pins.toggle(bench.pad[1], S, [0, 80 * MS, 900, 20, 2000, 40])
    bench.pins.toggle(bench.pad[2], S + 81 * MS, [0])
    assert bench.slaps(2 * S) == [(S, 1), (S + 81 * MS, 2)]
    assert released_us(bench) == [S + 10 * MS, S + 91 * MS]
    assert not +bench.router.spikes()


@pytest.mark.parametrize("tap_us", [120, MS, 9 * MS, 10 * MS, 11 * MS])
@pytest.mark.parametrize("delay_us", [0, 700, 9 * MS])
def test_a_very_quick_tap_counts(tap_us, delay_us):
    bench = Bench()
    bench.pins.pin(5).delay_us = delay_us
    bench.pins.toggle(bench.pad[1], S, [0, tap_us])
    assert bench.slaps(2 * S) == [(S, 1)]


def test_a_press_whose_only_edge_is_labelled_released_counts():
    bench = Bench()
    bench.clock.at(S, partial(bench.pins.misreport, bench.pad[1], True, label=False))
    bench.pins.toggle(bench.pad[1], S + 80 * MS, BOUNCE_US, first=False)
    assert bench.slaps(20 * S) == [(S, 1)]


@forms
def test_a_piezos_briefest_pulse_is_never_taken_for_a_spike(form):
    bench = Bench(PadKind.PIEZO)
    bench.pins.spike(bench.pad[1], S, 100, form)
    assert [seat for _, seat in bench.slaps(2 * S)] == [1]


def test_a_spike_and_a_press_are_told_apart_after_a_stall():
    bench = Bench()
    bench.pins.spike(bench.pad[1], S)
    bench.pins.hit(bench.pad[1], S + 20 * MS)
    while bench.clock.now_us() < 2 * S:
        bench.clock.sleep_until(2 * S)
    assert bench.slaps(3 * S) == [(S + 20 * MS, 1)]


def test_a_spike_just_as_the_line_is_read_does_not_leave_it_stuck():
    bench = Bench()
    bench.pins.pin(5).delay_us = 700
    bench.pins.toggle(bench.pad[1], S, [0, 80 * MS, QUIET_US - 20, 40])
    assert bench.slaps(20 * S) == [(S, 1)]


def test_a_lead_that_is_never_quiet_is_muted_and_the_filter_named():
    bench = Bench()
    for at_us in range(S, 7 * S + 1, 20 * MS):
        bench.pins.spike(bench.pad[1], at_us)
    trouble, recovered = bench.run(9 * S)
    assert trouble.at_us == 6 * S
    assert trouble.message.startswith("Seat 1's pad (GPIO5) is picking up spikes")
    assert "filter" in trouble.message
    assert recovered == Recovered(8 * S, trouble.key)


def test_a_minute_of_occasional_spikes_mutes_nothing():
    bench = Bench()
    for at_us in range(S, 62 * S, 290 * MS):
        bench.pins.spike(bench.pad[1], at_us)
    assert bench.run(63 * S) == []


brief = st.integers(10, 70)
stories = st.tuples(
    st.lists(st.tuples(brief, st.integers(100, 12 * MS)), max_size=4),
    st.integers(4001, 12 * MS),
    st.lists(st.tuples(brief, st.integers(10, 3 * MS)), max_size=3),
    st.none() | st.integers(120, 40 * MS),
    st.integers(0, DELIVERY_US - 1),
)


@given(st.lists(stories, min_size=3, max_size=3))
def test_only_presses_count_at_their_first_edges_and_the_watermark_holds(stories):
    pads = [PinInput(5), PinInput(6, active_high=True), PinInput(13, PadKind.BUTTON, True, Pull.UP)]
    bench = Bench(seats={seat: SeatWiring(slap=pad) for seat, pad in enumerate(pads, 1)})
    bench.pins.drive(pads[2], False)
    expected = []
    for seat, (spikes, lull_us, bounces, hold_us, delay_us) in enumerate(stories, 1):
        pad = pads[seat - 1]
        bench.pins.pin(pad.pin).delay_us = delay_us
        *edges_us, ends_us = accumulate(sum(spikes, ()), initial=S)
        bench.pins.toggle(pad, 0, [b - a for a, b in pairwise([0, *edges_us])])
        if hold_us:
            bench.pins.toggle(pad, ends_us + lull_us, [0, *sum(bounces, ()), hold_us])
            expected.append((ends_us + lull_us, seat))
    assert sorted(bench.slaps(2 * S)) == sorted(expected)
    for (_, before), (_, batch) in pairwise(bench.polls):
        assert before.watermark_us <= batch.watermark_us
        assert all(before.watermark_us < event.at_us for event in batch.events)
