import pygame
import pytest

from ratscrew_pi.events import Control
from ratscrew_pi.hal.keyboard import BUSY_POLL_US, IDLE_POLL_US, SEAT_KEYS, Keyboard


@pytest.fixture(autouse=True)
def video():
    pygame.display.init()
    yield
    pygame.display.quit()


def type_keys(*keys, mod=0):
    for key in keys:
        for kind in (pygame.KEYDOWN, pygame.KEYUP):
            pygame.event.post(pygame.Event(kind, key=pygame.key.key_code(key), mod=mod))


def meanings(batch):
    return [(press.control, press.seat) for press in batch.events]


@pytest.mark.parametrize("seat", SEAT_KEYS)
def test_each_seat_has_the_keys_that_are_shown(seat):
    type_keys(*SEAT_KEYS[seat])
    assert meanings(Keyboard().poll(50_000)) == [(Control.FLIP, seat), (Control.SLAP, seat)]


def test_keys_within_one_poll_keep_their_order_and_the_watermark():
    keyboard = Keyboard()
    watermark_us = keyboard.poll(50_000).watermark_us
    type_keys("l", "f5", "s")
    first, second = keyboard.poll(58_000).events
    assert (first.seat, second.seat) == (2, 1)
    assert watermark_us < first.at_us < second.at_us <= 58_000


def test_it_is_polled_quickly_only_while_in_use():
    keyboard = Keyboard()
    assert keyboard.poll(0).poll_again_us == IDLE_POLL_US
    type_keys("a")
    assert keyboard.poll(10).poll_again_us == 10 + BUSY_POLL_US


def test_closing_the_window_or_ctrl_q_quits():
    pygame.event.post(pygame.Event(pygame.QUIT))
    type_keys("q", mod=pygame.KMOD_LCTRL)
    type_keys("q", "s")
    assert meanings(Keyboard(only={Control.QUIT}).poll(50_000)) == [(Control.QUIT, 0)] * 2
