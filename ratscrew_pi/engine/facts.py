"""What the engine reports. Times are microseconds of game time, which stops during a pause."""

from dataclasses import dataclass
from enum import StrEnum

from ratscrew_pi.engine.cards import Card
from ratscrew_pi.engine.patterns import Pattern


@dataclass(frozen=True, slots=True)
class Dealt:
    at_us: int
    leader: int
    again: bool
    """Nobody held a card, so the pile was dealt out afresh."""


@dataclass(frozen=True, slots=True)
class Flipped:
    """A card left its hand and is in flight, face down, until it is shown."""

    at_us: int
    seat: int
    card: Card


@dataclass(frozen=True, slots=True)
class Landed:
    """A card's face was shown, so it is on the pile and can be slapped."""

    at_us: int
    seat: int
    card: Card
    challenges: bool


class Ruling(StrEnum):
    GOOD = "good"
    WRONG = "wrong"
    TOO_LATE = "too late"
    """The pattern had just been covered. No penalty."""
    BEATEN = "beaten"
    """The pile had just been taken. No penalty."""
    DOUBTFUL = "doubtful"
    """Wrong, but perhaps not a hand at all. No penalty."""
    LOCKED_OUT = "locked out"
    BENCHED = "benched"
    OUT = "out"
    NO_CARDS = "no cards"
    """Under `two-holders`, with too few holders to slap back in."""
    NO_PILE = "no pile"


class Loss(StrEnum):
    """Why a good slap lost, when it was not for being slower."""

    UNHEARD = "heard too late"
    """A straggler that might have won, had it arrived before the verdict."""
    RACE_OVER = "race over"
    """It struck after the verdict, so a handicap or calm mode could no longer help it."""
    MORE_CARDS = "more cards"
    """Calm mode: the winner had fewer."""
    LOT = "lot"
    """Calm mode: the winner had just as few."""


@dataclass(frozen=True, slots=True)
class Verdict:
    """The judgement on one slap."""

    at_us: int
    seat: int
    ruling: Ruling
    reaction_us: int | None = None
    """Since the card that it was judged by appeared."""
    showing: tuple[Card, ...] = ()
    """The top four face-up cards at its timestamp, top card last."""
    pattern: Pattern | None = None
    """What was there (good), had been there (too late, beaten), or is switched off (wrong)."""
    paid: int = 0
    paid_to: int = 0
    """The seat that received the penalty cards; 0 for under the pile."""
    strike: bool = False
    margin_us: int | None = None
    """For a beaten hand, as in its `Hand`. So is `loss`."""
    loss: Loss | None = None
    straggler: bool = False


@dataclass(frozen=True, slots=True)
class RaceEntry:
    """One seat's place in a race."""

    seat: int
    reaction_us: int
    handicap_us: int
    margin_us: int
    """Behind the race's first hand, handicaps included. After the verdict it may be negative."""
    level: bool = False
    """In a dead heat for first."""
    loss: Loss | None = None
    straggler: bool = False


class Claim(StrEnum):
    SLAP = "slap"
    CHALLENGE = "challenge"
    LAST_HOLDER = "last holder"
    """Under `two-holders`, the turn came back to the top card's player."""
    PASSED = "passed"
    """Calm mode: the people let a slap go by."""
    TOGETHER = "together"
    """Calm mode: several people slapped, and this one had the fewest cards."""


@dataclass(frozen=True, slots=True)
class Taken:
    at_us: int
    seat: int
    claim: Claim
    pile: tuple[Card, ...]
    """The face-up cards, top card last."""
    count: int
    """All the cards won, face-down ones too."""
    pattern: Pattern | None = None
    hands: tuple[RaceEntry, ...] = ()
    """Earliest first, then the beaten as they arrived. The winner need not be the first."""

    @property
    def dead_heat(self) -> bool:
        return any(hand.level for hand in self.hands)

    @property
    def runners(self) -> tuple[RaceEntry, ...]:
        """The hands that their margins put in order."""
        return tuple(hand for hand in self.hands if hand.loss is not Loss.RACE_OVER)

    def is_first(self, hand: RaceEntry) -> bool:
        """Whether it struck before every other, handicaps included."""
        return [each for each in self.runners if each.margin_us <= hand.margin_us] == [hand]


@dataclass(frozen=True, slots=True)
class WentOut:
    at_us: int
    seat: int


class Ending(StrEnum):
    ALL_CARDS = "all the cards"
    LAST_IN = "last one in"
    TIME_UP = "time up"


@dataclass(frozen=True, slots=True)
class Ended:
    at_us: int
    winners: tuple[int, ...]
    ending: Ending


Fact = Dealt | Flipped | Landed | Verdict | Taken | WentOut | Ended
