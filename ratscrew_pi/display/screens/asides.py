"""Beside the play, where there is room: the rules in force, the log and the last race."""

from functools import lru_cache

from ratscrew_pi.display import text, wording
from ratscrew_pi.display.box import Box
from ratscrew_pi.display.scenes import Player
from ratscrew_pi.display.screens.finish import timeline
from ratscrew_pi.display.screens.widgets import emblem
from ratscrew_pi.display.sheet import Stage
from ratscrew_pi.display.sprites import Panel, Sprite, Sprites
from ratscrew_pi.display.theme import GOLD, MUTED, PALE_GOLD, WHITE
from ratscrew_pi.engine.cards import parse_cards
from ratscrew_pi.engine.facts import Dealt, Ended, Fact, Taken
from ratscrew_pi.engine.patterns import Pattern
from ratscrew_pi.engine.rules import Rules

_SHADE = "#072730"
_EDGE = "#1b4c52"


@lru_cache(maxsize=4)
def game(stage: Stage, box: Box, title: str, rules: Rules) -> Sprites:
    lines = wording.house_rules(rules)
    frame, inside = _framed(stage, box, title, len(lines), down=0)
    return *frame, *_list(stage, inside, lines)


@lru_cache(maxsize=4)
def patterns(stage: Stage, box: Box, rules: Rules) -> Sprites:
    frame, inside = _framed(stage, box, "Slap on", max(1, len(rules.patterns)), down=0)
    if not rules.patterns:
        return *frame, *_list(stage, inside, ["Nothing: no slaps"])
    sprites = list(frame)
    for row, pattern in zip(inside.rows(*[1] * len(rules.patterns)), rules.patterns, strict=True):
        name, example = row.columns(1.5, 1)
        sprites += text.line(pattern.title, name, stage.em * 0.85, WHITE, text.LEFT)
        sprites += text.line(_example(pattern), example, stage.em * 0.85, PALE_GOLD, text.RIGHT)
    return tuple(sprites)


@lru_cache(maxsize=4)
def all_rules(stage: Stage, box: Box, title: str, rules: Rules) -> Sprites:
    frame, inside = _framed(stage, box, title, 99)
    slaps = ", ".join(pattern.title.lower() for pattern in rules.patterns)
    words = "\n".join([f"Slap on: {slaps}" if slaps else "No slaps", *wording.house_rules(rules)])
    return *frame, *text.paragraph(words, inside, stage.em * 0.8, WHITE, text.LEFT, down=0)


@lru_cache(maxsize=4)
def log(stage: Stage, box: Box, facts: tuple[Fact, ...], lines: int) -> Sprites:
    frame, inside = _framed(stage, box, "So far", lines, down=1)
    rows = inside.rows(*[1] * min(lines, int(inside.h / stage.em / 1.1)))
    owned = [fact for fact in reversed(facts) if not isinstance(fact, Ended)]
    sprites = list(frame)
    for row, fact in zip(rows, owned, strict=False):
        badge, words = row.split_x(stage.em, stage.em * 0.3)
        sprites.append(emblem(fact.leader if isinstance(fact, Dealt) else fact.seat, badge))
        sprites += text.line(wording.headline(fact), words, stage.em * 0.72, WHITE, text.LEFT)
    return tuple(sprites) if owned else (*frame, *_list(stage, rows[0], ["No piles yet"], MUTED))


@lru_cache(maxsize=4)
def last_race(stage: Stage, box: Box, taken: Taken, players: tuple[Player, ...]) -> Sprites:
    title = "Last slap" + ": dead heat" * taken.dead_heat
    frame, inside = _framed(stage, box, title, len(players), down=1)
    return *frame, *timeline(stage, inside, taken, players)


def _framed(
    stage: Stage, box: Box, title: str, lines: int, down: float = 0.5
) -> tuple[Sprites, Box]:
    em = stage.em
    box = box.place(box.w, min(box.h, em * (2.3 + 1.3 * lines)), down=down)
    head, inside = box.inset(em * 0.55, em * 0.45).split_y(em * 1.2, em * 0.2)
    panel = Sprite(Panel(_SHADE, em // 2, _EDGE, max(1, em // 14)), box)
    return (panel, *text.line(title.upper(), head, em * 0.8, GOLD, text.LEFT)), inside


def _list(stage: Stage, box: Box, lines: list[str], colour: str = WHITE) -> Sprites:
    rows = zip(lines, box.rows(*[1] * len(lines)), strict=True)
    return tuple(
        each for row in rows for each in text.line(*row, stage.em * 0.78, colour, text.LEFT)
    )


def _example(pattern: Pattern) -> str:
    """Its own cards by rank, with a dot for any card."""
    if pattern.name == "flush":
        return "one suit"
    row = parse_cards(pattern.example)
    own = [place % len(row) for place in pattern.places]
    return " ".join(
        wording.rank(card) if at in own else "•" for at, card in enumerate(row) if at >= min(own)
    )
