"""What the cabinet shows while nobody plays: its title, a demo game and the hall of fame."""

from collections.abc import Callable, Iterator, Set

from ratscrew_pi.cabinet.fame import boards
from ratscrew_pi.cabinet.room import Room
from ratscrew_pi.cabinet.stage import Action, Screen, Stage
from ratscrew_pi.cabinet.table import Sitting, TableScreen
from ratscrew_pi.cabinet.waiting import REST_AFTER_US, StillScreen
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


class DemoScreen(TableScreen):
    """Silent, dark and never saved: this is a living room."""

    def __init__(
        self, stage: Stage, sitting: Sitting, pressed: Callable[[Press], None], then: Action
    ) -> None:
        super().__init__(stage, sitting)
        self._pressed = pressed
        self._then = then
        self._ends_us = stage.now_us + DEMO_US

    def press(self, press: Press) -> None:
        if not press.doubtful:
            self._pressed(press)

    @property
    def deadline_us(self) -> int | None:
        return earliest(super().deadline_us, self._ends_us)

    def time_up(self) -> None:
        if self.stage.now_us >= self._ends_us:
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
        self, stage: Stage, room: Room, seeds: Iterator[int], pressed: Callable[[Press], None]
    ) -> None:
        self._stage = stage
        self._room = room
        self._seeds = seeds
        self._pressed = pressed
        self._reel = self._screens()

    def show_next(self) -> None:
        self._stage.go(next(self._reel))

    def _screens(self) -> Iterator[Screen]:
        stage, room = self._stage, self._room
        rests_us = stage.now_us + REST_AFTER_US
        while stage.now_us < rests_us:
            yield self._still(TitleScene(PROMPT, tuple(room.pads.values())), TITLE_US)
            demo = room.deal(room.line_up((), len(SEATS)), _DEMO, next(self._seeds))
            yield DemoScreen(stage, demo, self._pressed, self.show_next)
            for scene in self._hall_of_fame():
                yield self._still(scene, FAME_US)
        yield StillScreen(stage, RestScene(), pressed=self._pressed)

    def _hall_of_fame(self) -> Iterator[FameScene]:
        for title, honours in boards(self._stage.memory.fame):
            yield FameScene(title, honours, PROMPT)

    def _still(self, scene: Scene, for_us: int) -> StillScreen:
        return StillScreen(self._stage, scene, pressed=self._pressed, then=(for_us, self.show_next))
