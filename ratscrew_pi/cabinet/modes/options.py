"""What the option menus hold."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from ratscrew_pi.cabinet.app import App, Mode
from ratscrew_pi.cabinet.modes.help import HelpMode
from ratscrew_pi.cabinet.modes.menu import Entry, MenuMode
from ratscrew_pi.cabinet.modes.pad_test import PadTestMode
from ratscrew_pi.cabinet.modes.shutdown import shut_down_entry
from ratscrew_pi.display.wording import listed
from ratscrew_pi.engine.computer import SPEEDS
from ratscrew_pi.engine.patterns import Pattern
from ratscrew_pi.engine.rules import Rules
from ratscrew_pi.errors import UserError
from ratscrew_pi.games import plugin_for
from ratscrew_pi.games.names import title_of
from ratscrew_pi.games.plugin import Checklist, Choices, OneOf, RuleChoice, Switch
from ratscrew_pi.hal.feedback import Sound
from ratscrew_pi.store.settings import LOUDEST, Change, Settings

COMPUTERS: Choices = {"If alone": {"computers": 0}, **{str(n): {"computers": n} for n in (1, 2, 3)}}
COMPUTER_SPEEDS: Choices = {speed.title(): {"speed": speed} for speed in SPEEDS}
VOLUMES: Choices = {str(level or "Off"): {"volume": level} for level in range(LOUDEST + 1)}
SCAN_SPEEDS: Choices = {
    label: {"scan_ms": ms}
    for label, ms in {"Very slow": 4000, "Slow": 2400, "Normal": 1400, "Quick": 900}.items()
}
HANDICAPS_MS = (0, 50, 100, 150, 200, 300, 500)


class Choice(NamedTuple):
    label: str
    chosen: bool
    change: Change
    note: str = ""


class OptionsMenu(MenuMode):
    """It ends with `PLAY`, or with None for the menu button."""

    PLAY = Entry("Play", note="Slap to join, and the cards are dealt")

    def __init__(self, app: App, seat: int) -> None:
        facing = app.seating.seat_or_first(seat)
        options = Options(app, facing)

        def entries() -> list[Entry]:
            menus = options.game(), options.rules(), options.players(), options.how_to_play()
            return [self.PLAY, *menus, options.cabinet(), shut_down_entry(app)]

        super().__init__(app, facing, "Options", entries)


class Options:
    """Each method gives the entry that leads to one menu or other mode."""

    def __init__(self, app: App, facing: int) -> None:
        self._app = app
        self._facing = facing
        self._seating = app.seating

    def game(self) -> Entry:
        presets = self._seating.presets
        current = self._app.settings.preset_in(presets)
        choices = [
            Choice(title_of(name), name == current, _preset(name), _summary(rules))
            for name, rules in presets.items()
        ]
        return self._choose("Game", choices, _summary(self._rules))

    def rules(self) -> Entry:
        menu = plugin_for(self._rules).menu
        note = listed([choice.label.lower() for choice in menu]).capitalize()
        return self._submenu("Rules", lambda: list(map(self._rule, menu)), note)

    def players(self) -> Entry:
        def entries() -> list[Entry]:
            return [
                self._set("Computers", COMPUTERS, "How many of the empty seats they fill"),
                self._set("Computer speed", COMPUTER_SPEEDS, "How quickly they slap"),
                self._submenu("Handicaps", self._handicaps, "Hold a quick player back in races"),
            ]

        return self._submenu("Players", entries, "Computers and handicaps")

    def cabinet(self) -> Entry:
        def entries() -> list[Entry]:
            four_colour = self._app.settings.four_colour
            return [
                self.volume(),
                self._switch(
                    "Four-colour deck",
                    four_colour,
                    lambda settings: replace(settings, four_colour=not four_colour),
                    "Each suit in a colour of its own",
                ),
                self._set("Menu speed", SCAN_SPEEDS, "How quickly this cursor moves"),
                self._opens("Test the pads", PadTestMode, "See that every pad answers"),
            ]

        return self._submenu("Cabinet", entries, "Volume, colours and a pad test")

    def volume(self) -> Entry:
        return self._set("Volume", VOLUMES, "How loud the cabinet is")

    def how_to_play(self, rules: Rules | None = None) -> Entry:
        help_ = partial(HelpMode, facing=self._facing, rules=rules or self._rules)
        return self._opens("How to play", help_, "The rules in force, in pictures")

    @property
    def _rules(self) -> Rules:
        return self._app.settings.rules(self._seating.presets)

    def _rule(self, choice: RuleChoice) -> Entry:
        match choice:
            case OneOf(label, note, choices):
                return self._choose(
                    label, _choices(choices, self._rules, Settings.with_options), note
                )
            case Switch(label, note, option):
                on = getattr(self._rules, option)
                return self._switch(label, on, _options({option: not on}), note)
            case Checklist(label, note):
                return self._submenu(label, partial(self._checklist, choice), note)

    def _checklist(self, checklist: Checklist) -> list[Entry]:
        rules = self._rules
        ticked = getattr(rules, checklist.option)

        def entry(pattern: Pattern) -> Entry:
            on = pattern.name in ticked
            names = [p.name for p in checklist.patterns if (p.name in ticked) != (p is pattern)]
            try:
                rules.changed({checklist.option: names})
            except UserError:
                refuse = partial(self._app.sound, Sound.WRONG)
                return Entry(pattern.title, refuse, note=checklist.needed, ticked=on)
            return self._switch(
                pattern.title, on, _options({checklist.option: names}), pattern.meaning
            )

        return [entry(pattern) for pattern in checklist.patterns]

    def _handicaps(self) -> list[Entry]:
        def entry(seat: int, name: str) -> Entry:
            now_ms = self._app.settings.handicap_ms[seat - 1]
            choices = [
                Choice(f"{ms} ms" if ms else "None", ms == now_ms, _handicap(seat, ms))
                for ms in HANDICAPS_MS
            ]
            return self._choose(name, choices, "Added to this seat's time in every race")

        return [entry(seat, pad.name) for seat, pad in self._seating.pads.items()]

    def _set(self, label: str, choices: Choices, note: str) -> Entry:
        return self._choose(label, _choices(choices, self._app.settings, replace), note)

    def _switch(self, label: str, on: bool, change: Change, note: str) -> Entry:
        return Entry(label, partial(self._app.change_settings, change), note=note, ticked=on)

    def _choose(self, label: str, choices: Sequence[Choice], note: str) -> Entry:
        current = next((i for i, choice in enumerate(choices) if choice.chosen), None)

        entries = [Entry(c.label, note=c.note or note, ticked=c.chosen) for c in choices]
        changes = {
            id(entry): c.change for entry, c in zip(entries, choices, strict=True) if not c.chosen
        }
        if current is None:
            entries.insert(0, Entry("Back", note="Keep the house rule"))

        def chosen(entry: Entry | None) -> None:
            if change := changes.get(id(entry)):
                self._app.change_settings(change)

        def ask() -> None:
            menu = MenuMode(self._app, self._facing, label, lambda: entries, current or 0)
            self._app.open(menu, chosen)

        return Entry(label, ask, "House" if current is None else choices[current].label, note)

    def _submenu(self, label: str, entries: Callable[[], list[Entry]], note: str) -> Entry:
        def menu(app: App) -> MenuMode:
            return MenuMode(app, self._facing, label, lambda: [*entries(), Entry("Back")])

        return self._opens(label, menu, note)

    def _opens(self, label: str, mode: Callable[[App], Mode[Any]], note: str) -> Entry:
        return Entry(label, lambda: self._app.open(mode(self._app)), note=note)


def _summary(rules: Rules) -> str:
    return plugin_for(rules).summary(rules)


def _choices(choices: Choices, current: object, apply: Callable[..., Settings]) -> list[Choice]:
    return [
        Choice(
            label,
            all(getattr(current, name) == value for name, value in values.items()),
            partial(apply, **values),
        )
        for label, values in choices.items()
    ]


def _options(options: Mapping[str, Any]) -> Change:
    return lambda settings: settings.with_options(**options)


def _preset(name: str) -> Change:
    return lambda settings: settings.with_preset(name)


def _handicap(seat: int, ms: int) -> Change:
    def change(settings: Settings) -> Settings:
        old = settings.handicap_ms
        return replace(settings, handicap_ms=(*old[: seat - 1], ms, *old[seat:]))

    return change
