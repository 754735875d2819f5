"""What the cabinet shows while nobody plays: its title, a demo game and the hall of fame."""

from collections.abc import Callable, Iterator, Set

from ratscrew_pi.cabinet.app import Action, App, Mode
from ratscrew_pi.cabinet.fame import boards
from ratscrew_pi.cabinet.seating import Seating
from ratscrew_pi.cabinet.table import Session, TableMode
from ratscrew_pi.cabinet.waiting import REST_AFTER_US, StillMode
from ratscrew_pi.clock import earliest
from ratscrew_pi.display.scenes import FameScene, RestScene, Scene, TitleScene
from ratscrew_pi.engine.facts import Fact
from ratscrew_pi.events import Press
from ratscrew_pi.hardware import SEATS
from ratscrew_pi.store.settings import Settings

TITLE_US = 8_000_000
DEMO_US = 30_000_000
FAME_US = 6_000_000
PROMPT = "Slap to play"

# Many patterns at a brisk pace, so that half a minute shows a photo finish or two.
_DEMO = Settings("five-slaps", {"auto_flip_ms": 850}, speed="fast")


class DemoMode(TableMode):
    """Silent, dark and never saved: this is a living room."""

    def __init__(
        self, app: App, session: Session, pressed: Callable[[Press], None], then: Action
    ) -> None:
        super().__init__(app, session)
        self._pressed = pressed
        self._then = then
        self._ends_us = app.now_us + DEMO_US

    def press(self, press: Press) -> None:
        if not press.doubtful:
            self._pressed(press)

    @property
    def deadline_us(self) -> int | None:
        return earliest(super().deadline_us, self._ends_us)

    def time_up(self) -> None:
        if self.app.now_us >= self._ends_us:
            self._then()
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


class Attract:
    def __init__(
        self, app: App, seating: Seating, seeds: Iterator[int], pressed: Callable[[Press], None]
    ) -> None:
        self._app = app
        self._seating = seating
        self._seeds = seeds
        self._pressed = pressed
        self._reel = self._modes()

    def show_next(self) -> None:
        self._app.go(next(self._reel))

    def _modes(self) -> Iterator[Mode]:
        app, seating = self._app, self._seating
        rests_us = app.now_us + REST_AFTER_US
        while app.now_us < rests_us:
            yield self._still(TitleScene(PROMPT, tuple(seating.pads.values())), TITLE_US)
            demo = seating.deal(seating.line_up((), len(SEATS)), _DEMO, next(self._seeds))
            yield DemoMode(app, demo, self._pressed, self.show_next)
            for scene in self._hall_of_fame():
                yield self._still(scene, FAME_US)
        yield StillMode(app, RestScene(), pressed=self._pressed)

    def _hall_of_fame(self) -> Iterator[FameScene]:
        for title, honours in boards(self._app.store.fame):
            yield FameScene(title, honours, PROMPT)

    def _still(self, scene: Scene, for_us: int) -> StillMode:
        return StillMode(self._app, scene, pressed=self._pressed, then=(for_us, self.show_next))
