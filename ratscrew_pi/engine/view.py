"""A game as the players see it. Nothing here says whether the pile is slappable, but its cards."""

from dataclasses import dataclass

from ratscrew_pi.engine.cards import Card
from ratscrew_pi.engine.facts import Dealt, Ended, Fact, Flipped, Taken, Verdict
from ratscrew_pi.engine.rules import Rules


@dataclass(frozen=True, slots=True)
class SeatView:
    seat: int
    cards: int
    out: bool = False
    benched: bool = False
    strikes: int = 0
    verdict: Verdict | None = None
    """On its latest slap."""


@dataclass(frozen=True, slots=True)
class Countdown:
    from_us: int
    until_us: int


@dataclass(frozen=True, slots=True)
class GameView:
    rules: Rules
    seats: tuple[SeatView, ...]
    """Two to four, in order. Their numbers may have gaps."""
    pile: tuple[Card, ...] = ()
    """Face up, top card last."""
    under: int = 0
    turn: int = 0
    """0 while the pile is held, and after the game."""
    flight: Flipped | None = None
    challenger: int = 0
    chances: int = 0
    held: bool = False
    due_to: int = 0
    """Who gets the held pile; 0 if it is to be dealt again."""
    countdown: Countdown | None = None
    """Until a hold ends, or until calm mode carries on by itself."""
    carriers: tuple[int, ...] = ()
    """Calm mode: the seats whose flip button would carry on now."""
    dealt: Dealt | None = None
    """The latest deal, until its first card lands."""
    taken: Taken | None = None
    """The latest pile taken. Beaten hands are added to it as they arrive."""
    log: tuple[Fact, ...] = ()
    """The last few piles, wrong slaps, exits and fresh deals, oldest first."""
    ended: Ended | None = None


@dataclass(frozen=True, slots=True)
class Standing:
    seat: int
    place: int
    """From 1. Level seats share a place."""
    cards: int
    piles: int
    wrong_slaps: int
    fastest_us: int | None
    median_us: int | None
