from random import Random

import pytest

from ratscrew_pi.hal.board.faults import LinkError
from ratscrew_pi.hal.board.sync import ClockSync
from tests.hal.board.wire import SLEWS

DELAYS = {
    "even": ((1000, 16_000), (1000, 16_000)),
    "slow back": ((100, 300), (15_000, 16_000)),
    "slow out": ((15_000, 16_000), (100, 300)),
}


def exchanges(sync, host_time, delays, seconds):
    random, (out, back) = Random(0), delays
    for board_us in range(0, seconds * 1_000_000, 50_000):
        sync.came_before(board_us, host_time(board_us) + random.randint(*back))
        sync.came_after(board_us, host_time(board_us) - random.randint(*out))
        if board_us < 500_000:
            sync.jump(board_us)
        else:
            before_us = sync.to_host(board_us)
            sync.steer(board_us)
            assert sync.to_host(board_us) == before_us, "the mapping stepped"
            yield board_us


@pytest.mark.parametrize("drift", [-0.005, 0.005])
@pytest.mark.parametrize("delays", DELAYS)
def test_the_error_is_within_the_stated_uncertainty(drift, delays):
    def host_time(board_us):
        warming = 0.25e-12 * board_us**2  # Half a ppm a second.
        return round(10**12 + board_us / (1 + drift) + warming)

    sync = ClockSync(0, host_time(0))
    for board_us in exchanges(sync, host_time, DELAYS[delays], seconds=120):
        assert abs(sync.to_host(board_us) - host_time(board_us)) <= sync.uncertainty_us(board_us)
        assert sync.to_host(board_us + 1000) - sync.to_host(board_us) == pytest.approx(1000, abs=31)
    quickest_round_trip_us = sum(low for low, _ in DELAYS[delays])
    assert sync.uncertainty_us(board_us) < quickest_round_trip_us + 1000
    assert sync.drift(board_us) == pytest.approx(drift, abs=0.0003)


@pytest.mark.parametrize("sign", [-1, 1])
@pytest.mark.parametrize("size_us", [1000, 3000, 10_000, 50_000])
@pytest.mark.parametrize("kind", SLEWS)
def test_a_correction_is_followed_to_its_end_and_then_forgotten(kind, size_us, sign):
    def host_time(board_us):
        return round(board_us * 1.005 + sign * SLEWS[kind](size_us, max(0, board_us - 5_000_000)))

    sync, seconds = ClockSync(0, 0), 25 + (size_us // 500 if kind == "adjtime" else 10)
    for board_us in exchanges(sync, host_time, DELAYS["even"], seconds):
        if kind == "adjtime" or board_us > 8_000_000:
            error_us = abs(sync.to_host(board_us) - host_time(board_us))
            assert error_us <= sync.uncertainty_us(board_us)
    assert sync.uncertainty_us(board_us) < 4000


@pytest.mark.parametrize("sign", [-1, 1])
@pytest.mark.parametrize("delays", [*DELAYS.values(), ((0, 16_000), (0, 16_000))])
def test_a_gentle_slew_is_allowed_for_whatever_the_delays(delays, sign):
    def host_time(board_us):
        return round(board_us + sign * SLEWS["adjtime"](5000, max(0, board_us - 8_000_000)))

    sync = ClockSync(0, 0)
    for board_us in exchanges(sync, host_time, delays, seconds=30):
        assert abs(sync.to_host(board_us) - host_time(board_us)) <= sync.uncertainty_us(board_us)


def test_a_clock_that_jumps_is_not_believed():
    def host_time(board_us):
        return board_us + 100_000 * (board_us > 3_000_000)

    with pytest.raises(LinkError, match="clock"):
        list(exchanges(ClockSync(0, 0), host_time, DELAYS["even"], seconds=4))
