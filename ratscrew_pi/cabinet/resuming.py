"""The unfinished game: offering it, carrying it on, and never being trapped by it."""

import logging
from collections.abc import Callable
from typing import NamedTuple

from ratscrew_pi.cabinet.app import Action
from ratscrew_pi.cabinet.menu import Entry, MenuMode, Visit, confirmation
from ratscrew_pi.cabinet.replay import players_of
from ratscrew_pi.cabinet.seating import Seating
from ratscrew_pi.cabinet.table import Session
from ratscrew_pi.cabinet.trial import Trial
from ratscrew_pi.engine.match import Match
from ratscrew_pi.errors import UserError
from ratscrew_pi.store.game_file import parse_game_file
from ratscrew_pi.store.snapshot import Unfinished
from ratscrew_pi.store.trial import MOST_CRASHES

log = logging.getLogger(__name__)


class OfferExits(NamedTuple):
    carry_on: Callable[[Session, Trial], None]
    new_game: Action
    cannot: Callable[[str], None]
    """Is told why."""
    back: Action


class Offer:
    def __init__(self, visit: Visit, seating: Seating, game: Unfinished, exits: OfferExits) -> None:
        self._visit = visit
        self._store = visit.app.store
        self._seating = seating
        self._game = game
        self._exits = exits
        self._kept = f"It is kept as game {game.id}, and can be exported."

    def show(self) -> None:
        if self._game.crashes < MOST_CRASHES:
            title, entries = "Unfinished game", self._usual_entries()
        else:
            title, entries = "That game crashes", self._wary_entries()
        self._visit.app.go(MenuMode(self._visit, title, lambda: entries, self._exits.back))

    def carry_on(self) -> None:
        self._store.unfinished = None
        trial = Trial(self._store, self._game)
        trial.begin()
        try:
            file = parse_game_file(self._game.text)
            match, players = Match.resumed(file.record), self._seating.reseat(players_of(file))
        except Exception as error:
            bug = not isinstance(error, UserError)
            log.error("game %d cannot be carried on: %s", self._game.id, error, exc_info=bug)
            self._store.abandon(self._game.key)
            self._exits.cannot(f"That game cannot be read back. {self._kept}")
            return
        finally:
            trial.end()
        if players is None:
            self._exits.cannot(
                "That game needs a pad or a flip button that this cabinet no longer has. "
                "It will be offered again at the next start."
            )
        else:
            self._exits.carry_on(Session(match, players, file.title), trial)

    def _usual_entries(self) -> list[Entry]:
        note = "From where it was switched off"
        note = "The cabinet stopped during this game" if self._game.crashes else note
        return [
            Entry("Carry on", self.carry_on, note=note),
            Entry("New game", self._ask, note="The old one stays in the records"),
        ]

    def _wary_entries(self) -> list[Entry]:
        return [
            Entry("New game", self._ask, note=self._kept),
            Entry("Try it again", self.carry_on, note="The cabinet may stop and start again"),
        ]

    def _ask(self) -> None:
        yes = Entry("Yes, new game", self._give_up, note="The old one ends here, with no winner")
        self._visit.app.go(confirmation(self._visit, "Give up the old game?", yes, self.show))

    def _give_up(self) -> None:
        self._store.unfinished = None
        self._store.abandon(self._game.key)
        self._exits.new_game()
