"""The board under the real loop and engine."""

import time

import pytest

from ratscrew_pi.cabinet.app import App
from ratscrew_pi.cabinet.flow import Flow
from ratscrew_pi.cabinet.loop import Loop
from ratscrew_pi.cabinet.seating import Seating
from ratscrew_pi.cabinet.table import Session
from ratscrew_pi.display.scenes import Player
from ratscrew_pi.engine.cards import parse_cards
from ratscrew_pi.engine.match import Match
from ratscrew_pi.engine.rules import PRESETS
from ratscrew_pi.engine.setup import Setup
from ratscrew_pi.events import Batch, Control, Press
from ratscrew_pi.hal.board import faults
from ratscrew_pi.hal.board.protocol import HEARTBEAT
from ratscrew_pi.store.store import Store
from tests.hal.board.wire import slowing


class Cabinet:
    """Two seats at Slapjack. Seat 1 is about to flip a Jack."""

    def __init__(self, bench):
        players = {seat: Player(seat, f"Seat {seat}", has_flip_button=True) for seat in (1, 2)}
        hands = {1: parse_cards("JS 2S 3S"), 2: parse_cards("4H 5H 6H")}
        self.match = Match(Setup(PRESETS["slapjack"], hands))
        self.app = App(bench.now_us(), Store(None, threaded=False), None, None)
        self._bench = bench
        self.keys = []
        self._loop = Loop(self.app, bench, [bench.board, self], None)
        session = Session(self.match, tuple(players.values()), "Slapjack")
        Flow(self.app, Seating(players), 0).play(session, lead_in_us=0)

    def poll(self, now_us):
        """As a second source, like the Pi's own buttons."""
        keys, self.keys = self.keys, []
        return Batch([Press(now_us + 1, control) for control in keys], now_us)

    def wait_until(self, done):
        give_up_us = self._bench.now_us() + 3_600_000_000
        while not done():
            assert self._bench.now_us() < give_up_us
            self._loop.run(self._bench.now_us() + 20_000)


@pytest.fixture
def cabinet(bench):
    return Cabinet(bench.connect())


def soft_beats_hard(cabinet, bench, fake):
    at_us = bench.now_us() + 400_000
    fake.tap(1, at_us - 300_000, Control.FLIP)
    fake.slap(2, at_us, peak=40, rise_us=1000)
    fake.slap(1, at_us + 200, peak=400, rise_us=250)
    cabinet.wait_until(lambda: cabinet.match.game.taken)
    return cabinet.match.game.taken.seat == 2 and not cabinet.match.game.taken.dead_heat


def test_a_soft_slap_beats_a_later_hard_one(cabinet, bench, fake):
    assert soft_beats_hard(cabinet, bench, fake)


def test_unplugging_pauses_the_game_and_plugging_in_resumes_it(cabinet, bench, fake):
    playing = cabinet.app.mode
    bench.unplug()
    while not bench.board.status().trouble:  # Or virtual hours might pass first.
        time.sleep(0.001)
    cabinet.wait_until(lambda: cabinet.app.mode is not playing)
    assert "Arduino" in cabinet.app.frame().notice
    bench.plug_in()
    cabinet.wait_until(lambda: cabinet.app.mode is playing)
    assert soft_beats_hard(cabinet, bench, fake)


def test_a_board_that_repeats_one_heartbeat_pauses_the_game_and_freezes_nothing(
    cabinet, bench, fake
):
    playing, stuck_us = cabinet.app.mode, bench.now_us()
    bench.to_host = slowing([HEARTBEAT], 0)
    cabinet.wait_until(
        lambda: cabinet.app.mode is not playing or bench.now_us() > stuck_us + 2_000_000
    )
    assert cabinet.app.frame().notice == faults.STUCK
    paused = cabinet.app.frame().scene
    cabinet.keys.append(Control.NEXT)
    pressed_us = bench.now_us()
    cabinet.wait_until(lambda: bench.now_us() > pressed_us + 40_000)
    assert cabinet.app.frame().scene != paused
    cabinet.keys.append(Control.PREVIOUS)
    bench.to_host = lambda data: data
    cabinet.wait_until(lambda: cabinet.app.mode is playing)
    assert soft_beats_hard(cabinet, bench, fake)
