"""Linux's text console, when that is where the game was started, as the service is."""

import os
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress

# From linux/kd.h.
KDSETMODE = 0x4B3A
KD_TEXT, KD_GRAPHICS = 0, 1

_STDIN = 0
_CLEAR = "\x1b[H\x1b[2J"


def on_console() -> bool:
    # In a chroot or a container, even a terminal may have no name.
    with suppress(OSError):
        return sys.platform == "linux" and bool(re.fullmatch("/dev/tty[0-9]+", os.ttyname(_STDIN)))
    return False


def say(text: str) -> None:
    """For when no picture can be had."""
    with suppress(OSError):
        if on_console():
            os.write(_STDIN, f"{_CLEAR}{text}\n".encode(errors="replace"))


@contextmanager
def graphics_mode() -> Iterator[None]:
    """Otherwise the console draws its text and its cursor over a framebuffer."""
    _set_mode(KD_GRAPHICS)
    try:
        yield
    finally:
        _set_mode(KD_TEXT)


@contextmanager
def quit_key() -> Iterator[None]:
    """Have Ctrl-Q send SIGQUIT, since with a small screen or none, nothing else reads the keys."""
    if not on_console():
        yield
        return
    import termios

    before = termios.tcgetattr(_STDIN)
    inputs, outputs, control, local, *speeds, keys = termios.tcgetattr(_STDIN)
    keys[termios.VQUIT], keys[termios.VSUSP] = b"\x11", b"\0"
    quiet = [inputs & ~termios.IXON, outputs, control, local & ~termios.ECHO, *speeds, keys]
    termios.tcsetattr(_STDIN, termios.TCSANOW, quiet)
    try:
        yield
    finally:
        # Flushing keeps what was typed meanwhile from reaching the next shell.
        with suppress(termios.error):
            termios.tcsetattr(_STDIN, termios.TCSAFLUSH, before)


def _set_mode(mode: int) -> None:
    with suppress(OSError):
        if on_console():
            import fcntl

            fcntl.ioctl(_STDIN, KDSETMODE, mode)
