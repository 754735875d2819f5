"""The standings. Their menu comes on only once the hands have come to rest."""

from collections.abc import Sequence, Set

from ratscrew_pi.cabinet.app import Action, Mode
from ratscrew_pi.cabinet.menu import Entry, MenuMode, Visit
from ratscrew_pi.cabinet.table import Session
from ratscrew_pi.display.scenes import ResultsScene
from ratscrew_pi.events import Control, Press
from ratscrew_pi.hal.feedback import Sound

CHEER_US = 3_000_000
QUIET_US = 1_000_000
_LONGEST_CHEER_US = 15_000_000


class ResultsMode(Mode):
    def __init__(
        self, visit: Visit, session: Session, entries: Sequence[Entry], back: Action
    ) -> None:
        super().__init__(visit.app)
        ended = session.match.game.ended
        assert ended
        self._ended = ended
        self._players = session.players
        self._standings = session.match.score.standings()
        self._since_us = self.app.now_us
        self._menu = MenuMode(visit, "Play again?", lambda: entries, back)
        self._cheering = True

    def enter(self) -> None:
        self.app.sound(Sound.VICTORY, self._ended.winners[0])

    def press(self, press: Press) -> None:
        if not self._cheering:
            self._menu.press(press)
        elif press.control not in (Control.SLAP, Control.FLIP):
            self._open_menu()

    @property
    def deadline_us(self) -> int:
        if not self._cheering:
            return self._menu.deadline_us
        quiet_us = min(self.app.touched_us + QUIET_US, self._since_us + _LONGEST_CHEER_US)
        return max(self._since_us + CHEER_US, quiet_us)

    def time_up(self) -> None:
        if self._cheering:
            self._open_menu()
        else:
            self._menu.time_up()

    def scene(self) -> ResultsScene:
        menu = None if self._cheering else self._menu.scene()
        return ResultsScene(
            self._players, self._standings, self._ended.ending, self._since_us, menu
        )

    @property
    def lit(self) -> Set[int]:
        return frozenset(self._ended.winners)

    def _open_menu(self) -> None:
        self._cheering = False
        self._menu.enter()
