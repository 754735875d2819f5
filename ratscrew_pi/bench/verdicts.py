"""How soon is a slap answered? In real time, from a GPIO edge to the frame with its verdict."""

import queue
import threading
import time
from contextlib import ExitStack, closing
from pathlib import Path
from random import Random
from statistics import median

from gpiozero.pins.mock import MockFactory

from ratscrew_pi.bench.tools import FRAME_US, Figures, Watched, p99
from ratscrew_pi.cabinet.app import App
from ratscrew_pi.cabinet.flow import Flow
from ratscrew_pi.cabinet.loop import Loop
from ratscrew_pi.cabinet.seating import RACE_WINDOW_US, Seating
from ratscrew_pi.cabinet.table import Session
from ratscrew_pi.clock import Clock, HostClock
from ratscrew_pi.display.outputs import open_output
from ratscrew_pi.display.renderer import Renderer
from ratscrew_pi.display.scenes import Frame, Player, TableScene
from ratscrew_pi.engine.cards import JACK, SUITS, Card
from ratscrew_pi.engine.facts import Taken
from ratscrew_pi.engine.match import Match
from ratscrew_pi.engine.rules import Rules
from ratscrew_pi.engine.setup import Setup
from ratscrew_pi.hal.gpio import GpioPads
from ratscrew_pi.hal.keyboard import Keyboard
from ratscrew_pi.hardware import SEATS, SLAP_PINS, Hardware
from ratscrew_pi.store.store import Store

_RULES = Rules(("jack",), chances=(), lockout_ms=0, collect_ms=0, auto_flip_ms=1)
_PATIENCE_US = 5_000_000


def measure(count: int, folder: Path) -> Figures:
    clock, hardware = HostClock(), Hardware()
    with ExitStack() as stack:
        pins = stack.enter_context(closing(MockFactory()))
        pads = stack.enter_context(closing(GpioPads(hardware, pins, clock)))
        output = stack.enter_context(closing(open_output(hardware.screen, clock, None)))
        store = stack.enter_context(closing(Store(folder)))
        app = App(clock.now_us(), store, speaker=None, lamps=None)
        seating = Seating({seat: Player(seat, f"Player {seat}") for seat in SEATS})
        Flow(app, seating, seed=0).play(_jacks(seating, count))
        hands = stack.enter_context(closing(_Hands(pins, clock, app, count)))
        display = Watched(Renderer(output, hardware.screen.layout), hands.see)
        Loop(app, clock, [pads, Keyboard()], display).run(clock.now_us() + count * _PATIENCE_US)
    frames = [latency_us / FRAME_US for latency_us in hands.latencies_us]
    if len(frames) < count:
        raise KeyboardInterrupt  # The window was closed.
    return {"verdict_p99_frames": p99(frames), "verdict_median_frames": median(frames)}


def _jacks(seating: Seating, count: int) -> Session:
    hands = {seat: (Card(JACK, SUITS[seat - 1]),) * min(13, count + 1) for seat in SEATS}
    setup = Setup(
        _RULES, hands, auto_flip=frozenset(SEATS), live=True, race_window_us=RACE_WINDOW_US
    )
    return Session(Match(setup), tuple(seating.pads.values()), "Benchmark")


class _Hands:
    """Slaps each card from another thread, as an interrupt would, and times the answer."""

    def __init__(self, pins: MockFactory, clock: Clock, app: App, count: int) -> None:
        self.latencies_us: list[int] = []
        self._pins = pins
        self._clock = clock
        self._app = app
        self._count = count
        self._taken: Taken | None = None
        self._cued = False
        self._edge_us = 0
        self._cues: queue.SimpleQueue[int] = queue.SimpleQueue()
        self._thread = threading.Thread(target=self._slap, daemon=True)
        self._thread.start()

    def see(self, frame: Frame, _seconds: float) -> None:
        if not isinstance(frame.scene, TableScene):
            return
        game = frame.scene.game
        if game.taken is not self._taken:
            self.latencies_us.append(self._clock.now_us() - self._edge_us)
            self._taken, self._cued = game.taken, False
            if len(self.latencies_us) == self._count:
                self._app.stop()
        elif game.pile and not self._cued:
            self._cued = True
            self._cues.put(SEATS[len(self.latencies_us) % len(SEATS)])

    def close(self) -> None:
        self._cues.put(0)
        self._thread.join()

    def _slap(self) -> None:
        random = Random(0)
        while seat := self._cues.get():
            time.sleep(random.uniform(0, FRAME_US / 1e6))
            pin = self._pins.pin(SLAP_PINS[seat])
            self._edge_us = self._clock.now_us()
            pin.drive_low()
            pin.drive_high()
