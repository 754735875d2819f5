"""The real router and merger over the USB driver, from the text of a config."""

import tomllib

from ratscrew_pi.events import Press, Recovered, Trouble
from ratscrew_pi.hal.drivers import open_inputs, windowless
from ratscrew_pi.hal.merge import Merger
from ratscrew_pi.hardware import Calibration
from ratscrew_pi.store.config.read import read_config

BUTTON1, BUTTON2, BUTTON3 = 0x120, 0x121, 0x122
RED1, RED2, BLUE1 = 0x2C0, 0x2C5, 0x2C4
ESC, Q, W, LEFT_CTRL, RIGHT_CTRL, UP = 1, 16, 17, 29, 97, 103


def hardware(*slaps, more=""):
    seats = "".join(f'seat.{n}.slap = "{slap}"\n' for n, slap in enumerate(slaps, 1))
    return read_config(tomllib.loads(seats + more)).hardware


class Bench:
    def __init__(self, stack, clock, hardware, pins=None, **options):
        self.clock = clock
        self.router = open_inputs(
            stack, hardware, pins, clock, Calibration(), windowless(), **options
        )
        self.merger = Merger(self.router.sources)
        self.troubles = {}
        self.run(50)

    def run(self, ms=50):
        """The events of the next while, polling only as often as the driver asks."""
        events, until_us = [], self.clock.now_us() + ms * 1000
        while True:
            batch = self.merger.poll(self.clock.now_us())
            events += batch.events
            if self.clock.now_us() >= until_us:
                break
            self.clock.sleep_until(min(until_us, batch.poll_again_us))
        for event in events:
            if isinstance(event, Trouble):
                self.troubles[event.key] = event
            elif isinstance(event, Recovered):
                self.troubles.pop(event.key, None)
        assert self.merger.stragglers == 0
        return events

    def presses(self, ms=50):
        return [(e.control.name, e.seat) for e in self.run(ms) if isinstance(e, Press)]

    def tap(self, device, *codes):
        """Press them one after another, and let go."""
        for code in codes:
            device.report({code: 1})
        pressed = self.presses()
        device.report(dict.fromkeys(codes, 0))
        return pressed + self.presses()

    @property
    def notice(self):
        [trouble] = self.troubles.values()
        return trouble.message, trouble.pauses
