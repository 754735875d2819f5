"""What the cabinet can light and play."""

from collections.abc import Set
from enum import Enum, auto
from typing import Protocol


class Sound(Enum):
    JOIN = auto()
    TICK = auto()
    SELECT = auto()
    DEAL = auto()
    FLIP = auto()
    CHALLENGE = auto()
    SLAP_WON = auto()
    DEAD_HEAT = auto()
    COLLECT = auto()
    WRONG = auto()
    OUT = auto()
    VICTORY = auto()
    HEARTBEAT = auto()
    BIG_PILE = auto()
    STREAK = auto()
    COMEBACK = auto()
    COUNTDOWN = auto()
    TIME_UP = auto()
    TITLE_MUSIC = auto()
    WIN_MUSIC = auto()


MUSIC = (Sound.TITLE_MUSIC, Sound.WIN_MUSIC)
"""It fades when an effect that someone caused comes."""


class Speaker(Protocol):
    def play(self, sound: Sound, seat: int, volume: float) -> None:
        """Start `sound` in the voice of `seat` (0 for the cabinet's own), without blocking."""


class Lamps(Protocol):
    def light(self, seats: Set[int]) -> None:
        """Switch these seats' lamps on and all the others off."""


class Absent:
    """Stands in for a speaker or lamps that are not there."""

    def play(self, sound: Sound, seat: int, volume: float) -> None:
        pass

    def light(self, seats: Set[int]) -> None:
        pass
