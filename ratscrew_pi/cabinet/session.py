"""One game at the cabinet."""

from dataclasses import dataclass

from ratscrew_pi.display.scenes import Player
from ratscrew_pi.engine.match import Match


@dataclass(frozen=True)
class Session:
    """A match, and who is at it."""

    match: Match
    players: tuple[Player, ...]
    title: str

    @property
    def people(self) -> tuple[Player, ...]:
        return tuple(player for player in self.players if not player.computer)
