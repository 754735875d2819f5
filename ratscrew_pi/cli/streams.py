"""Standard output and error, made safe against being full, closed or no longer read."""

import io
import os
import select
import sys
from typing import Any, TextIO


class OutputError(Exception):
    """Standard output failed. It is no `OSError`, which would be blamed on a file being read."""

    def __init__(self, cause: OSError) -> None:
        self.cause = cause


class _Guard(io.RawIOBase):
    """Drops all that follows a failure, so that Python has nothing to complain of as it exits."""

    def __init__(self, raw: io.RawIOBase, *, vital: bool) -> None:
        self._raw = raw
        self._vital = vital
        self._failed = False

    def write(self, data: Any) -> int:
        if not self._failed:
            try:
                # Another program may have left the terminal or pipe in non-blocking mode.
                while (written := self._raw.write(data)) is None:
                    select.select([], [self._raw], [])
                return written
            except OSError as error:
                self._failed = True
                if self._vital:
                    raise OutputError(error) from None
        return len(data)

    def writable(self) -> bool:
        return True

    def fileno(self) -> int:
        return self._raw.fileno()

    def isatty(self) -> bool:
        return self._raw.isatty()


def guard() -> None:
    """From now on, lost output raises `OutputError`, and a lost message stops nothing."""
    _plug_closed_descriptors()
    # A stream that the caller has redirected is the caller's business.
    if sys.stdout is sys.__stdout__:
        sys.stdout = _guarded(sys.stdout, 1, vital=True)
    if sys.stderr is sys.__stderr__:
        sys.stderr = _guarded(sys.stderr, 2, vital=False)


def _plug_closed_descriptors() -> None:
    """Or the next file or device to be opened would take the number, and get what is printed."""
    while (descriptor := os.open(os.devnull, os.O_RDONLY)) <= 2:
        os.set_inheritable(descriptor, True)
    os.close(descriptor)


def _guarded(stream: Any, descriptor: int, *, vital: bool) -> TextIO:
    if stream is None:
        # It was closed. Its plug is read-only, so writing still fails.
        raw, encoding, by_line = io.FileIO(descriptor, "w", closefd=False), "utf-8", True
    else:
        stream.flush()
        # Under `python -u`, the buffer is itself the raw file.
        raw = getattr(stream.buffer, "raw", stream.buffer)
        encoding, by_line = stream.encoding, stream.line_buffering or stream.write_through
    buffer = io.BufferedWriter(_Guard(raw, vital=vital))
    # Names and paths may hold letters that the terminal's encoding lacks.
    return io.TextIOWrapper(buffer, encoding, errors="replace", line_buffering=by_line)
