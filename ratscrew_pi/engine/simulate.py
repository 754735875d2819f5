"""Games with the real rules and no clock: every good pile is slapped, by a weighted lot."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ratscrew_pi.engine.cards import deal, new_deck
from ratscrew_pi.engine.randomness import Randomness, stream
from ratscrew_pi.engine.rules import Rules
from ratscrew_pi.engine.table import Table

CUT_OFF_FLIPS = 20_000
"""Six hours at the usual pace. Some deals never end."""


class Outcome(NamedTuple):
    winner: int
    """0 if the game was cut off."""
    flips: int
    piles: int
    slaps: int
    first_slap: int | None
    """The flip that made the first good pile."""


class Simulator:
    def __init__(self, rules: Rules, weights: Sequence[float], seed: int) -> None:
        self._rules = rules
        self._weights = dict(enumerate(weights, start=1))
        self._randomness = Randomness(seed)
        self._races = stream(seed, "races")

    def games(self, count: int, cut_off: int = CUT_OFF_FLIPS) -> Iterator[Outcome]:
        seats, deck = list(self._weights), new_deck(jokers="joker" in self._rules.slaps)
        leader = seats[0]
        for _ in range(count):
            hands = deal(self._randomness.shuffled(deck), seats, leader)
            yield self._play(Table(self._rules, hands, leader, self._randomness), cut_off)

    def _play(self, table: Table, cut_off: int) -> Outcome:
        piles, slaps, first_slap = 0, 0, None
        while table.flips < cut_off:
            table.flip()
            if table.pattern and (slapper := self._slapper(table)):
                slaps, first_slap = slaps + 1, first_slap or table.flips
                table.give_pile(slapper)
            elif table.turn:
                continue
            elif table.due_to:
                table.give_pile(table.due_to)
            else:
                table.deal_again()
            piles += 1
            if winner := table.winner:
                return Outcome(winner, table.flips, piles, slaps, first_slap)
        return Outcome(0, table.flips, piles, slaps, first_slap)

    def _slapper(self, table: Table) -> int:
        seats = [seat for seat in table.seats_in if self._weights[seat] and table.may_slap(seat)]
        if not seats:
            return 0
        return self._races.choices(seats, [self._weights[seat] for seat in seats])[0]
