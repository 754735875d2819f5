"""A cabinet has no terminal, so what stops it from starting goes on its screen as well."""

import argparse
import sys
from contextlib import ExitStack, suppress

from ratscrew_pi.cabinet.loop import Loop
from ratscrew_pi.cabinet.stage import Stage
from ratscrew_pi.cabinet.waiting import StillScreen
from ratscrew_pi.cli import devices
from ratscrew_pi.clock import HostClock
from ratscrew_pi.display.renderer import Renderer
from ratscrew_pi.display.scenes import MessageScene
from ratscrew_pi.errors import UserError
from ratscrew_pi.hal import system
from ratscrew_pi.hal.gpio.pins import on_a_pi
from ratscrew_pi.hal.keyboard import Keyboard
from ratscrew_pi.hardware import Hardware
from ratscrew_pi.store.config import screen_for_errors
from ratscrew_pi.store.memory import Memory

SHOW_S = 60


def show_error(message: str, args: argparse.Namespace) -> None:
    screen = screen_for_errors(args.config)
    cabinet = system.can_power_off() or on_a_pi()
    unread = cabinet and not args.headless and not sys.stderr.isatty()
    if not unread and not args.screenshot:
        return
    seconds = min(SHOW_S, SHOW_S if args.seconds is None else args.seconds) if unread else 0
    # If the screen is itself the trouble, the message still reaches the journal.
    with suppress(UserError), ExitStack() as stack:
        clock, watchdog = HostClock(), system.Watchdog()
        pins = devices.open_pins_for_screen(stack, Hardware(screen=screen))
        output = devices.open_screen(stack, screen, clock, pins, headless=not unread)
        stage = Stage(clock.now_us(), Memory(None, threaded=False), speaker=None, lamps=None)
        scene = MessageScene("Cannot start", message, hint="Mend that, then switch off and on")
        stage.go(StillScreen(stage, scene, pressed=lambda _: stage.stop()))
        stack.enter_context(devices.stopping_on_signals(stage.stop, clock))
        loop = Loop(stage, clock, [Keyboard()], Renderer(output, screen.layout), watchdog.feed)
        watchdog.ready()
        loop.run(clock.now_us() + round(seconds * 1e6))
        if args.screenshot:
            devices.save_picture(output, args.screenshot)
