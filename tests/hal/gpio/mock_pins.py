"""gpiozero's mock pins on virtual time, with contacts that bounce and piezos that ring."""

import heapq
from functools import partial
from itertools import accumulate, count

from gpiozero.pins.mock import MockFactory, MockPin
from gpiozero.pins.pi import PiPin

from ratscrew_pi.clock import VirtualClock
from ratscrew_pi.hardware import PadKind

BOUNCE_US = (0, 120, 300, 80, 1500, 700, 2400)
"""The gaps before a contact's edges. An odd number, so that it ends where it was going."""

FORMS = {
    "as it happened": (True, False),
    "one edge": (False, None),
    "stamp overwritten": (None, False),
    "both read late": (False, False),
    "both alike": (True, True),
}
"""How each of a spike's edges may be reported: at the spike's level, at the other, or never."""


class ScriptedClock(VirtualClock):
    """Things happen while its sleeper sleeps, and only `wake` tells the sleeper so."""

    def __init__(self, start_us=0):
        super().__init__(start_us)
        self._script = []
        self._order = count()
        self._woken = False

    def at(self, at_us, action):
        heapq.heappush(self._script, (at_us, next(self._order), action))

    def sleep_until(self, at_us):
        while not self._woken and self._script and self._script[0][0] <= at_us:
            due_us, _, action = heapq.heappop(self._script)
            super().sleep_until(due_us)
            action()
        if not self._woken:
            super().sleep_until(at_us)
        self._woken = False

    def wake(self):
        self._woken = True


class ClockedPin(MockPin):
    delay_us = 0
    """From an edge's stamp to its callback. Needs a `ScriptedClock`."""
    loses_edges = False

    def _call_when_changed(self):
        report = partial(PiPin._call_when_changed, self, self.factory.ticks(), self.state)
        if self.delay_us:
            self.factory.clock.at(self.factory.clock.now_us() + self.delay_us, report)
        elif not self.loses_edges:
            report()


class ClockedFactory(MockFactory):
    """Stamps edges with `clock`, as the kernel stamps them with the host's."""

    def __init__(self, clock):
        super().__init__(pin_class=ClockedPin)
        self.clock = clock

    def ticks(self):
        return self.clock.now_us() / 1e6

    def drive(self, pad, active):
        pin = self.pin(pad.pin)
        (pin.drive_high if active == pad.active_high else pin.drive_low)()

    def toggle(self, pad, at_us, gaps_us, first=True):
        """Script an edge after each gap, starting with one to the level `first`."""
        for i, after_us in enumerate(accumulate(gaps_us)):
            self.clock.at(at_us + after_us, partial(self.drive, pad, first == (i % 2 == 0)))

    def misreport(self, pad, active, label):
        """Move the line now, and report the edge with this label. None loses it."""
        pin = self.pin(pad.pin)
        pin._change_state(active == pad.active_high)
        if label is not None:
            PiPin._call_when_changed(pin, self.ticks(), label == pad.active_high)

    def spike(self, pad, at_us, width_us=40, form="as it happened", to=True):
        for after_us, active, label in zip((0, width_us), (to, not to), FORMS[form], strict=True):
            told = None if label is None else label == to
            self.clock.at(at_us + after_us, partial(self.misreport, pad, active, told))

    def hit(self, pad, at_us, hold_us=80_000):
        """Script a button that bounces going down and coming up, or a piezo ringing for 115 ms."""
        if pad.kind is PadKind.PIEZO:
            self.toggle(pad, at_us, [0, 2200, *[9000, 400] * 12])
        else:
            self.toggle(pad, at_us, BOUNCE_US)
            self.toggle(pad, at_us + hold_us, BOUNCE_US, first=False)
