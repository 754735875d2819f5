"""What the option menus hold."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from ratscrew_pi.cabinet.app import Action, Mode
from ratscrew_pi.cabinet.help import HelpMode
from ratscrew_pi.cabinet.menu import Entry, MenuMode, Visit
from ratscrew_pi.cabinet.pad_test import PadTestMode
from ratscrew_pi.cabinet.seating import Seating, title_of
from ratscrew_pi.engine.computer import SPEEDS
from ratscrew_pi.engine.patterns import PATTERNS, Pattern
from ratscrew_pi.engine.rules import Rules
from ratscrew_pi.hal.feedback import Sound
from ratscrew_pi.store.settings import LOUDEST, Change, Settings

Choices = Mapping[str, Mapping[str, Any]]
"""For each label, the values that choosing it sets."""

# With no cards to pay, slapping at everything would win, so that penalty is the bench.
PENALTIES: Choices = {
    "Sit out": {"penalty_cards": 0, "bench_cards": 2},
    "1 card": {"penalty_cards": 1},
    **{f"{n} cards": {"penalty_cards": n} for n in range(2, 6)},
}
TIME_LIMITS: Choices = {
    **{f"{minutes} min": {"time_limit_s": minutes * 60} for minutes in (3, 5, 10, 15, 20, 30)},
    "None": {"time_limit_s": 0},
}
PACES: Choices = {
    "Gentle": {"auto_flip_ms": 2200, "card_ms": 1000, "hold_ms": 2500, "calm_wait_ms": 8000},
    "Relaxed": {"auto_flip_ms": 1500, "card_ms": 700, "hold_ms": 2000, "calm_wait_ms": 6000},
    "Normal": {"auto_flip_ms": 1100, "card_ms": 500, "hold_ms": 1500, "calm_wait_ms": 5000},
    "Brisk": {"auto_flip_ms": 750, "card_ms": 400, "hold_ms": 1200, "calm_wait_ms": 3000},
}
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


class Options:
    """Each method gives the entry that leads to one menu or screen."""

    def __init__(self, visit: Visit, seating: Seating) -> None:
        self._visit = visit
        self._app = visit.app
        self._seating = seating

    def game(self) -> Entry:
        presets = self._seating.presets
        current = self._app.settings.preset_in(presets)
        choices = [
            Choice(title_of(name), name == current, _preset(name), what_to_slap(rules))
            for name, rules in presets.items()
        ]
        return self._choose("Game", choices, what_to_slap(self._rules))

    def rules(self) -> Entry:
        def entries() -> list[Entry]:
            calm = self._rules.calm
            return [
                self._submenu("Slaps", self._patterns, "Choose what is worth slapping"),
                self._set_rules("Penalty", PENALTIES, "What a wrong slap costs"),
                self._set_rules("Time limit", TIME_LIMITS, "When time is up, the most cards win"),
                self._set_rules("Pace", PACES, "How quickly the cards come"),
                self._switch(
                    "Calm mode",
                    calm,
                    lambda settings: settings.with_options(calm=not calm),
                    "No race: the game waits after every card",
                ),
            ]

        return self._submenu("Rules", entries, "Slaps, penalty, time limit, pace and calm mode")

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
                self._visit_mode(
                    "Test the pads",
                    partial(PadTestMode, self._app, self._seating.pads),
                    "See that every pad answers",
                ),
            ]

        return self._submenu("Cabinet", entries, "Volume, colours and a pad test")

    def volume(self) -> Entry:
        return self._set("Volume", VOLUMES, "How loud the cabinet is")

    def how_to_play(self, rules: Rules | None = None) -> Entry:
        mode = partial(HelpMode, self._visit, rules or self._rules)
        return self._visit_mode("How to play", mode, "The rules in force, in pictures")

    @property
    def _rules(self) -> Rules:
        return self._app.settings.rules(self._seating.presets)

    def _patterns(self) -> list[Entry]:
        rules = self._rules

        def entry(pattern: Pattern) -> Entry:
            on = pattern.name in rules.slaps
            slaps = [name for name in PATTERNS if (name in rules.slaps) != (name == pattern.name)]
            if not slaps and not rules.chances:
                refuse = partial(self._app.sound, Sound.WRONG)
                return Entry(pattern.title, refuse, note="This game needs a slap", ticked=on)
            change: Change = partial(Settings.with_options, slaps=slaps)
            return self._switch(pattern.title, on, change, pattern.meaning)

        return [entry(pattern) for pattern in PATTERNS.values()]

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

    def _set_rules(self, label: str, choices: Choices, note: str) -> Entry:
        return self._choose(label, _choices(choices, self._rules, Settings.with_options), note)

    def _switch(self, label: str, on: bool, change: Change, note: str) -> Entry:
        return Entry(label, partial(self._app.change_settings, change), note=note, ticked=on)

    def _choose(self, label: str, choices: Sequence[Choice], note: str) -> Entry:
        current = next((i for i, choice in enumerate(choices) if choice.chosen), None)

        def mode(back: Action) -> Mode:
            def pick(choice: Choice) -> None:
                if not choice.chosen:
                    self._app.change_settings(choice.change)
                back()

            entries = [
                Entry(choice.label, partial(pick, choice), "", choice.note or note, choice.chosen)
                for choice in choices
            ]
            if current is None:
                entries.insert(0, Entry("Back", back, note="Keep the house rule"))
            return MenuMode(self._visit, label, lambda: entries, back, current or 0)

        value = "House" if current is None else choices[current].label
        return self._visit_mode(label, mode, note)._replace(value=value)

    def _submenu(self, label: str, entries: Callable[[], list[Entry]], note: str) -> Entry:
        def mode(back: Action) -> Mode:
            return MenuMode(self._visit, label, lambda: [*entries(), Entry("Back", back)], back)

        return self._visit_mode(label, mode, note)

    def _visit_mode(self, label: str, mode: Callable[[Action], Mode], note: str) -> Entry:
        app = self._app
        return Entry(label, lambda: app.go(mode(partial(app.go, app.mode))), note=note)


def what_to_slap(rules: Rules) -> str:
    titles = [pattern.title.lower() for pattern in rules.patterns]
    if len(titles) > 5:
        return f"Slap {len(titles)} different patterns"
    return f"Slap: {', '.join(titles)}" if titles else "No slapping: just the luck of the deal"


def _choices(choices: Choices, current: object, apply: Callable[..., Settings]) -> list[Choice]:
    return [
        Choice(
            label,
            all(getattr(current, name) == value for name, value in values.items()),
            partial(apply, **values),
        )
        for label, values in choices.items()
    ]


def _preset(name: str) -> Change:
    return lambda settings: settings.with_preset(name)


def _handicap(seat: int, ms: int) -> Change:
    def change(settings: Settings) -> Settings:
        old = settings.handicap_ms
        return replace(settings, handicap_ms=(*old[: seat - 1], ms, *old[seat:]))

    return change
