"""The GPIO driver on mock pins, polled as the loop polls it."""

from ratscrew_pi.hal.driver import Context
from ratscrew_pi.hal.gpio.driver import GpioDriver
from ratscrew_pi.hal.gpio.pads import GpioPads
from ratscrew_pi.hal.router import Router
from ratscrew_pi.hardware import SLAP_PINS, Hardware, PadKind, PinInput, SeatWiring

from .mock_pins import ClockedFactory, ScriptedClock

MS, S = 1000, 1_000_000


def routed(hardware, pins, clock):
    """The driver, and a router that gives its presses their seats."""
    router = Router(hardware)
    pads = GpioPads(Context(hardware, clock, pins=pins, uses=router.uses))
    router.connect([(GpioDriver(), pads)])
    return pads, router


class Bench:
    """The driver under a loop that polls only when it is woken or asked to."""

    def __init__(self, kind=PadKind.BUTTON, active_high=False, seats=None, pins=ClockedFactory):
        self.pad = {seat: PinInput(pin, kind, active_high) for seat, pin in SLAP_PINS.items()}
        seats = seats or {seat: SeatWiring(slap=pad) for seat, pad in self.pad.items()}
        self.clock = ScriptedClock()
        self.pins = pins(self.clock)
        self.pads, self.router = routed(Hardware(seats), self.pins, self.clock)
        self.polls = []

    def run(self, until_us):
        events = []
        while True:
            now_us = self.clock.now_us()
            batch = self.router.poll(now_us)
            self.polls.append((now_us, batch))
            events += batch.events
            if now_us >= until_us:
                return events
            assert batch.poll_again_us is None or batch.poll_again_us > now_us
            self.clock.sleep_until(min(until_us, batch.poll_again_us or until_us))

    def slaps(self, until_us):
        return [(press.at_us, press.seat) for press in self.run(until_us)]
