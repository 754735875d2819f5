"""Reading TOML as people really save it."""

import codecs
import os
import re
import select
import tomllib
from pathlib import Path
from typing import Any

from ratscrew_pi.errors import UserError, explain
from ratscrew_pi.store.toml_limits import MAX_LINES, check_limits

MAX_BYTES = 10_000_000
PIPE_WAIT_S = 2

_BOMS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}


def read_toml(path: Path) -> dict[str, Any]:
    """Messages leave out the file's name, for the caller to put in front."""
    return parse_toml(read_text(path))


def read_text(path: Path) -> str:
    try:
        data = _read_pipe(path) if path.is_fifo() else _read_file(path)
    except OSError as error:
        raise UserError(f"cannot be read {explain(error)}") from None
    if len(data) > MAX_BYTES:
        raise UserError("is over 10 MB, too large to be one of ours; check the path")
    # Text pasted from a web page brings no-break spaces, which look like any other.
    text = _decode(data).replace("\N{NO-BREAK SPACE}", " ")
    # Any more lines than these are refused, so they need no mending.
    text = re.sub(r"\r+\n?", "\n", text, count=MAX_LINES + 1)
    return text.lstrip("\ufeff").rstrip("\x1a")


def parse_toml(text: str) -> dict[str, Any]:
    check_limits(text)
    try:
        return tomllib.loads(text)
    except ValueError as error:
        raise UserError(f"is not valid TOML: {error!s:.300}; {_fix(text, str(error))}") from None


def _read_file(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(MAX_BYTES + 1)


def _read_pipe(path: Path) -> bytes:
    """Opened in the usual way, a pipe with no writer would be waited on for ever."""
    with os.fdopen(os.open(path, os.O_RDONLY | os.O_NONBLOCK), "rb") as pipe:
        heard, _, _ = select.select([pipe], [], [], PIPE_WAIT_S)
        os.set_blocking(pipe.fileno(), True)
        data = pipe.read(MAX_BYTES + 1)
    if not heard and not data:
        raise UserError("is a pipe that nothing writes to; name a file, or start the writer first")
    return data


def _fix(text: str, error: str) -> str:
    if re.search("[\u2018\u2019\u201c\u201d]", text):
        return 'retype curly quotes as plain ones (")'
    if re.search("^```", text, re.MULTILINE):
        return "delete the lines that start with ```"
    if error.startswith("Invalid value"):
        return "put text in quotes, and write true and false in small letters"
    return "mend that line"


def _decode(data: bytes) -> str:
    encoding = next((name for bom, name in _BOMS.items() if data.startswith(bom)), "utf-8")
    if encoding == "utf-8" and b"\0" in data[:2]:
        encoding = "utf-16-be" if data[0] == 0 else "utf-16-le"
    # Windows editors may still save "ANSI".
    for attempt in (encoding, "cp1252") if encoding == "utf-8" else (encoding,):
        try:
            return data.decode(attempt)
        except UnicodeDecodeError:
            continue
    raise UserError("is not text; save it as UTF-8")
