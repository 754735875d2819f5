"""Sleeping until SDL has a key, which costs far less than turning the loop to ask it."""

import ctypes
import sys
from contextlib import suppress

import pygame

from ratscrew_pi.clock import HostClock, Lookout

GLANCE_US = 8_000
"""As often as a USB keyboard reports."""
NEWS = (pygame.KEYDOWN, pygame.QUIT, pygame.KEYMAPCHANGED)

_DESKTOPS = ("x11", "wayland", "windows", "cocoa")
"""Elsewhere SDL does not really wait, but asks every millisecond."""


def best_lookout() -> Lookout:
    if pygame.display.get_driver().lower() in _DESKTOPS:
        with suppress(OSError, AttributeError):
            return _Waiting()
    return _Glancing()


class _Waiting:
    """pygame's own `event.wait` spins, so this calls the SDL that pygame has loaded."""

    def __init__(self) -> None:
        sdl = ctypes.CDLL("SDL2.dll" if sys.platform == "win32" else pygame.event.__file__)
        self._wait_ms = sdl.SDL_WaitEventTimeout
        # Any event ends the wait, and nothing follows the mouse.
        pygame.event.set_blocked(pygame.MOUSEMOTION)

    def wait(self, for_us: int) -> bool:
        return bool(self._wait_ms(None, for_us // 1000))

    def interrupt(self) -> None:
        with suppress(pygame.error):
            pygame.event.post(pygame.Event(pygame.USEREVENT))


class _Glancing:
    def __init__(self) -> None:
        self._clock = HostClock()

    def wait(self, for_us: int) -> bool:
        self._clock.sleep_until(self._clock.now_us() + min(for_us, GLANCE_US))
        return pygame.event.peek(NEWS)

    def interrupt(self) -> None:
        self._clock.wake()
