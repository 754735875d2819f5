"""Each seat's tally, kept from the facts of a game."""

from dataclasses import dataclass, field
from statistics import median_low
from typing import Any

from ratscrew_pi.engine.facts import Ended, Fact, Taken, Verdict, WentOut
from ratscrew_pi.engine.game import Game
from ratscrew_pi.engine.highlights import with_pile, with_race
from ratscrew_pi.engine.ranking import Goal, RaceEntry, Ruling
from ratscrew_pi.engine.view import Finish, Highlights, Standing

GUESS_US = 100_000
"""Nobody reacts quicker than this, so such a slap was a guess: it wins, but sets no record."""


@dataclass
class Tally:
    piles: int = 0
    wrong_slaps: int = 0
    reactions_us: list[int] = field(default_factory=list)
    """To good piles, won or not. Only those that were truly measured."""
    out_us: int | None = None


class Score:
    def __init__(self, game: Game[Any], computers: frozenset[int]) -> None:
        self.tallies = {seat: Tally() for seat in game.hands}
        self.finish: Finish | None = None
        self._highlights = Highlights()
        self._game = game
        self._computers = computers
        self._winners: tuple[int, ...] = ()
        self._closest_before_us: dict[int, int] = {}

    def note(self, fact: Fact) -> None:
        match fact:
            case Taken(seat=seat):
                self.tallies[seat].piles += 1
                cards = len(self._game.hands[seat])
                self._highlights = with_pile(self._highlights, self.finish, fact, cards)
                self._closest_before_us, self.finish = self._closest_us(), Finish(fact)
            case WentOut(seat=seat):
                self.tallies[seat].out_us = fact.at_us
            case Ended():
                self._winners = fact.winners
            case Verdict(ruling=Ruling.WRONG):
                self.tallies[fact.seat].wrong_slaps += 1
            case Verdict(ruling=Ruling.GOOD | Ruling.BEATEN, reaction_us=int(reaction_us)):
                if _is_measured(fact):
                    self.tallies[fact.seat].reactions_us.append(reaction_us)
                if fact.late_entry and self.finish:
                    self.finish = Finish(self.finish.taken, (*self.finish.late, fact.late_entry))

    @property
    def highlights(self) -> Highlights:
        # The latest race is not yet final: a late hand may still join it.
        return with_race(self._highlights, self.finish)

    def standings(self) -> tuple[Standing, ...]:
        """Best first: the winners, then by the game's merit, then by how long each stayed in."""
        merits, closest_us = {seat: self._merit(seat) for seat in self.tallies}, self._closest_us()
        standings = (
            Standing(
                seat,
                place=1 + sum(merit > merits[seat] for merit in merits.values()),
                cards=len(self._game.hands[seat]),
                piles=tally.piles,
                wrong_slaps=tally.wrong_slaps,
                fastest_us=min(tally.reactions_us, default=None),
                median_us=median_low(tally.reactions_us) if tally.reactions_us else None,
                closest_us=closest_us.get(seat),
            )
            for seat, tally in self.tallies.items()
        )
        return tuple(sorted(standings, key=lambda standing: standing.place))

    def _closest_us(self) -> dict[int, int]:
        closest_us, finish = dict(self._closest_before_us), self.finish
        # The latest finish is not yet final: a straggler may still show that it was no win.
        if finish and (margin_us := self._winning_margin_us(finish)):
            seat = finish.taken.seat
            closest_us[seat] = min(margin_us, closest_us.get(seat, margin_us))
        return closest_us

    def _winning_margin_us(self, finish: Finish) -> int | None:
        """None unless one person plainly beat another."""
        ranking = finish.taken.ranking
        if not ranking or ranking.goal is not Goal.FIRST or ranking.dead_heat:
            return None
        pair = sorted(finish.entries, key=lambda entry: entry.margin_us)[:2]
        honest = len(pair) == 2 and all(
            entry.seat not in self._computers
            and _is_measured(entry)
            and entry.timed
            and not entry.loss
            for entry in pair
        )
        return pair[1].margin_us if honest else None

    def _merit(self, seat: int) -> tuple[bool, int, float]:
        out_us = self.tallies[seat].out_us
        stayed_us = float("inf") if out_us is None else out_us
        return seat in self._winners, self._game.merit(seat), stayed_us


def _is_measured(slap: Verdict | RaceEntry) -> bool:
    """Whether its time is that of a hand reacting to a card, so that it may set a record."""
    unsound = slap.straggler or slap.doubtful or slap.after_pause
    return not unsound and (slap.reaction_us or 0) >= GUESS_US
