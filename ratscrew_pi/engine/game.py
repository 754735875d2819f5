"""What a game must say: where its cards go, and who wins. It has no clock, and sees no stamps."""

from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Mapping, Sequence
from itertools import islice
from typing import ClassVar, Generic, NamedTuple, TypeVar

from ratscrew_pi.engine.cards import Card, deal
from ratscrew_pi.engine.facts import Bench, Claim, Ending, Penalty, Taken
from ratscrew_pi.engine.patterns import Pattern, find_pattern
from ratscrew_pi.engine.race import Contest
from ratscrew_pi.engine.randomness import Randomness
from ratscrew_pi.engine.ranking import Ranking, Ruling
from ratscrew_pi.engine.rules import Rules
from ratscrew_pi.engine.view import Remarks

NOBODY = 0

R = TypeVar("R", bound=Rules)


class Award(NamedTuple):
    seat: int
    claim: Claim
    lot: tuple[int, ...] = ()


class Victory(NamedTuple):
    winners: tuple[int, ...]
    ending: Ending


NO_PEOPLE = Ending("no people", "as only computers were left")


class Game(ABC, Generic[R]):
    """Seats flip in turn onto one pile. A subclass overrides only what differs."""

    time_up: ClassVar[Ending]
    """The ending at a time limit, when the highest `merit` wins."""
    claims: ClassVar[tuple[Claim, ...]] = ()
    """Those that it often makes with no pattern showing, so that their titles are painted ahead."""

    def __init__(
        self, rules: R, hands: Mapping[int, Sequence[Card]], leader: int, randomness: Randomness
    ) -> None:
        self.rules = rules
        self.hands = {seat: deque(hands[seat]) for seat in sorted(hands)}
        """Top card first."""
        self.pile: list[Card] = []
        self.under: list[Card] = []
        """Face down. Like the pile, bottom card first."""
        self.pattern: Pattern | None = None
        """What makes the pile worth slapping."""
        self.seats_in = list(self.hands)
        self.flips = 0
        self.top_player = NOBODY
        self.due: Award | None = None
        """What becomes of a held pile that nobody slaps. With none, it is dealt again."""
        self._randomness = randomness
        self._patterns = rules.patterns
        self._clockwise = _clockwise(self.seats_in)
        self.turn = leader if self.hands[leader] else self._next_holder(leader)
        self._begin()

    # What every game says

    @abstractmethod
    def _begin(self) -> None:
        """Set up whatever else it keeps track of."""

    @abstractmethod
    def _played(self, seat: int, card: Card) -> None:
        """That card is now on the pile: pass the turn on, or hold the pile."""

    @abstractmethod
    def award(self, ranking: Ranking) -> Award:
        """Who takes a pile that was raced for."""

    @abstractmethod
    def punish(self, seat: int, *, keep_top: bool) -> Penalty:
        """For a wrong slap. `keep_top` spares that seat's card in flight."""

    @abstractmethod
    def excuse(self, seat: int, penalty: Penalty, taken: Taken | None) -> None:
        """Undo what a wrong slap cost in cards. `taken` is that slap's pile, if it has gone."""

    @abstractmethod
    def victory(self) -> Victory | None:
        """Asked at the start, and whenever a pile is taken or a seat goes out."""

    @abstractmethod
    def merit(self, seat: int) -> int:
        """More is better."""

    # What a game may say differently

    @property
    def contest(self) -> Contest:
        return Contest()

    def bar(self, seat: int) -> Ruling | None:
        """Why this seat's slaps are being ignored, if they are."""
        return None if seat in self.seats_in else Ruling.OUT

    def bench(self, seat: int) -> Bench | None:
        """How much longer this seat sits out, if it does."""
        return None

    def is_beaten(self, seat: int) -> bool:
        """Whether it has no more part in the game."""
        return seat not in self.seats_in

    def add_seat(self, seat: int) -> None:
        """For a latecomer, between piles."""
        self.hands = dict(sorted({**self.hands, seat: deque[Card]()}.items()))
        self.seats_in = sorted([*self.seats_in, seat])
        self._clockwise = _clockwise(list(self.hands))

    def give_pile(self, seat: int) -> None:
        self.hands[seat].extend(self._clear_pile())
        if self.rules.deters_guessing:
            self._shuffle_together(self.holders)
        self.turn = seat

    def unused_pattern(self) -> Pattern | None:
        """One that the pile shows, but that these rules do not count."""
        return None

    def remark_on_flip(self) -> tuple[str, bool]:
        """The `remark` and `alarming` of the card that has just landed."""
        return "", False

    def remarks(self, seat: int, *, flip_button: bool) -> Remarks:
        """To a seat with only a slap pad, any call to act is a call to slap."""
        return Remarks(condition="" if self.hands[seat] else "No cards")

    def captions(self) -> tuple[str, ...]:
        """For under the pile, the fullest first. `{name}` stands for whoever flips next."""
        return ()

    # What all have in common

    @property
    def held(self) -> bool:
        """Nobody flips, but the pile can still be slapped."""
        return self.turn == NOBODY

    @property
    def holders(self) -> list[int]:
        return [seat for seat, hand in self.hands.items() if hand]

    def flip(self) -> None:
        seat = self.top_player = self.turn
        card = self.hands[seat].popleft()
        self.pile.append(card)
        self.flips += 1
        self.pattern = find_pattern(self.pile, self._patterns)
        self._played(seat, card)

    def deal_again(self) -> None:
        self.turn = next(seat for seat in self._clockwise[self.top_player] if seat in self.seats_in)
        deck = self._randomness.shuffled(self._clear_pile())
        for seat, cards in deal(deck, self.seats_in, self.turn).items():
            self.hands[seat].extend(cards)

    def by_lot(self, seats: Sequence[int], claim: Claim) -> Award:
        return Award(self._randomness.lot(seats), claim, tuple(seats) if len(seats) > 1 else ())

    def by_fewest_cards(self, seats: Sequence[int], claim: Claim) -> Award:
        fewest = min(len(self.hands[seat]) for seat in seats)
        return self.by_lot([seat for seat in seats if len(self.hands[seat]) == fewest], claim)

    def _hold_for(self, seat: int, claim: Claim) -> None:
        self.turn, self.due = NOBODY, Award(seat, claim)

    def _clear_pile(self) -> list[Card]:
        cards = self.under + self.pile
        self.under, self.pile = [], []
        self.pattern = self.due = None
        self.top_player = NOBODY
        return cards

    def _shuffle_together(self, seats: Sequence[int]) -> None:
        """Each seat keeps its number of cards."""
        cards = iter(self._randomness.shuffled([card for s in seats for card in self.hands[s]]))
        for seat in seats:
            self.hands[seat] = deque(islice(cards, len(self.hands[seat])))

    def _deal_in(self, seat: int, most: int | None = None) -> None:
        """A card at a time from the biggest hand, until none is bigger. Nobody gives their last."""
        hand = self.hands[seat]
        while len(hand) != most:
            biggest = max((self.hands[each] for each in self._clockwise[seat]), key=len)
            if len(biggest) <= max(1, len(hand)):
                return
            hand.append(biggest.pop())

    def _next_holder(self, after: int, other_than: int = NOBODY) -> int:
        for seat in self._clockwise[after]:
            if self.hands[seat] and seat != other_than:
                return seat
        return NOBODY


def _clockwise(seats: list[int]) -> dict[int, list[int]]:
    """From each seat's left, round to itself."""
    return {seat: seats[i + 1 :] + seats[: i + 1] for i, seat in enumerate(seats)}
