import errno
import os
import threading
from contextlib import ExitStack

import pytest

from ratscrew_pi.events import Control
from ratscrew_pi.hal.usb import sysfs
from ratscrew_pi.hal.usb.notation import UsbInput
from ratscrew_pi.hardware import Target
from tests.hal.usb.bench import BLUE1, BUTTON1, BUTTON2, RED1, RED2, Bench, hardware
from tests.hal.usb.fake import BUZZ, ENCODER, KEYBOARD


def test_with_nothing_to_hear_there_is_no_thread_no_delay_and_no_search(kernel, start, mocker):
    kernel.plug(KEYBOARD)
    threads = threading.active_count()
    bench, search = start(), mocker.spy(sysfs, "plugged_in")
    assert bench.run(10_000) == []
    now_us = kernel.clock.now_us() + 1_000_000
    assert bench.router.poll(now_us) == ([], now_us, now_us + 1_000_000)
    assert (threading.active_count(), search.call_count) == (threads, 0)


def test_a_pad_is_awaited_at_the_start_and_whenever_it_goes(kernel, start):
    bench = start("usb:button1")
    for port in ("1-1", "1-4"):
        assert bench.notice == ("Seat 1's pad (usb:button1) is unplugged. Plug it in.", True)
        assert list(bench.router.pads) == [1]
        board = kernel.plug(ENCODER, port)
        bench.run(300)
        assert (bench.troubles, bench.tap(board, BUTTON1)) == ({}, [("SLAP", 1)])
        board.unplug()
        bench.run()


def test_a_missing_menu_button_does_not_stop_play(start):
    assert start(more='menu.pin = "usb:button1"').notice[1] is False


def test_a_stuck_button_is_forgotten_with_its_board(kernel, start):
    board = kernel.plug(ENCODER)
    bench = start("usb:button1")
    board.report({BUTTON1: 1})
    bench.run(11_000)
    board.unplug()
    kernel.plug(ENCODER)
    bench.run()
    assert bench.troubles == {}


def test_twin_boards_are_never_guessed_between(kernel, start):
    first, _ = kernel.plug(ENCODER, "1-1"), kernel.plug(ENCODER, "1-2")
    bench = start("usb:button1")
    assert '"usb:port 1-1 button1" or "usb:port 1-2 button1"' in bench.notice[0]
    assert bench.tap(first, BUTTON1) == []


@pytest.mark.parametrize(
    ("number", "fix"),
    [(errno.EACCES, "usermod -aG input"), (errno.EBUSY, "Close that"), (errno.EIO, "Unplug it")],
)
def test_a_board_that_will_not_open_is_explained_and_tried_again(
    kernel, start, mocker, number, fix
):
    kernel.plug(ENCODER)
    refusal = mocker.patch.object(os, "open", side_effect=OSError(number, ""))
    bench = start("usb:button1")
    mocker.stop(refusal)
    assert fix in bench.notice[0]
    assert bench.notice[1]
    bench.run(300)
    assert bench.troubles == {}


def test_a_seat_can_be_rebound_to_a_board_that_was_not_in_use(kernel, start):
    board = kernel.plug(ENCODER)
    bench = start()
    bench.router.bind(Target(Control.SLAP, 3), UsbInput("button2"))
    bench.run()
    assert bench.tap(board, BUTTON2) == [("SLAP", 3)]


def test_a_buzz_set_needs_no_config_and_no_flipping(kernel, start):
    bench = start()
    buzz = kernel.plug(BUZZ)
    bench.run(1100)
    assert [pad.has_flip_button for pad in bench.router.pads.values()] == [False] * 4
    taps = [bench.tap(buzz, code) for code in (RED1, RED2, RED2 + 1, BLUE1)]
    assert taps == [[("SLAP", 1)], [("SLAP", 2)], [], [("MENU", 0)]]


def test_buzz_lamps_follow_the_seats_even_across_a_replug(kernel, start):
    buzz = kernel.plug(BUZZ)
    bench = start()
    for seats in ({1, 3}, {2}):
        bench.router.light(seats)
        assert buzz.lit() == seats
    buzz.unplug()
    bench.run()
    assert bench.notice == ("The Buzz set is unplugged. Plug it back in.", True)
    buzz = kernel.plug(BUZZ, "1-4")
    bench.run(300)
    assert (buzz.lit(), bench.troubles) == ({2}, {})


def test_a_buzz_set_that_is_put_away_is_given_up(kernel, start):
    buzz = kernel.plug(BUZZ)
    bench = start()
    buzz.unplug()
    bench.run(119_000)
    assert bench.notice[1]
    bench.run(2000)
    assert (bench.troubles, bench.router.pads) == ({}, {})


@pytest.mark.parametrize("played", [False, True])
def test_a_buzz_set_beside_other_pads_is_missed_only_if_it_was_played(kernel, start, played):
    buzz, _ = kernel.plug(BUZZ), kernel.plug(ENCODER, "1-3")
    bench = start(*(f"usb:button{n}" for n in (1, 2, 3, 4)))
    if played:
        assert bench.tap(buzz, RED2) == [("SLAP", 2)]
    buzz.unplug()
    bench.run()
    assert bool(bench.troubles) == played


def test_a_buzz_set_in_the_config_does_only_what_that_says(kernel, start):
    buzz = kernel.plug(BUZZ)
    bench = start("usb:red2")
    assert bench.tap(buzz, RED1, RED2) == [("SLAP", 1)]
    bench.router.light({1})
    assert buzz.lit() == {2}


def test_a_lamp_is_lit_once_udev_allows_it_and_put_out_at_the_end(kernel, mocker):
    buzz = kernel.plug(BUZZ)
    with ExitStack() as stack:
        bench = Bench(stack, kernel.clock, hardware())
        refusal = mocker.patch("pathlib.Path.write_text", side_effect=PermissionError)
        bench.router.light({4})
        mocker.stop(refusal)
        bench.run(1100)
        assert buzz.lit() == {4}
    assert buzz.lit() == set()


def test_the_race_window_widens_for_a_slow_board_that_turns_up_late(kernel, start):
    bench = start("usb:button1", "usb:button2")
    kernel.plug(ENCODER, interval="32ms")
    bench.run(300)
    assert bench.router.race_window_us > 32_000
