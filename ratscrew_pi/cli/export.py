"""Print a saved game as a game file, which `ratscrew replay` plays exactly as it happened."""

import argparse
import re
import sys

from ratscrew_pi.cli import options
from ratscrew_pi.errors import UserError
from ratscrew_pi.store.faults import BadRecordError
from ratscrew_pi.store.store import reading


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", metavar="last|ID", help="`ratscrew stats` lists the IDs")
    options.add_data_dir(parser)


def run(args: argparse.Namespace) -> int:
    if not re.fullmatch("last|[0-9]{1,18}", wanted := args.game.lower()):
        raise UserError(f"{args.game!r} is not a game; use last, or an ID from `ratscrew stats`")
    with reading(args.data_dir) as database:
        last = database.last_id()
        if last is None:
            raise UserError(f"no games are saved in {args.data_dir}; play one, or give --data-dir")
        try:
            text = database.game_file(last if wanted == "last" else int(wanted))
        except BadRecordError as error:
            raise UserError(f"{error}; the others can be exported, by ID") from None
    if text is None:
        raise UserError(f"there is no game {wanted}; use last, or an ID from 1 to {last}")
    # TOML is UTF-8, whatever the terminal is.
    sys.stdout.buffer.write(text.encode())
    return 0
