"""Screens that wait: for a press, for a countdown, or for a device to come back."""

from collections.abc import Callable

from ratscrew_pi.cabinet.app import Action, App, Mode
from ratscrew_pi.display.scenes import MessageScene, Scene
from ratscrew_pi.engine.view import Countdown
from ratscrew_pi.events import Control, Press
from ratscrew_pi.hal.feedback import Sound

READY_S = 3
SECOND_US = 1_000_000
REST_AFTER_US = 600 * SECOND_US


class StillMode(Mode):
    """One scene, until a press or until its time is up."""

    def __init__(
        self,
        app: App,
        scene: Scene,
        *,
        pressed: Callable[[Press], None] = lambda press: None,
        then: tuple[int, Action] | None = None,
    ) -> None:
        """`then` is how long to wait, and what to do next."""
        super().__init__(app)
        self._scene = scene
        self._pressed = pressed
        self._then = then
        self._entered_us = 0

    def enter(self) -> None:
        self._entered_us = self.app.now_us

    def press(self, press: Press) -> None:
        if not press.doubtful:
            self._pressed(press)

    @property
    def deadline_us(self) -> int | None:
        return self._entered_us + self._then[0] if self._then else None

    def time_up(self) -> None:
        if self._then:
            (_, action), self._then = self._then, None
            action()

    def scene(self) -> Scene:
        return self._scene


class ReadyMode(Mode):
    """Three, two, one: so that whoever ends a pause has no head start."""

    def __init__(self, app: App, then: Action, text: str = "") -> None:
        super().__init__(app)
        self._then = then
        self._text = text
        self._countdown = Countdown(app.now_us, app.now_us + READY_S * SECOND_US)
        self._tick_us = app.now_us

    @property
    def deadline_us(self) -> int:
        return self._tick_us

    def time_up(self) -> None:
        if self._tick_us >= self._countdown.until_us:
            self._then()
        else:
            self.app.sound(Sound.TICK)
            self._tick_us += SECOND_US

    def scene(self) -> MessageScene:
        return MessageScene("Get ready", self._text, self._countdown)


class RepairMode(Mode):
    """Holds a game while a device is in trouble."""

    def __init__(
        self, app: App, mended: Callable[[str], None], menu: Action, forgotten: Action
    ) -> None:
        """`mended` is told what was wrong, since a lost frame is over before it can be read."""
        super().__init__(app)
        self._mended = mended
        self._menu = menu
        self._forgotten = forgotten
        self._forgotten_us = app.now_us + REST_AFTER_US
        self._message = ""

    def enter(self) -> None:
        self.troubles_changed()

    def troubles_changed(self) -> None:
        if hazard := self.app.hazard:
            self._message = hazard.message
        else:
            self._mended(self._message)

    def press(self, press: Press) -> None:
        if press.control in (Control.MENU, Control.SELECT):
            self._menu()

    @property
    def deadline_us(self) -> int:
        return self._forgotten_us

    def time_up(self) -> None:
        self._forgotten()

    def scene(self) -> MessageScene:
        return MessageScene("Paused", self._message, hint="Play goes on when it is mended")
