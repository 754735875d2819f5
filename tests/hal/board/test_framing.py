import tracemalloc
from random import Random

from hypothesis import given
from hypothesis import strategies as st

from ratscrew_pi.events import Control
from ratscrew_pi.hal.board import protocol
from ratscrew_pi.hal.board.framing import END, Packet, PacketParser
from ratscrew_pi.hal.board.protocol import BODIES, ButtonEdge, Decoder

awkward = st.lists(st.sampled_from(b"\xc0\xdb\xdc\xdd\x00"), max_size=55).map(bytes)
packets = st.builds(
    Packet,
    st.sampled_from([protocol.HELLO, *BODIES]),
    st.integers(0, 0xFFFF),
    awkward | st.binary(max_size=55),
)
EDGE = Packet(protocol.EDGE, 7, BODIES[protocol.EDGE].pack(1_000_000, 5, True))


def test_the_example_in_the_docs():
    assert EDGE.encode().hex(" ") == "c0 45 07 00 40 42 0f 00 05 01 f3 be c0"
    assert Decoder().decode(EDGE) == ButtonEdge(7, 1_000_000, (Control.SLAP, 2), down=True)


@given(st.lists(packets, max_size=5))
def test_packets_survive_whole_and_byte_by_byte(sent):
    stream, parser = b"".join(packet.encode() for packet in sent), PacketParser()
    assert PacketParser().feed(stream) == sent
    assert [packet for byte in stream for packet in parser.feed(bytes([byte]))] == sent
    assert parser.damaged == 0


def test_any_flipped_bit_or_cut_loses_only_its_own_packet():
    wire, after = EDGE.encode(), Packet(protocol.HELLO, body=b"\x01")
    for at in range(1, len(wire) - 1):
        flips = [wire[:at] + bytes([wire[at] ^ 1 << bit]) + wire[at + 1 :] for bit in range(8)]
        for damaged in [*flips, wire[:at], wire[at + 1 :], wire[:at] + wire[at + 1 :]]:
            assert PacketParser().feed(damaged + after.encode()) == [after]


def test_a_megabyte_of_noise_holds_no_message():
    noise, decoder = Random(0).randbytes(1_000_000), Decoder()
    assert not any(map(decoder.decode, PacketParser().feed(noise)))


def test_endless_text_takes_no_memory():
    parser = PacketParser()
    tracemalloc.start()
    for _ in range(1000):
        parser.feed(b"AT+GCAP\r" * 100)
    kept, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert kept < 100_000
    assert parser.feed(END + EDGE.encode()) == [EDGE]


def test_intact_packets_that_make_no_sense_are_ignored():
    no_such_button = BODIES[protocol.EDGE].pack(0, 8, True)
    no_such_pad = BODIES[protocol.BLOCK].pack(0, 4, *[0] * protocol.BLOCK_SAMPLES)
    nonsense = [
        Packet(b"?"),
        Packet(protocol.HELLO),
        Packet(protocol.HEARTBEAT, body=b"123"),
        Packet(protocol.EDGE, body=no_such_button),
        Packet(protocol.BLOCK, body=no_such_pad),
    ]
    assert not any(map(Decoder().decode, nonsense))


def test_times_carry_on_through_many_wraps_even_out_of_order():
    decoder = Decoder()
    for at_us in range(0, 5 * protocol.WRAP_US, protocol.WRAP_US // 4):
        for near_us in (at_us + 10, at_us - 10):
            body = BODIES[protocol.HEARTBEAT].pack(near_us % protocol.WRAP_US)
            assert decoder.decode(Packet(protocol.HEARTBEAT, body=body)).at_us == near_us
