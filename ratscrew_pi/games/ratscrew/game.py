"""Challenges, penalties and slapping back in. The first hand wins the pile."""

from collections import Counter

from ratscrew_pi.display.wording import plural
from ratscrew_pi.engine.cards import ACE, JACK, KING, QUEEN, Card
from ratscrew_pi.engine.facts import Bench, Claim, Ending, Penalty
from ratscrew_pi.engine.game import NOBODY, Award, Game, Victory
from ratscrew_pi.engine.patterns import PATTERNS, Pattern, find_pattern
from ratscrew_pi.engine.ranking import Ranking, Ruling
from ratscrew_pi.engine.view import Remarks
from ratscrew_pi.games.ratscrew.rules import RatscrewRules

SLAP = Claim("Slap")
CHALLENGE = Claim("Challenge won", "by winning the challenge")
LAST_HOLDER = Claim("Last holder", "as the last one with cards")

ALL_CARDS = Ending("all the cards", "with every card")
LAST_IN = Ending("last one in", "as the last one in")


class Ratscrew(Game[RatscrewRules]):
    time_up = Ending("time up", "with the most cards as time ran out")
    claims = (CHALLENGE,)

    def _begin(self) -> None:
        self._challenger, self._chances = NOBODY, 0
        self._chances_for = dict(zip((JACK, QUEEN, KING, ACE), self.rules.chances, strict=False))
        self._strikes = dict.fromkeys(self.hands, 0)
        self._benched_to_flip = dict.fromkeys(self.hands, -1)
        self._guesses: Counter[int] = Counter()
        """Each seat's wrong slaps at this pile, if the rules deter guessing."""

    # Turns

    def _played(self, seat: int, card: Card) -> None:
        if card.rank in self._chances_for:
            self._challenger, self._chances = seat, self._chances_for[card.rank]
            self._call_on_answerer(after=seat)
        elif self._challenger:
            self._chances -= 1
            if not self._chances:
                self._hold_for(self._challenger, CHALLENGE)
            elif not self.hands[seat]:
                self._ran_out(seat)
        else:
            self._pass_turn(after=seat)

    def _pass_turn(self, after: int) -> None:
        self.turn = self._next_holder(after)
        if self.turn == self.top_player and self.rules.slap_back_in == "two-holders":
            self._hold_for(self.top_player, LAST_HOLDER)

    def _call_on_answerer(self, after: int) -> None:
        self.turn = self._next_holder(after, other_than=self._challenger)
        if self.held:
            self._hold_for(self._challenger, CHALLENGE)

    def _ran_out(self, seat: int) -> None:
        if not self._challenger:
            self._pass_turn(after=seat)
        elif self.rules.short_hand == "passes":
            self._call_on_answerer(after=seat)
        else:
            self._hold_for(self._challenger, CHALLENGE)

    # Slaps

    def bar(self, seat: int) -> Ruling | None:
        if seat not in self.seats_in:
            return Ruling.OUT
        if self.flips <= self._benched_to_flip[seat] or self._sits_out_the_pile(seat):
            return Ruling.BENCHED
        return None if self.hands[seat] or self._may_slap_back_in else Ruling.NO_CARDS

    def bench(self, seat: int) -> Bench | None:
        if self.bar(seat) is not Ruling.BENCHED:
            return None
        cards = max(0, self._benched_to_flip[seat] - self.flips)
        return Bench(cards, self._sits_out_the_pile(seat)) if cards or self.pile else None

    def _sits_out_the_pile(self, seat: int) -> bool:
        return self._guesses.get(seat, 0) >= 2

    @property
    def _may_slap_back_in(self) -> bool:
        return self.rules.slap_back_in != "two-holders" or len(self.holders) > 1

    def award(self, ranking: Ranking) -> Award:
        return self.by_lot(ranking.first, SLAP)

    def punish(self, seat: int, *, keep_top: bool) -> Penalty:
        if self.rules.cards_sat_out:
            self._benched_to_flip[seat] = self.flips + self.rules.cards_sat_out
        self._guesses[seat] += self.rules.deters_guessing
        penalty = self._pay(seat, keep_top) if self.hands[seat] else self._strike(seat)
        if all(map(self._sits_out_the_pile, self.seats_in)):
            self._guesses.clear()  # Nobody would be left to play for it.
        return penalty._replace(bench=self.bench(seat))

    def _pay(self, seat: int, keep_top: bool) -> Penalty:
        hand, payee = self.hands[seat], self.top_player
        if self.rules.penalty_to == "under" or payee == seat or payee not in self.seats_in:
            payee = NOBODY
        count = min(self.rules.penalty_cards, len(hand) - keep_top)
        for _ in range(count):
            card = hand[keep_top]
            del hand[keep_top]
            if payee:
                self.hands[payee].append(card)
            else:
                self.under.insert(0, card)
        if seat == self.turn and not hand:
            self._ran_out(seat)
        return Penalty(count, payee)

    def _strike(self, seat: int) -> Penalty:
        self._strikes[seat] += 1
        if self._strikes[seat] == self.rules.strikes:
            self.seats_in.remove(seat)
            if seat == self._challenger or (self.due and seat == self.due.seat):
                self._challenger, self.due = NOBODY, None
                if self.held:
                    self._pass_turn(after=self.top_player)
        return Penalty(strike=True)

    # Piles and winning

    def give_pile(self, seat: int) -> None:
        rules, hand, won = self.rules, self.hands[seat], self._clear_pile()
        hand.extend(self._randomness.shuffled(won) if rules.shuffle == "pile" else won)
        if rules.deters_guessing and not rules.chances:
            # With no challenges, which cards a seat holds matters only to a card counter.
            self._shuffle_together(self.holders)
        elif rules.deters_guessing or rules.shuffle == "stack":
            self._shuffle_together([seat])
        if rules.slap_back_in == "this-pile":
            self.seats_in = self.holders
        self.turn = seat if rules.lead == "winner" else self._next_holder(seat)
        self._challenger = NOBODY

    def _clear_pile(self) -> list[Card]:
        self._guesses.clear()
        return super()._clear_pile()

    def victory(self) -> Victory | None:
        if len(self.seats_in) == 1:
            return Victory(tuple(self.seats_in), LAST_IN if self.pile else ALL_CARDS)
        if not self.pile and len(holders := self.holders) == 1:
            return Victory(tuple(holders), ALL_CARDS)
        return None

    def merit(self, seat: int) -> int:
        return len(self.hands[seat])

    # Words

    def unused_pattern(self) -> Pattern | None:
        return find_pattern(self.pile, PATTERNS.values())

    def remark_on_flip(self) -> tuple[str, bool]:
        return ("a challenge", True) if self._challenger == self.top_player else ("", False)

    def remarks(self, seat: int) -> Remarks:
        answering = self._challenger and seat == self.turn
        prompt = plural(self._chances, "chance") if answering else ""
        return Remarks(prompt, self._condition(seat), self._record(seat))

    def captions(self) -> tuple[str, ...]:
        if not (self._challenger and self.turn):
            return ()
        chances = f"{plural(self._chances, 'chance')} for a J, Q, K or A"
        return f"{{name}} has {chances}", chances

    def _condition(self, seat: int) -> str:
        if seat == self._challenger:
            return "Challenging"
        if self.hands[seat]:
            return ""
        return "Slap back in" if self.rules.slaps and self._may_slap_back_in else "No cards"

    def _record(self, seat: int) -> str:
        strikes, allowed = self._strikes[seat], self.rules.strikes
        if not strikes:
            return ""
        return f"strike {strikes} of {allowed}" if allowed else plural(strikes, "strike")
