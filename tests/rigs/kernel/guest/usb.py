"""The USB driver over uinput, then `ratscrew play` with no config and a Buzz set."""

import json
import os
import random
import signal
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from dataclasses import asdict
from queue import SimpleQueue
from unittest.mock import patch

from ratscrew_pi.cabinet.modes.play import PlayMode
from ratscrew_pi.cabinet.modes.waiting import RepairMode
from ratscrew_pi.cli.main import main
from ratscrew_pi.clock import HostClock
from ratscrew_pi.engine.cards import parse_cards
from ratscrew_pi.engine.facts import Landed, Taken
from ratscrew_pi.events import Press, Recovered, Trouble
from ratscrew_pi.hal.drivers import open_inputs, windowless
from ratscrew_pi.hal.merge import Merger
from ratscrew_pi.hal.usb.evdev import EventFile
from ratscrew_pi.hal.usb.sysfs import plugged_in
from ratscrew_pi.hardware import Calibration
from ratscrew_pi.store.config.read import read_config

from .hands import PATIENCE_S, wait_for
from .usb_devices import EV_ABS, Board, BuzzSet, load_modules

RACES = 40
START_S = 300
"""On a loaded host, the emulated game is slow to deal."""
BUTTON1, BUTTON2, BUTTON3, LEFT_CTRL = 0x120, 0x121, 0x122, 29
SLAPS = ("port a button1", "port a button2", "port b button1", "d209:0301 key-left-ctrl")
CONFIG = {
    "seat": {str(seat): {"slap": f"usb:{slap}"} for seat, slap in enumerate(SLAPS, 1)},
    "menu": {"pin": "usb:port b stick-up"},
}


def encoder(port):
    return Board("0079:0006", port, range(BUTTON1, BUTTON1 + 12), axes=(0, 1))


def keyboard(product, port):
    return Board(product, port, range(1, 128), repeats=True)


class Trials:
    def __init__(self, stack):
        self.a, self.b = encoder("a"), encoder("b")
        self.keys, self.ordinary = keyboard("d209:0301", "c"), keyboard("046d:c31c", "d")
        self.clock, hardware = HostClock(), read_config(CONFIG).hardware
        router = open_inputs(stack, hardware, None, self.clock, Calibration(), windowless())
        self.merger = Merger(router.sources)
        self.settle()

    def settle(self):
        """Every event, once the buttons are past bouncing."""
        events, until_us = [], self.clock.now_us() + 40_000
        while True:
            batch = self.merger.poll(self.clock.now_us())
            events += batch.events
            if batch.watermark_us >= until_us:
                return events
            time.sleep(0.005)

    def pressed(self):
        presses = [event for event in self.settle() if isinstance(event, Press)]
        return [[each.seat, each.at_us + each.uncertainty_us] for each in presses]

    def races(self):
        lots, run = random.Random(9), []
        pads = {1: (self.a, BUTTON1), 2: (self.a, BUTTON2), 3: (self.b, BUTTON1)}
        pads[4] = (self.keys, LEFT_CTRL)
        for _ in range(RACES):
            seats = lots.sample(list(pads), len(pads))
            written = [pads[seat][0].report({pads[seat][1]: 1}) for seat in seats]
            for board, code in pads.values():
                board.report({code: 0})
            run.append({"seats": seats, "written": written, "pressed": self.pressed()})
        return run

    def one_report(self):
        self.a.report({BUTTON2: 1, BUTTON1: 1})
        self.a.report({BUTTON2: 0, BUTTON1: 0})
        return [asdict(press) | {"control": press.control.name} for press in self.settle()]

    def stick(self):
        self.b.report({0: 0, 1: 0}, EV_ABS)
        return [press.control.name for press in self.settle()]

    def typing(self):
        """Hold a key on each keyboard until it repeats, while another program listens."""
        paths = {device.port: device.nodes[0].path for device in plugged_in()}
        others = [EventFile(paths[port]) for port in "cd"]
        for value, hold_s in ((1, 0.5), (0, 0)):
            for board in (self.keys, self.ordinary):
                board.report({LEFT_CTRL: value})
            time.sleep(hold_s)
        overheard = [bool(other.read()) for other in others]
        return {"seats": [seat for seat, _ in self.pressed()], "overheard": overheard}

    def overflow(self):
        for count in range(1000):
            self.a.report({BUTTON3: count % 2})
        return [type(event).__name__ for event in self.settle()]

    def replugging(self):
        self.a.unplug()
        [trouble] = wait_for(self.settle)
        assert isinstance(trouble, Trouble)
        self.b.report({BUTTON1: 1})
        meanwhile = self.pressed()
        self.a = encoder("a")
        [recovered] = wait_for(self.settle)
        assert isinstance(recovered, Recovered)
        self.a.report({BUTTON2: 1})
        seats = [seat for seat, _ in meanwhile + self.pressed()]
        return {"notice": trouble.message, "pauses": trouble.pauses, "seats": seats}


def try_the_driver():
    with ExitStack() as stack:
        trials = Trials(stack)
        names = ("races", "one_report", "stick", "typing", "overflow", "replugging")
        return {name: getattr(trials, name)() for name in names}


class Family:
    """They play on another thread, and watch through methods that run unchanged."""

    def __init__(self, stack):
        self.buzz, self._facts = BuzzSet(), SimpleQueue()
        self._notices = SimpleQueue()
        self.buzz.plug_in()
        watchers = {
            (PlayMode, "note"): lambda _, fact: self._facts.put(fact),
            (RepairMode, "enter"): lambda mode: self._notices.put(mode.scene().text),
        }
        for (owner, name), watcher in watchers.items():
            stack.enter_context(patch.object(owner, name, _watched(getattr(owner, name), watcher)))

    def play(self):
        try:
            self._facts.get(timeout=START_S)
            seen = {"alone": self._slap(3), "together": self._slap(1, 2)}
            self.buzz.unplug()
            seen["notice"] = self._notices.get(timeout=PATIENCE_S)
            self._facts = SimpleQueue()
            self.buzz.plug_in()
            return seen | {"after": self._slap(4)}
        finally:
            os.kill(os.getpid(), signal.SIGTERM)

    def _slap(self, *handsets):
        self._next(Landed)
        time.sleep(0.3)  # No hand is quicker.
        self.buzz.hold_red(*handsets)
        taken = self._next(Taken)
        self.buzz.hold_red()
        lamps = wait_for(lambda: taken.seat in (lit := self.buzz.lit()) and lit)
        return {"seat": taken.seat, "dead heat": taken.dead_heat, "lamps": sorted(lamps)}

    def _next(self, kind):
        while not isinstance(fact := self._facts.get(timeout=PATIENCE_S), kind):
            pass
        return fact


def _watched(method, watcher):
    def watched(*arguments):
        method(*arguments)
        watcher(*arguments)

    return watched


def all_jacks(rules, seats, leader, seed):
    return dict.fromkeys(seats, parse_cards("JS JH JD JC") * 3)


def play_with_a_buzz_set():
    flags = ["--preset=slapjack", "--humans=4", "--size=480x320", "--data-dir=/dev/shm/data"]
    with ExitStack() as stack:
        stack.enter_context(patch("ratscrew_pi.cabinet.seating.fresh_deal", all_jacks))
        played = ThreadPoolExecutor().submit(Family(stack).play)
        status = main(["play", "--headless", *flags])
    interval_us = next(d.nodes[0].interval_us for d in plugged_in() if d.product == "054c:0002")
    return played.result() | {"status": status, "interval_us": interval_us}


load_modules()
print(json.dumps(try_the_driver() | {"buzz": play_with_a_buzz_set()}))
