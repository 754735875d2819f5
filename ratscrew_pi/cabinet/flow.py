"""Which screen leads to which."""

import os
from collections.abc import Collection
from functools import partial
from itertools import count

from ratscrew_pi.cabinet.attract import Attract
from ratscrew_pi.cabinet.lobby import LobbyScreen
from ratscrew_pi.cabinet.menu import Entry, MenuScreen, Visit, confirmed
from ratscrew_pi.cabinet.options import Options
from ratscrew_pi.cabinet.play import PlayScreen
from ratscrew_pi.cabinet.results import ResultsScreen
from ratscrew_pi.cabinet.resuming import Exits, Offer
from ratscrew_pi.cabinet.room import Room
from ratscrew_pi.cabinet.shutdown import Shutdown
from ratscrew_pi.cabinet.stage import Action, Stage
from ratscrew_pi.cabinet.table import AT_ONCE, DEAL_US, Sitting
from ratscrew_pi.cabinet.trial import Trial
from ratscrew_pi.cabinet.waiting import ReadyScreen, RepairScreen, StillScreen
from ratscrew_pi.display.scenes import MessageScene, Player, RestScene
from ratscrew_pi.events import Control, Press
from ratscrew_pi.hal.feedback import Sound
from ratscrew_pi.store.snapshot import Unfinished

ANYONE_THERE_US = 240_000_000
_NOTICE_US = 10_000_000


class Flow:
    def __init__(
        self,
        stage: Stage,
        room: Room,
        seed: int,
        *,
        power_off: Action | None = None,
        single_game: bool = False,
    ) -> None:
        """With no `power_off`, shutting down only quits."""
        self.sitting: Sitting | None = None
        """The latest game."""
        self._stage = stage
        self._room = room
        self._seeds = count(seed)
        self._demo_seeds = count(seed + 1_000_000)
        self._power_off = power_off
        self._single_game = single_game
        self._last_leader = 0

    def switch_on(self) -> None:
        if game := self._stage.memory.unfinished:
            self._offer(game, seat=0).show()
        else:
            self._attract()

    def deal(self, line_up: tuple[Player, ...]) -> None:
        seed = next(self._seeds)
        self.play(self._room.deal(line_up, self._stage.settings, seed, self._last_leader))

    def play(self, sitting: Sitting, lead_in_us: int = DEAL_US) -> None:
        self._stage.go(self._play_screen(sitting, os.urandom(8).hex(), lead_in_us))

    # Before a game

    def _attract(self) -> None:
        self._last_leader = 0
        Attract(self._stage, self._room, self._demo_seeds, self._walk_up).show_next()

    def _walk_up(self, press: Press) -> None:
        if press.control is Control.MENU:
            self._options((), press.seat)
        elif game := self._stage.memory.unfinished:
            self._offer(game, press.seat).show()
        else:
            seat = press.seat if press.seat in self._room.pads else min(self._room.pads)
            self._stage.sound(Sound.JOIN, seat)
            self._lobby([seat])

    def _lobby(self, people: Collection[int]) -> None:
        self._stage.go(LobbyScreen(self._stage, self._room, people, self._start, self._options))

    def _start(self, people: Collection[int]) -> None:
        if people:
            self.deal(self._room.line_up(people, self._stage.settings.computers))
        else:
            self._attract()

    def _options(self, people: Collection[int], seat: int) -> None:
        visit = self._visit(seat, self._attract)
        options = Options(visit, self._room)

        def play() -> None:
            if not people and (game := self._stage.memory.unfinished):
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

        self._stage.go(MenuScreen(visit, "Options", entries, play if people else self._attract))

    def _offer(self, game: Unfinished, seat: int) -> Offer:
        def carry_on(sitting: Sitting, trial: Trial) -> None:
            self._go_on(self._play_screen(sitting, game.key, AT_ONCE, trial))

        new_game = partial(self._lobby, [seat] if seat in self._room.pads else [])
        exits = Exits(carry_on, new_game, partial(self._tell, "Cannot carry on"), self._attract)
        return Offer(self._visit(seat, self._attract), self._room, game, exits)

    # During a game

    def _play_screen(
        self, sitting: Sitting, key: str, lead_in_us: int, trial: Trial | None = None
    ) -> PlayScreen:
        self.sitting = sitting
        hint = "Esc to pause" if self._room.keyboard else "Slap twice now to pause"
        hint = hint if sitting.people else ""
        return PlayScreen(self._stage, sitting, key, self, hint, lead_in_us, trial)

    def pause(self, play: PlayScreen, seat: int) -> None:
        def leave() -> None:
            self._stage.memory.abandon(play.key)
            self._attract()

        visit = self._visit(seat, partial(self._rest, play))
        options, carry_on = Options(visit, self._room), partial(self._go_on, play)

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

        self._stage.go(MenuScreen(visit, "Paused", entries, carry_on))

    def wait_for_repair(self, play: PlayScreen) -> None:
        mended, menu = partial(self._go_on, play), partial(self.pause, play, 0)
        self._stage.go(RepairScreen(self._stage, mended, menu, partial(self._rest, play)))

    def ask_if_anyone_is_there(self, play: PlayScreen) -> None:
        def pressed(press: Press) -> None:
            if press.control is Control.MENU:
                self.pause(play, press.seat)
            else:
                self._go_on(play)

        scene = MessageScene("Anyone there?", "The game is paused.", hint="Slap to carry on")
        rest = ANYONE_THERE_US, partial(self._rest, play)
        self._stage.go(StillScreen(self._stage, scene, pressed=pressed, then=rest))

    def _rest(self, play: PlayScreen) -> None:
        def wake(press: Press) -> None:
            self.pause(play, press.seat)

        self._stage.go(StillScreen(self._stage, RestScene(), pressed=wake))

    def _go_on(self, play: PlayScreen, news: str = "") -> None:
        self._stage.go(ReadyScreen(self._stage, partial(self._stage.go, play), news))

    # After a game

    def show_results(self, sitting: Sitting) -> None:
        self._last_leader = sitting.match.setup.leader
        people = [player.seat for player in sitting.people]
        seat = min(people, default=0)
        entries = [
            Entry("Rematch", partial(self.deal, sitting.players)),
            Entry("Options", partial(self._options, people, seat)),
            Entry("Finish", self._attract),
        ]
        visit = self._visit(seat, self._attract)
        self._stage.go(ResultsScreen(visit, sitting, entries, self._attract))
        if self._single_game:
            self._stage.stop()

    # Parts

    def _visit(self, seat: int, forgotten: Action) -> Visit:
        room = self._room
        hint = "Slap to choose"
        if room.keyboard:
            hint = "Arrows: move. Enter: choose"
        elif room.flip_buttons:
            hint = "Flip: next. Slap: choose"
        return Visit(self._stage, seat or min(room.pads), hint, forgotten)

    def _shut_down_entry(self, visit: Visit) -> Entry:
        return Shutdown(visit, self._power_off, partial(self._tell, "Still on")).entry()

    def _tell(self, title: str, text: str) -> None:
        scene, then = MessageScene(title, text), (_NOTICE_US, self._attract)
        self._stage.go(StillScreen(self._stage, scene, pressed=self._walk_up, then=then))
