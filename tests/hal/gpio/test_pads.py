import logging
from itertools import pairwise

import pytest
from gpiozero import Button
from gpiozero.pins.mock import MockFactory
from gpiozero.pins.pi import PiFactory
from hypothesis import given
from hypothesis import strategies as st

from ratscrew_pi.clock import HostClock
from ratscrew_pi.errors import UserError
from ratscrew_pi.events import Control, Press, Recovered, Trouble
from ratscrew_pi.hal.gpio.stamps import Stamping
from ratscrew_pi.hal.gpio.watermark import DELIVERY_US
from ratscrew_pi.hardware import SLAP_PINS, BoardInput, Hardware, PadKind, PinInput, SeatWiring

from .bench import MS, Bench, S, routed
from .mock_pins import BOUNCE_US, ClockedFactory, ClockedPin, ScriptedClock


@pytest.mark.parametrize("active_high", [False, True])
@pytest.mark.parametrize("kind", PadKind)
def test_each_hit_is_one_slap_at_its_first_edge(kind, active_high):
    bench = Bench(kind, active_high)
    hits = [(S, 4), (S + 90, 1), (S + 200 * MS, 4), (3 * S, 2), (3 * S + 1, 3)]
    for at_us, seat in hits:
        bench.pins.hit(bench.pad[seat], at_us)
    assert bench.slaps(4 * S) == hits


def test_flip_and_menu_buttons_are_told_apart_and_the_boards_inputs_left_alone():
    bench = Bench(seats={1: SeatWiring(), 3: SeatWiring(slap=BoardInput(), flip=PinInput(20))})
    bench.pins.hit(PinInput(20), S)
    bench.pins.hit(PinInput(26), 2 * S)
    presses = [(press.control, press.seat) for press in bench.run(3 * S)]
    assert presses == [(Control.FLIP, 3), (Control.MENU, 0)]
    assert [line.wiring.pin for line in bench.pads.lines] == [20, 26]


def test_a_button_held_and_released_noisily_slaps_once():
    bench = Bench()
    bench.pins.toggle(bench.pad[1], S, BOUNCE_US)
    bench.pins.toggle(bench.pad[1], 4 * S, [0, *[20 * MS, 3 * MS] * 10], first=False)
    assert bench.slaps(20 * S) == [(S, 1)]


@pytest.mark.parametrize("edges_reported", [1, 2])
def test_a_200_us_pulse_counts_every_time(edges_reported):
    bench = Bench()
    pin = bench.pins.pin(SLAP_PINS[2])
    for at_us in (S, 2 * S, 3 * S):
        bench.pins.toggle(bench.pad[2], at_us, [0, 200])
        bench.clock.at(at_us + 100, lambda: setattr(pin, "loses_edges", edges_reported == 1))
        bench.clock.at(at_us + 300, lambda: setattr(pin, "loses_edges", False))
    assert bench.slaps(20 * S) == [(S, 2), (2 * S, 2), (3 * S, 2)]


@given(
    offsets_us=st.lists(st.integers(0, 60 * MS), min_size=4, max_size=4),
    delays_us=st.lists(st.integers(0, DELIVERY_US - 1), min_size=4, max_size=4),
)
def test_the_watermark_holds_whatever_the_order_of_delivery(offsets_us, delays_us):
    bench = Bench()
    for seat, pad in bench.pad.items():
        bench.pins.pin(pad.pin).delay_us = delays_us[seat - 1]
        bench.pins.hit(pad, S + offsets_us[seat - 1])
    assert sorted(bench.slaps(2 * S)) == sorted((S + us, i + 1) for i, us in enumerate(offsets_us))
    for (_, before), (_, batch) in pairwise(bench.polls):
        assert before.watermark_us <= batch.watermark_us
        assert all(before.watermark_us < event.at_us for event in batch.events)


def test_a_press_after_a_long_sleep_is_released_in_10_ms_and_then_nothing_polls():
    bench = Bench()
    bench.pins.hit(bench.pad[1], 5 * S)
    bench.run(60 * S)
    ((released_us, batch),) = [(now_us, batch) for now_us, batch in bench.polls if batch.events]
    assert (released_us, batch.watermark_us) == (5 * S + 10 * MS, 5 * S)
    assert [now_us for now_us, _ in bench.polls if now_us > 5.2 * S] == [60 * S]


def test_edges_that_a_stall_held_up_are_waited_for():
    bench = Bench()
    bench.run(S)
    for seat, at_us, arrives_us in ((1, 1200 * MS, 2 * S), (2, 1100 * MS, 2 * S + 9 * MS)):
        bench.pins.pin(SLAP_PINS[seat]).delay_us = arrives_us - at_us
        bench.pins.toggle(bench.pad[seat], at_us, [0, 200])
    bench.clock.sleep_until(2 * S)
    assert bench.slaps(3 * S) == [(1100 * MS, 2), (1200 * MS, 1)]
    assert all(batch.watermark_us < S for now_us, batch in bench.polls if now_us < 2010 * MS)


def test_a_hit_waits_for_the_overdue_edge_of_a_button_that_is_down():
    bench = Bench()
    bench.pins.pin(SLAP_PINS[3]).delay_us = 60 * MS
    bench.pins.hit(bench.pad[3], S)
    bench.pins.hit(bench.pad[1], S + 100)
    assert bench.slaps(2 * S) == [(S, 3), (S + 100, 1)]
    assert all(batch.watermark_us < S for now_us, batch in bench.polls if now_us < S + 60 * MS)
    assert [now_us for now_us, batch in bench.polls if batch.events] == [S + 70 * MS]


def test_a_hit_gives_up_waiting_for_an_edge_that_never_comes():
    bench = Bench()
    bench.pins.pin(SLAP_PINS[3]).loses_edges = True
    bench.pins.toggle(bench.pad[3], S, [0])
    bench.pins.hit(bench.pad[1], S + 100)
    assert bench.slaps(S + 520 * MS) == [(S + 100, 1)]


@pytest.mark.parametrize(("frame_us", "lag_us"), [(33_333, 10 * MS), (100 * MS, 110 * MS)])
def test_the_watermark_keeps_up_with_a_slow_screen(frame_us, lag_us):
    pads = Bench().pads
    for now_us in range(frame_us, S, frame_us):
        assert pads.poll(now_us).watermark_us == now_us - lag_us


def test_the_second_of_two_piezos_is_doubtful_even_if_delivered_first():
    bench = Bench(PadKind.PIEZO)
    bench.pins.pin(SLAP_PINS[3]).delay_us = 5 * MS
    for seat, at_us in ((3, S), (1, S + 400), (2, S + 50 * MS)):
        bench.pins.hit(bench.pad[seat], at_us)
    presses = bench.run(2 * S)
    assert [(press.seat, press.doubtful) for press in presses] == [
        (3, False),
        (1, True),
        (2, False),
    ]
    assert 2 * presses[0].uncertainty_us > 430


def test_buttons_are_never_doubtful_and_tell_100_us_apart():
    bench = Bench()
    bench.pins.hit(bench.pad[1], S)
    bench.pins.hit(bench.pad[2], S + 100)
    first, second = bench.run(2 * S)
    assert not second.doubtful
    assert 0 < first.uncertainty_us + second.uncertainty_us < 100


def test_an_exception_in_one_pins_callback_silences_nothing(caplog):
    bench = Bench()
    bench.pins.pin(SLAP_PINS[1]).when_changed("not a time", 0)
    bench.pins.hit(bench.pad[2], S)
    bench.pins.hit(bench.pad[1], 2 * S)
    assert bench.slaps(3 * S) == [(S, 2), (2 * S, 1)]
    assert "GPIO5" in caplog.text


def test_a_chattering_pad_is_muted_by_name_while_the_others_play_on():
    bench = Bench(seats={1: SeatWiring("Ada", PinInput(5)), 2: SeatWiring("Bo", PinInput(6))})
    bench.pins.toggle(bench.pad[1], S, [35 * MS, 5 * MS] * 200)
    bench.pins.hit(bench.pad[2], 6 * S)
    bench.pins.hit(bench.pad[1], 12 * S)
    bench.run(2 * S)
    trouble, other, recovered, mended = [
        event
        for event in bench.run(13 * S)
        if not (isinstance(event, Press) and event.at_us < 3 * S)
    ]
    assert trouble.message.startswith("Ada's pad (GPIO5) is chattering")
    assert recovered == Recovered(10 * S, trouble.key)
    assert [(press.at_us, press.seat) for press in (other, mended)] == [(6 * S, 2), (12 * S, 1)]


def test_a_pad_that_is_down_from_the_start_is_named_and_never_slaps():
    bench = Bench()
    bench.pins.pin(SLAP_PINS[4]).loses_edges = True
    bench.pins.drive(bench.pad[4], True)
    bench.pins.pin(SLAP_PINS[4]).loses_edges = False
    bench.pins.toggle(bench.pad[4], 30 * S, BOUNCE_US, first=False)
    trouble, recovered = bench.run(60 * S)
    assert trouble.message.startswith("Seat 4's pad (GPIO19) is stuck")
    assert recovered.key == trouble.key
    assert next(now_us for now_us, batch in bench.polls if batch.events) < 11 * S


class WallClockFactory(ClockedFactory):
    def ticks(self):
        return super().ticks() + 1.8e9


class PythonFactory(PiFactory):
    """Like gpiozero's native and RPi.GPIO factories, it is neither lgpio nor the mock."""

    ticks, drive, toggle = ClockedFactory.ticks, ClockedFactory.drive, ClockedFactory.toggle

    def __init__(self, clock):
        super().__init__()
        self.clock, self.pin_class = clock, ClockedPin

    def _get_revision(self):
        return 0xC03111


@pytest.mark.parametrize(
    ("pins", "stamping"),
    [(WallClockFactory, Stamping.FOREIGN_CLOCK), (PythonFactory, Stamping.PYTHON)],
)
def test_without_kernel_timestamps_it_says_so_and_widens_the_dead_heat(pins, stamping, caplog):
    bench = Bench(pins=pins)
    bench.pins.toggle(bench.pad[1], S, [0, 200])
    trouble, press = bench.run(2 * S)
    assert bench.pads.stamping is stamping
    assert isinstance(trouble, Trouble)
    assert stamping.value in trouble.message
    assert [(r.levelno, r.message) for r in caplog.records] == [(logging.WARNING, trouble.message)]
    assert press.at_us == S
    assert 2 * press.uncertainty_us > 5 * MS


def test_gpiozeros_own_mock_works_in_real_time():
    clock, pins = HostClock(), MockFactory()
    pads, router = routed(Hardware(), pins, clock)
    before_us = clock.now_us()
    pins.pin(13).drive_low()
    after_us = clock.now_us()
    events = []
    while not events:
        events, _, again_us = router.poll(clock.now_us())
        clock.sleep_until(again_us or 0)
    assert (events[0].seat, pads.stamping) == (3, Stamping.MOCK)
    assert before_us <= events[0].at_us <= after_us + 1


def test_raw_edges_are_kept_for_diagnosis():
    bench = Bench()
    bench.pins.pin(SLAP_PINS[1]).delay_us = 700
    bench.pins.hit(bench.pad[1], S)
    bench.run(2 * S)
    line = bench.pads.lines[0]
    assert len(line.recent) == 14
    assert line.recent[0] == (S, True, S + 700)


def test_closing_frees_the_pins():
    bench = Bench()
    bench.pads.close()
    bench.pads.close()
    assert bench.pins.pin(5).when_changed is None
    assert len(routed(Hardware(), bench.pins, bench.clock)[0].lines) == 5


@pytest.mark.parametrize(
    ("menu", "message"),
    [
        (PinInput(5, PadKind.PIEZO), r"menu button \(GPIO5\) shares its pin"),
        (PinInput(2, active_high=True), "can only be pulled up"),
        (PinInput(99), "not on this Pi's header"),
    ],
)
def test_a_refused_pin_is_explained_and_leaves_none_claimed(menu, message):
    clock = ScriptedClock()
    pins = ClockedFactory(clock)
    with pytest.raises(UserError, match=message):
        routed(Hardware(menu=menu), pins, clock)
    assert not Button(5, pin_factory=pins).closed
