"""The `ratscrew` command. Each subcommand is a module with `configure(parser)` and `run(args)`."""

import argparse
import gc
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from types import ModuleType
from typing import NoReturn

from ratscrew_pi import __version__
from ratscrew_pi.errors import UserError, suggest

COMMANDS = {
    "play": "run the cabinet (the default)",
    "replay": "play game files back, check them or watch them",
    "simulate": "see how long a set of rules runs",
    "stats": "list saved games and the hall of fame",
    "export": "print a saved game as a game file",
    "config": "check the hardware config and print the settings in force",
    "doctor": "check the cabinet, and test and calibrate its pads",
    "screenshots": "write a picture of every screen",
    "bench": "measure fairness and speed on this machine",
}


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UserError(f"{message} (see `{self.prog} --help`)")


def main(argv: Sequence[str] | None = None) -> int:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    if isinstance(sys.stdout, io.TextIOWrapper):
        # Names may hold letters that the terminal's encoding lacks.
        sys.stdout.reconfigure(errors="replace")
    try:
        status = _dispatch(list(sys.argv[1:] if argv is None else argv))
        sys.stdout.flush()
    except UserError as error:
        print(f"ratscrew: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        # The reader, such as `head`, has had enough. Python would complain again as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
    return status


def _dispatch(words: list[str]) -> int:
    if words[:1] in (["-h"], ["--help"], ["help"]):
        print(_overview())
        return 0
    if words[:1] == ["--version"]:
        print(f"ratscrew {__version__}")
        return 0
    name = words.pop(0) if words and not words[0].startswith("-") else "play"
    if name not in COMMANDS:
        raise UserError(f"unknown command {name!r}; {suggest(name, COMMANDS)}")
    command = _load(name)
    parser = _Parser(prog=f"ratscrew {name}", description=command.__doc__, allow_abbrev=False)
    command.configure(parser)
    return int(command.run(parser.parse_intermixed_args(words)))


def _load(name: str) -> ModuleType:
    """Only the chosen command is imported, which keeps start-up short on a Pi."""
    # What imports make lasts for good. Searching it for garbage would only stall frames.
    gc.disable()
    try:
        return import_module(f"ratscrew_pi.cli.{name}")
    finally:
        gc.freeze()
        gc.enable()


def _overview() -> str:
    commands = "\n".join(f"  {name:<13}{purpose}" for name, purpose in COMMANDS.items())
    return (
        "usage: ratscrew [COMMAND] [OPTIONS]\n\n"
        "Egyptian Ratscrew and Slapjack for a Raspberry Pi cabinet. The first hand wins.\n\n"
        f"{commands}\n\n`ratscrew COMMAND --help` lists a command's options."
    )
