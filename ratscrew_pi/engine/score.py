"""Each seat's tally, kept from the facts of a game."""

from dataclasses import dataclass, field
from statistics import median_low

from ratscrew_pi.engine.facts import Claim, Fact, Ruling, Taken, Verdict, WentOut
from ratscrew_pi.engine.table import Table
from ratscrew_pi.engine.view import Standing

GUESS_US = 100_000
"""Nobody reacts quicker than this, so such a slap was a guess: it wins, but sets no record."""


@dataclass
class Tally:
    piles: int = 0
    wrong_slaps: int = 0
    reactions_us: list[int] = field(default_factory=list)
    """To good piles, won or not. Guesses and stragglers are left out."""
    out_us: int | None = None


class Score:
    def __init__(self, table: Table, computers: frozenset[int]) -> None:
        self._table = table
        self._computers = computers
        self.tallies = {seat: Tally() for seat in table.hands}
        self._closest_us: dict[int, int] = {}
        self._latest: Taken | None = None

    @property
    def closest_us(self) -> dict[int, int]:
        """Each person's narrowest win over another."""
        closest_us, taken = dict(self._closest_us), self._latest
        # The latest finish is not yet final: a straggler may still show that it was no win.
        if taken and (margin_us := self._winning_margin_us(taken)):
            closest_us[taken.seat] = min(margin_us, closest_us.get(taken.seat, margin_us))
        return closest_us

    def note(self, fact: Fact) -> None:
        match fact:
            case Taken(seat=seat):
                self.tallies[seat].piles += 1
                self._closest_us, self._latest = self.closest_us, fact
            case WentOut(seat=seat):
                self.tallies[seat].out_us = fact.at_us
            case Verdict(ruling=Ruling.WRONG):
                self.tallies[fact.seat].wrong_slaps += 1
            case Verdict(ruling=Ruling.GOOD | Ruling.BEATEN, reaction_us=int(reaction_us)):
                if reaction_us >= GUESS_US and not fact.straggler:
                    self.tallies[fact.seat].reactions_us.append(reaction_us)

    def note_finish(self, taken: Taken) -> None:
        """Call whenever a beaten hand is added to the latest pile."""
        self._latest = taken

    def standings(self) -> tuple[Standing, ...]:
        """Best first: by cards, then by how long each seat stayed in."""
        merits = {seat: self._merit(seat) for seat in self.tallies}
        standings = (
            Standing(
                seat,
                place=1 + sum(merit > merits[seat] for merit in merits.values()),
                cards=len(self._table.hands[seat]),
                piles=tally.piles,
                wrong_slaps=tally.wrong_slaps,
                fastest_us=min(tally.reactions_us, default=None),
                median_us=median_low(tally.reactions_us) if tally.reactions_us else None,
            )
            for seat, tally in self.tallies.items()
        )
        return tuple(sorted(standings, key=lambda standing: standing.place))

    def _winning_margin_us(self, taken: Taken) -> int | None:
        """None unless one person plainly beat another."""
        if taken.claim is not Claim.SLAP or taken.dead_heat or len(taken.hands) < 2:
            return None
        pair = sorted(taken.hands, key=lambda hand: hand.margin_us)[:2]
        honest = all(
            hand.seat not in self._computers
            and hand.reaction_us >= GUESS_US
            and not (hand.straggler or hand.loss)
            for hand in pair
        )
        return pair[1].margin_us if honest else None

    def _merit(self, seat: int) -> tuple[int, float]:
        out_us = self.tallies[seat].out_us
        return len(self._table.hands[seat]), float("inf") if out_us is None else out_us
