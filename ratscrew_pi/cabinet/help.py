"""How to play, in pictures, for the rules in force."""

from collections.abc import Iterator
from typing import NamedTuple

from ratscrew_pi.cabinet.app import Action, Mode
from ratscrew_pi.cabinet.menu import FORGOTTEN_US, STEPS, Visit
from ratscrew_pi.display.scenes import HelpScene
from ratscrew_pi.display.wording import plural
from ratscrew_pi.engine.cards import parse_cards
from ratscrew_pi.engine.rules import Rules
from ratscrew_pi.events import Control, Press


class Page(NamedTuple):
    title: str
    text: str
    cards: str
    lit: tuple[int, ...] = ()


def pages_for(rules: Rules) -> Iterator[Page]:
    yield Page("Flip", "Take turns to flip a card. Win piles, until you have them all.", "4C 8D 2S")
    for pattern in rules.patterns:
        count = len(pattern.example.split())
        lit = tuple(place % count for place in pattern.places)
        yield Page(pattern.title, f"{pattern.meaning}: slap!", pattern.example, lit)
    if rules.chances:
        jack, queen, king, ace = rules.chances
        yield Page(
            "Challenge",
            "Answer a J, Q, K or A with another, or its player takes the pile. "
            f"Chances: J {jack}, Q {queen}, K {king}, A {ace}.",
            "JS QH KC AD",
            (0, 1, 2, 3),
        )
    if rules.slaps:
        yield Page("Wrong slap", _penalty(rules), "2C 7H")
        yield Page("Out of cards", _running_out(rules), "")
    if rules.calm:
        yield Page("Calm mode", "No race. The game waits after each card: slap, or carry on.", "")
    if rules.time_limit_s:
        minutes, seconds = divmod(rules.time_limit_s, 60)
        limit = f"{rules.time_limit_s} seconds" if seconds else plural(minutes, "minute")
        yield Page("Time limit", f"After {limit}, whoever has the most cards wins.", "")


def _penalty(rules: Rules) -> str:
    costs = []
    if rules.penalty_cards:
        payee = "the pile" if rules.penalty_to == "under" else "the top card's player"
        costs.append(f"pay {plural(rules.penalty_cards, 'card')} to {payee}")
    if rules.bench_cards:
        costs.append(f"sit out {plural(rules.bench_cards, 'card')}")
    if not costs:
        return "Slapping at the wrong time costs nothing."
    return f"Slap at the wrong time, and you {' and '.join(costs)}."


def _running_out(rules: Rules) -> str:
    way_back = {
        "always": "Slap a pile to get back in.",
        "two-holders": "Slap back in, while two others hold cards.",
        "this-pile": "Win the very next pile, or you are out.",
    }[rules.slap_back_in]
    strikes = plural(rules.strikes, "wrong slap")
    return f"{way_back} {strikes} with no cards, and you are out." if rules.strikes else way_back


class HelpMode(Mode):
    def __init__(self, visit: Visit, rules: Rules, back: Action) -> None:
        super().__init__(visit.app)
        self._visit = visit
        self._pages = list(pages_for(rules))
        self._back = back
        self._index = 0

    def press(self, press: Press) -> None:
        if self.app.is_stray(press):
            return
        self._index += STEPS.get(press.control, 1)
        if press.control is Control.MENU or not 0 <= self._index < len(self._pages):
            self._back()

    @property
    def deadline_us(self) -> int:
        return self.app.touched_us + FORGOTTEN_US

    def time_up(self) -> None:
        self._visit.forgotten()

    def scene(self) -> HelpScene:
        page, last = self._pages[self._index], self._index == len(self._pages) - 1
        return HelpScene(
            page.title,
            page.text,
            parse_cards(page.cards),
            page.lit,
            page=self._index + 1,
            pages=len(self._pages),
            hint="Slap to finish" if last else "Slap for more",
            facing=self._visit.facing,
        )
