"""A walk round the real cabinet that stops at every screen, and each notable state of the table."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from ratscrew_pi.display.scenes import Frame
from ratscrew_pi.engine.cards import Card, format_cards, new_deck, parse_cards
from ratscrew_pi.engine.view import GameView
from ratscrew_pi.events import Recovered, Trouble
from ratscrew_pi.games import GAMES
from ratscrew_pi.hardware import SEATS
from ratscrew_pi.testing import MockCabinet

NAMES = {1: "Ada", 2: "Grandpa", 3: "Noor", 4: "Kit"}
_PATIENCE_S = 1000


class Shot(NamedTuple):
    frame: Frame
    at_us: int


def tour() -> dict[str, Shot]:
    shots: dict[str, Shot] = {}
    with_pads_alone = _Visitor.first_game, _Visitor.calm_countdown
    for walk in _Visitor.menus, _Visitor.tables, *with_pads_alone, _Visitor.other_games:
        with _Visitor(flip_buttons=walk not in with_pads_alone) as visitor:
            shots |= {name: visitor.shot() for name in walk(visitor)}
    return shots


class _Visitor(MockCabinet):
    """Each walk yields a name whenever the screen is worth a picture."""

    def __init__(self, *, flip_buttons: bool) -> None:
        super().__init__(flip_buttons=flip_buttons, pixels=False)
        self._app.seating = replace(self._app.seating, names=NAMES)

    def shot(self) -> Shot:
        return Shot(self._app.frame(), self._clock.now_us())

    def menus(self) -> Iterator[str]:
        self.wait(2000)
        yield "title"
        self.slap(1)
        self.slap(2, after_ms=1400)
        self.wait(1600)
        yield "lobby"
        self.wait(2500)
        self.slap(1)
        self.wait(1100)
        yield "lights"
        self.menu()
        self.wait(400)
        yield "options"
        self._choose("Game")
        yield "games"
        self._choose("Egyptian Ratscrew", "Quit")
        self.wait(2200)
        yield "question"
        self.menu()
        self._choose("Rules")
        yield "menu"
        self._choose("Slaps")
        yield "long-menu"
        self._choose("Back", "Back", "How to play")
        for _ in range(2):
            self.flip(1)
            self.wait(400)
        yield "help"
        self.menu()
        self._choose("Cabinet", "Test the pads")
        self._race(0, 1.87, 3.74, 5.61)
        self.wait(300)
        yield "pad-test"
        self._play("4C 9D 7S 2H 7D", time_limit_s=9)
        self._race(243, 243.412, 261.7, 307)
        self._wait_until(lambda: self.cursor == "Rematch")
        yield "results"
        self.wait(7000)
        yield "results-race"
        self._choose("Finish")
        self._wait_until(lambda: self.screen == "fame")
        yield "fame"
        self._wait_until(lambda: self.screen == "rest")
        yield "rest"

    def tables(self) -> Iterator[str]:
        self.start(*SEATS, preset="five-slaps")
        self.wait(700)
        yield "deal"
        self._play("4C 9D 7S 2H 7D", "10C 2D 5S 10D 4S 8H 3C")
        self._race(243, 243.412, 261.7, 307)
        self.wait(1400)
        yield "photo-finish"
        self._flip_cards(7)
        self.wait(4000)
        yield "play"
        yield from self._variations()
        self.slap(2)
        self.wait(900)
        yield "wrong-slap"
        self.flip(4)
        self.wait(70)
        yield "flip"
        self._wait_until(lambda: self.screen == "message")
        yield "message"

        self._play("3H 6C 10S 2D 9C 3S")
        self._race(243, 243, 261.7)
        self.wait(1400)
        yield "dead-heat"
        self._play("5C 6H 7S 8D 2C")
        self.slap(3, after_ms=100)
        self.wait(300)
        yield "too-late"
        self._play("9H 5C KD 2S 8C 4H", flips=3)
        yield "challenge"
        self._flip_cards(3)
        self.wait(500)
        yield "hold"
        self.wait(2000)
        yield "challenge-won"
        self._play("3S 9D", calm=True)
        yield "calm"
        self._play("2C 9D 6S 4H 8C", flips=1, no_guessing=True)
        self.slap(2, after_ms=200)
        self._flip_cards(3)
        self._race(200, 210)
        self.wait(1600)
        yield "sitting-out"

    def first_game(self) -> Iterator[str]:
        self.slap(1)
        self.slap(3, after_ms=500)
        self._wait_until(lambda: self.screen == "message")
        self.wait(1500)
        yield "teaching-offer"
        self.slap(1)
        self._wait_until(lambda: "Slap now" in getattr(self._app.frame().scene, "lesson", ""))
        yield "lesson"
        self.start(1, 3, preset="wikipedia")
        self._wait_until(lambda: len(self._view.pile) == 4)
        yield "free-seats"
        self._play("2C 3D 4H 5S 6C 7D 8H 9S 10C 2D 3H 4S 3C", time_limit_s=15, slaps=["sandwich"])
        yield "last-seconds"
        self._race(243, 251, 280)
        self.wait(1250)
        yield "big-pile-replay"
        self.menu()
        self._choose("Last race")
        self.wait(1500)
        yield "last-race"

    def calm_countdown(self) -> Iterator[str]:
        self._play("3S 9D", calm=True)
        self.wait(1500)
        yield "calm-countdown"

    def other_games(self) -> Iterator[str]:
        for preset in (next(iter(plugin.presets)) for plugin in GAMES[1:]):
            self.start(preset=preset, computers=len(SEATS))
            self._wait_until(lambda: len(self._view.pile) > 4)
            yield preset
            self._wait_until(lambda: not self._view.pile)
            self.wait(1100)
            yield f"{preset}-finish"
            self.menu()
            self._choose("How to play")
            yield f"{preset}-help"

    def _variations(self) -> Iterator[str]:
        self._app.change_settings(partial(replace, four_colour=True))
        yield "four-colour"
        self._app.change_settings(partial(replace, four_colour=False))
        trouble = Trouble(self._clock.now_us(), "pad", "Pad 2 is chattering, so it is muted")
        self._app.handle(trouble)
        yield "notice"
        self._app.handle(Recovered(trouble.at_us, trouble.key))

    @property
    def _view(self) -> GameView:
        assert self._flow.latest
        return self._flow.latest.match.view

    def _play(self, *piles: str, flips: int | None = None, **rules: Any) -> None:
        """Deal so that these piles come up, each led by seat 1, and flip the first."""
        self.deal(*_hands_for(piles), preset="Five Slaps", **{"time_limit_s": 600, **rules})
        self._flip_cards(flips or len(piles[0].split()))

    def _flip_cards(self, count: int) -> None:
        flips = self._view.flips + count
        while self._view.flips < flips:
            self.flip(self._view.turn)
            self.wait(50)

    def _race(self, *reactions_ms: float) -> None:
        for seat, reaction_ms in enumerate(reactions_ms, start=1):
            self.slap(seat, after_ms=reaction_ms)

    def _choose(self, *labels: str) -> None:
        for label in labels:
            self._wait_until(partial(self._is_at, label))
            self.slap(1, after_ms=400)
            self.wait(900)

    def _is_at(self, label: str) -> bool:
        return self.cursor == label

    def _wait_until(self, condition: Callable[[], object]) -> None:
        for _ in range(_PATIENCE_S * 10):
            if condition():
                return
            self.wait(100)
        raise RuntimeError(f"the tour has lost its way, on the {self.screen} screen")


def _hands_for(piles: tuple[str, ...]) -> list[str]:
    hands: list[list[Card]] = [[] for _ in SEATS]
    for pile in piles:
        turn, answering = 0, False
        for card in parse_cards(pile):
            hands[turn % len(hands)].append(card)
            challenges = not 2 <= card.rank <= 10
            turn, answering = turn + (challenges or not answering), answering or challenges
    for card in new_deck():
        if not any(card in hand for hand in hands):
            min(hands, key=len).append(card)
    return list(map(format_cards, hands))
