"""A resumed game is on trial until it has shown that it can be played."""

import sys

from ratscrew_pi.errors import UserError
from ratscrew_pi.store.snapshot import Unfinished
from ratscrew_pi.store.store import Store
from ratscrew_pi.store.trial import MOST_CRASHES

PILES_TO_PASS = 3


class Trial:
    def __init__(self, store: Store, game: Unfinished) -> None:
        self._key = game.key
        self._store = store
        self._crashes = game.crashes
        self._piles = 0

    def begin(self) -> None:
        """The game is about to be read, run or drawn."""
        if self._piles < PILES_TO_PASS:
            self._store.save_trial(self._key, self._crashes, running=True)

    def end(self) -> None:
        """It is no longer at work. That may be because an exception is ending the program."""
        if self._piles < PILES_TO_PASS:
            error = sys.exception()
            crashed = isinstance(error, Exception) and not isinstance(error, UserError)
            crashes = MOST_CRASHES if crashed else self._crashes
            self._store.save_trial(self._key, crashes, running=False)

    def pile_taken(self) -> None:
        self._piles += 1
        if self._piles == PILES_TO_PASS:
            self._store.save_trial(self._key, 0, running=False)
