"""What can go wrong with the saved data, from one record up to the whole disk."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from ratscrew_pi.errors import UserError

_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
_LOCKS = (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED)
_REFUSALS = (sqlite3.SQLITE_ERROR, sqlite3.SQLITE_CONSTRAINT, sqlite3.SQLITE_TOOBIG)


class BadRecordError(Exception):
    """One record cannot be read. That says nothing about the rest of the file."""


class DamagedError(Exception):
    """The file does not hold our tables."""


class EmptyError(DamagedError):
    """A file is only ever put in place whole, so one of 0 bytes has lost what it held."""


class TooNewError(Exception):
    """The file was written by a later release, and must be left alone."""


FILE_FAULTS = (sqlite3.Error, OSError, DamagedError, TooNewError)


@contextmanager
def decoding(record: str) -> Iterator[None]:
    """Goes round the reading of one record, in which any byte may be wrong."""
    try:
        yield
    except (ValueError, TypeError, LookupError, OverflowError, RecursionError, UserError) as error:
        raise BadRecordError(f"{record} is damaged") from error
    except sqlite3.Error as error:
        if not is_damage(error):
            raise
        raise DamagedError(f"{record} is damaged") from error


def is_damage(error: Exception) -> bool:
    return isinstance(error, DamagedError) or _code(error) in _DAMAGE


def is_lock(error: Exception) -> bool:
    return _code(error) in _LOCKS


def is_read_only(error: Exception) -> bool:
    return _code(error) == sqlite3.SQLITE_READONLY


def is_refusal(error: Exception) -> bool:
    """SQLite would not run a statement: either the statement is wrong, or the file is."""
    return _code(error) in _REFUSALS


def is_bug(error: Exception) -> bool:
    return not isinstance(error, FILE_FAULTS) or (
        isinstance(error, sqlite3.Error) and _code(error) in (None, *_REFUSALS)
    )


def cause(error: Exception) -> str:
    if isinstance(error, TooNewError):
        return "the saved games are from a newer release; update Ratscrew Pi"
    if isinstance(error, EmptyError):
        return "the file is empty (0 bytes); restore a backup, or `ratscrew play` starts a new one"
    if is_damage(error):
        return "the file is damaged; `ratscrew play` sets it aside and rescues what it can"
    if is_lock(error):
        return "another program has locked the saved games; close it"
    if is_bug(error):
        return f"a bug in Ratscrew Pi ({type(error).__name__}); please report it"
    reason = error.strerror if isinstance(error, OSError) else error
    return f"{reason}; check the disk's space and the data folder's permissions"


def _code(error: Exception) -> int | None:
    code: int | None = getattr(error, "sqlite_errorcode", None)
    return code and code & 0xFF


def is_there(path: Path) -> bool:
    """Unlike `Path.exists`, it raises for a loop of links, or a path that runs through a file."""
    try:
        path.stat()
    except FileNotFoundError:
        return False
    return True
