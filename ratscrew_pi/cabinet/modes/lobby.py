"""Slap to join. The game starts by itself."""

from collections.abc import Collection, Set

from ratscrew_pi.cabinet.app import App, Mode
from ratscrew_pi.cabinet.modes.menu import Entry
from ratscrew_pi.cabinet.modes.options import OptionsMenu
from ratscrew_pi.cabinet.seating import with_handicap
from ratscrew_pi.display.scenes import LobbyScene
from ratscrew_pi.engine.view import Countdown
from ratscrew_pi.events import Control, Press
from ratscrew_pi.games import plugin_for
from ratscrew_pi.games.names import title_of
from ratscrew_pi.hal.feedback import Sound

JOIN_US = 5_000_000
SECOND_SLAP_US = 800_000
"""Sooner than this after joining, another slap is only eagerness."""


class LobbyMode(Mode[Set[int]]):
    """It ends with the seats that have joined."""

    def __init__(self, app: App, joined: Collection[int]) -> None:
        super().__init__(app)
        self._seating = app.seating
        self._joined_us = dict.fromkeys(joined, 0)
        self._since_us = 0

    def enter(self) -> None:
        self._since_us = self.app.now_us
        self._joined_us = dict.fromkeys(self._joined_us, self._since_us)

    def press(self, press: Press) -> None:
        seat, control = press.seat, press.control
        if press.doubtful:
            return
        if seat in self._seating.pads and seat not in self._joined_us:
            self._joined_us[seat] = self._since_us = press.at_us
            self.app.sound(Sound.JOIN, seat)
        elif control in (Control.FLIP, Control.SELECT) and self._joined_us:
            self.finish(self.lit)
        elif control is Control.MENU or self._is_second_slap(press):
            self.app.open(OptionsMenu(self.app, seat), self._after_options)

    @property
    def deadline_us(self) -> int:
        return self._since_us + JOIN_US

    def time_up(self) -> None:
        self.finish(self.lit)

    def scene(self) -> LobbyScene:
        seating, settings = self._seating, self.app.settings
        rules = settings.rules(seating.presets)
        players = seating.line_up(self.lit, settings.computers) if self.lit else ()
        return LobbyScene(
            title_of(settings.preset_in(seating.presets)),
            plugin_for(rules).summary(rules),
            tuple(p if p.computer else with_handicap(p, settings) for p in players),
            vacant=tuple(pad for seat, pad in seating.pads.items() if seat not in self._joined_us),
            countdown=Countdown(self._since_us, self.deadline_us),
            hint="Enter: start. Esc: options" if seating.keyboard else "Slap again for options",
        )

    @property
    def lit(self) -> Set[int]:
        return frozenset(self._joined_us)

    def _after_options(self, chosen: Entry | None) -> None:
        if not chosen and not self._joined_us:
            self.finish(self.lit)

    def _is_second_slap(self, press: Press) -> bool:
        settled = press.at_us - self._joined_us.get(press.seat, press.at_us) >= SECOND_SLAP_US
        return press.control is Control.SLAP and settled and not self.app.is_stray(press)
