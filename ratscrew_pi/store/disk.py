"""The queue of work for the SQLite file. What fails is tried again, and nothing raises."""

import logging
from collections.abc import Callable, Container
from pathlib import Path
from threading import Condition, Thread
from typing import NamedTuple

from ratscrew_pi.store import rescue
from ratscrew_pi.store.database import Database
from ratscrew_pi.store.faults import cause, is_bug, is_lock

log = logging.getLogger(__name__)

LOCK_WAIT_S = 1.5
"""Closing waits for two of these at most."""
RETRY_LOCKED_S = 0.5
RETRY_S = 30
CLOSE_WAIT_S = 8
"""For a disk that hangs. systemd allows 15 s."""
MAX_GAMES = 50
GAME = "the game"


class Job(NamedTuple):
    run: Callable[[Database], None]
    saves: str = ""
    """What the family would lose without it."""


class Disk:
    def __init__(
        self, path: Path | None, rescued: Callable[[rescue.Rescue], None], *, threaded: bool
    ) -> None:
        self.fault = ""
        self._path = path
        self._rescued = rescued
        self._database: Database | None = None
        self._jobs: dict[str, Job] = {}
        self._turn = Condition()
        self._asked = self._answered = 0
        self._locked = self._closing = self._dropped = self._just_rescued = False
        # A daemon, so that a disk that hangs cannot keep the program from ending.
        self._thread = Thread(target=self._serve, name="store", daemon=True) if threaded else None
        if self._thread:
            self._thread.start()

    @property
    def busy(self) -> bool:
        """At work, or waiting for another program to let go of the file."""
        with self._turn:
            waiting = self._locked and any(job.saves for job in self._jobs.values())
            return self._thread is not None and (self._answered < self._asked or waiting)

    @property
    def unsaved(self) -> list[str]:
        with self._turn:
            saves = [job.saves for job in self._jobs.values() if job.saves]
        names = ["the latest games" if n == GAME and saves.count(n) > 1 else n for n in saves]
        return list(dict.fromkeys(names + ["some earlier games"] * self._dropped))

    def queue(self, name: str, job: Job) -> None:
        """It replaces any job of the same name, and waits for `work`."""
        with self._turn:
            self._jobs.pop(name, None)
            self._jobs[name] = job
            games = [name for name, job in self._jobs.items() if job.saves == GAME]
            if len(games) > MAX_GAMES:
                del self._jobs[games[0]]
                self._dropped = True

    def work(self, wait_s: float = 0) -> None:
        """Try all that is queued, and wait up to `wait_s` for the outcome."""
        if not self._thread:
            self._run_jobs()
            return
        with self._turn:
            self._asked = asked = self._asked + 1
            self._turn.notify_all()
            self._turn.wait_for(lambda: self._answered >= asked, wait_s)

    def close(self) -> None:
        with self._turn:
            if self._closing:
                return
            self._closing = True
            if self._thread:
                self.work(CLOSE_WAIT_S)
        if not self._thread:
            self._run_jobs()
            self._disconnect()
        if unsaved := self.unsaved:
            log.error("Closing without saving %s", ", ".join(unsaved))

    def _serve(self) -> None:
        closing = False
        while not closing:
            with self._turn:
                retry_s = (RETRY_LOCKED_S if self._locked else RETRY_S) if self._jobs else None
                self._turn.wait_for(lambda: self._answered < self._asked, retry_s)
                asked, closing = self._asked, self._closing
            self._run_jobs()
            if closing:
                self._disconnect()
            with self._turn:
                self._answered = asked
                self._turn.notify_all()

    def _run_jobs(self) -> None:
        """In order. A job with a bug is passed over, but any other fault would fail them all."""
        failed: dict[str, Exception] = {}
        while due := self._first_job(but=failed):
            name, job = due
            try:
                self._run(job)
            except Exception as error:
                self._disconnect()
                failed[name] = error
                if not is_bug(error):
                    break
            else:
                with self._turn:
                    if self._jobs.get(name) is job:
                        del self._jobs[name]
        self._report(next(reversed(failed.values()), None))

    def _first_job(self, but: Container[str]) -> tuple[str, Job] | None:
        with self._turn:
            return next((each for each in self._jobs.items() if each[0] not in but), None)

    def _run(self, job: Job) -> None:
        try:
            job.run(self._database or self._connect())
        except Exception as error:
            self._disconnect()
            # A card that ruins each new file must not be filled with them.
            if not self._path or self._just_rescued:
                raise
            if not rescue.is_needed(self._path, error, LOCK_WAIT_S):
                raise
            log.warning("%s is damaged (%s)", self._path, error)
            self._rescued(rescue.rescue(self._path))
            self._just_rescued = True
            job.run(self._connect())
        self._just_rescued = False

    def _report(self, error: Exception | None) -> None:
        fault = f"Not saving: {cause(error)}" if error else ""
        if error and fault != self.fault:
            trace = error if is_bug(error) else None
            log.warning("%s (%s: %s)", fault, self._path, error, exc_info=trace)
        self.fault, self._locked = fault, error is not None and is_lock(error)

    def _connect(self) -> Database:
        if self._path and not self._path.exists():
            rescue.create(self._path)
        self._database = Database(self._path, create=False, lock_wait_s=LOCK_WAIT_S)
        return self._database

    def _disconnect(self) -> None:
        if self._database:
            self._database.close()
        self._database = None
