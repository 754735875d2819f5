"""Where the cards are and whose turn it is: every rule that needs no clock."""

from collections import deque
from collections.abc import Mapping, Sequence

from ratscrew_pi.engine.cards import ACE, JACK, KING, QUEEN, Card, deal
from ratscrew_pi.engine.patterns import Pattern, find_pattern
from ratscrew_pi.engine.randomness import Randomness
from ratscrew_pi.engine.rules import Rules

NOBODY = 0


class Table:
    def __init__(
        self, rules: Rules, hands: Mapping[int, Sequence[Card]], leader: int, randomness: Randomness
    ) -> None:
        self.rules = rules
        self.hands = {seat: deque(hands[seat]) for seat in sorted(hands)}
        """Top card first."""
        self.pile: list[Card] = []
        self.under: list[Card] = []
        """Penalty cards, face down. Like the pile, bottom card first."""
        self.pattern: Pattern | None = None
        """What makes the pile worth slapping."""
        self.seats_in = list(self.hands)
        self.strikes = dict.fromkeys(self.hands, 0)
        self.flips = 0
        self.turn = self.top_player = self.challenger = self.due_to = NOBODY
        self.chances = 0
        self._randomness = randomness
        self._patterns = rules.patterns
        self._chances_for = dict(zip((JACK, QUEEN, KING, ACE), rules.chances, strict=False))
        seats = self.seats_in
        self._clockwise_from = {
            seat: seats[i + 1 :] + seats[: i + 1] for i, seat in enumerate(seats)
        }
        self.turn = leader if self.hands[leader] else self._next_holder(leader)

    @property
    def held(self) -> bool:
        """Nobody flips: the pile is due to someone, or is to be dealt again."""
        return self.turn == NOBODY

    @property
    def holders(self) -> list[int]:
        return [seat for seat, hand in self.hands.items() if hand]

    @property
    def winner(self) -> int:
        if len(self.seats_in) == 1:
            return self.seats_in[0]
        if not self.pile and len(holders := self.holders) == 1:
            return holders[0]
        return NOBODY

    def may_slap(self, seat: int) -> bool:
        if self.hands[seat]:
            return True
        shut_out = self.rules.slap_back_in == "two-holders" and len(self.holders) < 2
        return seat in self.seats_in and not shut_out

    def with_fewest_cards(self, seats: Sequence[int]) -> int:
        fewest = min(len(self.hands[seat]) for seat in seats)
        return self._randomness.lot([seat for seat in seats if len(self.hands[seat]) == fewest])

    def flip(self) -> None:
        seat = self.top_player = self.turn
        card = self.hands[seat].popleft()
        self.pile.append(card)
        self.flips += 1
        self.pattern = find_pattern(self.pile, self._patterns)
        if card.rank in self._chances_for:
            self.challenger, self.chances = seat, self._chances_for[card.rank]
            self._call_on_answerer(after=seat)
        elif self.challenger:
            self.chances -= 1
            if not self.chances:
                self._hold_for(self.challenger)
            elif not self.hands[seat]:
                self._ran_out(seat)
        else:
            self._pass_turn(after=seat)

    def pay_penalty(self, seat: int, *, keep_top: bool = False) -> tuple[int, int]:
        """Return how many cards were paid, and to whom. `keep_top` spares a card in flight."""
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
        return count, payee

    def strike(self, seat: int) -> None:
        self.strikes[seat] += 1
        if self.strikes[seat] != self.rules.strikes:
            return
        self.seats_in.remove(seat)
        if seat in (self.challenger, self.due_to):
            self.challenger = self.due_to = NOBODY
            self.chances = 0
            if self.held:
                self._pass_turn(after=self.top_player)

    def give_pile(self, seat: int) -> None:
        rules, hand, won = self.rules, self.hands[seat], self._clear_pile()
        hand.extend(self._randomness.shuffled(won) if rules.shuffle == "pile" else won)
        if rules.shuffle == "stack":
            self.hands[seat] = deque(self._randomness.shuffled(hand))
        if rules.slap_back_in == "this-pile":
            self.seats_in = self.holders
        self.turn = seat if rules.lead == "winner" else self._next_holder(seat)

    def deal_again(self) -> None:
        self.turn = next(s for s in self._clockwise_from[self.top_player] if s in self.seats_in)
        deck = self._randomness.shuffled(self._clear_pile())
        for seat, cards in deal(deck, self.seats_in, self.turn).items():
            self.hands[seat].extend(cards)

    def _clear_pile(self) -> list[Card]:
        cards = self.under + self.pile
        self.under, self.pile, self.pattern = [], [], None
        self.top_player = self.challenger = self.due_to = NOBODY
        self.chances = 0
        return cards

    def _next_holder(self, after: int, other_than: int = NOBODY) -> int:
        for seat in self._clockwise_from[after]:
            if self.hands[seat] and seat != other_than:
                return seat
        return NOBODY

    def _pass_turn(self, after: int) -> None:
        self.turn = self._next_holder(after)
        if self.turn == self.top_player and self.rules.slap_back_in == "two-holders":
            self._hold_for(self.top_player)

    def _call_on_answerer(self, after: int) -> None:
        self.turn = self._next_holder(after, other_than=self.challenger)
        if self.held:
            self._hold_for(self.challenger)

    def _ran_out(self, seat: int) -> None:
        if not self.challenger:
            self._pass_turn(after=seat)
        elif self.rules.short_hand == "passes":
            self._call_on_answerer(after=seat)
        else:
            self._hold_for(self.challenger)

    def _hold_for(self, seat: int) -> None:
        self.turn, self.due_to, self.chances = NOBODY, seat, 0
