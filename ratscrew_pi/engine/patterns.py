"""Things worth slapping. A pile is its face-up cards, top card last."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise

from ratscrew_pi.engine.cards import JACK, JOKER, KING, QUEEN, Card

Pile = Sequence[Card]


@dataclass(frozen=True)
class Pattern:
    name: str
    title: str
    meaning: str
    difficulty: float
    """How much longer than a double it takes to spot, and how much more often it is missed."""
    example: str
    places: tuple[int, ...]
    """Where its cards lie in the pile: -1 is the top, 0 the first face-up card."""
    fewest_cards: int
    test: Callable[[Pile], bool]
    """Only asked of piles with at least `fewest_cards`."""
    shorthand: str = ""
    """For one that the ranks of its example do not explain."""


def _same_rank(a: Card, b: Card) -> bool:
    return a.rank == b.rank != JOKER.rank


def _make_ten(a: Card, b: Card) -> bool:
    return a.rank + b.rank == 10 and JOKER not in (a, b)


def _top_two_are(*ranks: int) -> Callable[[Pile], bool]:
    wanted = set(ranks)
    return lambda pile: {pile[-1].rank, pile[-2].rank} == wanted


def _run_of_four(pile: Pile) -> bool:
    run = pile[-4:]
    return JOKER not in run and {b.rank - a.rank for a, b in pairwise(run)} in ({1}, {-1})


# fmt: off
PATTERNS = {pattern.name: pattern for pattern in (
    Pattern("double", "Double", "The same rank twice running", 1.0,
            "5H 5S", (-2, -1), 2, lambda p: _same_rank(p[-1], p[-2])),
    Pattern("sandwich", "Sandwich", "The same rank with one card between", 1.15,
            "5H 9C 5S", (-3, -1), 3, lambda p: _same_rank(p[-1], p[-3])),
    Pattern("hoagie", "Hoagie", "The same rank with two cards between", 1.4,
            "5H 9C 2D 5S", (-4, -1), 4, lambda p: _same_rank(p[-1], p[-4])),
    Pattern("top-bottom", "Top-bottom", "The top card has the first card's rank", 1.35,
            "8H 3C 6D 2S 8C", (0, -1), 2, lambda p: _same_rank(p[-1], p[0])),
    Pattern("tens", "Tens", "Two cards that add up to ten", 1.25,
            "3D 7S", (-2, -1), 2, lambda p: _make_ten(p[-1], p[-2])),
    Pattern("tens-over-face", "Tens over face", "A J, Q or K between two cards that make ten", 1.5,
            "3D KC 7S", (-3, -2, -1), 3, lambda p: p[-2].rank >= JACK and _make_ten(p[-1], p[-3])),
    Pattern("marriage", "Marriage", "A King and a Queen together", 1.1,
            "KS QH", (-2, -1), 2, _top_two_are(KING, QUEEN)),
    Pattern("four-in-a-row", "Four in a row", "Four ranks going up or going down", 1.45,
            "5C 6H 7S 8D", (-4, -3, -2, -1), 4, _run_of_four),
    Pattern("six-nine", "Six-nine", "A six and a nine together", 1.2,
            "6C 9H", (-2, -1), 2, _top_two_are(6, 9)),
    Pattern("flush", "Flush", "Three cards of one suit", 1.3,
            "2H 9H 6H", (-3, -2, -1), 3, lambda p: p[-1].suit == p[-2].suit == p[-3].suit != "",
            "one suit"),
    Pattern("joker", "Joker", "A joker on top", 0.85,
            "4D JK", (-1,), 1, lambda p: p[-1] == JOKER),
    Pattern("jack", "Jack", "A Jack on top", 0.85,
            "4D JS", (-1,), 1, lambda p: p[-1].rank == JACK),
)}
# fmt: on


def find_pattern(pile: Pile, patterns: Iterable[Pattern]) -> Pattern | None:
    """The first of `patterns` that the pile shows."""
    size = len(pile)
    for pattern in patterns:
        if size >= pattern.fewest_cards and pattern.test(pile):
            return pattern
    return None
