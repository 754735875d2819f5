"""Reading TOML as people really save it."""

import codecs
import re
import tomllib
from pathlib import Path
from typing import Any

from ratscrew_pi.errors import UserError

MAX_BYTES = 10_000_000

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
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise UserError(f"cannot be read ({error.strerror}); check the path") from None
    if len(data) > MAX_BYTES:
        raise UserError("is over 10 MB, too large to be one of ours; check the path")
    # Text pasted from a web page brings no-break spaces, which look like any other.
    text = _decode(data).replace("\N{NO-BREAK SPACE}", " ")
    return re.sub(r"\r+\n?", "\n", text).lstrip("\ufeff").rstrip("\x1a")


def parse_toml(text: str) -> dict[str, Any]:
    try:
        document = tomllib.loads(text)
        repr(document)  # Messages quote values, so one too long or deep to quote stops here.
    except RecursionError:
        raise UserError("is not valid TOML: brackets are nested too deeply") from None
    except ValueError as error:
        raise UserError(f"is not valid TOML: {error}; {_fix(text, str(error))}") from None
    return document


def _fix(text: str, error: str) -> str:
    if re.search("[\u2018\u2019\u201c\u201d]", text):
        return 'retype curly quotes as plain ones (")'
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
