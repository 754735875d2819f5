import threading

import pytest

from ratscrew_pi.events import Recovered, Trouble, dead_heat_band_us
from ratscrew_pi.hal.usb.evdev import EV_ABS
from tests.hal.usb.bench import BUTTON1, BUTTON2, BUTTON3, ESC, LEFT_CTRL, RIGHT_CTRL, UP, Q, W
from tests.hal.usb.fake import ENCODER, GAMEPAD, KEYBOARD

TWO = ("usb:button1", "usb:button2")


def test_any_button_does_any_job(kernel, start):
    board = kernel.plug(ENCODER)
    bench = start("usb:button2", more='seat.1.flip = "usb:button3"\nmenu.pin = "usb:button1"')
    taps = [bench.tap(board, code) for code in (BUTTON1, BUTTON2, BUTTON3, BUTTON3 + 1)]
    assert taps == [[("MENU", 0)], [("SLAP", 1)], [("FLIP", 1)], []]
    assert bench.router.pads[1].has_flip_button
    assert not board.grabbed


@pytest.mark.parametrize(("interval", "band_us"), [("10ms", 10_000), ("1ms", 1000), ("?", 10_000)])
def test_one_report_is_a_dead_heat_dated_half_an_interval_back(kernel, start, interval, band_us):
    board = kernel.plug(ENCODER, interval=interval)
    bench = start(*TWO)
    stamp_us = kernel.clock.now_us()
    board.report({BUTTON2: 1, BUTTON1: 1})
    kernel.clock.sleep_until(stamp_us + 300_000)
    one, other = bench.run()
    assert one.at_us == other.at_us == stamp_us - band_us // 2
    assert dead_heat_band_us(one, other) == band_us
    assert band_us < bench.router.race_window_us <= band_us + 2000


def test_a_fast_board_waits_for_an_earlier_press_that_a_slow_one_has_yet_to_report(kernel, start):
    slow, fast = kernel.plug(ENCODER, "1-1"), kernel.plug(ENCODER, "1-2", interval="1ms")
    bench = start("usb:port 1-1 button1", "usb:port 1-2 button1")
    fast.report({BUTTON1: 1})
    assert bench.presses(3) == []
    slow.report({BUTTON1: 1})
    assert bench.presses() == [("SLAP", 1), ("SLAP", 2)]


def test_a_press_wakes_the_loop(kernel, start):
    board, woken = kernel.plug(ENCODER), threading.Event()
    kernel.clock.wake = woken.set
    start(*TWO)
    assert not woken.is_set()
    board.report({BUTTON1: 1})
    assert woken.wait(30)


def test_bounce_is_one_press_going_down_and_none_coming_up(kernel, start):
    board = kernel.plug(ENCODER)
    bench, seen = start(*TWO), []
    for levels in ([1, 0, 1], [0, 1, 0], [1]):
        for level in levels:
            board.report({BUTTON1: level})
            seen += bench.presses(10)
        seen += bench.presses(100)
    assert seen == [("SLAP", 1)] * 2


def test_a_button_that_is_down_from_the_start_is_no_press_and_is_muted_until_freed(kernel, start):
    board = kernel.plug(ENCODER)
    board.down.add(BUTTON1)
    bench = start(*TWO)
    assert bench.presses(11_000) == []
    assert bench.notice[0].startswith("Seat 1's pad (USB button1) is stuck down")
    board.report({BUTTON1: 0})
    assert (bench.presses(1100), bench.troubles) == ([], {})
    assert bench.tap(board, BUTTON1) == [("SLAP", 1)]


def test_an_overflow_stops_play_for_a_moment_and_makes_up_no_press(kernel, start):
    board = kernel.plug(ENCODER)
    bench = start(*TWO)
    board.report({BUTTON1: 1})
    bench.run()
    board.down = {BUTTON2}  # Both changes are lost.
    board.overflow()
    trouble, recovered = bench.run()
    assert (type(trouble), trouble.pauses, type(recovered)) == (Trouble, True, Recovered)
    assert bench.tap(board, BUTTON1, BUTTON2) == [("SLAP", 1)]


def test_hats_and_triggers_are_buttons_that_do_not_tremble(kernel, start):
    pad = kernel.plug(GAMEPAD)
    bench, seen = start("usb:z+", "usb:hat-left", "usb:hat-right"), []
    for axis, values in {2: (100, 200, 180, 200, 0, 255), 0x10: (0, 255, 127)}.items():
        for value in values:
            pad.report({axis: value}, EV_ABS)
            seen.append([seat for _, seat in bench.presses()])
    assert seen == [[], [1], [], [], [], [1], [2], [3], []]


def test_a_stick_that_has_not_reported_yet_is_not_stuck(kernel, start):
    kernel.plug(ENCODER, axes={0: 0, 1: 0})
    assert start("usb:stick-left").run(11_000) == []


def test_only_a_bound_keyboard_is_taken_and_its_keys_do_not_repeat(kernel, start):
    encoder, other = kernel.plug(KEYBOARD), kernel.plug(KEYBOARD, "1-3", product="046d:c31c")
    bench = start("usb:d209:0301 key-left-ctrl")
    assert (encoder.grabbed, other.grabbed) == (True, False)
    assert bench.tap(other, LEFT_CTRL) == []
    seen = []
    for value in (1, 2, 2, 0):
        encoder.report({LEFT_CTRL: value})
        seen += bench.presses()
    assert seen == [("SLAP", 1)]


def test_a_taken_keyboard_keeps_the_menus_and_ctrl_q_on_the_keys_that_are_not_pads(kernel, start):
    keyboard = kernel.plug(KEYBOARD)
    bench = start("usb:d209:0301 key-left-ctrl", "usb:d209:0301 key-up")
    chords = ([ESC], [UP], [Q], [RIGHT_CTRL, W], [RIGHT_CTRL, Q], [LEFT_CTRL, Q])
    assert [bench.tap(keyboard, *chord) for chord in chords] == [
        [("MENU", 0)],
        [("SLAP", 2)],
        [],
        [],
        [("QUIT", 0)],
        [("SLAP", 1)],
    ]
