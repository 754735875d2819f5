"""Refusing TOML that would take `tomllib` minutes or gigabytes, before it is parsed.

Every search here takes time in proportion to the text, and none loops in Python over all of it.
"""

import re
from itertools import islice

from ratscrew_pi.errors import UserError

MAX_LINES = 1_000_000
MAX_VALUES = 500_000
MAX_KEYS = 10_000
MAX_DEPTH = 8
MAX_WORD = 200

# One that is never closed runs to the end of its line or file, and `tomllib` stops there.
_STRING_OR_COMMENT = re.compile(
    r"""
      "{3} .*? (?: "{3,5} | \Z) | " [^"\n]* "?
    | '{3} .*? (?: '{3,5} | \Z) | ' [^'\n]* '?
    | \# [^\n]*
    """,
    re.VERBOSE | re.DOTALL,
)
_DEEP_KEY = re.compile(rf"\.[\w \t-]+(?:\.[\w \t-]+){{{MAX_DEPTH - 1}}}", re.ASCII)
_LONG_WORD = re.compile(rf"\b\w{{{MAX_WORD + 1}}}", re.ASCII)


def check_limits(text: str) -> None:
    for character, things in (("\n", "lines"), ("\\", "backslashes")):
        if text.count(character) > MAX_LINES:
            raise _too_many(MAX_LINES, things)
    outline = _outline(text)
    if outline.count(",") > MAX_VALUES:
        raise _too_many(MAX_VALUES, "entries in lists")
    _check_brackets(outline)
    if sum(map(outline.count, "=[{")) > MAX_KEYS:
        raise _too_many(MAX_KEYS, "keys, headings and lists")
    if _DEEP_KEY.search(outline):
        raise UserError(
            f"has a key or heading nested too deeply; use at most {MAX_DEPTH} dotted parts"
        )
    if word := _LONG_WORD.search(outline):
        raise UserError(
            f"has a number or key, {word[0]:.12}..., of over {MAX_WORD} characters; shorten it"
        )


def _outline(text: str) -> str:
    """The text with a hyphen for each string and comment, since those may hold anything."""
    unescaped = text.replace(r"\\", "--").replace(r"\"", "--")
    outline, count = _STRING_OR_COMMENT.subn("-", unescaped, count=MAX_LINES + 1)
    if count > MAX_LINES:
        raise _too_many(MAX_LINES, "strings and comments")
    return outline


def _check_brackets(outline: str) -> None:
    depth = 0
    # A file with more brackets than these has too many keys, or stops being TOML among them.
    for bracket in islice(re.finditer(r"[][{}]", outline), 2 * MAX_KEYS):
        depth += 1 if bracket[0] in "[{" else -1
        if depth > MAX_DEPTH:
            raise UserError(
                f"has brackets nested too deeply; use at most {MAX_DEPTH} levels, and close each"
            )


def _too_many(limit: int, things: str) -> UserError:
    return UserError(f"has over {limit:,} {things}; check the path, or shorten the file")
