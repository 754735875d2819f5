from contextlib import ExitStack

import pytest
from gpiozero.pins.mock import MockFactory

from ratscrew_pi.display.outputs import open_output
from ratscrew_pi.hardware import ScreenConfig
from tests.display.outputs.devices import WakefulClock


@pytest.fixture
def clock():
    return WakefulClock(1_000)


@pytest.fixture
def pins():
    factory = MockFactory()
    yield factory
    factory.reset()


@pytest.fixture
def open_screen(clock, pins):
    with ExitStack() as opened:

        def open_screen(output, **settings):
            screen = open_output(ScreenConfig(output, **settings), clock, pins)
            opened.callback(screen.close)
            return screen

        yield open_screen


@pytest.fixture
def send(clock):
    def send(output, *changed, token=None):
        output.present(changed, token)
        clock.await_wake()

    return send
