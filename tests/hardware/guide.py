"""The build guide and its parts, as data."""

import re
import tomllib
from pathlib import Path

FOLDER = Path(__file__).parents[2] / "hardware"
GUIDE = (FOLDER / "wiring.md").read_text(encoding="utf-8")
PARTS = tomllib.loads((FOLDER / "parts.toml").read_text(encoding="utf-8"))


def section(heading):
    return re.search(rf"^## {re.escape(heading)}.*?(?=^## |\Z)", GUIDE, re.M | re.S)[0]


def table(text, column):
    """The rows, as dicts, of the first table in `text` that has this column."""
    for block in re.findall(r"(?:^\|.*\n)+", text, re.M):
        head, _, *rows = (
            [cell.strip() for cell in line.split("|")[1:-1]] for line in block.splitlines()
        )
        if column in head:
            return [dict(zip(head, row, strict=True)) for row in rows]
    raise LookupError(f"no table has the column {column!r}")
