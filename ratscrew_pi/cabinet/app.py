"""Runs one screen at a time, on the time of the events rather than of the clock."""

from collections.abc import Callable, Set
from itertools import count

from ratscrew_pi.display.scenes import Frame, Scene
from ratscrew_pi.events import Control, Event, Press, Recovered, Shown, Trouble
from ratscrew_pi.hal.feedback import Absent, Lamps, Sound, Speaker
from ratscrew_pi.store.settings import LOUDEST, Change, difference
from ratscrew_pi.store.store import Store

Action = Callable[[], None]

STRAY_US = 300_000
"""In menus, a slap this soon after another, on any pad, is drumming and chooses nothing."""
_NEWS_US = 20_000_000


class Mode:
    """A state of the cabinet. It reads the time from its app."""

    def __init__(self, app: "App") -> None:
        self.app = app

    def enter(self) -> None:
        """It has come on, or come back."""

    def leave(self) -> None:
        """Another screen is coming on, or the cabinet is stopping."""

    def press(self, press: Press) -> None:
        pass

    def shown(self, shown: Shown) -> None:
        pass

    def troubles_changed(self) -> None:
        pass

    @property
    def deadline_us(self) -> int | None:
        return None

    def time_up(self) -> None:
        """The deadline has come. It must move on."""

    def scene(self) -> Scene:
        raise NotImplementedError

    @property
    def token(self) -> int | None:
        """Set to hear when this scene has been `shown`."""
        return None

    @property
    def lit(self) -> Set[int]:
        return frozenset()


class App:
    def __init__(
        self, now_us: int, store: Store, speaker: Speaker | None, lamps: Lamps | None
    ) -> None:
        self.now_us = self.touched_us = now_us
        self.running = True
        self.store = store
        self.settings = self._saved_settings = store.settings
        self.mode = Mode(self)
        self.troubles: dict[str, Trouble] = {}
        self.tokens = count(1)
        self.speaker = speaker or Absent()
        self._lamps = lamps or Absent()
        self._lit: Set[int] = frozenset()
        self._slapped_us = now_us - STRAY_US
        self._news: tuple[str, int] = ("", now_us)
        self._store_news = ""
        self._frame: Frame | None = None
        self._deadline_us: int | None = None

    def go(self, mode: Mode) -> None:
        self.mode.leave()
        self.mode = mode
        mode.enter()
        self._changed()

    def stop(self) -> None:
        self.running = False

    def close(self) -> None:
        """Let the screen save what it must, and put the lamps out."""
        self.go(Mode(self))

    def handle(self, event: Event) -> None:
        self.advance(event.at_us)
        match event:
            case _ if not self.running:
                return
            case Press(control=Control.QUIT):
                self.stop()
            case Press():
                self._press(event)
            case Shown():
                self.mode.shown(event)
            case Trouble():
                self.troubles[event.key] = event
                self.mode.troubles_changed()
            case Recovered():
                self.troubles.pop(event.key, None)
                self.mode.troubles_changed()
        self._changed()

    def advance(self, to_us: int) -> None:
        self._follow_saved_settings()
        while self.running and self._deadline_us is not None and self._deadline_us <= to_us:
            self.now_us = max(self.now_us, self._deadline_us)
            self.mode.time_up()
            self._changed()
        self.now_us = max(self.now_us, to_us)

    @property
    def deadline_us(self) -> int | None:
        return self._deadline_us

    def frame(self) -> Frame:
        """The very same object for as long as nothing changes, which makes idling cheap."""
        notice = self._notice()
        if self._frame is None or self._frame.notice != notice:
            mode = self.mode
            self._frame = Frame(mode.scene(), notice, self.settings.four_colour, mode.token)
        return self._frame

    @property
    def hazard(self) -> Trouble | None:
        """A trouble that makes play unfair."""
        return next((trouble for trouble in self.troubles.values() if trouble.pauses), None)

    def is_stray(self, press: Press) -> bool:
        slap = press.control is Control.SLAP
        return slap and (press.doubtful or press.at_us - self._slapped_us < STRAY_US)

    def sound(self, sound: Sound, seat: int = 0) -> None:
        if self.settings.volume:
            self.speaker.play(sound, seat, self.settings.volume / LOUDEST)

    def change_settings(self, change: Change) -> None:
        """Flags may have overridden the settings in force. Only the change itself is saved."""
        self.settings, self._saved_settings = change(self.settings), change(self._saved_settings)
        self.store.change_settings(change)

    def announce(self, news: str) -> None:
        self._news = news, self.now_us + _NEWS_US

    def _follow_saved_settings(self) -> None:
        """They come late if the file was locked at the start. Flags still override them."""
        if (saved := self.store.settings) is not self._saved_settings:
            if saved != self._saved_settings:
                overrides = difference(self._saved_settings, self.settings)
                self.settings, self._frame = overrides(saved), None
            self._saved_settings = saved

    def _press(self, press: Press) -> None:
        self.touched_us = press.at_us
        self.mode.press(press)
        if press.control is Control.SLAP and not press.doubtful:
            self._slapped_us = press.at_us

    def _changed(self) -> None:
        self._frame, self._deadline_us = None, self.mode.deadline_us
        if (lit := self.mode.lit) != self._lit:
            self._lit = lit
            self._lamps.light(lit)

    def _notice(self) -> str:
        if (news := self.store.news) != self._store_news:
            self._store_news = news
            self.announce(news)
        if self.troubles:
            return next(reversed(self.troubles.values())).message
        news, stale_us = self._news
        return self.store.fault or (news if self.now_us < stale_us else "")
