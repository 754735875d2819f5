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
    """For a beaten hand, how far behind the winner it was."""


@dataclass(frozen=True, slots=True)
class Hand:
    """One seat's place in a race."""

    seat: int
    reaction_us: int
    handicap_us: int
    margin_us: int
    """Behind the earliest hand, handicaps included."""
    level: bool = False
    """In a dead heat for first."""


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
    hands: tuple[Hand, ...] = ()
    """Earliest first. In a dead heat or calm mode, the winner need not be the first."""

    @property
    def dead_heat(self) -> bool:
        return any(hand.level for hand in self.hands)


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
