"""The whole cabinet on virtual time, with mock pads. This is the package's public API."""

from collections.abc import Set
from os import PathLike
from pathlib import Path
from typing import Any, Self

import pygame

from ratscrew_pi.cabinet.app import App
from ratscrew_pi.cabinet.flow import Flow
from ratscrew_pi.cabinet.loop import Loop
from ratscrew_pi.cabinet.play import PlayMode
from ratscrew_pi.cabinet.seating import Seating
from ratscrew_pi.cabinet.table import Session
from ratscrew_pi.clock import VirtualClock
from ratscrew_pi.display.outputs.offscreen import OffscreenOutput
from ratscrew_pi.display.renderer import Renderer
from ratscrew_pi.display.scenes import MenuScene, Player, ResultsScene
from ratscrew_pi.engine.cards import parse_cards
from ratscrew_pi.engine.match import Match
from ratscrew_pi.engine.rules import PRESETS, choose, whole_number
from ratscrew_pi.engine.setup import Setup
from ratscrew_pi.errors import UserError
from ratscrew_pi.events import Control
from ratscrew_pi.hal.feedback import Sound
from ratscrew_pi.hal.mock import MockPads
from ratscrew_pi.hardware import SEATS, Layout
from ratscrew_pi.store.store import Store

__all__ = ["MockCabinet", "UserError"]


class MockCabinet:
    """The real loop, engine, menus and renderer. Time passes only in `wait`.

    Contacts bounce for up to `bounce_ms`. Each press is delivered up to `delay_ms` late, so
    presses that are close together arrive out of order.
    """

    def __init__(
        self,
        *,
        pads: int = 4,
        flip_buttons: bool = True,
        bounce_ms: float = 0,
        delay_ms: float = 0,
        size: tuple[int, int] = (320, 240),
        layout: str = "upright",
        seed: int = 0,
        data_dir: str | PathLike[str] | None = None,
    ) -> None:
        seats = SEATS[: whole_number(pads, "pads", 1, len(SEATS))]
        self._seating = Seating(
            {n: Player(n, f"Player {n}", has_flip_button=flip_buttons) for n in seats}
        )
        self._seed = seed
        self._clock = VirtualClock()
        self._pads = MockPads(bounce_us=_us(bounce_ms), delay_us=_us(delay_ms), seed=seed)
        self._output = OffscreenOutput(size, self._clock)
        self._feedback = _Feedback()
        store = Store(None if data_dir is None else Path(data_dir), threaded=False)
        self._app = App(0, store, self._feedback, self._feedback)
        self._flow = Flow(self._app, self._seating, seed)
        display = Renderer(self._output, Layout(choose(layout, list(Layout), "layout")))
        self._loop = Loop(self._app, self._clock, [self._pads], display)
        self._flow.switch_on()

    def deal(self, *hands: str, preset: str = "classic", **rules: Any) -> None:
        """Start a game now, with these cards from seat 1, top card first, and these options."""
        if not 2 <= len(hands) <= len(self._seating.pads) or not "".join(hands).strip():
            raise UserError("deal needs cards, in two hands or more, and a pad for each hand")
        players = tuple(self._seating.pads[seat] for seat in SEATS[: len(hands)])
        setup = Setup(
            PRESETS[choose(preset, PRESETS, "preset")].changed(rules),
            {player.seat: parse_cards(hand) for player, hand in zip(players, hands, strict=True)},
            seed=self._seed,
            auto_flip=frozenset(player.seat for player in players if not player.has_flip_button),
            live=True,
        )
        self._app.advance(self._clock.now_us())
        replaced = self._app.mode
        self._flow.play(Session(Match(setup), players, preset), lead_in_us=0)
        if isinstance(replaced, PlayMode):
            self._app.store.abandon(replaced.key)

    def flip(self, seat: int, *, after_ms: float = 0) -> None:
        self._press(Control.FLIP, seat, after_ms)

    def slap(self, seat: int, *, after_ms: float = 0) -> None:
        self._press(Control.SLAP, seat, after_ms)

    def menu(self, *, after_ms: float = 0) -> None:
        """Press the menu button."""
        self._pads.press(Control.MENU, 0, self._clock.now_us() + _us(after_ms))

    def wait(self, ms: float) -> None:
        self._loop.run(self._clock.now_us() + _us(ms))

    @property
    def result(self) -> dict[str, Any]:
        """The current or latest game, as `ratscrew replay --json` prints it. Empty before one."""
        return self._flow.session.match.result() if self._flow.session else {}

    @property
    def screen(self) -> str:
        """title, fame, lobby, table, menu, help, padtest, results, message or rest."""
        return type(self._app.frame().scene).__name__.removesuffix("Scene").lower()

    @property
    def cursor(self) -> str | None:
        """The label of the menu item that a slap would choose."""
        scene = self._app.frame().scene
        menu = scene.menu if isinstance(scene, ResultsScene) else scene
        return menu.items[menu.cursor].label if isinstance(menu, MenuScene) else None

    @property
    def picture(self) -> pygame.Surface:
        return self._output.canvas.copy()

    @property
    def lamps(self) -> set[int]:
        """The seats whose lamps are lit."""
        return set(self._feedback.lit)

    @property
    def sounds(self) -> list[tuple[str, int]]:
        """Every sound so far, with the seat whose voice it was in."""
        return list(self._feedback.sounds)

    @property
    def running(self) -> bool:
        """False once it has been shut down from the menu."""
        return self._app.running

    def close(self) -> None:
        """Save and switch off."""
        self._app.close()
        self._app.stop()
        self._app.store.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _press(self, control: Control, seat: int, after_ms: float) -> None:
        seat = whole_number(seat, "seat", 1, len(self._seating.pads))
        self._pads.press(control, seat, self._clock.now_us() + _us(after_ms))


class _Feedback:
    def __init__(self) -> None:
        self.sounds: list[tuple[str, int]] = []
        self.lit: Set[int] = frozenset()

    def play(self, sound: Sound, seat: int, volume: float) -> None:
        self.sounds.append((sound.name.lower(), seat))

    def light(self, seats: Set[int]) -> None:
        self.lit = seats


def _us(ms: float) -> int:
    if ms < 0:
        raise UserError(f"{ms} ms is in the past; use 0 or more")
    return round(ms * 1000)
