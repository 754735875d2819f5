"""Which wrong slaps a pause excuses: those that asked for it, but not guess after guess."""

from ratscrew_pi.engine.facts import Fact, Taken, Verdict
from ratscrew_pi.engine.ranking import Ruling

REACH_US = 2_500_000
"""How far back an excuse goes: the longest that asking for a pause can take."""
_UNSEEN_US = 300_000
"""A slap this soon after a card may have been a guess at it."""


class Excuses:
    def __init__(self) -> None:
        self._wrong: list[tuple[Verdict, Taken | None]] = []
        """Recent wrong slaps, each with its pile once that has been taken."""
        self._guessers: set[int] = set()

    def note(self, fact: Fact) -> None:
        match fact:
            case Verdict(ruling=Ruling.WRONG):
                self._forget(fact.at_us)
                self._wrong.append((fact, None))
            case Taken():
                self._wrong = [(wrong, taken or fact) for wrong, taken in self._wrong]

    def granted(self, seat: int, at_us: int) -> list[tuple[Verdict, Taken | None]]:
        """Latest first. What may have been a guess is excused once a game."""
        self._forget(at_us)
        own = [each for each in self._wrong if each[0].seat == seat]
        self._wrong = [each for each in self._wrong if each[0].seat != seat]
        if own and (own[0][0].reaction_us or 0) < _UNSEEN_US:
            if seat in self._guessers:
                return []
            self._guessers.add(seat)
        return own[::-1]

    def _forget(self, at_us: int) -> None:
        self._wrong = [each for each in self._wrong if at_us - each[0].at_us < REACH_US]
