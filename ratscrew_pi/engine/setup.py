"""All that is fixed before a game's first card, and the record of what followed."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from ratscrew_pi.engine.cards import Card, deal, new_deck
from ratscrew_pi.engine.randomness import stream
from ratscrew_pi.engine.rules import Rules
from ratscrew_pi.events import Press, Shown

Input = Press | Shown

DEFAULT_SPEED = "normal"


@dataclass(frozen=True)
class Setup:
    rules: Rules
    hands: Mapping[int, tuple[Card, ...]]
    """By seat, top card first."""
    leader: int = 1
    seed: int = 0
    auto_flip: frozenset[int] = frozenset()
    """People with no flip button."""
    computers: frozenset[int] = frozenset()
    speed: str = DEFAULT_SPEED
    handicap_us: Mapping[int, int] = field(default_factory=dict)
    live: bool = False
    """A flipped card stays in flight until it is reported shown. Otherwise it shows at once."""
    race_window_us: int = 0
    """How long a race stays open for a hand that may be level: the widest dead-heat band."""


@dataclass(frozen=True)
class Record:
    """Enough to play a game again exactly. Times are the game's."""

    setup: Setup
    inputs: Sequence[Input] = ()
    until_us: int = 0
    shuffles: Sequence[tuple[Card, ...]] = ()
    lots: Sequence[int] = ()


def fresh_deal(
    rules: Rules, seats: Sequence[int], leader: int, seed: int
) -> dict[int, tuple[Card, ...]]:
    deck = new_deck(jokers="joker" in rules.slaps)
    stream(seed, "deal").shuffle(deck)
    return deal(deck, seats, leader)
