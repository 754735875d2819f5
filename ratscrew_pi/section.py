"""One table of the config, and the plain kinds of value in it. Mistakes name their key."""

import re
import unicodedata
from collections.abc import Callable, Collection
from enum import StrEnum
from typing import TypeVar

from ratscrew_pi.errors import UserError
from ratscrew_pi.values import choose, whole_number

T = TypeVar("T")
D = TypeVar("D")
E = TypeVar("E", bound=StrEnum)

Parser = Callable[[object, str], T]
"""Takes a value and the full name of its key, such as `seat.1.slap`."""


class Section:
    def __init__(self, name: str, table: object, spell: Callable[[str], str]) -> None:
        """`spell` gives a key's proper spelling, or refuses it."""
        if not isinstance(table, dict):
            raise UserError(
                f"{name} is {table!r:.60}; make it a heading, [{name}], with its keys beneath"
            )
        self.name = name
        self.values: dict[str, object] = {}
        as_written: dict[str, str] = {}
        for written, value in table.items():
            key = spell(written)
            if as_written.setdefault(key, written) != written:
                raise UserError(
                    f"{self.full_name(key)} is there twice, as {as_written[key]!r:.60}"
                    f" and as {written!r:.60}; remove one"
                )
            self.values[key] = value

    def full_name(self, key: str) -> str:
        return f"{self.name}.{key}" if self.name else key

    def read(self, key: str, parse: Parser[T], default: D) -> T | D:
        return parse(self.values[key], self.full_name(key)) if key in self.values else default

    def section(self, key: str, keys: Collection[str]) -> "Section":
        name = self.full_name(key)
        return Section(
            name, self.values.get(key, {}), lambda written: choose(written, keys, f"[{name}] key")
        )


def says(value: object, word: str) -> bool:
    return isinstance(value, str) and value.strip().casefold() == word


def unless(word: str, parse: Parser[T]) -> Parser[T | None]:
    """TOML has no null, so a word such as "none" or "auto" stands for it."""
    return lambda value, key: None if says(value, word) else parse(value, key)


def member(kind: type[E]) -> Parser[E]:
    names = [each.value for each in kind]
    return lambda value, key: kind(choose(value, names, f"{key} value"))


def unquoted(value: object) -> object:
    """Beside pins in quotes, it is natural to quote a number too."""
    return int(value) if isinstance(value, str) and re.fullmatch("[0-9]{1,9}", value) else value


def between(low: int, high: int) -> Parser[int]:
    return lambda value, key: whole_number(unquoted(value), key, low, high)


def among(*numbers: int) -> Parser[int]:
    def parse(value: object, key: str) -> int:
        value = unquoted(value)
        if isinstance(value, bool) or not isinstance(value, int | float) or value not in numbers:
            choices = ", ".join(map(str, numbers))
            raise UserError(f"{key} is {value!r:.60}; use one of these numbers: {choices}")
        return int(value)

    return parse


def plain_text(value: object, key: str) -> str:
    if not isinstance(value, str):
        raise UserError(f"{key} is {value!r:.60}; use text, in quotes")
    text = value.replace("\N{NO-BREAK SPACE}", " ").strip()
    # Not `isprintable`, which would refuse the joiners inside emoji.
    if any(unicodedata.category(letter) in ("Cc", "Zl", "Zp") for letter in text):
        raise UserError(f"{key} is {value!r:.60}; use one line, with no control characters")
    return text


def device(value: object, key: str) -> str:
    """A device's path. Linux spells these in one case only, so this one is kept as written."""
    if not (path := plain_text(value, key)):
        raise UserError(f"{key} is empty; give the device's path, or leave the key out")
    return path
