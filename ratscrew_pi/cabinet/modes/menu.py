"""A menu that one pad can work: its cursor moves by itself, and a slap chooses."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from ratscrew_pi.cabinet.app import STRAY_US, Action, App, Mode
from ratscrew_pi.display.scenes import Item, MenuScene, Scene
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
    action: Action | None = None
    """With none, choosing it ends the menu."""
    value: str = ""
    note: str | Callable[[], str] = ""
    """A function, if it can change while the menu is up."""
    ticked: bool | None = None
    ask: str = ""
    """A question that must first be answered with yes."""


class MenuMode(Mode[Entry | None]):
    """It ends with the chosen entry, or with None for the menu button."""

    def __init__(
        self,
        app: App,
        facing: int,
        title: str,
        entries: Callable[[], Sequence[Entry]],
        cursor: int = 0,
    ) -> None:
        """`entries` is asked afresh after each choice, so that values are up to date."""
        super().__init__(app)
        self._facing = facing
        self._title = title
        self._list_entries = entries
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
            self.finish(None)
        elif self._is_meant(press):
            self.app.sound(Sound.SELECT, press.seat)
            entry = self._entries[self._cursor]
            (self._ask if entry.ask else self._choose)(entry)

    @property
    def deadline_us(self) -> int:
        return self._scan.until_us

    def time_up(self) -> None:
        if self.app.now_us - max(self.app.touched_us, self._entered_us) >= FORGOTTEN_US:
            self.app.walk_away()
        else:
            self._move(1, steered=False)

    def scene(self) -> Scene:
        return self._menu_scene()

    def _menu_scene(self) -> MenuScene:
        note = self._entries[self._cursor].note
        return MenuScene(
            self._title,
            tuple(Item(entry.label, entry.value, entry.ticked) for entry in self._entries),
            self._cursor,
            scan=None if self._steered else self._scan,
            note=note() if callable(note) else note,
            hint=self._hint,
            facing=self._facing,
        )

    @property
    def _hint(self) -> str:
        if self.app.seating.keyboard:
            return "Arrows: move. Enter: choose"
        return "Flip: next. Slap: choose" if self.app.seating.flip_buttons else "Slap to choose"

    def _ask(self, entry: Entry) -> None:
        yes = Entry(f"Yes, {entry.label.lower()}", note=entry.note)

        def answered(answer: Entry | None) -> None:
            if answer is yes:
                self._choose(entry)
            else:
                self._cursor = 0

        # The safe answer comes first.
        answers = Entry("No, go back"), yes
        self.app.open(MenuMode(self.app, self._facing, entry.ask, lambda: answers), answered)

    def _choose(self, entry: Entry) -> None:
        if not entry.action:
            self.finish(entry)
            return
        entry.action()
        if self.app.mode is self:
            self.enter()

    def _is_meant(self, press: Press) -> bool:
        too_soon = press.control is Control.SLAP and press.at_us - self._entered_us < STRAY_US
        return not too_soon and not self.app.is_stray(press)

    def _move(self, step: int, *, steered: bool, extra_us: int = 0) -> None:
        now_us = self.app.now_us
        rest_us = STEERED_US if steered else self.app.settings.scan_ms * 1000 + extra_us
        self._cursor = (self._cursor + step) % len(self._entries)
        self._scan, self._steered = Countdown(now_us, now_us + rest_us), steered
