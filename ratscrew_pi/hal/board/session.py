"""One connection to the board, with no I/O: bytes and the time go in, bytes and events come out."""

import statistics
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field, replace

from ratscrew_pi.events import Press
from ratscrew_pi.hal.board import faults, protocol
from ratscrew_pi.hal.board.faults import LinkError
from ratscrew_pi.hal.board.framing import NUMBERS, Frame, Parser
from ratscrew_pi.hal.board.hits import Hit
from ratscrew_pi.hal.board.pads import LAG_US, PadEvent, Pads
from ratscrew_pi.hal.board.protocol import Edge, Heartbeat, Hello, Lobe, Message, Pong
from ratscrew_pi.hal.board.sequence import Sequence
from ratscrew_pi.hal.board.sync import ClockSync
from ratscrew_pi.hardware import SEATS

CLOCK = "board"

HELLO_US = 5_000_000
"""Opening the port resets the board, whose bootloader then waits for up to three seconds."""
SILENCE_US = 300_000
_PING_US = 50_000
_PONGS_TO_SYNC = 10
_PONGS_KEPT = 20
_STALE_US = 2_000_000
"""With no pong for this long, the mapping is not to be trusted."""


@dataclass(frozen=True)
class LinkStatus:
    trouble: str | None = None
    """The message on screen, or None while all is well."""
    port: str | None = None
    clock_uncertainty_us: int | None = None
    drift_ppm: int | None = None
    """How fast the board's clock runs against the host's."""
    damaged_frames: int = 0
    resends: int = 0
    rests: dict[int, int] = field(default_factory=dict)
    """The ADC reading of each piezo in use, at rest. It should be near 512."""
    noise: dict[int, int] = field(default_factory=dict)
    """Counts from rest: the widest swing in a typical 50 ms of the last second."""


class Session:
    def __init__(self, port: str, pads: Pads, on_hit: Callable[[Hit], None], now_us: int) -> None:
        self.complete_us: int | None = None
        """The promise, on the host's clock. None until the clocks are in step."""
        self._port = port
        self._pads = pads
        self._on_hit = on_hit
        self._parser = Parser()
        self._decoder = protocol.Decoder()
        self._sequence = Sequence()
        self._sync: ClockSync | None = None
        self._greeted = False
        self._judged_us = 0
        self._give_up_us = now_us + HELLO_US
        self._pings: deque[tuple[int, int]] = deque([(0, now_us)], maxlen=_PONGS_KEPT)
        self._pongs: deque[Pong] = deque(maxlen=_PONGS_KEPT)
        self._events: list[PadEvent] = []

    def receive(self, data: bytes, now_us: int) -> bytes:
        """Take in bytes that had arrived by `now_us`, and give the bytes to send back."""
        reply = b""
        for frame in self._parser.feed(data):
            if message := self._decoder.decode(frame):
                reply += self._hear(message, now_us)
        return reply + self._sequence.request(now_us) + self._ping(now_us)

    def check(self, now_us: int) -> None:
        """Give up if the promise has stalled. Whatever had arrived by `now_us` must be in."""
        if now_us < self._give_up_us:
            return
        if not self._greeted:
            raise LinkError(faults.no_hello(self._port))
        raise LinkError(faults.GARBLED if self._sequence.missing else faults.SILENT)

    def take_events(self) -> list[PadEvent]:
        events, self._events = self._events, []
        return events

    def status(self) -> LinkStatus:
        status = LinkStatus(
            port=self._port, damaged_frames=self._parser.damaged, resends=self._sequence.requests
        )
        if not self._sync or self.complete_us is None:
            return status
        piezos = [(seat, SEATS.index(seat)) for seat in self._pads.piezo_seats]
        return replace(
            status,
            clock_uncertainty_us=self._sync.uncertainty_us(self._judged_us),
            drift_ppm=round(self._sync.drift(self._judged_us) * 1e6),
            rests={seat: self._pongs[-1].rests[i] for seat, i in piezos},
            noise={s: statistics.median_high(p.swings[i] for p in self._pongs) for s, i in piezos},
        )

    def _hear(self, message: Message, now_us: int) -> bytes:
        if isinstance(message, Hello):
            return self._greet(message)
        if not self._greeted:
            # It was not reset, and is still running for an earlier connection.
            return Frame(protocol.STOP).encode()
        self._sync = self._sync or ClockSync(message.at_us, now_us)
        self._sync.came_before(message.at_us, now_us)
        match message:
            case Pong():
                self._hear_pong(message, self._sync)
            case Heartbeat() if self._sequence.accepts(message):
                self._hear_heartbeat(message, self._sync, now_us)
            case Lobe() | Edge() if self._sequence.accepts(message):
                self._pads.add(message)
        return b""

    def _greet(self, hello: Hello) -> bytes:
        if hello.version != protocol.VERSION:
            raise LinkError(faults.other_version(hello.version))
        if self._sync:
            raise LinkError(faults.RESTARTED)
        self._greeted = True
        return self._pads.start_command()

    def _ping(self, now_us: int) -> bytes:
        number, sent_us = self._pings[-1]
        if not self._sync or now_us < sent_us + _PING_US:
            return b""
        number = (number + 1) % NUMBERS
        self._pings.append((number, now_us))
        return Frame(protocol.PING, number).encode()

    def _hear_pong(self, pong: Pong, sync: ClockSync) -> None:
        if (sent_us := dict(self._pings).get(pong.number)) is None:
            return
        sync.came_after(pong.at_us, sent_us)
        self._pongs.append(pong)
        self._pads.check_rests(pong.at_us, pong.rests)
        if self.complete_us is None:
            sync.jump(pong.at_us)
        else:
            sync.steer(self._judged_us)

    def _hear_heartbeat(self, heartbeat: Heartbeat, sync: ClockSync, now_us: int) -> None:
        if len(self._pongs) < _PONGS_TO_SYNC or heartbeat.at_us - self._pongs[-1].at_us > _STALE_US:
            return
        self._judged_us = heartbeat.at_us - LAG_US
        hits, events = self._pads.take(self._judged_us)
        for hit in hits:
            self._on_hit(replace(hit, onset_us=sync.to_host(hit.onset_us)))
        self._events += [_on_host(event, sync) for event in events]
        self.complete_us = sync.to_host(self._judged_us)
        self._give_up_us = now_us + SILENCE_US


def _on_host(event: PadEvent, sync: ClockSync) -> PadEvent:
    if isinstance(event, Press):
        event = replace(event, clock=CLOCK, clock_uncertainty_us=sync.uncertainty_us(event.at_us))
    return replace(event, at_us=sync.to_host(event.at_us))
