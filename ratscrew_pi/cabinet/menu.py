"""A menu that one pad can work: its cursor moves by itself, and a slap chooses."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from ratscrew_pi.cabinet.app import STRAY_US, Action, App, Mode
from ratscrew_pi.display.scenes import Item, MenuScene
from ratscrew_pi.engine.view import Countdown
from ratscrew_pi.events import Control, Press
from ratscrew_pi.hal.feedback import Sound

FIRST_LOOK_US = 600_000
"""Extra time on the first item, to read the menu."""
STEERED_US = 15_000_000
"""After a button has moved the cursor, it stays put for this long."""
FORGOTTEN_US = 90_000_000

STEPS = {Control.FLIP: 1, Control.NEXT: 1, Control.PREVIOUS: -1}


class Entry(NamedTuple):
    label: str
    action: Action
    value: str = ""
    note: str | Callable[[], str] = ""
    """A function, if it can change while the menu is up."""
    ticked: bool | None = None


class Visit(NamedTuple):
    """What all the screens of one trip through the menus share."""

    app: App
    facing: int
    hint: str
    forgotten: Action
    """For when everyone has walked away."""


class MenuMode(Mode):
    def __init__(
        self,
        visit: Visit,
        title: str,
        entries: Callable[[], Sequence[Entry]],
        back: Action,
        cursor: int = 0,
    ) -> None:
        """`entries` is asked afresh after each choice, so that values are up to date."""
        super().__init__(visit.app)
        self._visit = visit
        self._title = title
        self._list_entries = entries
        self._back = back
        self._entries: Sequence[Entry] = ()
        self._cursor = cursor
        self._scan = Countdown(0, 0)
        self._steered = False
        self._entered_us = 0

    def enter(self) -> None:
        self._entered_us = self.app.now_us
        self._entries = self._list_entries()
        self._move(0, steered=self._steered, extra_us=FIRST_LOOK_US)

    def press(self, press: Press) -> None:
        if press.control in STEPS:
            self.app.sound(Sound.TICK)
            self._move(STEPS[press.control], steered=True)
        elif press.control is Control.MENU:
            self._back()
        elif self._is_meant(press):
            self.app.sound(Sound.SELECT, press.seat)
            self._entries[self._cursor].action()
            if self.app.mode is self:
                self.enter()

    @property
    def deadline_us(self) -> int:
        return self._scan.until_us

    def time_up(self) -> None:
        if self.app.now_us - max(self.app.touched_us, self._entered_us) >= FORGOTTEN_US:
            self._visit.forgotten()
        else:
            self._move(1, steered=False)

    def scene(self) -> MenuScene:
        note = self._entries[self._cursor].note
        return MenuScene(
            self._title,
            tuple(Item(entry.label, entry.value, entry.ticked) for entry in self._entries),
            self._cursor,
            scan=None if self._steered else self._scan,
            note=note() if callable(note) else note,
            hint=self._visit.hint,
            facing=self._visit.facing,
        )

    def _is_meant(self, press: Press) -> bool:
        too_soon = press.control is Control.SLAP and press.at_us - self._entered_us < STRAY_US
        return not too_soon and not self.app.is_stray(press)

    def _move(self, step: int, *, steered: bool, extra_us: int = 0) -> None:
        now_us = self.app.now_us
        rest_us = STEERED_US if steered else self.app.settings.scan_ms * 1000 + extra_us
        self._cursor = (self._cursor + step) % len(self._entries)
        self._scan, self._steered = Countdown(now_us, now_us + rest_us), steered


def confirmation(visit: Visit, question: str, yes: Entry, back: Action) -> MenuMode:
    """The safe answer comes first."""
    return MenuMode(visit, question, lambda: [Entry("No, go back", back), yes], back)


def confirmed(visit: Visit, entry: Entry) -> Entry:
    """The same entry, but it asks first."""
    app, yes = visit.app, entry._replace(label=f"Yes, {entry.label.lower()}")

    def ask() -> None:
        app.go(confirmation(visit, f"{entry.label}?", yes, partial(app.go, app.mode)))

    return entry._replace(action=ask)
