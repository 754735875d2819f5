"""Which screen leads to which."""

import os
from collections.abc import Collection
from functools import partial
from itertools import count

from ratscrew_pi.cabinet.app import Action, App
from ratscrew_pi.cabinet.attract import Attract
from ratscrew_pi.cabinet.lobby import LobbyMode
from ratscrew_pi.cabinet.menu import Entry, MenuMode, Visit, confirmed
from ratscrew_pi.cabinet.options import Options
from ratscrew_pi.cabinet.play import PlayMode
from ratscrew_pi.cabinet.results import ResultsMode
from ratscrew_pi.cabinet.resuming import Offer, OfferExits
from ratscrew_pi.cabinet.seating import Seating
from ratscrew_pi.cabinet.shutdown import Shutdown
from ratscrew_pi.cabinet.table import AT_ONCE, DEAL_US, Session
from ratscrew_pi.cabinet.trial import Trial
from ratscrew_pi.cabinet.waiting import ReadyMode, RepairMode, StillMode
from ratscrew_pi.display.scenes import MessageScene, Player, RestScene
from ratscrew_pi.events import Control, Press
from ratscrew_pi.hal.feedback import Sound
from ratscrew_pi.store.snapshot import Unfinished

ANYONE_THERE_US = 240_000_000
_NOTICE_US = 10_000_000


class Flow:
    def __init__(
        self,
        app: App,
        seating: Seating,
        seed: int,
        *,
        power_off: Action | None = None,
        single_game: bool = False,
    ) -> None:
        """With no `power_off`, shutting down only quits."""
        self.session: Session | None = None
        """The latest game."""
        self._app = app
        self._seating = seating
        self._seeds = count(seed)
        self._demo_seeds = count(seed + 1_000_000)
        self._power_off = power_off
        self._single_game = single_game
        self._last_leader = 0

    def switch_on(self) -> None:
        if game := self._app.store.unfinished:
            self._offer(game, seat=0).show()
        else:
            self._attract()

    def deal(self, line_up: tuple[Player, ...]) -> None:
        seed = next(self._seeds)
        self.play(self._seating.deal(line_up, self._app.settings, seed, self._last_leader))

    def play(self, session: Session, lead_in_us: int = DEAL_US) -> None:
        self._app.go(self._play_mode(session, os.urandom(8).hex(), lead_in_us))

    # Before a game

    def _attract(self) -> None:
        self._last_leader = 0
        Attract(self._app, self._seating, self._demo_seeds, self._walk_up).show_next()

    def _walk_up(self, press: Press) -> None:
        if press.control is Control.MENU:
            self._options((), press.seat)
        elif game := self._app.store.unfinished:
            self._offer(game, press.seat).show()
        else:
            seat = press.seat if press.seat in self._seating.pads else min(self._seating.pads)
            self._app.sound(Sound.JOIN, seat)
            self._lobby([seat])

    def _lobby(self, people: Collection[int]) -> None:
        self._app.go(LobbyMode(self._app, self._seating, people, self._start, self._options))

    def _start(self, people: Collection[int]) -> None:
        if people:
            self.deal(self._seating.line_up(people, self._app.settings.computers))
        else:
            self._attract()

    def _options(self, people: Collection[int], seat: int) -> None:
        visit = self._visit(seat, self._attract)
        options = Options(visit, self._seating)

        def play() -> None:
            if not people and (game := self._app.store.unfinished):
                self._offer(game, seat).show()
            else:
                self._lobby(people)

        def entries() -> list[Entry]:
            return [
                Entry("Play", play, note="Slap to join, and the cards are dealt"),
                options.game(),
                options.rules(),
                options.players(),
                options.how_to_play(),
                options.cabinet(),
                self._shut_down_entry(visit),
            ]

        self._app.go(MenuMode(visit, "Options", entries, play if people else self._attract))

    def _offer(self, game: Unfinished, seat: int) -> Offer:
        def carry_on(session: Session, trial: Trial) -> None:
            self._go_on(self._play_mode(session, game.key, AT_ONCE, trial))

        new_game = partial(self._lobby, [seat] if seat in self._seating.pads else [])
        exits = OfferExits(
            carry_on, new_game, partial(self._tell, "Cannot carry on"), self._attract
        )
        return Offer(self._visit(seat, self._attract), self._seating, game, exits)

    # During a game

    def _play_mode(
        self, session: Session, key: str, lead_in_us: int, trial: Trial | None = None
    ) -> PlayMode:
        self.session = session
        hint = "Esc to pause" if self._seating.keyboard else "Slap twice now to pause"
        hint = hint if session.people else ""
        return PlayMode(self._app, session, key, self, hint, lead_in_us, trial)

    def pause(self, play: PlayMode, seat: int) -> None:
        def leave() -> None:
            self._app.store.abandon(play.key)
            self._attract()

        visit = self._visit(seat, partial(self._rest, play))
        options, carry_on = Options(visit, self._seating), partial(self._go_on, play)

        def entries() -> list[Entry]:
            return [
                Entry("Carry on", carry_on),
                options.how_to_play(play.match.setup.rules),
                options.volume(),
                confirmed(
                    visit, Entry("Leave the game", leave, note="It ends here, with no winner")
                ),
                self._shut_down_entry(visit),
            ]

        self._app.go(MenuMode(visit, "Paused", entries, carry_on))

    def wait_for_repair(self, play: PlayMode) -> None:
        mended, menu = partial(self._go_on, play), partial(self.pause, play, 0)
        self._app.go(RepairMode(self._app, mended, menu, partial(self._rest, play)))

    def ask_if_anyone_is_there(self, play: PlayMode) -> None:
        def pressed(press: Press) -> None:
            if press.control is Control.MENU:
                self.pause(play, press.seat)
            else:
                self._go_on(play)

        scene = MessageScene("Anyone there?", "The game is paused.", hint="Slap to carry on")
        rest = ANYONE_THERE_US, partial(self._rest, play)
        self._app.go(StillMode(self._app, scene, pressed=pressed, then=rest))

    def _rest(self, play: PlayMode) -> None:
        def wake(press: Press) -> None:
            self.pause(play, press.seat)

        self._app.go(StillMode(self._app, RestScene(), pressed=wake))

    def _go_on(self, play: PlayMode, news: str = "") -> None:
        self._app.go(ReadyMode(self._app, partial(self._app.go, play), news))

    # After a game

    def show_results(self, session: Session) -> None:
        self._last_leader = session.match.setup.leader
        people = [player.seat for player in session.people]
        seat = min(people, default=0)
        entries = [
            Entry("Rematch", partial(self.deal, session.players)),
            Entry("Options", partial(self._options, people, seat)),
            Entry("Finish", self._attract),
        ]
        visit = self._visit(seat, self._attract)
        self._app.go(ResultsMode(visit, session, entries, self._attract))
        if self._single_game:
            self._app.stop()

    # Parts

    def _visit(self, seat: int, forgotten: Action) -> Visit:
        seating = self._seating
        hint = "Slap to choose"
        if seating.keyboard:
            hint = "Arrows: move. Enter: choose"
        elif seating.flip_buttons:
            hint = "Flip: next. Slap: choose"
        return Visit(self._app, seat or min(seating.pads), hint, forgotten)

    def _shut_down_entry(self, visit: Visit) -> Entry:
        return Shutdown(visit, self._power_off, partial(self._tell, "Still on")).entry()

    def _tell(self, title: str, text: str) -> None:
        scene, then = MessageScene(title, text), (_NOTICE_US, self._attract)
        self._app.go(StillMode(self._app, scene, pressed=self._walk_up, then=then))
