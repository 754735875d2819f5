"""The real driver and the real pyserial on one end of a pty, and a simulated board on the other.

Time is virtual. The bench is the driver's clock, and moves on only when the driver has read all
that was sent, so a loaded machine changes how long a test takes and nothing else.
"""

import os
import random
import threading
import time
import tty
from collections import deque
from contextlib import suppress
from types import SimpleNamespace

import serial
from serial.tools import list_ports

from ratscrew_pi.events import Press, Recovered, Trouble
from ratscrew_pi.hal.board import source
from ratscrew_pi.hal.board.source import Board
from ratscrew_pi.hardware import SEATS, BoardInput, Calibration, Hardware, PadKind, SeatWiring

PIEZOS = Hardware({s: SeatWiring(slap=BoardInput(PadKind.PIEZO), flip=BoardInput()) for s in SEATS})
ARCADE = Hardware({s: SeatWiring(slap=BoardInput(), flip=BoardInput()) for s in SEATS})

_PATIENCE_S = 60


def damaging(random, share):
    """A cable that flips a bit in, cuts, or adds noise to this share of what crosses it."""

    def damage(data):
        if not data or random.random() >= share:
            return data
        at = random.randrange(len(data))
        flipped = bytes([data[at] ^ 1 << random.randrange(8)]) + data[at + 1 :]
        cut = data[at + random.randint(1, 60) :]
        noisy = random.randbytes(random.randint(1, 40)) + data[at:]
        return data[:at] + random.choice([flipped, cut, noisy])

    return damage


def run_device(device, in_transit, until_us):
    """Its output, given each of the host's writes as it arrives."""
    output = b""
    while in_transit and in_transit[0][0] <= until_us:
        at_us, data = in_transit.popleft()
        output += device.run(at_us)
        device.receive(data)
    return output + device.run(until_us)


class Bench:
    """`device` has `reset(at_us)`, `receive(data)` and `run(until_us)`, which gives its output."""

    def __init__(self, device, folder, monkeypatch, delay_us=(1000, 4000)):
        self.device = device
        self.delay_us = delay_us
        self.to_host = self.to_board = lambda data: data
        """Replace these to tamper with what crosses the cable."""
        self.resets_on_open = True
        self.board = None
        self.events = []
        self.hits = []
        self.watermark_us = 0
        self.wakes = 0
        self.path = None
        self._folder = folder
        self._random = random.Random(0)
        self._now_us = 1_000_000
        self._plugs = 0
        self._fds = ()
        self._in_transit = deque()
        self._changed = threading.Condition()
        self._port = None
        self._fresh = self._waiting = False
        self._unread = 0
        monkeypatch.setattr(serial, "Serial", self._watched(serial.Serial))
        monkeypatch.setattr(list_ports, "comports", self._comports)
        monkeypatch.setattr(source, "RETRY_S", 0.002)

    # The driver's clock.

    def now_us(self):
        return self._now_us

    def wake(self):
        self.wakes += 1

    def sleep_until(self, at_us):
        wakes = self.wakes
        while self._now_us < at_us and self.wakes == wakes:
            self._step()

    # The test's controls.

    def plug_in(self):
        """Under a new name each time. The name is a link, so it never leads to another's pty."""
        self._fds = os.openpty()
        tty.setraw(self._fds[1])
        os.set_blocking(self._fds[0], False)
        path = self._folder / f"ttyUSB{self._plugs}"
        path.symlink_to(os.ttyname(self._fds[1]))
        self._plugs += 1
        self.path = path

    def unplug(self):
        with self._changed:
            path, self.path = self.path, None
            path.unlink()
            for fd in self._fds:
                os.close(fd)
            self._wait_for(lambda: not self._port)

    def start(self, hardware=PIEZOS, calibration=None):
        self.board = Board(hardware, calibration or Calibration(), self)
        return self.board

    def connect(self, hardware=PIEZOS, calibration=None):
        """Plug in, start the driver, and forget what it said until it was ready."""
        self.plug_in()
        self.start(hardware, calibration)
        self.run_until_recovered()
        self.events.clear()
        return self

    def restart(self, hardware=PIEZOS, calibration=None):
        """Replace the driver with a new one, and wait until that is ready."""
        self.board.close()
        self.watermark_us = 0
        self.start(hardware, calibration)
        self.run_until_recovered()

    def run(self, duration_us):
        """The presses that came meanwhile."""
        before, until_us = len(self.events), self._now_us + duration_us
        self.run_until(lambda: self._now_us >= until_us)
        return [event for event in self.events[before:] if isinstance(event, Press)]

    def run_until(self, done):
        give_up = time.monotonic() + _PATIENCE_S
        while not done():
            assert time.monotonic() < give_up, f"still waiting, after {self.events[-3:]}"
            self._step()
            self._poll()

    def run_until_recovered(self):
        self._run_until_said(lambda event: isinstance(event, Recovered))
        self.run(20_000)

    def run_until_trouble(self, words=""):
        return self._run_until_said(lambda e: isinstance(e, Trouble) and words in e.message)

    def close(self):
        if self.board:
            self.board.close()
        if self.path:
            self.unplug()

    def _run_until_said(self, wanted):
        before = len(self.events)
        self.run_until(lambda: any(map(wanted, self.events[before:])))
        return next(filter(wanted, self.events[before:]))

    def _poll(self):
        events, watermark_us, _ = self.board.poll(self._now_us)
        assert all(event.at_us > self.watermark_us for event in events), (
            "an event came behind the watermark"
        )
        assert self.watermark_us <= watermark_us <= self._now_us
        self.watermark_us = watermark_us
        self.events += events
        self.hits += self.board.take_hits()

    # The cable.

    def _step(self):
        """Like a USB bridge, deliver in lumps: each byte is late by a time within `delay_us`."""
        shortest_us, longest_us = self.delay_us
        with self._changed:
            if self.path is None or not self._changed.wait_for(lambda: self._port, 0.001):
                self._now_us += longest_us
                return
            self._wait_for(self._driver_is_idle)
            if self._fresh and self.resets_on_open:
                self.device.reset(self._now_us)
                self._in_transit.clear()
            self._fresh = False
            self._collect()
            self._now_us += self._random.randint(shortest_us, longest_us - shortest_us)
            output = run_device(self.device, self._in_transit, self._now_us - shortest_us)
            self._deliver(self.to_host(output))

    def _collect(self):
        with suppress(BlockingIOError):
            data = self.to_board(os.read(self._fds[0], 4096))
            self._in_transit.append((self._now_us + self._random.randint(*self.delay_us), data))

    def _deliver(self, data):
        if not self._port:
            return
        self._waiting = False
        self._unread += len(data)
        if data:
            assert os.write(self._fds[0], data) == len(data)
        else:
            self._port.cancel_read()  # As if its timeout had passed.
        self._wait_for(self._driver_is_idle)

    def _driver_is_idle(self):
        return not self._port or (self._waiting and not self._unread)

    def _wait_for(self, condition):
        assert self._changed.wait_for(condition, _PATIENCE_S), "the driver hangs"

    def _comports(self):
        usb = [SimpleNamespace(device=str(path), vid=0x1A86) for path in [self.path] if path]
        return [SimpleNamespace(device=str(self._folder / "ttyAMA0"), vid=None), *usb]

    def _watched(self, real):
        bench, changed = self, self._changed

        class Watched(real):
            def open(self):
                assert self.port.startswith(str(bench._folder)), "not this test's port"
                with changed:
                    super().open()
                    bench._port, bench._fresh, bench._waiting, bench._unread = self, True, False, 0
                    changed.notify_all()

            def read(self, size=1):
                with changed:
                    if size and not bench._unread:
                        bench._waiting = True
                        changed.notify_all()
                data = super().read(size)
                with changed:
                    bench._unread -= len(data)
                return data

            def close(self):
                with changed:
                    super().close()
                    if bench._port is self:
                        bench._port = None
                        changed.notify_all()

        return Watched
