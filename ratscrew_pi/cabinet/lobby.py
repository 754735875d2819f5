"""Slap to join. The game starts by itself."""

from collections.abc import Callable, Collection, Set

from ratscrew_pi.cabinet.app import App, Mode
from ratscrew_pi.cabinet.options import what_to_slap
from ratscrew_pi.cabinet.seating import Seating, title_of, with_handicap
from ratscrew_pi.display.scenes import LobbyScene
from ratscrew_pi.engine.view import Countdown
from ratscrew_pi.events import Control, Press
from ratscrew_pi.hal.feedback import Sound

JOIN_US = 5_000_000
SECOND_SLAP_US = 800_000
"""Sooner than this after joining, another slap is only eagerness."""


class LobbyMode(Mode):
    def __init__(
        self,
        app: App,
        seating: Seating,
        joined: Collection[int],
        start: Callable[[Collection[int]], None],
        options: Callable[[Collection[int], int], None],
    ) -> None:
        super().__init__(app)
        self._seating = seating
        self._start = start
        self._options = options
        self._joined_us = dict.fromkeys(joined, app.now_us)
        self._since_us = app.now_us

    def press(self, press: Press) -> None:
        seat, control = press.seat, press.control
        if press.doubtful:
            return
        if seat in self._seating.pads and seat not in self._joined_us:
            self._joined_us[seat] = self._since_us = press.at_us
            self.app.sound(Sound.JOIN, seat)
        elif control in (Control.FLIP, Control.SELECT) and self._joined_us:
            self._start(self.lit)
        elif control is Control.MENU or self._is_second_slap(press):
            self._options(self.lit, seat)

    @property
    def deadline_us(self) -> int:
        return self._since_us + JOIN_US

    def time_up(self) -> None:
        self._start(self.lit)

    def scene(self) -> LobbyScene:
        seating, settings = self._seating, self.app.settings
        rules = settings.rules(seating.presets)
        players = seating.line_up(self.lit, settings.computers) if self.lit else ()
        return LobbyScene(
            title_of(settings.preset_in(seating.presets)),
            what_to_slap(rules),
            tuple(p if p.computer else with_handicap(p, settings) for p in players),
            vacant=tuple(pad for seat, pad in seating.pads.items() if seat not in self._joined_us),
            countdown=Countdown(self._since_us, self.deadline_us),
            hint="Enter: start. Esc: options" if seating.keyboard else "Slap again for options",
        )

    @property
    def lit(self) -> Set[int]:
        return frozenset(self._joined_us)

    def _is_second_slap(self, press: Press) -> bool:
        settled = press.at_us - self._joined_us.get(press.seat, press.at_us) >= SECOND_SLAP_US
        return press.control is Control.SLAP and settled and not self.app.is_stray(press)
