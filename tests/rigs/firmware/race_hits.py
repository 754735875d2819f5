"""`make race-hits`: pairs of hits raced through the real firmware, driver and referee."""

import argparse
import json
import sys
import tempfile
from collections import Counter, defaultdict
from contextlib import closing
from itertools import cycle, permutations
from pathlib import Path
from random import Random

import pytest

from ratscrew_pi.errors import UserError
from ratscrew_pi.hardware import SEATS
from tests.hal.board.bench import Bench
from tests.hal.board.waves import SHAPES
from tests.rigs.firmware import recordings
from tests.rigs.firmware.arduino import FIRMWARE, Arduino, build_firmware, build_harness
from tests.rigs.firmware.table import HARD, SOFT, pile_taken, slap

GAPS_US = (100, 200, 500, 1000, 2000, 5000)
RACES = 180
"""At each gap: every ordered pair of channels 15 times."""
MOST_WRONG, MOST_DEAD_HEATS = 0.01, 0.22
_OUTCOMES = ("right", "dead_heats", "wrong")
_REST_US = 350_000
"""From one race to the next. Any quicker, and the pads would be muted for chattering."""


class Recorded:
    def __init__(self, folder):
        hits = recordings.load(folder)
        self.lead_us = round(max(hit.onset_us for hit in hits))
        pads = defaultdict(list)
        for hit in hits:
            pads[hit.pad].append(hit)
        self._pads = [each for each in pads.values() if len(each) > 1]
        if not self._pads:
            raise UserError(f"{folder} has no two hits on one kind of pad, so there is no race")

    def play(self, arduino, random, starts):
        hits = random.sample(random.choice(self._pads), 2)
        for (seat, at_us), hit in zip(starts, hits, strict=True):
            arduino.replay(seat, at_us, hit, random.choice((-1, 1)))


class Synthetic:
    lead_us = 0

    def play(self, arduino, random, starts):
        shape = random.choice(list(SHAPES))
        for seat, at_us in starts:
            arduino.play(slap(random, seat, at_us, random.uniform(SOFT, HARD), shape))


def race_all(bench, hits, seed=0, races=RACES):
    random, tallies = Random(seed), {gap_us: Counter() for gap_us in GAPS_US}
    pairs = cycle(permutations(SEATS, 2))
    plan = [(gap_us, next(pairs)) for gap_us in GAPS_US for _ in range(races)]
    random.shuffle(plan)
    for gap_us, (first, second) in plan:
        # The scan's phase is anyone's guess, and this makes sure of it.
        at_us = bench.now_us() + hits.lead_us + random.randint(2000, 3000)
        hits.play(bench.device, random, [(first, at_us), (second, at_us + gap_us)])
        tallies[gap_us].update(_outcomes(bench.run(_REST_US), first, second, at_us))
    total = sum(tallies.values(), Counter())
    return {
        **{key: total[key] for key in ("races", *_OUTCOMES)},
        "wrong_at_1ms_or_more": sum(tallies[gap]["wrong"] for gap in GAPS_US if gap >= 1000),
        "missed": total["missed"],
        "doubled": total["doubled"],
        "by_gap": [
            {"gap_us": gap_us, **{key: tally[key] for key in ("races", *_OUTCOMES)}}
            for gap_us, tally in tallies.items()
        ],
    }


def _outcomes(presses, first, second, at_us):
    heard, struck = Counter(press.seat for press in presses), Counter((first, second))
    yield "races"
    yield from ["missed"] * (struck - heard).total()
    yield from ["doubled"] * (heard - struck).total()
    taken = pile_taken(presses, shown_us=at_us - 50_000) if presses else None
    if taken and taken.dead_heat:
        yield "dead_heats"
    else:
        yield "right" if taken and taken.seat == first else "wrong"


def misses(result):
    """The targets that it fails."""
    limits = {
        "wrong": MOST_WRONG * result["races"],
        "dead_heats": MOST_DEAD_HEATS * result["races"],
        **dict.fromkeys(("wrong_at_1ms_or_more", "missed", "doubled"), 0),
    }
    return [f"{key} is over {limit:g}" for key, limit in limits.items() if result[key] > limit]


def main():
    parser = argparse.ArgumentParser(prog="make race-hits", description=__doc__)
    parser.add_argument("--hits", type=Path, help="a folder of recordings; else synthetic hits")
    parser.add_argument("--firmware", type=Path, default=FIRMWARE, help="its source folder")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--check", action="store_true", help="fail if a target is missed")
    args = parser.parse_args()
    try:
        hits = Recorded(args.hits) if args.hits else Synthetic()
    except UserError as error:
        parser.exit(2, f"race-hits: {error}\n")
    with tempfile.TemporaryDirectory() as name, pytest.MonkeyPatch.context() as monkeypatch:
        folder = Path(name)
        arduino = Arduino(build_harness(folder), build_firmware(folder, args.firmware))
        with (
            closing(arduino),
            closing(Bench(arduino, folder, monkeypatch, (1000, 16_000))) as bench,
        ):
            result = race_all(bench.connect(), hits, args.seed)
    print("gap ms   right  dead heat  wrong")
    for row in result["by_gap"]:
        print(f"{row['gap_us'] / 1000:6g} {row['right']:7} {row['dead_heats']:10} {row['wrong']:6}")
    print(json.dumps(result), flush=True)
    if args.check and misses(result):
        sys.exit(f"race-hits: {'; '.join(misses(result))}")


if __name__ == "__main__":
    main()
