"""Four seats on one keyboard, and keys for the menus."""

from collections.abc import Set
from typing import NamedTuple

import pygame

from ratscrew_pi.events import Batch, Control, Press


class SeatKeys(NamedTuple):
    flip: str
    slap: str


# Far enough apart for four pairs of hands.
SEAT_KEYS = {
    1: SeatKeys("A", "S"),
    2: SeatKeys("K", "L"),
    3: SeatKeys("V", "B"),
    4: SeatKeys("T", "Y"),
}

_KEYS = {
    **{ord(keys.flip.lower()): (Control.FLIP, seat) for seat, keys in SEAT_KEYS.items()},
    **{ord(keys.slap.lower()): (Control.SLAP, seat) for seat, keys in SEAT_KEYS.items()},
    pygame.K_SPACE: (Control.SLAP, 1),
    pygame.K_ESCAPE: (Control.MENU, 0),
    pygame.K_UP: (Control.PREVIOUS, 0),
    pygame.K_LEFT: (Control.PREVIOUS, 0),
    pygame.K_DOWN: (Control.NEXT, 0),
    pygame.K_RIGHT: (Control.NEXT, 0),
    pygame.K_RETURN: (Control.SELECT, 0),
    pygame.K_KP_ENTER: (Control.SELECT, 0),
}

BUSY_POLL_US = 8_000
"""As often as a USB keyboard reports."""
IDLE_POLL_US = 100_000
_BUSY_FOR_US = 60_000_000


class Keyboard:
    """SDL keeps the order of keys but not their times, so stamps are only good to one poll."""

    def __init__(self, only: Set[Control] = frozenset(Control)) -> None:
        self._controls = only
        self._polled_us = 0
        self._busy_until_us = 0

    def poll(self, now_us: int) -> Batch:
        wanted = (pygame.KEYDOWN, pygame.KEYUP, pygame.QUIT)
        events = pygame.event.get(wanted) if pygame.display.get_init() else ()
        keys = [key for event in events if (key := _meaning(event)) and key[0] in self._controls]
        # Spread over the time since the last poll: the best guess that keeps their order.
        since_us = max(self._polled_us, now_us - BUSY_POLL_US)
        step_us = max(1, (now_us - since_us) // max(1, len(keys)))
        presses = [Press(since_us + i * step_us, *key) for i, key in enumerate(keys, start=1)]
        self._polled_us = now_us
        if presses:
            self._busy_until_us = now_us + _BUSY_FOR_US
        wait_us = BUSY_POLL_US if now_us < self._busy_until_us else IDLE_POLL_US
        return Batch(presses, now_us, now_us + wait_us)

    def close(self) -> None:
        pass


def _meaning(event: pygame.event.Event) -> tuple[Control, int] | None:
    if event.type == pygame.KEYUP:
        return None
    if event.type == pygame.QUIT or (
        event.key in (pygame.K_q, pygame.K_c) and event.mod & pygame.KMOD_CTRL
    ):
        return Control.QUIT, 0
    return _KEYS.get(event.key)
