"""The latest race, called up from the pause menu."""

from dataclasses import replace

from ratscrew_pi.cabinet.app import App, Mode
from ratscrew_pi.cabinet.modes.menu import Entry
from ratscrew_pi.cabinet.session import Session
from ratscrew_pi.display.occasion import REPLAY_US, VERDICT_US
from ratscrew_pi.display.scenes import Replay, TableScene
from ratscrew_pi.engine.view import Finish, GameView, SeatView
from ratscrew_pi.events import Control, Press

SHOWN_US = VERDICT_US + REPLAY_US + 4_000_000


def last_race_entry(app: App, session: Session) -> Entry | None:
    """None until two hands have raced."""
    if not (race := session.match.view.highlights.last_race):
        return None
    return Entry(
        "Last race",
        lambda: app.open(LastRaceMode(app, session, race)),
        note="See it again in slow motion",
    )


class LastRaceMode(Mode[None]):
    def __init__(self, app: App, session: Session, race: Finish) -> None:
        super().__init__(app)
        self._from_us = app.now_us
        self._scene = TableScene(
            _just_after(race, session.match.view),
            session.players,
            session.title,
            epoch_us=app.now_us - race.taken.at_us,
            hint="Slap to go back",
            replay=Replay(race, app.now_us + VERDICT_US),
        )

    def press(self, press: Press) -> None:
        if press.control is not Control.SLAP or not self.app.is_stray(press):
            self.finish(None)

    @property
    def deadline_us(self) -> int:
        return self._from_us + SHOWN_US

    def time_up(self) -> None:
        self.finish(None)

    def scene(self) -> TableScene:
        return self._scene


def _just_after(race: Finish, game: GameView) -> GameView:
    """Built afresh, so that nothing of the pile now in play can be studied at leisure."""
    # There is no clock to run down, and each plate keeps its result throughout.
    rules = replace(game.rules, time_limit_s=0, collect_ms=SHOWN_US // 1000)
    seats = tuple(SeatView(seat.seat, seat.cards, seat.out) for seat in game.seats)
    return GameView(rules, seats, claims=game.claims, finish=race, log=(race.taken,))
