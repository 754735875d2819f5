"""Four seats on one keyboard, and keys for the menus."""

from collections.abc import Iterator, Mapping
from contextlib import ExitStack

import pygame

from ratscrew_pi.clock import Clock
from ratscrew_pi.events import Control, Recovered, Trouble
from ratscrew_pi.hal.driver import Connection, Heard, Stroke, Traits, Use
from ratscrew_pi.hal.keyboard.layout import legends
from ratscrew_pi.hal.keyboard.lookout import GLANCE_US, NEWS, best_lookout
from ratscrew_pi.hal.keyboard.places import KeyInput, key
from ratscrew_pi.hardware import Target, Wiring

SEAT_KEYS = {1: ("A", "S"), 2: ("K", "L"), 3: ("V", "B"), 4: ("T", "Y")}
"""Flip, then slap. Far enough apart for four pairs of hands."""

_QUIT = KeyInput(0)
_DEFAULTS = {
    **{key(flip): Target(Control.FLIP, seat) for seat, (flip, _) in SEAT_KEYS.items()},
    **{key(slap): Target(Control.SLAP, seat) for seat, (_, slap) in SEAT_KEYS.items()},
    key("Space"): Target(Control.SLAP, 1),
    key("Esc"): Target(Control.MENU),
    key("Up"): Target(Control.PREVIOUS),
    key("Left"): Target(Control.PREVIOUS),
    key("Down"): Target(Control.NEXT),
    key("Right"): Target(Control.NEXT),
    key("Enter"): Target(Control.SELECT),
    key("Num-Enter"): Target(Control.SELECT),
    _QUIT: Target(Control.QUIT),
}

IDLE_POLL_US = 100_000
SPARE_POLL_US = 250_000
"""When no seat is on the keyboard."""
_BUSY_FOR_US = 60_000_000
_CLOCK = "keyboard"
"""Keys are in a sure order among themselves, but against a pad they may be a poll late."""

_FOCUS = "focus"
_UNFOCUSED = "The window cannot hear the keys. Click it to go on."


class Keyboard(Connection[KeyInput]):
    """SDL keeps the order of keys but not their times, so stamps are only good to one poll."""

    def __init__(self, clock: Clock, uses: Mapping[Wiring, Use]) -> None:
        self.defaults = _DEFAULTS
        self._clock = clock
        self._uses = uses
        self._legends = legends()
        self._stamped_us = 0
        self._busy_until_us: int | None = None
        self._watching = ExitStack()
        self._had_focus = False
        self._paused = False

    def poll(self, now_us: int) -> Heard:
        events = pygame.event.get((*NEWS, pygame.KEYUP)) if pygame.display.get_init() else ()
        keys = [pressed for event in events if (pressed := self._take(event))]
        # A microsecond apart: that keeps their order, and is all that is known.
        first_us = max(self._stamped_us + 1, now_us + 1 - len(keys))
        strokes = [
            Stroke(each, at_us, clock=_CLOCK, clock_uncertainty_us=GLANCE_US, bunched=len(keys) > 1)
            for at_us, each in enumerate(keys, start=first_us)
        ]
        news = list(self._focus_news(max(self._stamped_us + 1, now_us)))
        self._stamped_us = strokes[-1].at_us if strokes else max(self._stamped_us, now_us)
        self._keep_watch(now_us, in_use=bool(keys))
        return Heard(
            [*strokes, *news], now_us, now_us + (IDLE_POLL_US if self._needed else SPARE_POLL_US)
        )

    def traits(self, wiring: KeyInput) -> Traits:
        legend = self._legends.get(wiring.scancode, wiring.name)
        return Traits(0, _CLOCK, GLANCE_US, legend)

    def close(self) -> None:
        self._watching.close()

    @property
    def _needed(self) -> bool:
        return any(use.needed for wiring, use in self._uses.items() if isinstance(wiring, KeyInput))

    def _take(self, event: pygame.event.Event) -> KeyInput | None:
        match event.type:
            case pygame.QUIT:
                return _QUIT
            case pygame.KEYDOWN:
                # With no window manager, keys may come back although the focus never does.
                self._had_focus = False
                pressed = KeyInput(event.scancode)
                return _QUIT if self._quits(event, pressed) else pressed if event.scancode else None
            case pygame.KEYMAPCHANGED:
                self._legends = legends()
                self.revision += 1
        return None

    def _quits(self, event: pygame.event.Event, pressed: KeyInput) -> bool:
        """Ctrl-Q or Ctrl-C: by letter, or by place if the layout has no such letter."""
        ctrls = {key("Left-Ctrl"): pygame.KMOD_LCTRL, key("Right-Ctrl"): pygame.KMOD_RCTRL}
        held = [ctrl for ctrl, mod in ctrls.items() if event.mod & mod]
        # If both keys are somebody's pads, it is play.
        if not held or all(each in self._uses for each in (*held, pressed)):
            return False
        typed = self._legends.values()
        return any(
            event.key == ord(letter.lower()) or (pressed == key(letter) and letter not in typed)
            for letter in "QC"
        )

    def _lost_focus(self) -> bool:
        """Never on a console, where there is nothing to click, nor if the focus never came."""
        if not pygame.display.get_init() or pygame.display.get_driver().lower() == "kmsdrm":
            return False
        focused = pygame.key.get_focused()
        self._had_focus |= focused
        return self._had_focus and not focused

    def _focus_news(self, at_us: int) -> Iterator[Trouble | Recovered]:
        paused = self._lost_focus() and self._needed
        if paused != self._paused:
            self._paused = paused
            yield Trouble(at_us, _FOCUS, _UNFOCUSED, True) if paused else Recovered(at_us, _FOCUS)

    def _keep_watch(self, now_us: int, in_use: bool) -> None:
        """Only while keys are in use, so that a cabinet with pads never pays for it."""
        if in_use:
            if self._busy_until_us is None:
                self._clock.watch(best_lookout(self._clock, self._watching))
                self._watching.callback(self._clock.watch, None)
            self._busy_until_us = now_us + _BUSY_FOR_US
        elif self._busy_until_us is not None and now_us >= self._busy_until_us:
            self._busy_until_us = None
            self._watching.close()
