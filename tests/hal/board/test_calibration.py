import pytest

from ratscrew_pi.errors import UserError
from ratscrew_pi.hal.board.calibration import calibrate, listening
from ratscrew_pi.hal.board.hits import DEFAULT_THRESHOLD, Fate, Hit

NOISE = {1: 2, 2: 2, 3: 8}


def test_thresholds_clear_the_noise_and_stay_low_for_children():
    heard = {1: [Hit(1, 0, 28)], 2: [Hit(2, 0, 400)], 3: [Hit(3, 0, 400)]}
    assert calibrate(NOISE, heard).thresholds == {1: 7, 2: DEFAULT_THRESHOLD, 3: 16}


def test_crosstalk_is_the_worst_share_heard_or_the_most_that_went_unheard():
    slaps = [Hit(1, 0, 200), Hit(2, 300, 20), Hit(1, 10**6, 400), Hit(2, 10**6, 20)]
    clipped = [Hit(1, 2 * 10**6, 511), Hit(2, 2 * 10**6, 150)]
    assert calibrate(NOISE, {1: slaps + clipped}).crosstalk == {(1, 2): 0.115, (1, 3): 0.04}


@pytest.mark.parametrize(
    ("hits", "words"),
    [
        ([], "Check its wiring"),
        ([Hit(2, 0, 300)], "Check its wiring"),
        ([Hit(1, 0, 511)], "more gently"),
        ([Hit(1, 0, 300), Hit(2, 0, 200)], "Seat 2's pad feels 67%"),
        ([Hit(1, 0, 300), Hit(2, 0, 90)], "feels 30%.*needs isolating.*softer foam"),
    ],
)
def test_slaps_that_teach_nothing_say_why(hits, words):
    with pytest.raises(UserError, match=words):
        calibrate(NOISE, {1: hits})


def test_calibrating_cures_a_table_that_carries_too_much(bench, fake):
    def slap_seat_1():
        fake.slap(1, bench.now_us() + 1000, peak=400)
        fake.slap(2, bench.now_us() + 1200, peak=60)
        return [press.seat for press in bench.run(200_000)]

    noise = {1: 2, 2: 2}
    bench.connect(calibration=listening(noise))
    assert slap_seat_1() == [1, 2]
    bench.restart(calibration=calibrate(noise, {1: bench.hits}))
    assert slap_seat_1() == [1]
    assert bench.hits[-1].fate is Fate.CROSSTALK
