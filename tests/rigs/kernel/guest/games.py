"""`ratscrew play` itself, played by the simulated hands, who watch the facts that it reports."""

import json
import os
import random
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from queue import SimpleQueue
from unittest.mock import patch

import ratscrew_pi
from ratscrew_pi.cabinet.modes.play import PlayMode
from ratscrew_pi.cli.main import main
from ratscrew_pi.display.outputs.offscreen import OffscreenOutput
from ratscrew_pi.engine.cards import JACK, parse_cards
from ratscrew_pi.engine.facts import Dealt, Landed, Taken, Verdict
from ratscrew_pi.hal.merge import Merger
from ratscrew_pi.hardware import FLIP_PINS, SLAP_PINS

from .hands import PATIENCE_S, Hands, bouncing, draw_race, now_us, wait_for

RACES = 300
SEAT_OF = {pin: seat for seat, pin in SLAP_PINS.items()}
DATA = "--data-dir=/dev/shm/data"


@contextmanager
def watching(owner, name, watcher):
    """Call `watcher` after each call of a method, which itself runs unchanged."""
    method = getattr(owner, name)

    def watched(*arguments):
        result = method(*arguments)
        watcher(*arguments)
        return result

    with patch.object(owner, name, watched):
        yield


class Session:
    """The command runs on the main thread, and a script on another."""

    def __init__(self, hands):
        self.hands = hands
        self.frames = self.stragglers = 0
        self._facts = SimpleQueue()
        self._released_us = {}

    def play(self, script, *flags):
        config = Path(__file__).with_name("cabinet.toml")
        with (
            watching(PlayMode, "note", self._note),
            watching(OffscreenOutput, "present", self._count_frame),
            watching(Merger, "poll", self._count_stragglers),
        ):
            played = ThreadPoolExecutor().submit(self._follow, script)
            status = main(
                ["play", "--headless", "--preset=brisk", f"--config={config}", DATA, *flags]
            )
        counts = {"status": status, "frames": self.frames, "stragglers": self.stragglers}
        return counts | played.result()

    def next(self, kind):
        while not isinstance(fact := self._facts.get(timeout=PATIENCE_S), kind):
            pass
        return fact

    def host_us(self, fact):
        return self._mode.epoch_us + fact.at_us

    def press(self, moves, then):
        """Hold the buttons down until `then` returns, and let them go noisily."""
        pins = {pin for _, pin, _ in moves}
        wait_for(lambda: all(now_us() - self._released_us.get(pin, 0) > 50_000 for pin in pins))
        written = self.hands.move(moves)
        outcome = then()
        self.hands.move([move for pin in pins for move in bouncing(pin, False)])
        self._released_us |= dict.fromkeys(pins, now_us())
        return written, outcome

    def flip(self):
        pin = FLIP_PINS[self.game.turn]
        return self.press(bouncing(pin, True), lambda: self.next(Landed))[1]

    def slap(self, seat, kind):
        return self.press(bouncing(SLAP_PINS[seat], True), lambda: self.next(kind))[1]

    def _follow(self, script):
        try:
            dealt = self.next(Dealt)
            wait_for(lambda: now_us() > self.host_us(dealt))
            return script(self)
        except BaseException:
            os.kill(os.getpid(), signal.SIGTERM)
            raise

    def _note(self, mode, fact):
        # The view is taken here, since only the loop's own thread may touch the match.
        self._mode, self.game = mode, mode.match.view
        self._facts.put(fact)

    def _count_frame(self, *_):
        self.frames += 1

    def _count_stragglers(self, merger, _):
        self.stragglers = merger.stragglers


def races(session):
    def photo_finish():
        verdicts = [session.next(Verdict) for _ in range(2)]
        wait_for(lambda: not session.game.pile)
        return verdicts, session.game.finish

    lots, run = random.Random(2), []
    for _ in range(RACES):
        frames = session.frames
        shown_us = session.host_us(session.flip())
        moves = draw_race(lots, SLAP_PINS.values())
        written, (verdicts, finish) = session.press(moves, photo_finish)
        run.append(
            {
                "seats": [SEAT_OF[pin] for _, pin, _ in moves],
                "written": written,
                "rulings": [verdict.ruling for verdict in verdicts],
                "winner": finish.taken.seat,
                "dead heat": finish.taken.dead_heat,
                "hands": [[each.seat, shown_us + each.reaction_us] for each in finish.entries],
                "frames": session.frames - frames,
            }
        )
    os.kill(os.getpid(), signal.SIGTERM)
    return {"races": run}


def slapjack(session):
    """Seat 1 takes every Jack, and seat 2 slaps the first card that is not one."""
    flips, jacks, mistake = 0, 0, None
    while not session.game.ended:
        flips += 1
        if session.flip().card.rank == JACK:
            jacks += 1
            session.slap(1, Taken)
        elif mistake is None:
            mistake = session.slap(2, Verdict)
    return {"flips": flips, "jacks": jacks, "mistake": [mistake.ruling, mistake.penalty.paid]}


def ratscrew(*words):
    return subprocess.check_output([Path(sys.executable).with_name("ratscrew"), *words], text=True)


def all_jacks(rules, seats, leader, seed):
    return dict.fromkeys(seats, parse_cards("JS JH JD JC") * 25)


def play_both():
    hands = Hands()
    with patch("ratscrew_pi.cabinet.seating.fresh_deal", all_jacks):
        raced = Session(hands).play(races, "--humans=4")
    game = Session(hands).play(slapjack, "--humans=2", "--seed=1")
    saved = Path("/dev/shm/game.toml")
    saved.write_text(ratscrew("export", "last", DATA))
    game["saved"] = json.loads(ratscrew("replay", saved, "--json"))
    print(json.dumps({"package": ratscrew_pi.__file__, "raced": raced, "game": game}))


play_both()
