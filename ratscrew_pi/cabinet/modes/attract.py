"""What the cabinet shows while nobody plays: its title, a demo game and the hall of fame."""

from collections.abc import Iterator, Set

from ratscrew_pi.cabinet.app import App, Mode
from ratscrew_pi.cabinet.fame import boards
from ratscrew_pi.cabinet.modes.table import TableMode
from ratscrew_pi.cabinet.modes.waiting import REST_AFTER_US, StillMode
from ratscrew_pi.cabinet.session import Session
from ratscrew_pi.clock import earliest
from ratscrew_pi.display.scenes import FameScene, RestScene, TitleScene
from ratscrew_pi.engine.facts import Fact
from ratscrew_pi.events import Press
from ratscrew_pi.hal.feedback import Sound
from ratscrew_pi.hardware import SEATS
from ratscrew_pi.store.settings import Settings

TITLE_US = 8_000_000
TUNE_AFTER_US = 1_200_000
"""The sound device opens after the first frame."""
DEMO_US = 30_000_000
FAME_US = 6_000_000
PROMPT = "Slap to play"
_OPTIONS_HINT = "Options: slap, wait, then slap each light"

# Many patterns at a brisk pace, so that half a minute shows a photo finish or two.
_DEMO = Settings("five-slaps", {"auto_flip_ms": 850}, speed="fast")


class DemoMode(TableMode[Press | None]):
    """Silent, dark and never saved: this is a living room."""

    def __init__(self, app: App, session: Session) -> None:
        super().__init__(app, session)
        self.lingers = True
        self._ends_us = app.now_us + DEMO_US

    def press(self, press: Press) -> None:
        if not press.doubtful:
            self.finish(press)

    @property
    def deadline_us(self) -> int | None:
        return earliest(super().deadline_us, self._ends_us)

    def time_up(self) -> None:
        if self.app.now_us >= self._ends_us:
            self.finish(None)
        else:
            super().time_up()

    @property
    def hint(self) -> str:
        return f"Demo. {PROMPT}"

    @property
    def lit(self) -> Set[int]:
        return frozenset()

    def note(self, fact: Fact) -> None:
        pass


class AttractMode(Mode[Press]):
    """It ends with the press of whoever walks up."""

    def __init__(self, app: App, seeds: Iterator[int]) -> None:
        super().__init__(app)
        self._reel = self._modes(seeds)

    def enter(self) -> None:
        self.app.open(next(self._reel), self._seen)

    def _seen(self, press: Press | None) -> None:
        if press:
            self.finish(press)

    def _modes(self, seeds: Iterator[int]) -> Iterator[Mode[Press | None]]:
        app, seating = self.app, self.app.seating
        rests_us = app.now_us + REST_AFTER_US
        hint = "Esc: options" if seating.keyboard else _OPTIONS_HINT
        front = TitleScene(PROMPT, tuple(seating.pads.values()), hint)
        yield StillMode(app, front, TUNE_AFTER_US)
        app.sound(Sound.TITLE_MUSIC)  # Only this once: it is a living room.
        yield StillMode(app, front, TITLE_US - TUNE_AFTER_US)
        while app.now_us < rests_us:
            yield DemoMode(app, seating.deal(seating.line_up((), len(SEATS)), _DEMO, next(seeds)))
            for title, honours in boards(app.store.fame):
                yield StillMode(app, FameScene(title, honours, PROMPT), FAME_US)
            yield StillMode(app, front, TITLE_US)
        yield StillMode(app, RestScene())
