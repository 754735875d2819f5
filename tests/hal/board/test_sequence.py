from ratscrew_pi.events import Control
from ratscrew_pi.hal.board.framing import NUMBERS, Packet
from ratscrew_pi.hal.board.protocol import RESEND, ButtonEdge, Heartbeat
from ratscrew_pi.hal.board.sequence import Sequence


def report(number):
    return ButtonEdge(number % NUMBERS, 0, (Control.SLAP, 1), down=True)


def test_numbers_wrap():
    sequence = Sequence()
    assert all(sequence.accepts(report(number)) for number in range(NUMBERS + 5))


def test_a_repeat_is_dropped_and_is_no_gap():
    sequence = Sequence()
    assert [sequence.accepts(report(n)) for n in (0, 1, 0, 1, 2)] == [1, 1, 0, 0, 1]
    assert sequence.request(0) == b""


def test_a_heartbeat_shows_up_a_lost_report_which_is_asked_for_until_it_comes():
    sequence, ask = Sequence(), Packet(RESEND, 0).encode()
    assert not sequence.accepts(Heartbeat(1, 0))
    assert [sequence.request(at_us) for at_us in (0, 10_000, 50_000)] == [ask, b"", ask]
    assert sequence.accepts(report(0))
    assert sequence.accepts(Heartbeat(1, 0))
    assert sequence.request(100_000) == b""
