"""Checking a value that came from a person."""

from collections.abc import Iterable

from ratscrew_pi.errors import UserError, suggest


def choose(value: object, choices: Iterable[str], what: str) -> str:
    """The choice that `value` names, in any letter case and with any word separator."""
    by_spelling = {_spelling(choice): choice for choice in choices}
    if isinstance(value, str) and _spelling(value) in by_spelling:
        return by_spelling[_spelling(value)]
    raise UserError(f"unknown {what} {value!r:.60}; {suggest(str(value), by_spelling.values())}")


def whole_number(value: object, what: str, low: int, high: int) -> int:
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    if type(value) is not int or not low <= value <= high:
        raise UserError(f"{what} is {value!r:.60}; use a whole number from {low} to {high}")
    return value


def switch(value: object, what: str) -> bool:
    if not isinstance(value, bool):
        raise UserError(f"{what} is {value!r:.60}; use true or false, without quotes")
    return value


def _spelling(name: str) -> str:
    return name.strip().casefold().replace("_", "-").replace(" ", "-")
