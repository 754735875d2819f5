"""Playing cards, and how they are written."""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ratscrew_pi.errors import UserError

ACE, JACK, QUEEN, KING = 1, 11, 12, 13
SUITS = "SHDC"
RANK_NAMES = dict(enumerate(["A", *map(str, range(2, 11)), "J", "Q", "K"], start=1))

_RANKS = {name: rank for rank, name in RANK_NAMES.items()} | {"T": 10}
# Phones add a variation selector after a suit symbol.
_SUIT_SYMBOLS = str.maketrans("♠♤♥♡♦♢♣♧", "SSHHDDCC", "\ufe0e\ufe0f")


class Card(NamedTuple):
    rank: int
    """1 (Ace) to 13 (King); 0 for a joker."""
    suit: str
    """One of `SUITS`; empty for a joker."""

    def __str__(self) -> str:
        return RANK_NAMES[self.rank] + self.suit if self.rank else "JK"


JOKER = Card(0, "")


def new_deck(*, jokers: bool = False) -> list[Card]:
    return [Card(rank, suit) for suit in SUITS for rank in RANK_NAMES] + [JOKER] * (2 * jokers)


def deal(deck: Sequence[Card], seats: Sequence[int], leader: int) -> dict[int, tuple[Card, ...]]:
    """Deal the whole deck a card at a time, starting with `leader`."""
    first, count = seats.index(leader), len(seats)
    return {seat: tuple(deck[(i - first) % count :: count]) for i, seat in enumerate(seats)}


def parse_card(text: str) -> Card:
    plain = text.upper().translate(_SUIT_SYMBOLS)
    if plain in ("JK", "JOKER", "🃏"):
        return JOKER
    if plain[:-1] in _RANKS and plain[-1] in SUITS:
        return Card(_RANKS[plain[:-1]], plain[-1])
    raise UserError(
        f"unknown card {text[:20]!r}; write a rank (A, 2 to 10, J, Q, K) and a suit (S, H, D, C), "
        "as in 10H, or JK for a joker"
    )


def parse_cards(text: str) -> tuple[Card, ...]:
    return tuple(map(parse_card, re.findall(r"[^\s,]+", text)))


def format_cards(cards: Iterable[Card]) -> str:
    return " ".join(map(str, cards))
