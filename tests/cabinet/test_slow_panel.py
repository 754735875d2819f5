"""The whole cabinet on the real ILI9341 driver, over a bus that takes 100 ms for every frame."""

import queue
import threading
from contextlib import ExitStack, closing
from typing import NamedTuple

import pytest
from gpiozero.pins.mock import MockFactory

from ratscrew_pi.clock import VirtualClock
from ratscrew_pi.display.outputs import open_output
from ratscrew_pi.hardware import OutputKind, ScreenConfig
from ratscrew_pi.testing import MockCabinet
from tests.display.outputs.devices import PATIENCE_S, plug_in_module, rgb

FRAME_US = 100_000
SIZE = (320, 240)


class Transfer(NamedTuple):
    ends_us: int
    token: int | None
    bytes_before: int


class SlowBus(VirtualClock):
    """A clock that keeps the panel's worker inside each transfer until its time has passed."""

    def __init__(self, module, pins):
        super().__init__()
        self.module = module
        self.transfer = None
        self.output = open_output(ScreenConfig(OutputKind.ILI9341), self, pins)
        self._real_present, self.output.present = self.output.present, self._present
        self._news = queue.SimpleQueue()
        self._flowing = threading.Event()
        module.before_pixels = self._hold

    def sleep_until(self, at_us):
        if self.transfer and at_us >= self.transfer.ends_us:
            super().sleep_until(self.transfer.ends_us)
            self._flowing.set()
            assert self._news.get(timeout=PATIENCE_S) == "done"
            self._flowing.clear()
            self.transfer = None
        else:
            super().sleep_until(at_us)

    def wake(self):
        self._news.put("done")

    def close(self):
        self._flowing.set()
        self.output.close()

    def _present(self, changed, token):
        transfer = Transfer(self.now_us() + FRAME_US, token, self.module.bytes_sent)
        self._real_present(changed, token)
        if changed and self._news.get(timeout=PATIENCE_S) == "held":
            self.transfer = transfer

    def _hold(self):
        if not self._flowing.is_set():
            self._news.put("held")
            assert self._flowing.wait(PATIENCE_S)


@pytest.fixture
def bus(mocker):
    pins = MockFactory()
    with closing(SlowBus(plug_in_module(mocker, pins, SIZE), pins)) as bus:
        mocker.patch("ratscrew_pi.testing.VirtualClock", return_value=bus)
        mocker.patch("ratscrew_pi.testing.OffscreenOutput", return_value=bus.output)
        yield bus
    pins.reset()


@pytest.fixture
def deal(bus):
    with ExitStack() as stack:

        def deal(*hands, layout="upright", **rules):
            cabinet = stack.enter_context(MockCabinet(layout=layout))
            cabinet.deal(*hands, **rules)
            cabinet.wait(1000)
            return cabinet

        yield deal


def flip_until_on_its_way(cabinet, bus, seat):
    """Returns the transfer that carries the card's face, and the ms that it has left."""
    cabinet.flip(seat)
    for _ in range(100):
        cabinet.wait(10)
        if bus.transfer and bus.transfer.token is not None:
            return bus.transfer, (bus.transfer.ends_us - bus.now_us()) / 1000
    pytest.fail("the card was never sent")


def play(cabinet, *seats):
    for seat in seats:
        cabinet.flip(seat)
        cabinet.wait(1000)


def test_a_pair_cannot_be_slapped_until_the_microsecond_after_its_transfer_ends(bus, deal):
    cabinet = deal("5H 9C 2D", "5S 8C 3D", "4C 7D")
    play(cabinet, 1)
    _, left_ms = flip_until_on_its_way(cabinet, bus, 2)
    cabinet.slap(3, after_ms=left_ms - 0.001)
    cabinet.slap(1, after_ms=left_ms + 0.001)
    cabinet.wait(500)
    assert ("wrong", 3) in cabinet.sounds
    assert cabinet.result["piles"] == [1, 0, 0]


@pytest.mark.parametrize(("offset_ms", "piles"), [(-0.001, [0, 1]), (0.001, [0, 0])])
def test_a_pair_can_be_slapped_until_the_card_that_covers_it_has_arrived(
    bus, deal, offset_ms, piles
):
    cabinet = deal("5H 9C 2D", "5S 8C 3D")
    play(cabinet, 1, 2)
    _, left_ms = flip_until_on_its_way(cabinet, bus, 1)
    cabinet.slap(2, after_ms=left_ms + offset_ms)
    cabinet.wait(500)
    assert cabinet.result["piles"] == piles


def test_a_slap_is_judged_while_the_bus_is_still_busy(bus, deal):
    cabinet = deal("5H 9C 2D", "6S 8C 3D")
    play(cabinet, 1)
    transfer, _ = flip_until_on_its_way(cabinet, bus, 2)
    cabinet.slap(1)
    cabinet.wait(1)
    assert bus.transfer is transfer
    assert cabinet.result["under"] == "9C"


@pytest.mark.parametrize("layout", ["upright", "table"])
def test_revealing_a_card_sends_at_most_a_quarter_of_a_frame(bus, deal, layout):
    cabinet = deal("2H 6C QD", "3S 7C 3D", "4C 8D", "5D KH", layout=layout)
    for seat in (1, 2, 3, 4, 1, 2, 3, 4):
        transfer, _ = flip_until_on_its_way(cabinet, bus, seat)
        picture = rgb(cabinet.picture)
        bus.sleep_until(transfer.ends_us)
        assert rgb(bus.module.glass) == picture
        assert bus.module.bytes_sent - transfer.bytes_before <= SIZE[0] * SIZE[1] * 3 / 4
        cabinet.wait(600)
