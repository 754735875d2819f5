import pytest

from ratscrew_pi.events import Recovered, Trouble
from ratscrew_pi.hal.muting import RECOVERY_US, STUCK_US, Muter

MS, S = 1000, 1_000_000


@pytest.fixture
def muter():
    return Muter("pad", "Ada's pad (GPIO5)")


def the_trouble(muter, now_us):
    (trouble,) = muter.poll(now_us)
    assert isinstance(trouble, Trouble)
    assert (trouble.key, trouble.pauses) == ("pad", False)
    assert trouble.message.startswith("Ada's pad (GPIO5) is ")
    return trouble


@pytest.mark.parametrize(("beats_a_second", "ring_ms"), [(3, 115), (7, 115), (15, 10)])
def test_half_a_minute_of_drumming_is_no_fault(muter, beats_a_second, ring_ms):
    for at_us in range(0, 30 * S, S // beats_a_second):
        assert muter.admit(at_us)
        for ring_us in range(MS, ring_ms * MS, 3 * MS):
            assert not muter.admit(at_us + ring_us, hit=False)
    assert muter.poll(99 * S) == []


def test_slapping_at_every_card_for_an_hour_is_no_fault(muter):
    assert all(muter.admit(at_us) for at_us in range(0, 3600 * S, 500 * MS))


def test_a_hand_resting_for_eight_seconds_is_no_fault(muter):
    assert muter.admit(0, held=True)
    muter.admit(8 * S, hit=False)
    assert (muter.poll(99 * S), muter.due_us) == ([], None)


def test_a_stuck_pad_is_named_once_and_recovers_when_freed(muter):
    muter.admit(0, held=True)
    assert (muter.poll(STUCK_US - 1), muter.due_us) == ([], STUCK_US)
    assert "stuck" in the_trouble(muter, STUCK_US).message
    assert (muter.poll(50 * S), muter.due_us) == ([], None)
    muter.admit(60 * S, hit=False)
    assert muter.due_us == 60 * S + RECOVERY_US
    assert muter.poll(99 * S) == [Recovered(60 * S + RECOVERY_US, "pad")]
    assert muter.admit(100 * S)


@pytest.mark.parametrize(
    ("period_us", "hit", "within_s"),
    [
        pytest.param(35 * MS, True, 2, id="faster than hands"),
        pytest.param(20 * MS, False, 5, id="mains hum"),
        pytest.param(130 * MS, True, 61, id="tireless"),
    ],
)
def test_a_chattering_pad_stays_muted_until_it_is_still(muter, period_us, hit, within_s):
    times = range(0, 90 * S, period_us)
    counted = [at_us for at_us in times if muter.admit(at_us, hit=hit)]
    trouble = the_trouble(muter, 90 * S)
    assert "chattering" in trouble.message
    assert max(counted, default=0) < trouble.at_us <= within_s * S
    assert not muter.admit(90 * S)
    assert muter.admit(90 * S + RECOVERY_US)
    assert muter.poll(99 * S) == [Recovered(90 * S + RECOVERY_US, "pad")]
