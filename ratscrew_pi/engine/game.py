"""A game in time: a deterministic function of its setup and its inputs, taken in order."""

from collections.abc import Callable
from dataclasses import replace

from ratscrew_pi.engine.arbiter import Arbiter
from ratscrew_pi.engine.facts import (
    Claim,
    Dealt,
    Ended,
    Ending,
    Fact,
    Flipped,
    Landed,
    Loss,
    RaceEntry,
    Ruling,
    Taken,
    Verdict,
    WentOut,
)
from ratscrew_pi.engine.pace import CalmPace, Pace
from ratscrew_pi.engine.race import Race
from ratscrew_pi.engine.randomness import Randomness
from ratscrew_pi.engine.setup import Input, Setup
from ratscrew_pi.engine.table import Table
from ratscrew_pi.events import Control, Press, Shown

TOGETHER_US = 1_500_000
"""In calm mode, good slaps this soon after the first count as together."""


class Game:
    def __init__(
        self, setup: Setup, randomness: Randomness, report: Callable[[Fact], None]
    ) -> None:
        self.setup = setup
        self.table = Table(setup.rules, setup.hands, setup.leader, randomness)
        self.arbiter = Arbiter(self.table)
        self.pace = (CalmPace if setup.rules.calm else Pace)(setup, self.table)
        self.now_us = 0
        self.flight: Flipped | None = None
        """Its card stays on top of its hand until it lands, so calling it back moves nothing."""
        self.taken: Taken | None = None
        self.ended: Ended | None = None
        self._randomness = randomness
        self._report = report
        self._race: Race | None = None
        self._last_race: Race | None = None
        self._limit_us = setup.rules.time_limit_s * 1_000_000 or None

    def start(self) -> None:
        self._report(Dealt(0, self.table.turn, again=False))
        self._end_if_won()

    @property
    def deadline_us(self) -> int | None:
        """When the next timer is due."""
        if self.ended:
            return None
        due_us = self._race.deadline_us if self._race else None if self.flight else self.pace.due_us
        if due_us is None:
            return self._limit_us
        return max(self.now_us, min(due_us, self._limit_us or due_us))

    def advance(self, to_us: int) -> None:
        """Run the timers up to and including `to_us`. Inputs stamped `to_us` may still follow."""
        while (deadline_us := self.deadline_us) is not None and deadline_us <= to_us:
            self.now_us = deadline_us
            if deadline_us == self._limit_us:
                self._call_time()
            elif self._race:
                self._settle_race(self._race)
            else:
                self._move_on()
        if not self.ended:
            self.now_us = max(self.now_us, to_us)

    def stop(self, at_us: int) -> None:
        """Like `advance`, knowing that no more inputs will come."""
        self.advance(at_us)
        if self._race and self._race.closes_us <= at_us:
            self._settle_race(self._race)

    def play(self, event: Input) -> None:
        self.advance(event.at_us)
        if self.ended:
            if isinstance(event, Press) and event.control is Control.SLAP:
                self._place_if_beaten(event, self.arbiter.judge(event))
        elif isinstance(event, Shown):
            if self.flight:
                self._land(self.flight)
        elif event.control is Control.SLAP:
            self._slap(event)
        else:
            self.pace.ask(event.seat, event.at_us)
        self.advance(event.at_us)

    def _move_on(self) -> None:
        table = self.table
        computers = [seat for seat in table.seats_in if seat in self.setup.computers]
        if table.rules.calm and table.pattern and computers:
            self._give(table.with_fewest_cards(computers), Claim.PASSED, self.now_us)
        elif table.held:
            self._end_hold()
        else:
            self.flight = Flipped(self.now_us, table.turn, table.hands[table.turn][0])
            self._report(self.flight)
            if not self.setup.live:
                self._land(self.flight)

    def _land(self, flight: Flipped) -> None:
        self.flight = None
        self.table.flip()
        self.arbiter.card_shown(self.now_us)
        self.pace.card_shown(self.now_us)
        challenges = self.table.challenger == flight.seat
        self._report(Landed(self.now_us, flight.seat, flight.card, challenges))

    def _slap(self, slap: Press) -> None:
        verdict = self.arbiter.judge(slap)
        if verdict.ruling is Ruling.WRONG:
            self._punish(verdict)
            return
        if verdict.ruling is Ruling.GOOD:
            self._enter_race(slap)
        if not self._place_if_beaten(slap, verdict):
            self._report(verdict)

    def _place_if_beaten(self, slap: Press, verdict: Verdict) -> bool:
        """Add a late hand to the photo finish, even that of the game's last pile."""
        if verdict.ruling is not Ruling.BEATEN or not (self.taken and self._last_race):
            return False
        hand = self._last_race.beaten(slap)
        self.taken = replace(self.taken, hands=(*self.taken.hands, hand))
        self._report(replace(verdict, margin_us=hand.margin_us, loss=hand.loss))
        return True

    def _punish(self, verdict: Verdict) -> None:
        table, seat = self.table, verdict.seat
        before = table.turn, table.due_to
        if table.hands[seat]:
            in_flight = self.flight is not None and self.flight.seat == seat
            paid, paid_to = table.pay_penalty(seat, keep_top=in_flight)
            self._report(replace(verdict, paid=paid, paid_to=paid_to))
        else:
            table.strike(seat)
            self._report(replace(verdict, strike=True))
        if (table.turn, table.due_to) != before:
            self.pace.turn_moved(self.now_us)
        if seat not in table.seats_in:
            self._report(WentOut(self.now_us, seat))
            self._end_if_won()

    @property
    def _together(self) -> bool:
        return isinstance(self.pace, CalmPace) and len(self.pace.people) > 1

    def _enter_race(self, slap: Press) -> None:
        setup, self.flight = self.setup, None
        if self._race:
            self._race.enter(slap)
        else:
            handicap_us = {} if setup.rules.calm else setup.handicap_us
            window_us = TOGETHER_US if self._together else setup.race_window_us
            self._race = Race(slap, self.arbiter.shown_us, handicap_us, window_us)

    def _settle_race(self, race: Race) -> None:
        self._race, self._last_race = None, race
        hands = race.settle(self.now_us, together=self._together)
        seats = [hand.seat for hand in hands]
        self.arbiter.race_over(self.now_us, set(seats))
        if self._together:
            self._give_to_fewest(hands)
        else:
            winner = self._randomness.lot([hand.seat for hand in hands if hand.level] or seats[:1])
            self._give(winner, Claim.SLAP, min(race.won_us, self.now_us), hands)

    def _give_to_fewest(self, hands: tuple[RaceEntry, ...]) -> None:
        cards = {hand.seat: len(self.table.hands[hand.seat]) for hand in hands}
        winner = self.table.with_fewest_cards(list(cards))
        losses = {
            seat: Loss.MORE_CARDS if count > cards[winner] else Loss.LOT
            for seat, count in cards.items()
            if seat != winner
        }
        hands = tuple(replace(hand, loss=losses.get(hand.seat)) for hand in hands)
        self._give(winner, Claim.TOGETHER if losses else Claim.SLAP, self.now_us, hands)

    def _end_hold(self) -> None:
        table = self.table
        if table.due_to:
            claim = Claim.CHALLENGE if table.challenger else Claim.LAST_HOLDER
            self._give(table.due_to, claim, self.now_us)
            return
        table.deal_again()
        self.pace.pile_cleared(self.now_us)
        self._report(Dealt(self.now_us, table.turn, again=True))
        self._end_if_won()

    def _give(self, seat: int, claim: Claim, at_us: int, hands: tuple[RaceEntry, ...] = ()) -> None:
        table, were_in = self.table, set(self.table.seats_in)
        pattern = None if claim in (Claim.CHALLENGE, Claim.LAST_HOLDER) else table.pattern
        count = len(table.pile) + len(table.under)
        self.taken = Taken(at_us, seat, claim, tuple(table.pile), count, pattern, hands)
        table.give_pile(seat)
        self.pace.pile_cleared(at_us)
        self._report(self.taken)
        for gone in sorted(were_in.difference(table.seats_in)):
            self._report(WentOut(at_us, gone))
        self._end_if_won()

    def _call_time(self) -> None:
        table = self.table
        if self._race:
            self._settle_race(self._race)
        elif table.held:
            self._end_hold()
        if not self.ended:
            most = max(map(len, table.hands.values()))
            self._end(
                tuple(s for s in table.seats_in if len(table.hands[s]) == most), Ending.TIME_UP
            )

    def _end_if_won(self) -> None:
        if winner := self.table.winner:
            self._end((winner,), Ending.LAST_IN if self.table.pile else Ending.ALL_CARDS)

    def _end(self, winners: tuple[int, ...], ending: Ending) -> None:
        self.flight, self.ended = None, Ended(self.now_us, winners, ending)
        self._report(self.ended)
