"""A `Session` and the fake board with no port between them, on a host whose clock NTP slews."""

import math
from collections import deque
from random import Random

from ratscrew_pi.events import Press
from ratscrew_pi.hal.board.framing import PacketParser
from ratscrew_pi.hal.board.link import Link
from ratscrew_pi.hal.board.pads import BoardPads
from ratscrew_pi.hal.board.protocol import WRAP_US
from ratscrew_pi.hardware import Calibration
from tests.hal.board.bench import ARCADE, run_device

SLEWS = {
    "adjtime": lambda size_us, since_us: min(size_us, since_us * 0.0005),
    "timesyncd": lambda size_us, since_us: size_us * -math.expm1(-since_us / 3_500_000),
    "chrony": lambda size_us, since_us: min(size_us, since_us / 12),
}
"""How much of a correction each has made. The kernel's PLL makes at most a quarter a second."""


def slowing(kinds, speed, lost=()):
    """A cable on which the time in these kinds of packet runs at `speed`, from the first on."""
    parser, first = PacketParser(), []

    def slow(packet):
        if packet.kind not in kinds:
            return packet
        stamp = int.from_bytes(packet.body[:4], "little")
        first[:] = first or [stamp]
        stamp = round(first[0] + (stamp - first[0]) % WRAP_US * speed) % WRAP_US
        return packet._replace(body=stamp.to_bytes(4, "little") + packet.body[4:])

    return lambda data: b"".join(slow(f).encode() for f in parser.feed(data) if f.kind not in lost)


class Wire:
    """`true_us` is time itself, which the board keeps. Bytes cross in lumps, as over USB."""

    def __init__(self, fake, *, told=False, delay_us=(1000, 4000), seed=0):
        self.fake, self.true_us, self.presses = fake, 0, []
        self.slewed_us = lambda true_us: 0
        self.to_host = lambda data: data
        self.link = Link("wire", BoardPads(ARCADE, Calibration()), lambda hit: None, 0)
        self._told, self._delay_us, self._random = told, delay_us, Random(seed)
        self._in_transit = deque()

    def correct(self, kind, by_us):
        start_us = self.true_us
        self.slewed_us = lambda true_us: round(
            math.copysign(SLEWS[kind](abs(by_us), max(0, true_us - start_us)), by_us)
        )

    def host_us(self, true_us):
        return true_us + self.slewed_us(true_us)

    def run(self, duration_us):
        (shortest_us, longest_us), until_us = self._delay_us, self.true_us + duration_us
        while self.true_us < until_us:
            self.true_us += self._random.randint(shortest_us, longest_us - shortest_us)
            self.deliver(self.run_board(self.true_us - shortest_us))
        return self

    def run_board(self, until_us):
        return self.to_host(run_device(self.fake, self._in_transit, until_us))

    def deliver(self, data):
        link, now_us = self.link, self.host_us(self.true_us)
        watermark_us = link.watermark_us or 0
        # A real host has been slewed by something since it booted.
        told_us = 7000 + self.slewed_us(self.true_us) if self._told else 0
        if reply := link.receive(data, now_us, told_us):
            self._in_transit.append((self.true_us + self._random.randint(*self._delay_us), reply))
        link.check(now_us)
        events = link.take_events()
        assert all(event.at_us > watermark_us for event in events), (
            "an event came behind the watermark"
        )
        assert (link.watermark_us or 0) >= watermark_us, "the watermark went back"
        self.presses += [event for event in events if isinstance(event, Press)]
