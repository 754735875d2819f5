"""A board that keeps talking while its time does not keep up."""

import pytest

from ratscrew_pi.hal.board import faults
from ratscrew_pi.hal.board.faults import LinkError
from ratscrew_pi.hal.board.protocol import HEARTBEAT, PONG
from tests.hal.board.wire import Wire, slowing


@pytest.mark.parametrize("speed", [0, -1, 0.001, 0.5])
@pytest.mark.parametrize("pongs", ["true", "as slow", "lost"])
def test_the_link_is_given_up_within_a_moment(fake, speed, pongs):
    wire = Wire(fake).run(1_000_000)
    slowed = [HEARTBEAT, PONG] if pongs == "as slow" else [HEARTBEAT]
    wire.to_host = slowing(slowed, speed, lost=[PONG] if pongs == "lost" else [])
    with pytest.raises(LinkError, match="The Arduino's clock"):
        wire.run(750_000 if speed == 0.5 else 550_000)


@pytest.mark.parametrize("speed", [0, -1, 0.5])
def test_play_never_resumes_with_such_a_board(fake, speed):
    wire = Wire(fake)
    wire.to_host = slowing([HEARTBEAT], speed)
    with pytest.raises(LinkError, match="stuck"):
        wire.run(6_000_000)
    assert wire.link.watermark_us is None


def test_one_that_will_not_even_restart_is_still_called_stuck(fake):
    wire = Wire(fake).run(100_000)
    again = Wire(fake)
    again.true_us, again.to_host = wire.true_us, slowing([HEARTBEAT], 0)
    fake.receive = lambda data: None
    with pytest.raises(LinkError) as caught:
        again.run(6_000_000)
    assert str(caught.value) == faults.STUCK


def test_heartbeats_that_waited_out_a_stall_of_the_host_still_count(fake):
    wire = Wire(fake).run(1_000_000)
    fake.tap(2, wire.true_us + 500_000)
    wire.true_us += 1_500_000
    backlog = wire.run_board(wire.true_us)
    for start in range(0, len(backlog), 500):
        wire.true_us += 20_000
        wire.deliver(backlog[start : start + 500])
    assert [press.seat for press in wire.run(500_000).presses] == [2]
