import math
import wave
from array import array

import pytest

from ratscrew_pi.errors import UserError
from tests.rigs.firmware import recordings
from tests.rigs.firmware.race_hits import Recorded, misses, race_all

HEADING = "file,pad,onset_us,peak_counts\n"


def write(folder, name, hz):
    swell = (min(1, i / 2) * math.exp(-i / 30) for i in range(240))
    ring = (9000 * level * math.sin(math.tau * hz * i / 8000) for i, level in enumerate(swell))
    with wave.open(str(folder / name), "wb") as file:
        file.setparams((1, 2, 8000, 0, "NONE", ""))
        file.writeframes(array("h", [*[0] * 80, *map(round, ring)]).tobytes())


@pytest.fixture
def folder(tmp_path):
    write(tmp_path, "soft.wav", 900)
    write(tmp_path, "hard.wav", 1200)
    (tmp_path / "index.csv").write_text(f"{HEADING}soft.wav,tom,10000,60\nhard.wav,tom,10000,300\n")
    return tmp_path


def test_a_hit_keeps_its_onset_and_is_scaled_to_its_peak(folder):
    soft, _ = recordings.load(folder)
    assert max(map(abs, soft.counts)) == pytest.approx(60)
    first = next(i for i, counts in enumerate(soft.counts) if abs(counts) >= 3)
    assert first * soft.step_us == pytest.approx(10_050, abs=30)


def test_onsets_that_are_mislabelled_miss_the_targets(bench, folder):
    bench.connect()
    assert race_all(bench, Recorded(folder), races=6)["wrong_at_1ms_or_more"] == 0
    (folder / "index.csv").write_text(f"{HEADING}soft.wav,tom,8000,60\nhard.wav,tom,10000,300\n")
    assert "wrong_at_1ms_or_more is over 0" in misses(race_all(bench, Recorded(folder), races=6))


@pytest.mark.parametrize(
    ("index", "words"),
    [
        ("file,pad\nsoft.wav,tom\n", "needs a line for each hit"),
        (f"{HEADING}gone.wav,tom,1,1\n", "gone.wav, or its line"),
        (f"{HEADING}soft.wav,tom,soon,1\n", "soft.wav, or its line"),
        (f"{HEADING}soft.wav,tom,1,1\nhard.wav,snare,1,1\n", "no two hits on one kind of pad"),
    ],
)
def test_a_folder_that_cannot_be_raced_says_why(folder, index, words):
    (folder / "index.csv").write_text(index)
    with pytest.raises(UserError, match=words):
        Recorded(folder)
