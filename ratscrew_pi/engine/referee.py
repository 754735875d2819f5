"""Judging each slap by what was showing at its timestamp. The referee knows nothing of cards."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from ratscrew_pi.engine.race import Contest, Race, Timing
from ratscrew_pi.engine.ranking import RaceEntry, Ranking, Ruling
from ratscrew_pi.events import Press

BEATEN_US = 1_000_000
"""How long after a race a hand still counts as having been in it."""


class Judgement(NamedTuple):
    ruling: Ruling
    reaction_us: int | None = None
    late_entry: RaceEntry | None = None


class Referee:
    def __init__(
        self, seats: Sequence[int], bar: Callable[[int], Ruling | None], timing: Timing
    ) -> None:
        """`bar` says why a seat's slaps are being ignored, if they are."""
        self.race: Race | None = None
        self.after_pause = False
        """Play has stopped since the latest thing appeared."""
        self._seats = seats
        self._bar = bar
        self._timing = timing
        self._showing = self._covered = False
        self._shown_us = 0
        self._contest: Contest | None = None
        self._slapped_us: dict[int, int] = {}
        self._closed: Race | None = None
        self._chasers: set[int] = set()
        self._chase_ends_us = 0

    def reseat(self, seats: Sequence[int], timing: Timing) -> None:
        """Never during a race."""
        self._seats, self._timing = seats, timing

    def show(self, at_us: int, contest: Contest | None) -> None:
        """Something new has appeared. With no `contest`, slapping it is wrong."""
        self._covered, self._contest = self._contest is not None, contest
        self._showing, self._shown_us = True, at_us
        self._chasers.clear()
        self.after_pause, self._closed = False, None

    def resume(self, at_us: int) -> None:
        """Play goes on after a pause."""
        self.after_pause = True
        if race := self.race or self._closed:
            race.resume(at_us)

    def clear(self) -> None:
        """Nothing is showing any more."""
        self._showing, self._contest = False, None

    def judge(self, slap: Press) -> Judgement:
        ruling, late_entry = self._rule_on(slap), None
        # A tremor through the table must not lock out the real hand that follows it.
        if not slap.doubtful or ruling is Ruling.GOOD:
            self._slapped_us[slap.seat] = slap.at_us
        if ruling is Ruling.GOOD and not self._enter(slap):
            ruling = Ruling.LOCKED_OUT
        if ruling is Ruling.BEATEN and self._closed:
            self._chasers.remove(slap.seat)
            late_entry = self._closed.late_entry(slap)
        reaction_us = slap.struck_us - self._shown_us
        seen = (self._showing or late_entry) and reaction_us >= 0
        return Judgement(ruling, reaction_us if seen else None, late_entry)

    def close_race(self, at_us: int) -> Ranking:
        assert self.race
        ranking, self._closed, self.race = self.race.close(at_us), self.race, None
        self._chasers, self._chase_ends_us = set(ranking.absent), at_us + BEATEN_US
        return ranking

    def _rule_on(self, slap: Press) -> Ruling:
        previous_us = self._slapped_us.get(slap.seat)
        if previous_us is not None and slap.at_us - previous_us < self._timing.lockout_us:
            return Ruling.LOCKED_OUT
        if slap.struck_us < self._shown_us:
            # A straggler, aimed at something that has gone. It neither wins nor pays.
            return Ruling.DOUBTFUL
        if slap.seat in self._chasers and slap.at_us < self._chase_ends_us:
            return Ruling.BEATEN
        if bar := self._bar(slap.seat):
            return bar
        if not self._showing:
            return Ruling.NO_PILE
        if self._contest:
            return Ruling.GOOD
        if self._covered and slap.struck_us - self._shown_us < self._timing.grace_us:
            return Ruling.TOO_LATE
        return Ruling.DOUBTFUL if slap.doubtful else Ruling.WRONG

    def _enter(self, slap: Press) -> bool:
        """Whether it is that seat's first slap in the race."""
        if self.race:
            again = slap.seat in self.race
            self.race.enter(slap)
            return not again
        assert self._contest
        seats = [seat for seat in self._seats if not self._bar(seat)]
        self.race = Race(
            self._contest, seats, slap, self._shown_us, self._timing, after_pause=self.after_pause
        )
        return True
