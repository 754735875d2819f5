"""How races end on pads that err: right, a dead heat, or wrong."""

import multiprocessing
import signal
from collections import Counter
from collections.abc import Iterator, Sequence
from enum import Enum, auto
from random import Random
from typing import NamedTuple

from ratscrew_pi.bench import races
from ratscrew_pi.bench.pads import MODELS, Model, gpio_button
from ratscrew_pi.bench.tools import Figures
from ratscrew_pi.engine.facts import Taken
from ratscrew_pi.events import Press
from ratscrew_pi.hal.merge import Merger
from ratscrew_pi.hal.mock import MAX_DELAY_US, ScriptedSource

GAPS_US = (100, 200, 500, 1000, 2000, 5000, 10_000, 20_000)
RACES_A_GAP = 1000

# The next Jack waits for the slowest loser, and is down well before the next race.
_FLIP_MS = 100
_RACE_EVERY_US = 200_000


class RaceOutcome(Enum):
    RIGHT = auto()
    WON_BY_LOT = auto()
    LOST_BY_LOT = auto()
    WRONG = auto()
    """The later hand won, and no dead heat was declared."""


class Lead(NamedTuple):
    """Who was truly first, of seats 1 and 2, and by how much."""

    seat: int
    gap_us: int


def measure(count: int, races_a_gap: int = RACES_A_GAP) -> Figures:
    """Every figure about races. They run on virtual time, so they can share the machine."""
    # A fork would copy SDL's state. Ctrl-C is for this process, which then ends the others.
    with multiprocessing.get_context("spawn").Pool(
        2, signal.signal, (signal.SIGINT, signal.SIG_IGN)
    ) as pool:
        banded = pool.apply_async(measure_banded, (count,))
        pads = pool.apply_async(measure_pads, (races_a_gap,))
        return races.measure(count) | banded.get() | pads.get()


def measure_banded(count: int) -> Figures:
    """The races of `races.measure`, on GPIO buttons instead of perfect pads."""
    random, outcomes = Random("banded"), Counter[RaceOutcome]()
    for game in races.games(count):
        leads = [Lead(first.seat, second.at_us - first.at_us) for first, second in game]
        outcomes.update(race(gpio_button, leads, random))
    counts = {**_counts(outcomes), "lost_by_lot": outcomes[RaceOutcome.LOST_BY_LOT]}
    return {f"banded_{name}": figure for name, figure in counts.items()}


def measure_pads(races_a_gap: int) -> Figures:
    """Each kind of pad, over all the gaps together."""
    figures: Figures = {"races_a_pad": races_a_gap * len(GAPS_US)}
    for kind in MODELS:
        rows = [at_gap(kind, gap_us, races_a_gap) for gap_us in GAPS_US]
        for name in ("right", "dead_heats", "wrong"):
            figures[f"{kind}_{name}"] = sum(row[name] for row in rows)
    return figures


def at_gap(kind: str, gap_us: int, count: int = RACES_A_GAP) -> dict[str, int]:
    """A row like those of `make race-hits`."""
    random = Random(f"{kind} {gap_us}")
    leads = [Lead(1 + number % 2, gap_us) for number in range(count)]
    outcomes = Counter(race(MODELS[kind], leads, random))
    return {"gap_us": gap_us, "races": count, **_counts(outcomes)}


def race(model: Model, leads: Sequence[Lead], random: Random) -> Iterator[RaceOutcome]:
    """One game, through the real merger and referee. Presses come late and out of order."""
    source = ScriptedSource()
    merger = Merger([source])
    match = races.jacks(len(leads), _FLIP_MS, seed=random.getrandbits(32))
    for number, (seat, gap_us) in enumerate(leads, start=1):
        at_us = number * _RACE_EVERY_US
        presses = model(random, {seat: at_us, 3 - seat: at_us + gap_us})
        deliveries_us = [press.at_us + int(MAX_DELAY_US * random.random()) for press in presses]
        for press, delivered_us in zip(presses, deliveries_us, strict=True):
            source.send(press, delivered_us)
        over_us = at_us + _FLIP_MS * 1000
        for now_us in (min(deliveries_us), over_us):
            for event in merger.poll(now_us).events:
                assert isinstance(event, Press)
                match.play(event)
        match.advance(over_us)
        (taken,) = (fact for fact in match.take_facts() if isinstance(fact, Taken))
        yield _outcome(taken, seat)


def _outcome(taken: Taken, first: int) -> RaceOutcome:
    if taken.dead_heat:
        return RaceOutcome.WON_BY_LOT if taken.seat == first else RaceOutcome.LOST_BY_LOT
    return RaceOutcome.RIGHT if taken.seat == first else RaceOutcome.WRONG


def _counts(counts: Counter[RaceOutcome]) -> dict[str, int]:
    return {
        "right": counts[RaceOutcome.RIGHT],
        "dead_heats": counts[RaceOutcome.WON_BY_LOT] + counts[RaceOutcome.LOST_BY_LOT],
        "wrong": counts[RaceOutcome.WRONG],
    }
