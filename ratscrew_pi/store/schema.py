"""The tables of the SQLite file, in each of its versions."""

import sqlite3
from contextlib import closing

from ratscrew_pi.store.faults import DamagedError, TooNewError

# One list of statements for each schema version. A released list is never edited.
MIGRATIONS = (
    (
        "CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID",
        """CREATE TABLE games (
            id INTEGER PRIMARY KEY, key TEXT NOT NULL UNIQUE, started TEXT NOT NULL,
            title TEXT NOT NULL, resumable INTEGER, ending TEXT, until_us INTEGER, result TEXT,
            inputs INTEGER DEFAULT 0, shuffles INTEGER DEFAULT 0, lots INTEGER DEFAULT 0)""",
        "CREATE TABLE openings (game INTEGER PRIMARY KEY, opening TEXT NOT NULL)",
        # Appended to after each pile, so that a long game never rewrites its past.
        """CREATE TABLE moves (
            game INTEGER, part INTEGER, moves TEXT NOT NULL, PRIMARY KEY (game, part)
        ) WITHOUT ROWID""",
        """CREATE TABLE players (
            game INTEGER, seat INTEGER, name TEXT, computer INTEGER, won INTEGER, cards INTEGER,
            piles INTEGER, wrong_slaps INTEGER, fastest_us INTEGER, median_us INTEGER,
            closest_us INTEGER, PRIMARY KEY (game, seat)
        ) WITHOUT ROWID""",
    ),
)

GAME_PARTS = ("openings", "moves", "players")
"""The tables whose rows belong to a game."""


def prepare(db: sqlite3.Connection, *, may_be_blank: bool) -> None:
    """Make sure that the file is ours, and bring it up to date."""
    version = _version(db)
    if version > len(MIGRATIONS):
        raise TooNewError
    if version < (0 if may_be_blank else 1) or not _has_tables(db, version):
        raise DamagedError("its tables are not ours")
    if version < len(MIGRATIONS):
        db.execute("BEGIN IMMEDIATE")
        with db:
            _migrate(db, _version(db), len(MIGRATIONS))


def _has_tables(db: sqlite3.Connection, version: int) -> bool:
    if not version:
        return True
    with closing(sqlite3.connect(":memory:")) as model:
        _migrate(model, 0, version)
        return _tables(model) <= _tables(db)


def _migrate(db: sqlite3.Connection, old: int, new: int) -> None:
    for statements in MIGRATIONS[old:new]:
        for statement in statements:
            db.execute(statement)
    db.execute(f"PRAGMA user_version = {new}")


def _version(db: sqlite3.Connection) -> int:
    return int(db.execute("PRAGMA user_version").fetchone()[0])


def _tables(db: sqlite3.Connection) -> set[tuple[str, str]]:
    return {(name, sql) for name, sql in db.execute("SELECT name, sql FROM sqlite_master")}
