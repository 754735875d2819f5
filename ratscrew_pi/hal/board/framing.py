"""Packets on the serial line: kind, number, body and CRC, between SLIP delimiters."""

import struct
from binascii import crc_hqx
from typing import NamedTuple

END = b"\xc0"
_ESCAPE = b"\xdb"
_ESCAPED_END = b"\xdb\xdc"
_ESCAPED_ESCAPE = b"\xdb\xdd"

_HEADER = struct.Struct("<cH")
_CRC_START = 0xFFFF
_CRC_SIZE = 2
_TOO_LONG = 256

NUMBERS = 1 << 16
"""Packet numbers wrap at this."""


class Packet(NamedTuple):
    kind: bytes
    number: int = 0
    body: bytes = b""

    def encode(self) -> bytes:
        plain = _HEADER.pack(self.kind, self.number % NUMBERS) + self.body
        plain += crc_hqx(plain, _CRC_START).to_bytes(_CRC_SIZE, "big")
        return END + plain.replace(_ESCAPE, _ESCAPED_ESCAPE).replace(END, _ESCAPED_END) + END


class PacketParser:
    """Finds the intact packets in a stream of bytes, however it is chopped up."""

    def __init__(self) -> None:
        self.damaged = 0
        self._unfinished = b""

    def feed(self, data: bytes) -> list[Packet]:
        *pieces, unfinished = (self._unfinished + data).split(END)
        self._unfinished = unfinished[:_TOO_LONG]
        decoded = [_decode(piece) for piece in pieces if piece]
        self.damaged += decoded.count(None)
        return [packet for packet in decoded if packet]


def _decode(piece: bytes) -> Packet | None:
    plain = piece.replace(_ESCAPED_END, END).replace(_ESCAPED_ESCAPE, _ESCAPE)
    if len(piece) >= _TOO_LONG or len(plain) < _HEADER.size + _CRC_SIZE:
        return None
    # Any message followed by its own CRC has a CRC of zero.
    if crc_hqx(plain, _CRC_START) != 0:
        return None
    kind, number = _HEADER.unpack_from(plain)
    return Packet(kind, number, plain[_HEADER.size : -_CRC_SIZE])
