"""Faults that the owner can mend, and the wording that they share."""

import difflib
import errno
from collections.abc import Iterable

_FIXES = {
    errno.EACCES: "check its permissions, and those of the folders above it",
    errno.EISDIR: "name a file, not a folder",
    errno.ELOOP: "mend the link, which leads back to itself",
    errno.ENAMETOOLONG: "use a shorter path",
    errno.ENOSPC: "make room on that disk",
    errno.EROFS: "use a disk that can be written to",
    errno.EMFILE: "raise the limit with `ulimit -n`",
}


class UserError(Exception):
    """Its message names the cause and the fix. Commands print it and exit with status 2."""


def suggest(wrong: str, choices: Iterable[str]) -> str:
    """The fix for an unknown name: the nearest right one, or failing that, all of them."""
    names = list(choices)
    # Matching takes memory for every letter, and no name is this long.
    if nearest := difflib.get_close_matches(wrong[:100].lower(), names, n=1):
        return f"did you mean {nearest[0]!r}?"
    return f"use one of: {', '.join(names)}"


def explain(error: OSError) -> str:
    """Why a path failed and the fix, to follow such words as "cannot be read"."""
    return f"({error.strerror}); {_FIXES.get(error.errno or 0, 'check the path')}"
