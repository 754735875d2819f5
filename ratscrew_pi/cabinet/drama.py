"""Sounds for a game's big moments. They follow counts and the clock, never what the pile shows."""

from ratscrew_pi.display.occasion import BIG_PILE, LAST_SECONDS, Cheer, cheers
from ratscrew_pi.engine.facts import Fact, Landed, Taken
from ratscrew_pi.engine.view import GameView
from ratscrew_pi.hal.feedback import Sound

_FANFARES = {
    Cheer.COMEBACK: Sound.COMEBACK,
    Cheer.BIG_PILE: Sound.BIG_PILE,
    Cheer.STREAK: Sound.STREAK,
}
_SECOND_US = 1_000_000


def flourish(fact: Fact, view: GameView) -> tuple[Sound, int] | None:
    """It goes with the fact's usual sound."""
    match fact:
        case Landed() if len(view.pile) + view.under >= BIG_PILE:
            return Sound.HEARTBEAT, 0
        case Taken() if earned := cheers(view):
            return _FANFARES[earned[0]], fact.seat
    return None


class FinalCountdown:
    """A beat for each of the last seconds, and a gong when they are up. Times are the game's."""

    def __init__(self, limit_s: int, now_us: int) -> None:
        self._limit_us = limit_s * _SECOND_US
        beats = range(max(1, limit_s - LAST_SECONDS), limit_s + 1)
        self._beats_us = [s * _SECOND_US for s in beats if s * _SECOND_US > now_us]

    @property
    def due_us(self) -> int | None:
        return self._beats_us[0] if self._beats_us else None

    def sound_at(self, now_us: int) -> Sound | None:
        passed = [at_us for at_us in self._beats_us if at_us <= now_us]
        del self._beats_us[: len(passed)]
        if not passed:
            return None
        return Sound.TIME_UP if passed[-1] == self._limit_us else Sound.COUNTDOWN
