"""One lesson at the table: its cards come, and it waits at the new thing."""

from dataclasses import replace

from ratscrew_pi.cabinet.app import App
from ratscrew_pi.cabinet.modes.table import TableMode
from ratscrew_pi.cabinet.practice import stacked
from ratscrew_pi.clock import earliest
from ratscrew_pi.display.scenes import Player, TableScene
from ratscrew_pi.engine.facts import Fact, Landed, Taken
from ratscrew_pi.engine.rules import Rules
from ratscrew_pi.events import Control, Press
from ratscrew_pi.games.lesson import Lesson
from ratscrew_pi.hal.feedback import Sound

CARD_US = 1_300_000
READING_US = 2_000_000
FLIP_US = 7_000_000
"""To find the flip button. Then the card is flipped anyway."""
OUTCOME_US = 3_500_000
PATIENCE_US = 20_000_000
"""With no answer for this long, the real game starts."""
_STRAY_SLAPS = 3
"""In one lesson. Whoever makes so many would rather play."""
_TOO_SOON_US = 1_200_000


class LessonMode(TableMode[bool]):
    """It ends with whether the round should go on."""

    def __init__(
        self,
        app: App,
        players: tuple[Player, ...],
        rules: Rules,
        lesson: Lesson,
        to_flip: set[int],
    ) -> None:
        """It waits for each seat in `to_flip` to flip once."""
        super().__init__(app, stacked(app.seating, players, rules, lesson), lead_in_us=0)
        self._lesson = lesson
        self._to_flip = to_flip
        self._strays = 0
        self._people = {player.seat: player for player in self.session.people}
        self._cards = len(lesson.cards.split())
        self._since_us = app.now_us + READING_US - CARD_US
        self._scolded_us: int | None = None

    def press(self, press: Press) -> None:
        seat, view = press.seat, self.match.view
        if press.control in (Control.MENU, Control.SELECT):
            self.finish(False)
        elif press.doubtful:
            return
        elif press.control is Control.FLIP:
            if seat == view.turn and seat in self._people and view.flips < self._cards:
                self._flip()
        elif self._lesson.slap and view.flips == self._cards:
            # Drumming on the right cards is only keenness.
            if seat in self._people:
                self.play(press)
        else:
            self._stray(press)

    def _stray(self, slap: Press) -> None:
        self._strays += 1
        if self._strays == _STRAY_SLAPS:
            self.finish(False)
        elif not self.match.view.taken:
            self._scolded_us = slap.at_us + _TOO_SOON_US
            self.app.sound(Sound.WRONG, slap.seat)

    @property
    def deadline_us(self) -> int | None:
        return earliest(super().deadline_us, self._step_us, self._scolded_us)

    def time_up(self) -> None:
        super().time_up()
        now_us, view = self.app.now_us, self.match.view
        if self._scolded_us is not None and self._scolded_us <= now_us:
            self._scolded_us = None
        if now_us < self._step_us:
            return
        if view.flips < self._cards:
            self._flip()
        else:
            self.finish(not self._unanswered)

    def note(self, fact: Fact) -> None:
        super().note(fact)
        if isinstance(fact, Landed | Taken):
            self._since_us, self._scolded_us = self.app.now_us, None

    def scene(self) -> TableScene:
        return replace(super().scene(), lesson=self._words)

    @property
    def hint(self) -> str:
        return "Practice: nothing counts"

    @property
    def _unanswered(self) -> bool:
        return bool(self._lesson.outcome) and not self.match.view.taken

    @property
    def _step_us(self) -> int:
        view = self.match.view
        if view.flips < self._cards:
            return self._since_us + (FLIP_US if view.turn in self._to_flip else CARD_US)
        return self._since_us + (PATIENCE_US if self._unanswered else OUTCOME_US)

    @property
    def _words(self) -> str:
        lesson, view = self._lesson, self.match.view
        if view.taken:
            return lesson.outcome
        if self._scolded_us:
            return "Not yet! Hands still..."
        if view.flips == self._cards:
            return lesson.point
        if view.turn in self._to_flip:
            player = self._people[view.turn]
            return f"{player.name}, press {player.flip_key or 'your flip button'} to play a card"
        return lesson.watch

    def _flip(self) -> None:
        self._since_us, seat = self.app.now_us, self.match.view.turn
        self._to_flip.discard(seat)
        self.play(Press(self._since_us, Control.FLIP, seat))
