"""Faults that the owner can mend, and the wording that they share."""

import difflib
from collections.abc import Iterable


class UserError(Exception):
    """Its message names the cause and the fix. Commands print it and exit with status 2."""


def suggest(wrong: str, choices: Iterable[str]) -> str:
    """The fix for an unknown name: the nearest right one, or failing that, all of them."""
    names = list(choices)
    if nearest := difflib.get_close_matches(wrong.lower(), names, n=1):
        return f"did you mean {nearest[0]!r}?"
    return f"use one of: {', '.join(names)}"
