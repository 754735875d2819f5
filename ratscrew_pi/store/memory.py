"""The cabinet's memory. Writes run on their own thread, and no disk fault stops play."""

import logging
import sqlite3
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import closing, contextmanager
from dataclasses import asdict
from itertools import count
from pathlib import Path

from ratscrew_pi.errors import UserError
from ratscrew_pi.hardware import Calibration
from ratscrew_pi.store.database import FILE_NAME, Database, TooNewError
from ratscrew_pi.store.settings import Settings, settings_from
from ratscrew_pi.store.snapshot import Fame, Snapshot, Unfinished

log = logging.getLogger(__name__)

Job = Callable[[Database], None]

# Damage that SQLite does not notice shows up as rows that cannot be decoded.
_FAULTS = (sqlite3.Error, OSError, TooNewError, ValueError, TypeError, LookupError)
_MAX_UNSAVED = 50


class Memory:
    def __init__(self, folder: Path | None, *, threaded: bool = True) -> None:
        """With no folder, it forgets everything when it is closed."""
        self.settings = Settings()
        self.calibration = Calibration()
        self.unfinished: Unfinished | None = None
        self.fame = Fame()
        self.fault = ""
        """Why the latest write failed, if it did."""
        self.set_aside = ""
        """News of a damaged file."""
        self._path = folder / FILE_NAME if folder else None
        self._database: Database | None = None
        self._unsaved: dict[str, Job] = {}
        self._worker = ThreadPoolExecutor(1, "memory") if threaded else None
        self._last_write: Future[None] | None = None
        self._attempt(self._load)
        self._submit("fame", self._refresh_fame)

    @property
    def busy(self) -> bool:
        return self._last_write is not None and not self._last_write.done()

    def save_settings(self, settings: Settings) -> None:
        self.settings = settings
        self._submit("settings", self._write_settings)

    def save_calibration(self, calibration: Calibration) -> None:
        self.calibration = calibration
        self._submit("calibration", self._write_calibration)

    def save_game(self, game: Snapshot) -> None:
        self._submit(game.key, lambda database: database.save_game(game))
        if game.ending:
            self._submit("fame", self._refresh_fame)

    def abandon(self, key: str) -> None:
        """Keep the game, but do not offer to resume it."""
        self._submit(f"abandon {key}", lambda database: database.abandon(key))
        self._submit("fame", self._refresh_fame)

    def close(self) -> None:
        self._submit("close", lambda _: None)
        if self._worker:
            self._worker.shutdown()
        self._disconnect()

    def _submit(self, name: str, job: Job) -> None:
        if self._worker:
            self._last_write = self._worker.submit(self._write, name, job)
        else:
            self._write(name, job)

    def _write(self, name: str, job: Job) -> None:
        """What a full disk refused is tried again with each later write, the newest of each."""
        unsaved = self._unsaved
        unsaved[name] = job
        if len(unsaved) > _MAX_UNSAVED:
            del unsaved[next(iter(unsaved))]
        while unsaved and self._attempt(unsaved[oldest := next(iter(unsaved))]):
            del unsaved[oldest]

    def _attempt(self, job: Job, *, may_start_afresh: bool = True) -> bool:
        try:
            job(self._database or self._connect())
        except _FAULTS as error:
            self._disconnect()
            if may_start_afresh and _is_damage(error) and self._start_afresh(error):
                return self._attempt(job, may_start_afresh=False)
            fault = f"Not saving: {_cause(error)}"
            if fault != self.fault:
                log.warning("%s (%s: %s)", fault, self._path, error)
            self.fault = fault
            return False
        self.fault = ""
        return True

    def _connect(self) -> Database:
        if self._path:
            self._path.parent.mkdir(parents=True, exist_ok=True)
        self._database = Database(self._path)
        return self._database

    def _disconnect(self) -> None:
        if self._database:
            self._database.close()
        self._database = None

    def _start_afresh(self, error: Exception) -> bool:
        if not self._path:
            return False
        names = (self._path.with_name(f"damaged-{number}-{FILE_NAME}") for number in count(1))
        aside = next(name for name in names if not name.exists())
        try:
            self._path.rename(aside)
            if (journal := Path(f"{self._path}-journal")).exists():
                journal.rename(f"{aside}-journal")
        except OSError:
            return False
        self.set_aside = f"Saved games were damaged, and are set aside as {aside.name}"
        log.warning("%s (%s)", self.set_aside, error)
        self._unsaved.setdefault("settings", self._write_settings)
        self._unsaved.setdefault("calibration", self._write_calibration)
        return True

    def _load(self, database: Database) -> None:
        self.settings = settings_from(database.setting("settings"))
        self.calibration = _calibration(database)
        self.unfinished = database.unfinished()

    def _refresh_fame(self, database: Database) -> None:
        self.fame = database.fame()

    def _write_settings(self, database: Database) -> None:
        database.save_setting("settings", asdict(self.settings))

    def _write_calibration(self, database: Database) -> None:
        thresholds = list(self.calibration.thresholds.items())
        crosstalk = [(*pads, share) for pads, share in self.calibration.crosstalk.items()]
        database.save_setting("calibration", {"thresholds": thresholds, "crosstalk": crosstalk})


@contextmanager
def reading(folder: Path) -> Iterator[Database]:
    """For commands that only look: they make no file, and set none aside."""
    path = folder / FILE_NAME
    try:
        if folder.exists() and not folder.is_dir():
            raise UserError(f"{folder} is not a folder; give --data-dir the folder of {FILE_NAME}")
        with closing(Database(path if path.exists() else None, create=False)) as database:
            yield database
    except _FAULTS as error:
        raise UserError(f"{path} cannot be read: {_cause(error)}") from None


def read_calibration(folder: Path) -> Calibration:
    with reading(folder) as database:
        return _calibration(database)


def _calibration(database: Database) -> Calibration:
    saved = database.setting("calibration")
    return Calibration(
        {int(seat): int(counts) for seat, counts in saved.get("thresholds", ())},
        {(int(hit), int(felt)): float(share) for hit, felt, share in saved.get("crosstalk", ())},
    )


def _is_damage(error: Exception) -> bool:
    if isinstance(error, OSError | TooNewError):
        return False
    code = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT) & 0xFF
    return code in (
        sqlite3.SQLITE_CORRUPT,
        sqlite3.SQLITE_NOTADB,
        sqlite3.SQLITE_ERROR,
        sqlite3.SQLITE_CONSTRAINT,
    )


def _cause(error: Exception) -> str:
    if isinstance(error, TooNewError):
        return "the saved games are from a newer release; update Ratscrew Pi"
    if _is_damage(error):
        return "the file is damaged; `ratscrew play` sets it aside and starts a new one"
    reason = error.strerror if isinstance(error, OSError) else error
    return f"{reason}; check the disk's space and the data folder's permissions"
