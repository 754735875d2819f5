"""`ratscrew replay --watch`: a game file on the cabinet's own screen."""

from collections.abc import Set
from contextlib import ExitStack, closing
from pathlib import Path

from ratscrew_pi.cabinet.app import App
from ratscrew_pi.cabinet.loop import Loop
from ratscrew_pi.cabinet.replay import ReplayMode
from ratscrew_pi.cabinet.table import DEAL_US
from ratscrew_pi.cli import devices
from ratscrew_pi.clock import HostClock
from ratscrew_pi.display.renderer import Renderer
from ratscrew_pi.engine.match import Match
from ratscrew_pi.events import Control
from ratscrew_pi.hal.keyboard import Keyboard
from ratscrew_pi.hal.sound import open_speaker
from ratscrew_pi.store.config import load_config
from ratscrew_pi.store.game_file import GameFile
from ratscrew_pi.store.store import Store

_ONLOOKERS_KEYS: Set[Control] = {Control.MENU, Control.QUIT}


def watch(file: GameFile, config: Path | None) -> Match | None:
    """None if the viewer stopped it early."""
    clock, hardware = HostClock(), load_config(config).hardware
    with ExitStack() as stack:
        pins = devices.open_pins_for_screen(stack, hardware)
        output = devices.open_screen(stack, hardware.screen, clock, pins, headless=False)
        speaker = stack.enter_context(closing(open_speaker(hardware.sound)))
        app = App(clock.now_us(), Store(None, threaded=False), speaker, lamps=None)
        screen = ReplayMode(app, file, lead_in_us=DEAL_US)
        app.go(screen)
        stack.enter_context(devices.stopping_on_signals(app.stop, clock))
        sources = screen.source(), Keyboard(only=_ONLOOKERS_KEYS)
        Loop(app, clock, sources, Renderer(output, hardware.screen.layout)).run()
    return screen.match if screen.played_out else None
