"""A real game: it takes presses and is saved as it goes, until something stops it."""

from dataclasses import replace
from enum import Enum, auto

from ratscrew_pi.cabinet.app import App
from ratscrew_pi.cabinet.modes.table import TableMode
from ratscrew_pi.cabinet.session import Session
from ratscrew_pi.cabinet.trial import Trial
from ratscrew_pi.clock import earliest
from ratscrew_pi.display.scenes import TableScene
from ratscrew_pi.engine.facts import Dealt, Ended, Fact, Taken
from ratscrew_pi.events import Control, Press, Resumed
from ratscrew_pi.store.snapshot import Snapshot

IDLE_US = 60_000_000
CALM_IDLE_US = 180_000_000
LAST_LOOK_US = 2_000_000
"""The last pile's photo finish stays up for this long."""
SAFE_TO_PAUSE_US = 700_000
"""After a pile is taken, the hands that lost the race have landed by now."""
DOUBLE_SLAP_US = 500_000
_SAVE_POLL_US = 50_000
_SAVE_PATIENCE_US = 30_000_000


class Stop(Enum):
    PAUSE = auto()
    TROUBLE = auto()
    IDLE = auto()
    GAME_OVER = auto()


class PlayMode(TableMode[Stop]):
    """It can be opened again after a stop, and then goes on from there."""

    def __init__(
        self, app: App, session: Session, key: str, lead_in_us: int, trial: Trial | None = None
    ) -> None:
        """A resumed game comes with its `trial`."""
        super().__init__(app, session, lead_in_us)
        self.key = key
        self.paused_by = 0
        self._trial = trial
        self._interrupted = trial is not None
        self._pause_us: int | None = None
        """A pause has been asked for, and waits until then for a race."""
        self._seats = {player.seat for player in session.people}
        self._entered_us = self._ended_us = self._results_us = 0
        self._slapped_us: dict[int, int] = {}
        self._pause_begun_us: dict[int, int] = {}

    def enter(self) -> None:
        if self._trial:
            self._trial.begin()
        self._entered_us = self.app.now_us
        super().enter()
        if self._interrupted and not self.match.view.ended:
            self.play(Resumed(self.app.now_us))
        self._interrupted = True
        self.troubles_changed()

    def leave(self) -> None:
        try:
            if not self.match.view.ended:
                self.match.advance(self.app.now_us - self.epoch_us)
            self._save()
        finally:
            if self._trial:
                self._trial.end()

    def press(self, press: Press) -> None:
        if press.control is Control.MENU or self._completes_pause_gesture(press):
            if not self.match.view.ended and self._pause_us is None:
                self.paused_by = press.seat
                self._pause_us = self.epoch_us + self.match.pausable_us
                self._pause_if_due()
        elif press.control in (Control.FLIP, Control.SLAP) and press.seat in self._seats:
            self.play(press)

    def troubles_changed(self) -> None:
        if self.app.hazard and self._seats and not self.match.view.ended:
            self.finish(Stop.TROUBLE)

    @property
    def deadline_us(self) -> int | None:
        if self.match.view.ended:
            return earliest(super().deadline_us, self._results_us)
        safe_us = self._safe_to_pause_us
        hint_us = safe_us if safe_us is not None and safe_us > self.app.now_us else None
        return earliest(super().deadline_us, self._idle_us, hint_us, self._pause_us)

    def time_up(self) -> None:
        super().time_up()
        now_us = self.app.now_us
        if not self.match.view.ended:
            if self._idle_us is not None and now_us >= self._idle_us:
                self.finish(Stop.IDLE)
            else:
                self._pause_if_due()
        elif now_us >= self._results_us:
            # A result that has been shown must survive a power cut.
            if not self.app.store.busy:
                self.finish(Stop.GAME_OVER)
            elif now_us < self._ended_us + _SAVE_PATIENCE_US:
                self._results_us = now_us + _SAVE_POLL_US
            else:
                self.app.announce("The disk is slow: this result may not be saved yet")
                self.finish(Stop.GAME_OVER)

    def scene(self) -> TableScene:
        scene = super().scene()
        if scene.game.ended and self.app.store.busy:
            return replace(scene, game=replace(scene.game, ended=None))
        return scene

    @property
    def hint(self) -> str:
        safe_us = self._safe_to_pause_us
        if safe_us is None or safe_us > self.app.now_us or not self._seats:
            return ""
        return "Esc to pause" if self.app.seating.keyboard else "Slap twice now to pause"

    def note(self, fact: Fact) -> None:
        super().note(fact)
        if isinstance(fact, Ended):
            self._ended_us = self.app.now_us
            self._results_us = self._ended_us + LAST_LOOK_US
        if isinstance(fact, Ended) or (
            isinstance(fact, Dealt | Taken) and not self.match.view.ended
        ):
            self._save()
        if self._trial and isinstance(fact, Taken):
            self._trial.pile_taken()

    @property
    def _idle_us(self) -> int | None:
        game = self.match.view
        if all(seat.out for seat in game.seats if seat.seat in self._seats):
            return None
        patience_us = CALM_IDLE_US if game.rules.calm or not game.rules.patterns else IDLE_US
        return max(self.app.touched_us, self._entered_us) + patience_us

    @property
    def _safe_to_pause_us(self) -> int | None:
        """Between piles there is nothing to slap at, so two slaps then cannot be play."""
        game = self.match.view
        if game.pile or game.flight or game.ended or not game.taken:
            return None
        return self.epoch_us + game.taken.at_us + SAFE_TO_PAUSE_US

    def _pause_if_due(self) -> None:
        if self._pause_us is not None and self._pause_us <= self.app.now_us:
            self._pause_us = None
            self.finish(Stop.PAUSE)

    def _completes_pause_gesture(self, press: Press) -> bool:
        if press.control is not Control.SLAP or press.doubtful or press.seat not in self._seats:
            return False
        seat, at_us, safe_us = press.seat, press.at_us, self._safe_to_pause_us
        previous_us, self._slapped_us[seat] = self._slapped_us.get(seat), at_us
        if safe_us is None or at_us < safe_us:
            return False
        if previous_us is None or at_us - previous_us >= DOUBLE_SLAP_US:
            # It has to start from a quiet pad, or drumming would pause the game.
            self._pause_begun_us[seat] = at_us
            return False
        return self._pause_begun_us.get(seat) == previous_us

    def _save(self) -> None:
        names = {player.seat: player.name for player in self.session.players}
        self.app.store.save_game(Snapshot.of(self.match, self.key, self.session.title, names))
