"""Everything that chance decides at the table."""

from collections.abc import Sequence
from random import Random

from ratscrew_pi.engine.cards import Card


def stream(seed: int, purpose: str) -> Random:
    """Each purpose draws from its own stream, so one more lot never changes a shuffle."""
    return Random(f"{seed}/{purpose}")


class Randomness:
    def __init__(self, seed: int) -> None:
        self._shuffler = stream(seed, "shuffles")
        self._urn = stream(seed, "lots")

    def shuffled(self, cards: Sequence[Card]) -> Sequence[Card]:
        mixed = list(cards)
        self._shuffler.shuffle(mixed)
        return mixed

    def lot(self, seats: Sequence[int]) -> int:
        return seats[0] if len(seats) == 1 else self._draw(sorted(seats))

    def _draw(self, seats: Sequence[int]) -> int:
        return self._urn.choice(seats)


class RecordedRandomness(Randomness):
    """Keeps every outcome, and repeats those of an earlier playing for as long as they fit.

    So a saved game does not depend on how this version of Python shuffles.
    """

    def __init__(
        self, seed: int, shuffles: Sequence[tuple[Card, ...]] = (), lots: Sequence[int] = ()
    ) -> None:
        super().__init__(seed)
        self._old_shuffles, self._old_lots = iter(shuffles), iter(lots)
        self.shuffles: list[tuple[Card, ...]] = []
        self.lots: list[int] = []

    def shuffled(self, cards: Sequence[Card]) -> Sequence[Card]:
        fresh, old = tuple(super().shuffled(cards)), next(self._old_shuffles, ())
        self.shuffles.append(old if sorted(old) == sorted(cards) else fresh)
        return self.shuffles[-1]

    def _draw(self, seats: Sequence[int]) -> int:
        fresh, old = super()._draw(seats), next(self._old_lots, 0)
        self.lots.append(old if old in seats else fresh)
        return self.lots[-1]
