"""One game at the cabinet."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from ratscrew_pi.display.scenes import Player
from ratscrew_pi.engine.match import Match

COMPUTER_NAMES = {1: "Sobek", 2: "Bastet", 3: "Anubis", 4: "Horus"}


@dataclass(frozen=True)
class Session:
    """A match, and who is at it."""

    match: Match
    dealt_in: tuple[Player, ...]
    title: str
    pads: Mapping[int, Player] = field(default_factory=dict)
    """For the keys of whoever joins."""

    @property
    def players(self) -> tuple[Player, ...]:
        """As they sit now."""
        setup = self.match.roster.setup
        if setup is self.match.setup:
            return self.dealt_in
        return tuple(self.player(s, computer=s in setup.computers) for s in sorted(setup.hands))

    @property
    def people(self) -> tuple[Player, ...]:
        return tuple(player for player in self.players if not player.computer)

    def player(self, seat: int, *, computer: bool) -> Player:
        """The seat's computer, or the latest person to have had it."""
        if not computer and (joined := self.match.roster.joined.get(seat)):
            return replace(
                self.pads.get(seat, Player(seat, "")),
                name=joined.name or f"Seat {seat}",
                has_flip_button=not joined.auto_flip,
                handicap_ms=joined.handicap_us // 1000,
            )
        dealt = (each for each in self.dealt_in if (each.seat, each.computer) == (seat, computer))
        return next(dealt, computer_at(seat))


def computer_at(seat: int) -> Player:
    return Player(seat, COMPUTER_NAMES[seat], computer=True)
