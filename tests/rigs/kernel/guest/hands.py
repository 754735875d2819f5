"""The players' hands: a process of its own that moves the simulated chip's lines."""

import os
import time
from concurrent.futures import ProcessPoolExecutor
from functools import cache
from multiprocessing import get_context
from pathlib import Path

BOUNCE_US = (0, 100, 400, 200, 1400)
PATIENCE_S = 30


def now_us():
    return time.monotonic_ns() // 1000


def wait_for(condition):
    """Every step waits for its effect, so that a slow host changes no result."""
    deadline = time.monotonic() + PATIENCE_S
    while not (found := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {condition}"
        time.sleep(0.005)
    return found


def line_folder(pin):
    header = Path("/sys/kernel/config/gpio-sim/header")
    device, chip = ((header / name).read_text().strip() for name in ("dev_name", "bank/chip_name"))
    return Path("/sys/devices/platform", device, chip, f"sim_gpio{pin}")


def bouncing(pin, down):
    return [(gap_us, pin, down == (i % 2 == 0)) for i, gap_us in enumerate(BOUNCE_US)]


def draw_race(lots, pins):
    first, second = lots.sample(list(pins), 2)
    # Close races are the hard ones, so the gaps are spread by their logarithm.
    return [(0, first, True), (round(50 * 100 ** lots.random()), second, True)]


class Hands:
    """Make them before any thread is started, since they fork."""

    def __init__(self):
        self._process = ProcessPoolExecutor(1, get_context("fork"), initializer=_take_priority)
        self.move([])

    def move(self, moves):
        """Make each `(gap_us, pin, down)`, and return the clock's readings either side of it."""
        return self.do(write_lines, moves)

    def do(self, function, *arguments):
        return self._process.submit(function, *arguments).result()


def write_lines(moves):
    writes = [(us, _pull(pin), b"pull-down" if down else b"pull-up") for us, pin, down in moves]
    readings = []
    after_ns = time.monotonic_ns()
    for gap_us, pull, word in writes:
        while (before_ns := time.monotonic_ns()) < after_ns + gap_us * 1000:
            pass
        os.pwrite(pull, word, 0)
        after_ns = time.monotonic_ns()
        readings.append((before_ns, after_ns))
    return [(before_ns // 1000, -(-after_ns // 1000)) for before_ns, after_ns in readings]


def _take_priority():
    # Above the kernel's interrupt threads, as real hands wait for nobody.
    os.sched_setscheduler(0, os.SCHED_FIFO, os.sched_param(90))


@cache
def _pull(pin):
    return os.open(line_folder(pin) / "pull", os.O_WRONLY)
