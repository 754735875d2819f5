"""A soft slap against one ten times as hard."""

from dataclasses import dataclass
from random import Random

import pytest

from ratscrew_pi.events import dead_heat_band_us
from ratscrew_pi.hal.board.framing import PacketParser
from ratscrew_pi.hal.board.hits import DEFAULT_THRESHOLD
from ratscrew_pi.hal.board.protocol import Block, Decoder
from ratscrew_pi.hardware import SEATS
from tests.hal.board.waves import SHAPES
from tests.rigs.firmware.table import HARD, SOFT, TRIAL_US, pile_taken, slap, trials

RACES = 400
"""For each shape of rise."""


@dataclass
class Race:
    gap_us: int
    fitted_gap_us: int
    raw_gap_us: int
    band_us: int
    wrong_winner: bool


class RawThreshold:
    """Listens on the cable, and stamps each pad at its first sample over the threshold."""

    def __init__(self):
        self.stamps = {}
        self._parser, self._decoder = PacketParser(), Decoder()

    def __call__(self, data):
        for block in map(self._decoder.decode, self._parser.feed(data)):
            for i, sample in enumerate(block.samples if isinstance(block, Block) else ()):
                if abs(sample) >= DEFAULT_THRESHOLD:
                    self.stamps.setdefault(block.seat, block.start_us + i * block.scan_us)
        return data


def race(bench, random, at_us, shape):
    first, second = random.sample(SEATS, 2)
    first_peak, second_peak = random.sample((SOFT, HARD), 2)
    # A quarter of the races are at the very gap that must never be misjudged.
    gap_us = 150 if random.random() < 0.25 else random.randint(1, 500)
    bench.device.play(
        slap(random, first, at_us, first_peak, shape),
        slap(random, second, at_us + gap_us, second_peak, shape),
    )
    raw = bench.to_host
    raw.stamps.clear()
    presses = bench.run(TRIAL_US)
    assert sorted(press.seat for press in presses) == sorted((first, second))
    a, b = sorted(presses, key=lambda press: press.seat != first)
    taken = pile_taken(presses, shown_us=at_us - 50_000)
    return Race(
        gap_us,
        fitted_gap_us=b.at_us - a.at_us,
        raw_gap_us=raw.stamps[second] - raw.stamps[first],
        band_us=dead_heat_band_us(a, b),
        wrong_winner=taken.seat != first and not taken.dead_heat,
    )


@pytest.mark.parametrize("shape", SHAPES)
def test_the_earlier_slap_has_the_earlier_stamp(bench, shape):
    bench.to_host = RawThreshold()
    bench.connect()
    random = Random(shape)
    races = [race(bench, random, at_us, shape) for at_us in trials(bench, RACES)]

    def report(name, measured):
        wrong = [race.gap_us for race in races if measured(race) <= 0]
        error_us = max(abs(measured(race) - race.gap_us) for race in races)
        print(f"  {name}: {len(wrong)} misordered, the widest at {max(wrong, default=0)} µs;")
        print(f"    largest error in a gap {error_us} µs")
        return max(wrong, default=0)

    band_us = max(race.band_us for race in races)
    print(f"{RACES} races, {shape} rise, dead-heat band {band_us} µs")
    fitted_us = report("onset fit", lambda race: race.fitted_gap_us)
    raw_us = report("raw threshold", lambda race: race.raw_gap_us)
    assert fitted_us < 150
    assert fitted_us < raw_us
    assert band_us <= 300
    assert not any(race.wrong_winner for race in races)
