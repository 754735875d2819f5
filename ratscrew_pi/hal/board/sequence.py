"""Taking the board's numbered reports once each and in order, and asking again for lost ones."""

from ratscrew_pi.hal.board.framing import NUMBERS, Packet
from ratscrew_pi.hal.board.protocol import RESEND, Block, ButtonEdge, Heartbeat

_ASK_US = 40_000
"""More than a round trip through the slowest USB bridge."""


class Sequence:
    def __init__(self) -> None:
        self.missing = False
        self.requests = 0
        self._expected = 0
        self._asked_us: int | None = None

    def accepts(self, message: Block | ButtonEdge | Heartbeat) -> bool:
        ahead = (message.number - self._expected) % NUMBERS
        if ahead < NUMBERS // 2:  # Otherwise it is a repeat.
            self.missing = ahead > 0
        if ahead == 0 and not isinstance(message, Heartbeat):
            self._expected += 1
        return ahead == 0

    def request(self, now_us: int) -> bytes:
        """The command that asks for what is missing, if it is time to."""
        if not self.missing or (self._asked_us is not None and now_us < self._asked_us + _ASK_US):
            return b""
        self._asked_us = now_us
        self.requests += 1
        return Packet(RESEND, self._expected).encode()
