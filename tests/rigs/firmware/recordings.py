"""Recorded hits, as the signal at the Arduino's pin.

A folder holds WAVs of one hit each (mono, 16-bit) and an `index.csv` of `file`, `pad`, `onset_us`
and `peak_counts`.
"""

import csv
import math
import wave
from array import array
from dataclasses import dataclass
from operator import mul

from ratscrew_pi.errors import UserError

UPSAMPLING = 16
HIGH_PASS_US = 2200
"""The disc's capacitance with the front end's resistors."""
_REACH = 32
"""Of the windowed sinc, in samples to each side."""
_FADE_US = 2000
"""So that a file's ends are no hits themselves."""
_COLUMNS = ("file", "pad", "onset_us", "peak_counts")


@dataclass(frozen=True, eq=False)
class Recording:
    name: str
    pad: str
    onset_us: float
    step_us: float
    counts: array


def load(folder):
    index = folder / "index.csv"
    try:
        rows = list(csv.DictReader(index.read_text("utf-8-sig").splitlines()))
    except (OSError, UnicodeError, csv.Error) as error:
        raise UserError(f"{index} cannot be read: {error}") from None
    if not rows or not all(row.get(column) for row in rows for column in _COLUMNS):
        raise UserError(f"{index} needs a line for each hit, with {', '.join(_COLUMNS)}")
    return [_recording(folder, row) for row in rows]


def _recording(folder, row):
    path = folder / row["file"]
    try:
        onset_us, peak = float(row["onset_us"]), float(row["peak_counts"])
        with wave.open(str(path)) as file:
            if (file.getnchannels(), file.getsampwidth()) != (1, 2):
                raise wave.Error("it is not mono and 16-bit")
            samples = array("h", file.readframes(file.getnframes()))
            step_us = 1e6 / file.getframerate() / UPSAMPLING
        if not any(samples):
            raise wave.Error("it is silent")
    except (OSError, EOFError, ValueError, wave.Error) as error:
        raise UserError(f"{path}, or its line in index.csv, cannot be used: {error}") from None
    signal = _high_passed(_upsampled(samples), step_us)
    gain, fade = peak / max(map(abs, signal)), _FADE_US / step_us
    faded = (gain * x * min(1, i / fade, (len(signal) - i) / fade) for i, x in enumerate(signal))
    return Recording(row["file"], row["pad"], onset_us, step_us, array("f", faded))


def _upsampled(samples):
    def tap(x):
        window = (
            0.42 + 0.5 * math.cos(math.pi * x / _REACH) + 0.08 * math.cos(math.tau * x / _REACH)
        )
        return window * math.sin(math.pi * x) / (math.pi * x) if x else 1

    offsets = range(1 - _REACH, _REACH + 1)
    phases = [[tap(k - phase / UPSAMPLING) for k in offsets] for phase in range(UPSAMPLING)]
    padded = [*[0] * (_REACH - 1), *samples, *[0] * _REACH]
    spans = (padded[i : i + 2 * _REACH] for i in range(len(samples)))
    return [sum(map(mul, span, taps)) for span in spans for taps in phases]


def _high_passed(signal, step_us):
    keep, output, before, level = HIGH_PASS_US / (HIGH_PASS_US + step_us), [], signal[0], 0
    for sample in signal:
        level, before = keep * (level + sample - before), sample
        output.append(level)
    return output
