from ratscrew_pi.clock import HostClock

AN_HOUR_US = 3_600_000_000


def test_a_sleep_ends_once_what_is_watched_is_ready():
    clock, answers = HostClock(), [True, False, False]
    clock.watch(answers.pop, every_us=1)
    clock.sleep_until(clock.now_us() + AN_HOUR_US)
    assert answers == []


def test_a_wake_still_ends_a_sleep_that_keeps_watch():
    clock, glances = HostClock(), []
    clock.watch(lambda: glances.append(clock.wake()), every_us=1)
    clock.sleep_until(clock.now_us() + AN_HOUR_US)
    assert len(glances) == 1
