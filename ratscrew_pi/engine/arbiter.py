"""Judging a slap by what the screen showed at its timestamp. The arbiter moves no cards."""

from ratscrew_pi.engine.facts import Ruling, Verdict
from ratscrew_pi.engine.patterns import PATTERNS, Pattern, find_pattern
from ratscrew_pi.engine.table import Table
from ratscrew_pi.events import Press

BEATEN_US = 1_000_000
"""How long after a race a hand still counts as having been in it."""


class Arbiter:
    def __init__(self, table: Table) -> None:
        self._table = table
        self.shown_us = 0
        """When the latest card appeared."""
        self._showing: Pattern | None = None
        self._covered: Pattern | None = None
        self._last_slap_us: dict[int, int] = {}
        self._benched_to_flip: dict[int, int] = {}
        self._chasers: set[int] = set()
        self._chase_ends_us = 0

    def card_shown(self, at_us: int) -> None:
        self._covered = self._showing if len(self._table.pile) > 1 else None
        self._showing, self.shown_us = self._table.pattern, at_us
        self._chasers.clear()

    def race_over(self, at_us: int, runners: set[int]) -> None:
        """Call before the pile moves, while the seats that could have won it can still be told."""
        self._chasers = {seat for seat in self._table.hands if not self.bar(seat)} - runners
        self._chase_ends_us = at_us + BEATEN_US

    def is_benched(self, seat: int) -> bool:
        return self._table.flips <= self._benched_to_flip.get(seat, -1)

    def bar(self, seat: int) -> Ruling | None:
        """Why this seat's slaps are being ignored, if they are."""
        if seat not in self._table.seats_in:
            return Ruling.OUT
        if self.is_benched(seat):
            return Ruling.BENCHED
        return None if self._table.may_slap(seat) else Ruling.NO_CARDS

    def judge(self, slap: Press) -> Verdict:
        table = self._table
        ruling, pattern = self._rule_on(slap)
        # A tremor through the table must not lock out the real hand that follows it.
        if not slap.doubtful or ruling is Ruling.GOOD:
            self._last_slap_us[slap.seat] = slap.at_us
        if ruling is Ruling.BEATEN:
            self._chasers.remove(slap.seat)
        if ruling is Ruling.WRONG and table.rules.bench_cards:
            self._benched_to_flip[slap.seat] = table.flips + table.rules.bench_cards
        seen = (table.pile or ruling is Ruling.BEATEN) and slap.struck_us >= self.shown_us
        reaction_us = slap.struck_us - self.shown_us if seen else None
        showing, straggler = tuple(table.pile[-4:]), slap.late_us > 0
        return Verdict(
            slap.at_us, slap.seat, ruling, reaction_us, showing, pattern, straggler=straggler
        )

    def _rule_on(self, slap: Press) -> tuple[Ruling, Pattern | None]:
        table, rules = self._table, self._table.rules
        previous_us = self._last_slap_us.get(slap.seat)
        if previous_us is not None and slap.at_us - previous_us < rules.lockout_ms * 1000:
            return Ruling.LOCKED_OUT, None
        if slap.struck_us < self.shown_us:
            # A straggler, aimed at a card that has gone. It neither wins nor pays.
            return Ruling.DOUBTFUL, None
        if slap.seat in self._chasers and slap.at_us < self._chase_ends_us:
            return Ruling.BEATEN, self._showing
        if bar := self.bar(slap.seat):
            return bar, None
        if not table.pile:
            return Ruling.NO_PILE, None
        if table.pattern:
            return Ruling.GOOD, table.pattern
        if self._covered and slap.struck_us - self.shown_us < rules.grace_ms * 1000:
            return Ruling.TOO_LATE, self._covered
        if slap.doubtful:
            return Ruling.DOUBTFUL, None
        return Ruling.WRONG, find_pattern(table.pile, PATTERNS.values())
