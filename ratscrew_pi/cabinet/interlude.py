"""Between piles: game time runs until the late hands are in, and then waits for the replay."""

from dataclasses import replace
from typing import Self

from ratscrew_pi.display import occasion
from ratscrew_pi.display.scenes import Replay, TableScene
from ratscrew_pi.engine.facts import Taken
from ratscrew_pi.engine.match import Match
from ratscrew_pi.engine.view import GameView

LATE_HANDS_US = 1_000_000
"""How long the referee lets a hand join a race that has closed."""
_SECOND_US = 1_000_000
_LOOK_US = 100_000
"""The display runs game time on by itself. To stop its clock, it is set back this often."""


class Interlude:
    def __init__(self, taken_us: int, stop_us: int, lead_us: int) -> None:
        self.stop_us = stop_us
        """In game time."""
        self.pending = True
        self.stopped = False
        self._taken_us = taken_us
        """In the host's time."""
        self._lead_us = lead_us
        """From going on until a card would flip by itself. The photo finish is still up then."""

    @classmethod
    def after(cls, taken: Taken, match: Match, epoch_us: int) -> Self | None:
        """None under rules so brisk that the next card comes before the late hands are in."""
        rules = match.view.rules
        # Until the pile is collected, a flip button would go unheard.
        collected_us = taken.at_us + rules.collect_ms * 1000
        stop_us = max(collected_us, match.now_us + LATE_HANDS_US)
        # Or the clock would waver between two seconds.
        if (to_tick_us := -stop_us % _SECOND_US) < 2 * _LOOK_US:
            stop_us += to_tick_us
        lead_us = collected_us + rules.auto_flip_ms * 1000 - stop_us
        return cls(epoch_us + taken.at_us, stop_us, lead_us) if lead_us > 0 else None

    def stop(self) -> None:
        self.pending, self.stopped = False, True

    def is_over(self, game: GameView, now_us: int) -> bool:
        return now_us >= self._go_us(game) or bool(game.ended) or not occasion.between_piles(game)

    def cut_short(self) -> None:
        self.pending = self.stopped = False

    def seen_us(self, game: GameView) -> int:
        return self._taken_us + occasion.viewing_us(game)

    def next_look_us(self, game: GameView, now_us: int) -> int:
        return min(self._go_us(game), now_us + _LOOK_US)

    def staged(self, scene: TableScene) -> TableScene:
        game = scene.game
        if self.stopped:
            # A passing remark on a slap would come and go as the display is set back.
            game = replace(game, seats=tuple(replace(seat, verdict=None) for seat in game.seats))
        if game.finish and occasion.between_piles(game) and occasion.is_close(game.finish):
            replay = Replay(game.finish, self._taken_us + occasion.VERDICT_US)
            return replace(scene, game=game, replay=replay)
        return replace(scene, game=game)

    def _go_us(self, game: GameView) -> int:
        return self.seen_us(game) - self._lead_us
