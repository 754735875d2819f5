"""Modes that wait: for a press, for a countdown, or for a device to come back."""

from ratscrew_pi.cabinet.app import App, Mode
from ratscrew_pi.display.scenes import MessageScene, Scene
from ratscrew_pi.engine.view import Countdown
from ratscrew_pi.events import Control, Press
from ratscrew_pi.hal.feedback import Sound

READY_S = 3
SECOND_US = 1_000_000
NOTICE_US = 10 * SECOND_US
REST_AFTER_US = 600 * SECOND_US


class StillMode(Mode[Press | None]):
    """One scene, until a press or until its time is up."""

    def __init__(self, app: App, scene: Scene, for_us: int | None = None) -> None:
        super().__init__(app)
        self._scene = scene
        self._until_us = None if for_us is None else app.now_us + for_us

    def press(self, press: Press) -> None:
        if not press.doubtful:
            self.finish(press)

    @property
    def deadline_us(self) -> int | None:
        return self._until_us

    def time_up(self) -> None:
        self.finish(None)

    def scene(self) -> Scene:
        return self._scene


class ReadyMode(Mode[None]):
    """Three, two, one: so that whoever ends a pause has no head start."""

    def __init__(self, app: App, facing: int, text: str = "") -> None:
        super().__init__(app)
        self._facing = facing
        self._text = text
        self._countdown = Countdown(app.now_us, app.now_us + READY_S * SECOND_US)
        self._tick_us = app.now_us

    @property
    def deadline_us(self) -> int:
        return self._tick_us

    def time_up(self) -> None:
        if self._tick_us >= self._countdown.until_us:
            self.finish(None)
        else:
            self.app.sound(Sound.TICK)
            self._tick_us += SECOND_US

    def scene(self) -> MessageScene:
        return MessageScene("Get ready", self._text, self._countdown, facing=self._facing)


class RepairMode(Mode[str | None]):
    """Waits while a device is in trouble, and ends with what that was, or None for the menu."""

    def __init__(self, app: App, facing: int) -> None:
        super().__init__(app)
        self._facing = facing
        self._forgotten_us = app.now_us + REST_AFTER_US
        self._message = ""

    def enter(self) -> None:
        self.troubles_changed()

    def troubles_changed(self) -> None:
        if hazard := self.app.hazard:
            self._message = hazard.message
        else:
            self.finish(self._message)

    def press(self, press: Press) -> None:
        if press.control in (Control.MENU, Control.SELECT):
            self.finish(None)

    @property
    def deadline_us(self) -> int:
        return self._forgotten_us

    def time_up(self) -> None:
        self.app.walk_away()

    def scene(self) -> MessageScene:
        return MessageScene(
            "Paused", self._message, hint="Play then goes on by itself", facing=self._facing
        )
