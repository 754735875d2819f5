import pytest

from ratscrew_pi.hardware import SEATS, SLAP_PINS, PinInput

S = 1_000_000


def close_the_switch(pins, lags_us, times=5):
    for n in range(1, times + 1):
        for seat, lag_us in lags_us.items():
            pins.hit(PinInput(SLAP_PINS[seat]), n * S + lag_us)


def test_inputs_within_the_band_are_fair(doctor, pins):
    close_the_switch(pins, {1: 0, 2: 8, 3: 16, 4: 24})
    status, said = doctor("--fairness", "--presses", 5, "--seconds", 60)
    assert status == 0
    assert "Seat 1's pad: bias -12 µs" in said
    assert "Seat 4's pad: bias +12 µs" in said
    assert "Fair: the widest bias, 24 µs, is within the 50 µs dead-heat band." in said
    assert pins.clock.now_us() < 6 * S


def test_a_slow_input_is_named(doctor, pins):
    close_the_switch(pins, {1: 10, 2: 0, 3: 400, 4: 10})
    status, said = doctor("--fairness", "--seconds", 7)
    assert status == 1
    assert "Not fair: seat 3 trails seat 2 by 400 µs" in said


def test_an_input_that_hears_nothing_is_no_pass(doctor, pins):
    close_the_switch(pins, {1: 0, 2: 0, 3: 0})
    status, said = doctor("--fairness", "--seconds", 7)
    assert status == 1
    assert "not heard on seat 4" in said
    assert "nothing was measured" in said


def test_one_disc_on_all_four_of_the_boards_inputs(doctor, arduino, fake):
    for n in range(5, 8):
        for seat in SEATS:
            fake.slap(seat, n * S)
    status, said = doctor("--fairness", "--presses", 3, "--seconds", 20, *arduino)
    assert status == 0
    assert "within the 138 µs dead-heat band" in said


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ('[seat.1]\nslap = "arduino"', "5 V would destroy"),
        ("".join(f'[seat.{n}]\nslap = "none"\n' for n in (2, 3, 4)), "two or more"),
    ],
)
def test_pads_that_cannot_share_a_switch_are_refused(doctor, config, text, words):
    status, said = doctor("--fairness", *config(text))
    assert status == 2
    assert words in said
