"""A small synthesiser in plain Python: five instruments, a goblet drum and a card's swish."""

import math
import random
from array import array
from collections.abc import Iterable, Sequence
from functools import cache
from operator import add
from typing import NamedTuple

RATE = 22_050
PEAK = 32_767

_CYCLE = 1024
_FADE = RATE * 3 // 1000
_DOUBLE_HARMONIC = (0, 1, 4, 5, 7, 8, 11)

Wave = Sequence[float]
Track = list[tuple[int, Wave]]
"""Waves, each with the millisecond at which it starts."""


class Voice(NamedTuple):
    root_hz: float
    harmonics: tuple[float, ...]
    decay: float
    """How many time constants a note lasts: high is plucked, low is blown."""


def note(voice: Voice, degree: int, ms: int, level: float = 1) -> Wave:
    """A degree of the double harmonic scale, counted from the voice's root."""
    octave, step = divmod(degree, len(_DOUBLE_HARMONIC))
    hz = voice.root_hz * 2 ** (octave + _DOUBLE_HARMONIC[step] / 12)
    cycle, stride = _one_cycle(voice.harmonics), hz * _CYCLE / RATE
    wave = (level * cycle[int(i * stride) % _CYCLE] for i in range(_samples(ms)))
    return _shaped(wave, ms, voice.decay)


@cache
def drum(hz: int, ms: int) -> Wave:
    """A struck skin, whose pitch starts an octave high and settles at once."""
    settle = RATE * 0.015
    turn = math.tau * hz / RATE
    phases = (turn * (i + settle * -math.expm1(-i / settle)) for i in range(_samples(ms)))
    return _shaped(map(math.sin, phases), ms, 4)


@cache
def gong(ms: int) -> Wave:
    """Partials that are no harmonics of each other."""
    turns = [math.tau * hz / RATE for hz in (147, 231, 349, 523)]
    return _shaped((sum(math.sin(t * i) for t in turns) / 2 for i in range(_samples(ms))), ms, 3)


@cache
def swish(ms: int) -> Wave:
    """Noise with the hiss taken off."""
    noise, level = random.Random(ms).random, 0.0
    return _shaped(((level := 0.6 * level + noise() - 0.5) for _ in range(_samples(ms))), ms, 4)


def mix(parts: Track, loudness: float) -> bytes:
    """16-bit samples. A loudness of 1 reaches `PEAK`."""
    total = array("f", [0]) * max(_samples(start_ms) + len(wave) for start_ms, wave in parts)
    for start_ms, wave in parts:
        start = _samples(start_ms)
        end = start + len(wave)
        total[start:end] = array("f", map(add, total[start:end], wave))
    gain = loudness * PEAK / max(max(total), -min(total))
    return array("h", (int(sample * gain) for sample in total)).tobytes()


def _samples(ms: int) -> int:
    return RATE * ms // 1000


@cache
def _one_cycle(harmonics: tuple[float, ...]) -> Wave:
    scale = 1 / math.hypot(*harmonics)
    return [
        scale
        * sum(level * math.sin(math.tau * n * i / _CYCLE) for n, level in enumerate(harmonics, 1))
        for i in range(_CYCLE)
    ]


def _shaped(wave: Iterable[float], ms: int, decay: float) -> Wave:
    """Rise from silence and die away to it, since a step at either end would click."""
    level, fall, floor = 1.0, math.exp(-decay / _samples(ms)), math.exp(-decay)
    # A list of floats would take eight times the memory.
    shaped = array("f", (x * ((level := level * fall) - floor) / (1 - floor) for x in wave))
    for i in range(_FADE):
        shaped[i] *= (1 - math.cos(math.pi * i / _FADE)) / 2
    return shaped
