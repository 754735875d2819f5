"""Sleeping until SDL has a key, which costs far less than turning the loop to ask it."""

import ctypes
import os
import sys
from contextlib import ExitStack, closing, suppress
from functools import cache
from pathlib import Path

import pygame

from ratscrew_pi.clock import Clock, HostClock, Lookout
from ratscrew_pi.hal.waker import Waker

NODES = Path("/dev/input")
GLANCE_US = 8_000
"""As often as a USB keyboard reports."""
NEWS = (pygame.KEYDOWN, pygame.QUIT, pygame.KEYMAPCHANGED)

_DESKTOPS = ("x11", "wayland", "windows", "cocoa")
"""Elsewhere SDL does not really wait, but asks every millisecond."""


def best_lookout(clock: Clock, stack: ExitStack) -> Lookout:
    """`stack` closes what it opens."""
    with suppress(OSError, AttributeError):
        if pygame.display.get_driver().lower() in _DESKTOPS:
            return _Waiting()
        if sys.platform == "linux":
            return stack.enter_context(closing(_Listening(clock)))
    return _Glancing()


@cache
def _sdl() -> ctypes.CDLL:
    """The one that pygame has loaded. pygame's own `event.wait` spins."""
    return ctypes.CDLL("SDL2.dll" if sys.platform == "win32" else pygame.event.__file__)


class _Waiting:
    def __init__(self) -> None:
        self._wait_ms = _sdl().SDL_WaitEventTimeout
        # Any event ends the wait, and nothing follows the mouse.
        pygame.event.set_blocked(pygame.MOUSEMOTION)

    def wait(self, for_us: int) -> bool:
        return bool(self._wait_ms(None, for_us // 1000))

    def interrupt(self) -> None:
        with suppress(pygame.error):
            pygame.event.post(pygame.Event(pygame.USEREVENT))


class _Listening:
    """With no desktop, SDL's keys come from the kernel's event files, or are posted to it."""

    def __init__(self, clock: Clock) -> None:
        sdl, self._bell = _sdl(), _bell()
        # A watcher written in Python could deadlock: SDL calls it from any thread, under a lock.
        sdl.SDL_AddEventWatch(sdl.SDL_SemPost, self._bell)
        self._waker = Waker(clock)
        self._rang = False
        self._files: list[int] = []
        self._listed_ns: int | None = None

    def wait(self, for_us: int) -> bool:
        with suppress(OSError):
            self._follow_devices()
        # SDL rings just before it queues an event, so after a ring it is soon looked at again.
        wait_ms = min(for_us, GLANCE_US if self._rang else for_us) // 1000
        self._rang = not _sdl().SDL_SemWaitTimeout(self._bell, wait_ms)
        return pygame.event.peek(NEWS)

    def interrupt(self) -> None:
        _sdl().SDL_SemPost(self._bell)

    def close(self) -> None:
        _sdl().SDL_DelEventWatch(_sdl().SDL_SemPost, self._bell)
        self._waker.close()
        self._close_files()

    def _follow_devices(self) -> None:
        if (changed_ns := NODES.stat().st_mtime_ns) == self._listed_ns:
            return
        self._listed_ns = changed_ns
        self._close_files()
        for node in NODES.glob("event*"):
            with suppress(OSError):
                self._files.append(os.open(node, os.O_RDONLY | os.O_NONBLOCK))
                self._waker.watch(self._files[-1])

    def _close_files(self) -> None:
        while self._files:
            os.close(self._files.pop())


@cache
def _bell() -> ctypes.c_void_p:
    """A semaphore that is never freed, since another thread may be about to post to it."""
    create = _sdl().SDL_CreateSemaphore
    create.restype = ctypes.c_void_p
    return ctypes.c_void_p(create(0))


class _Glancing:
    def __init__(self) -> None:
        self._clock = HostClock()

    def wait(self, for_us: int) -> bool:
        self._clock.sleep_until(self._clock.now_us() + min(for_us, GLANCE_US))
        return pygame.event.peek(NEWS)

    def interrupt(self) -> None:
        self._clock.wake()
