import pytest

from ratscrew_pi.cli import doctor as command
from ratscrew_pi.doctor.calibration import SLAPS
from ratscrew_pi.hardware import Calibration
from ratscrew_pi.store.store import read_calibration


@pytest.fixture
def maker(bench, fake, mocker):
    """Slaps each pad when asked to, if it is in `slaps`. Seat 2 feels 15% of seat 1."""
    say, slaps = command._say, {1, 2, 3, 4}

    def obey(lines):
        for line in lines:
            say([line])
            if "slap it" in line and (seat := int(line[5])) in slaps:
                for n in range(1, SLAPS + 1):
                    at_us, peak = bench.now_us() + n * 200_000, 32 if n == 1 else 50 * n
                    fake.slap(seat, at_us, peak)
                    if seat == 1:
                        fake.slap(2, at_us + 200, peak * 0.15)

    mocker.patch.object(command, "_say", obey)
    return slaps


def test_it_learns_and_saves_thresholds_and_crosstalk(doctor, arduino, maker, data_dir):
    status, said = doctor("--calibrate", *arduino)
    saved = read_calibration(data_dir)
    assert status == 0
    assert saved.thresholds == dict.fromkeys((1, 2, 3, 4), 8)
    assert saved.crosstalk[1, 2] == pytest.approx(0.15 * 1.15, rel=0.05)
    assert saved.crosstalk[2, 1] < 0.02
    assert "Seat 1's pad: threshold 8, 17." in said
    assert "not calibrated" not in doctor(*arduino)[1]


def test_a_dead_pad_stops_it_at_once_and_saves_nothing(doctor, arduino, maker, data_dir, mocker):
    mocker.patch("ratscrew_pi.doctor.calibration._PATIENCE_US", 3_000_000)
    maker.remove(2)
    status, said = doctor("--calibrate", *arduino)
    assert status == 2
    assert "No slap on seat 2's pad could be measured. Check its wiring" in said
    assert "Seat 3" not in said
    assert read_calibration(data_dir) == Calibration()


def test_a_failed_save_is_not_called_saved(doctor, arduino, maker, data_dir):
    data_dir.write_text("a file where the folder should be")
    status, said = doctor("--calibrate", *arduino)
    assert status == 2
    assert "Not saving" in said
    assert "Saved." not in said


def test_other_pads_need_none(doctor):
    status, said = doctor("--calibrate")
    assert status == 2
    assert "only piezos on the Arduino" in said


def test_a_table_that_needs_isolating_is_not_calibrated(doctor, arduino, maker, fake, data_dir):
    slap = fake.slap
    fake.slap = lambda seat, at_us, peak: slap(seat, at_us, peak * (2 if seat == 2 else 1))
    status, said = doctor("--calibrate", *arduino)
    assert status == 2
    assert "The table needs isolating. Stand each pad on thicker, softer foam" in said
    assert read_calibration(data_dir) == Calibration()


def test_a_saved_calibration_of_such_a_table_fails_the_check_up(doctor, arduino, mocker):
    leaky = Calibration(dict.fromkeys((1, 2, 3, 4), 10), {(1, 2): 0.345})
    mocker.patch("ratscrew_pi.doctor.checks.read_calibration", return_value=leaky)
    status, said = doctor(*arduino)
    assert status == 1
    assert "one feels 30% of another's slaps" in said


def test_older_firmware_passes_with_a_note(doctor, arduino, fake):
    fake.version = 1
    status, said = doctor(*arduino)
    assert status == 0
    assert "note Arduino its firmware is an older one" in said
