"""Turns whatever ends a command into one message and an exit status."""

import errno
import os
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import ratscrew_pi
from ratscrew_pi.cli.streams import OutputError
from ratscrew_pi.errors import UserError, explain

MISTAKE = 2
BUG = 70
"""EX_SOFTWARE, in sysexits.h."""
BROKEN_PIPE = 141

_PACKAGE = Path(ratscrew_pi.__file__).parent


def status_of(command: Callable[[], int]) -> int:
    _report_background_bugs()
    try:
        status = command()
        sys.stdout.flush()
    except Exception as error:
        _flush_what_is_left()
        return _report(error)
    finally:
        _flush_what_is_left()
    return status


def report_bug(error: BaseException) -> None:
    import traceback

    # The frames may be what is filling the memory.
    traceback.clear_frames(error.__traceback__)
    if os.environ.get("RATSCREW_TRACEBACK") == "1":
        traceback.print_exception(error)
    places = [
        f" at {Path(frame.f_code.co_filename).relative_to(_PACKAGE.parent)}:{line}"
        for frame, line in traceback.walk_tb(error.__traceback__)
        if Path(frame.f_code.co_filename).is_relative_to(_PACKAGE)
    ]
    detail = " ".join(str(error)[:200].split())
    what = f"{type(error).__name__} ({detail})" if detail else type(error).__name__
    _say(
        f"this is a bug in Ratscrew Pi {ratscrew_pi.__version__}: {what}{''.join(places[-1:])}; "
        "please report it, with the trace that RATSCREW_TRACEBACK=1 prints"
    )


def _report(error: Exception) -> int:
    match error:
        case UserError():
            _say(str(error))
        case OutputError(cause=BrokenPipeError()):
            # The reader, such as `head`, has had enough.
            return BROKEN_PIPE
        case OutputError(cause=OSError(errno=errno.EBADF)):
            _say("standard output is closed; send it to a file, or to /dev/null")
        case OutputError(cause=cause):
            _say(f"the output was cut short ({cause.strerror}); make room, or send it elsewhere")
        case OSError(filename=str() | Path() as path):
            _say(f"{path}: cannot be used {explain(error)}")
        case Exception(__cause__=KeyboardInterrupt()):
            # Python 3.11 wraps a Ctrl-C that comes while a class is being made.
            raise KeyboardInterrupt
        case _:
            report_bug(error)
            return BUG
    return MISTAKE


def _report_background_bugs() -> None:
    """Those in threads and finalisers, unless a debugger or a test runner is listening."""

    def report(failure: "threading.ExceptHookArgs | sys.UnraisableHookArgs") -> None:
        if isinstance(failure.exc_value, Exception):
            report_bug(failure.exc_value)

    if threading.excepthook is threading.__excepthook__:
        threading.excepthook = report
    if sys.unraisablehook is sys.__unraisablehook__:
        sys.unraisablehook = report


def _flush_what_is_left() -> None:
    """The first failure is the one to tell of."""
    with suppress(OutputError):
        sys.stdout.flush()


def _say(message: str) -> None:
    print(f"ratscrew: {message}", file=sys.stderr)
