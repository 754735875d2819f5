"""Sounds and lamps for the facts of a game. No fact tells of a pattern until it is slapped."""

from collections.abc import Set

from ratscrew_pi.engine.facts import Dealt, Ended, Fact, Landed, Taken, Verdict, WentOut
from ratscrew_pi.engine.ranking import Ruling
from ratscrew_pi.hal.feedback import Sound

_WIN_US = 900_000
_BLINK_US = 200_000
"""On, then off: two and a half flashes a second."""


def sound_for(fact: Fact) -> tuple[Sound, int] | None:
    """The sound, and whose voice it is in."""
    match fact:
        case Dealt():
            return Sound.DEAL, 0
        case Landed():
            return Sound.CHALLENGE if fact.alarming else Sound.FLIP, fact.seat
        case Verdict(ruling=Ruling.WRONG):
            return Sound.WRONG, fact.seat
        case Taken(dead_heat=True):
            return Sound.DEAD_HEAT, fact.seat
        case Taken():
            return Sound.SLAP_WON if fact.pattern and fact.claim.prize else Sound.COLLECT, fact.seat
        case WentOut():
            return Sound.OUT, fact.seat
    return None


class LampShow:
    """The turn's lamp is lit, a pile's winner shines alone, and a penalty blinks twice."""

    def __init__(self) -> None:
        self._winners: tuple[int, ...] = ()
        self._win_ends_us = 0
        self._blinks_from_us: dict[int, int] = {}

    def note(self, fact: Fact, now_us: int) -> None:
        match fact:
            case Taken() if fact.claim.prize:
                self._winners, self._win_ends_us = (fact.seat,), now_us + _WIN_US
            case Ended():
                self._winners, self._win_ends_us = fact.winners, now_us + _WIN_US
            case Taken() | Verdict(ruling=Ruling.WRONG):
                self._blinks_from_us[fact.seat] = now_us

    def lit(self, turn: int, now_us: int) -> Set[int]:
        lit = set(self._winners if now_us < self._win_ends_us else filter(None, [turn]))
        for seat, from_us in self._blinks_from_us.items():
            # Against the lamp's own state, so that it shows on the turn's lamp too.
            if (now_us - from_us) // _BLINK_US in (0, 2):
                lit ^= {seat}
        return lit

    def next_change_us(self, now_us: int) -> int | None:
        blinks = (at + n * _BLINK_US for at in self._blinks_from_us.values() for n in (1, 2, 3))
        return min((at for at in (self._win_ends_us, *blinks) if at > now_us), default=None)
