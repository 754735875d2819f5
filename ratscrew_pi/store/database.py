"""The SQLite file: its schema, and every query. Each write is one transaction."""

import json
import sqlite3
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from ratscrew_pi.engine.cards import format_cards
from ratscrew_pi.store.game_export import game_file_text, opening
from ratscrew_pi.store.input_lines import format_line
from ratscrew_pi.store.snapshot import Best, Fame, Snapshot, Unfinished

FILE_NAME = "ratscrew.db"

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


class TooNewError(Exception):
    """The file was written by a later release, and must be left alone."""


class Database:
    def __init__(self, path: Path | None, *, create: bool = True) -> None:
        """With no path, it lives in memory."""
        mode = "rwc" if create else "rw"
        address = f"{path.absolute().as_uri()}?mode={mode}" if path else ":memory:"
        self._db = sqlite3.connect(address, uri=True, isolation_level=None, check_same_thread=False)
        self._db.row_factory = sqlite3.Row
        try:
            # EXTRA also syncs the folder, without which a power cut can undo the last commit.
            self._db.execute("PRAGMA synchronous = EXTRA")
            self._migrate()
        except BaseException:
            self.close()
            raise

    def close(self) -> None:
        self._db.close()

    def setting(self, name: str) -> dict[str, Any]:
        row = self._db.execute("SELECT value FROM settings WHERE name = ?", [name]).fetchone()
        return dict(json.loads(row[0])) if row else {}

    def save_setting(self, name: str, value: Mapping[str, Any]) -> None:
        self._db.execute("REPLACE INTO settings VALUES (?, ?)", [name, json.dumps(value)])

    def save_game(self, game: Snapshot) -> None:
        with self._transaction():
            row = self._row_for(game)
            self._append_moves(row, game)
            self._replace_players(row["id"], game)

    def abandon(self, key: str) -> None:
        self._db.execute("UPDATE games SET resumable = 0 WHERE key = ?", [key])

    def last_id(self) -> int | None:
        last: int | None = self._db.execute("SELECT max(id) FROM games").fetchone()[0]
        return last

    def unfinished(self) -> Unfinished | None:
        row = self._db.execute("SELECT * FROM games ORDER BY id DESC LIMIT 1").fetchone()
        text = self.game_file(row["id"]) if row and row["resumable"] else None
        return Unfinished(row["key"], text) if text else None

    def game_file(self, game_id: int) -> str | None:
        with self._transaction("DEFERRED"):
            query = "SELECT * FROM games JOIN openings ON game = id WHERE id = ?"
            row = self._db.execute(query, [game_id]).fetchone()
            query = "SELECT moves FROM moves WHERE game = ? ORDER BY part"
            parts = [json.loads(moves) for (moves,) in self._db.execute(query, [game_id])]
        if row is None:
            return None
        return game_file_text(
            json.loads(row["opening"]),
            inputs=[line for part in parts for line in part["inputs"]],
            shuffles=[cards for part in parts for cards in part["shuffles"]],
            lots=[seat for part in parts for seat in part["lots"]],
            until_us=row["until_us"],
            result=json.loads(row["result"]),
        )

    def games(self) -> list[dict[str, Any]]:
        """Every game, oldest first."""
        with self._transaction("DEFERRED"):
            rows = self._db.execute("SELECT * FROM games ORDER BY id")
            games = {row["id"]: _summary(row) for row in rows}
            for row in self._db.execute("SELECT * FROM players ORDER BY game, seat"):
                player = {**row, "computer": bool(row["computer"]), "won": bool(row["won"])}
                games[player.pop("game")]["players"].append(player)
        return list(games.values())

    def fame(self) -> Fame:
        def best(query: str) -> list[Best]:
            return [
                Best(name, int(figure)) for name, figure in self._db.execute(query + " LIMIT 5")
            ]

        lowest = "SELECT name, {0} FROM players WHERE {0} AND NOT computer ORDER BY {0}, game"
        wins = "SELECT name, count(*) FROM players WHERE won AND NOT computer GROUP BY name"
        return Fame(
            best(lowest.format("fastest_us")),
            best(lowest.format("closest_us")),
            best(wins + " ORDER BY count(*) DESC, max(game)"),
        )

    def _migrate(self) -> None:
        if self._version() < len(MIGRATIONS):
            with self._transaction():
                for statements in MIGRATIONS[self._version() :]:
                    for statement in statements:
                        self._db.execute(statement)
                self._db.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")
        if self._version() > len(MIGRATIONS):
            raise TooNewError

    def _version(self) -> int:
        return int(self._db.execute("PRAGMA user_version").fetchone()[0])

    @contextmanager
    def _transaction(self, kind: str = "IMMEDIATE") -> Iterator[None]:
        self._db.execute(f"BEGIN {kind}")
        with self._db:
            yield

    def _row_for(self, game: Snapshot) -> sqlite3.Row:
        started = datetime.now(UTC).isoformat(timespec="seconds")
        added = self._db.execute(
            "INSERT OR IGNORE INTO games (key, started, title) VALUES (?, ?, ?)",
            [game.key, started, game.title],
        )
        if added.rowcount:
            keys = json.dumps(opening(game.title, game.names, game.record.setup))
            self._db.execute("INSERT INTO openings VALUES (?, ?)", [added.lastrowid, keys])
        row: sqlite3.Row = self._db.execute(
            "SELECT * FROM games WHERE key = ?", [game.key]
        ).fetchone()
        return row

    def _append_moves(self, row: sqlite3.Row, game: Snapshot) -> None:
        record = game.record
        moves = {
            "inputs": [format_line(event) for event in record.inputs[row["inputs"] :]],
            "shuffles": [format_cards(cards) for cards in record.shuffles[row["shuffles"] :]],
            "lots": record.lots[row["lots"] :],
        }
        counts = len(record.inputs), len(record.shuffles), len(record.lots)
        if any(moves.values()):
            part = row["id"], sum(counts), json.dumps(moves)
            self._db.execute("INSERT INTO moves VALUES (?, ?, ?)", part)
        state = game.ending is None, game.ending, record.until_us, json.dumps(game.result)
        self._db.execute(
            "UPDATE games SET resumable = ?, ending = ?, until_us = ?, result = ?,"
            " inputs = ?, shuffles = ?, lots = ? WHERE id = ?",
            [*state, *counts, row["id"]],
        )

    def _replace_players(self, game_id: int, game: Snapshot) -> None:
        for each in game.standings:
            seat = each.seat
            who = game_id, seat, game.names[seat], seat in game.record.setup.computers
            score = seat in game.result["winners"], each.cards, each.piles, each.wrong_slaps
            times = each.fastest_us, each.median_us, game.closest_us.get(seat)
            self._db.execute(
                "REPLACE INTO players VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                [*who, *score, *times],
            )


def _summary(row: sqlite3.Row) -> dict[str, Any]:
    result = json.loads(row["result"])
    return {
        "id": row["id"],
        "started": row["started"],
        "title": row["title"],
        "finished": row["ending"] is not None,
        "ending": row["ending"],
        "seconds": round(row["until_us"] / 1e6, 1),
        "flips": result["flips"],
        "winners": result["winners"],
        "players": [],
    }
