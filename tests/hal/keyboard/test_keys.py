import os
import sys
import tomllib
from contextlib import ExitStack
from threading import Timer

import pygame
import pytest

from ratscrew_pi.clock import HostClock, VirtualClock
from ratscrew_pi.events import Control, Recovered, Trouble
from ratscrew_pi.hal.drivers import keys_alone, open_inputs
from ratscrew_pi.hal.inputs import Pad
from ratscrew_pi.hal.keyboard import lookout
from ratscrew_pi.hal.keyboard.keys import SEAT_KEYS
from ratscrew_pi.hal.keyboard.lookout import best_lookout
from ratscrew_pi.hal.keyboard.places import NAMES, SCANCODES
from ratscrew_pi.hardware import Calibration
from ratscrew_pi.store.config.read import read_config
from tests.hal.gpio.mock_pins import ClockedFactory
from tests.hal.keyboard.typist import type_keys

S = 1_000_000
QUIT = (Control.QUIT, 0)
AZERTY = {"A": "Q", "Q": "A", "C": "C"}
RUSSIAN = {"A": "Ф", "Q": "Й", "S": "Ы"}


@pytest.fixture(autouse=True)
def video():
    pygame.display.init()
    pygame.event.clear()
    yield
    pygame.display.quit()


@pytest.fixture
def layout(mocker):
    legends = mocker.patch("ratscrew_pi.hal.keyboard.keys.legends")

    def choose(letters):
        legends.return_value = {SCANCODES[place]: letter for place, letter in letters.items()}

    return choose


def opened(config="", pins=None, clock=None):
    hardware = read_config(tomllib.loads(config)).hardware
    return open_inputs(ExitStack(), hardware, pins, clock or VirtualClock(), Calibration())


def meanings(router, now_us=S):
    return [(press.control, press.seat) for press in router.poll(now_us).events]


def tell(*kinds):
    for kind in kinds:
        pygame.event.post(pygame.Event(kind))


@pytest.mark.parametrize("seat", SEAT_KEYS)
def test_each_seat_has_the_keys_that_are_shown(seat):
    router = opened()
    type_keys(router.pads[seat].flip_key, router.pads[seat].slap_key)
    assert meanings(router) == [(Control.FLIP, seat), (Control.SLAP, seat)]


def test_the_places_are_sdls():
    sdl = {"Enter": "RETURN", "Esc": "ESCAPE", "\\": "BACKSLASH", "/": "SLASH", "F12": "F12"}
    sdl |= {"Page-Down": "PAGEDOWN", "Num-Enter": "KP_ENTER", "Num0": "KP_0", "0": "0", "Z": "Z"}
    sdl |= {"Up": "UP", "<": "NONUSBACKSLASH", "Left-Ctrl": "LCTRL", "Right-Alt": "RALT"}
    assert {name: NAMES[getattr(pygame, f"KSCAN_{each}")] for name, each in sdl.items()} == {
        name: name for name in sdl
    }


def test_a_key_goes_by_its_place_and_shows_the_letter_of_the_layout_in_force(layout):
    layout(AZERTY)
    router = opened()
    assert router.pads[1] == Pad(True, "S", "Q")
    type_keys("A", letter="q")
    type_keys("Q", letter="a")
    assert meanings(router) == [(Control.FLIP, 1)]
    layout(RUSSIAN)
    tell(pygame.KEYMAPCHANGED)
    router.poll(2 * S)
    assert router.pads[1] == Pad(True, "Ы", "Ф")


@pytest.mark.parametrize(
    ("letters", "place", "letter", "quits"),
    [(AZERTY, "A", "q", True), (AZERTY, "Q", "a", False), (RUSSIAN, "Q", "й", True)],
)
def test_ctrl_q_quits_on_any_layout(layout, letters, place, letter, quits):
    layout(letters)
    type_keys(place, letter=letter, mod=pygame.KMOD_LCTRL)
    assert meanings(opened()) == [QUIT] * quits


def test_two_pads_that_happen_to_be_ctrl_and_c_do_not_quit():
    router = opened('seat.1.slap = "key:left ctrl"\nseat.2.slap = "key:c"')
    type_keys("Left-Ctrl", "C", "Q", mod=pygame.KMOD_LCTRL)
    assert meanings(router) == [(Control.SLAP, 1), (Control.SLAP, 2), QUIT]


def test_an_onlooker_can_only_quit():
    tell(pygame.QUIT)
    type_keys("S")
    assert meanings(keys_alone(VirtualClock(), only={Control.QUIT})) == [QUIT]


def test_any_key_can_be_given_to_any_seat_or_the_menu():
    router = opened(
        'seat.1 = {slap = "key:Enter", flip = "key:K"}\nseat.4.slap = "none"\nmenu.pin = "key:P"'
    )
    assert router.pads == {1: Pad(True, "Enter", "K"), 2: Pad(False, "L"), 3: Pad(True, "B", "V")}
    type_keys("Enter", "K", "P", "S", "Space", "A")
    assert meanings(router) == [(Control.SLAP, 1), (Control.FLIP, 1), (Control.MENU, 0)]


def test_keys_that_arrive_together_keep_their_order_and_say_so():
    router = opened()
    watermark_us = router.poll(S).watermark_us
    type_keys("L", "S")
    first, second = router.poll(2 * S).events
    type_keys("B", "Y")
    third, fourth = router.poll(2 * S).events
    type_keys("S")
    (alone,) = router.poll(3 * S).events
    assert [press.seat for press in (first, second, third, fourth)] == [2, 1, 3, 4]
    assert watermark_us < first.at_us < second.at_us < third.at_us < fourth.at_us
    assert second.bunched_with(first)
    assert (alone.at_us, alone.bunched) == (3 * S, False)


def test_the_clock_watches_for_keys_only_while_they_are_in_use(mocker):
    clock = mocker.Mock()
    router = opened(clock=clock)
    router.poll(0)
    clock.watch.assert_not_called()
    type_keys("A")
    router.poll(S)
    (watching,) = clock.watch.call_args.args
    assert not watching.wait(0)
    type_keys("A")
    assert watching.wait(0)
    router.poll(2 * S)
    router.poll(62 * S)
    clock.watch.assert_called_with(None)


@pytest.fixture
def focused(mocker):
    return mocker.patch("pygame.key.get_focused", return_value=True)


def losing_focus(router, focused):
    router.poll(0)
    focused.return_value = False
    return router.poll(S).events


@pytest.mark.parametrize("by_a_key", [False, True])
def test_losing_focus_pauses_until_it_or_any_key_comes_back(focused, by_a_key):
    router = opened()
    (trouble,) = losing_focus(router, focused)
    assert isinstance(trouble, Trouble)
    assert trouble.pauses
    focused.return_value = not by_a_key
    type_keys(*["F5"] * by_a_key)
    assert router.poll(2 * S).events == [Recovered(2 * S, trouble.key)]
    assert not router.poll(3 * S).events


def test_focus_is_no_matter_if_it_never_came(focused):
    focused.return_value = False
    assert not losing_focus(opened(), focused)


def test_focus_is_no_matter_if_no_seat_is_on_the_keyboard(focused):
    assert not losing_focus(opened(pins=ClockedFactory(VirtualClock())), focused)


def test_focus_is_no_matter_on_a_console(mocker, focused):
    mocker.patch("pygame.display.get_driver", return_value="KMSDRM")
    assert not losing_focus(opened(), focused)


@pytest.mark.parametrize("driver", ["x11", "kmsdrm", "with no way into SDL"])
@pytest.mark.parametrize("ending", ["key", "wake"])
def test_a_key_or_a_wake_ends_a_long_sleep(mocker, driver, ending):
    mocker.patch("pygame.display.get_driver", return_value=driver)
    if " " in driver:
        mocker.patch.object(lookout, "_sdl", side_effect=OSError)
    clock = HostClock()
    with ExitStack() as stack:
        clock.watch(best_lookout(clock, stack))
        assert wakes_early(clock, clock.wake if ending == "wake" else lambda: type_keys("S"))


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has event files")
def test_on_a_console_a_keyboard_that_is_plugged_in_later_wakes_it(mocker, tmp_path):
    mocker.patch.object(lookout, "NODES", tmp_path)
    clock = HostClock()
    with ExitStack() as stack:
        clock.watch(best_lookout(clock, stack))
        clock.sleep_until(clock.now_us() + 20_000)
        os.mkfifo(tmp_path / "event3")
        kernel = stack.enter_context((tmp_path / "event3").open("r+b", buffering=0))
        assert wakes_early(clock, lambda: kernel.write(b"key"))


def wakes_early(clock, cause):
    until_us = clock.now_us() + 20 * S
    Timer(0.05, cause).start()
    clock.sleep_until(until_us)
    return clock.now_us() < until_us - S
