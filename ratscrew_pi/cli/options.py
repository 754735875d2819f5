"""Flags that several commands share."""

import argparse
import os
import re
from collections.abc import Callable
from pathlib import Path

from platformdirs import user_data_path


def add_config(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--config", type=Path, metavar="FILE", help="the hardware config to use")


def add_data_dir(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--data-dir",
        type=Path,
        metavar="DIR",
        default=os.environ.get("RATSCREW_DATA_DIR") or user_data_path("ratscrew"),
        help="where settings and games are kept (default: %(default)s)",
    )


def whole(low: int, high: int) -> Callable[[str], int]:
    def parse(text: str) -> int:
        if not re.fullmatch(r"[-+]?[0-9]{1,20}", text) or not low <= int(text) <= high:
            raise argparse.ArgumentTypeError(f"{text!r} is not a whole number from {low} to {high}")
        return int(text)

    return parse
