"""Beside the play, where there is room: the rules in force, the log and the last race."""

from collections.abc import Iterator
from functools import lru_cache

from ratscrew_pi.display import text, wording
from ratscrew_pi.display.box import Box
from ratscrew_pi.display.scenes import Player
from ratscrew_pi.display.screens.timeline import timeline
from ratscrew_pi.display.screens.widgets import emblem, slab
from ratscrew_pi.display.sheet import Viewport
from ratscrew_pi.display.sprites import Sprites
from ratscrew_pi.display.theme import GOLD, MAT, MUTED, PALE_GOLD, WHITE
from ratscrew_pi.engine.cards import parse_cards
from ratscrew_pi.engine.facts import Dealt, Ended, Fact
from ratscrew_pi.engine.patterns import Pattern
from ratscrew_pi.engine.rules import Rules
from ratscrew_pi.engine.view import Finish

_LOG_LINES = 4
_EDGE = "#1b4c52"


@lru_cache(maxsize=4)
def house_rules(viewport: Viewport, box: Box, title: str, rules: Rules) -> Sprites:
    lines = rules.reminders()
    frame, inside = _framed(viewport, box, title, len(lines), down=0)
    rows = zip(lines, inside.rows(*[1] * len(lines)), strict=True)
    return *frame, *(each for row in rows for each in _entry(viewport, *row))


@lru_cache(maxsize=4)
def patterns(viewport: Viewport, box: Box, rules: Rules) -> Sprites:
    count = len(rules.patterns)
    frame, inside = _framed(viewport, box, "Slap on", max(1, count), down=0)
    if not count:
        return *frame, *_entry(viewport, "Nothing: no slaps", inside)
    if inside.h < count * max(12, viewport.em * 0.8):
        titles = ", ".join(pattern.title for pattern in rules.patterns)
        return *frame, *text.paragraph(titles, inside, viewport.em * 0.78, WHITE, text.LEFT, down=0)
    sprites = list(frame)
    for row, pattern in zip(inside.rows(*[1] * count), rules.patterns, strict=True):
        name, example = row.columns(1.7, 1)
        sprites += _entry(viewport, pattern.title, name)
        sprites += text.line(_example(pattern), example, viewport.em * 0.78, PALE_GOLD, text.RIGHT)
    return tuple(sprites)


def log(viewport: Viewport, box: Box, facts: tuple[Fact, ...]) -> Iterator[Sprites]:
    """Latest first."""
    frame, inside = _framed(viewport, box, "So far", _LOG_LINES, down=1)
    yield frame
    yield _log_lines(viewport, inside, facts[: -_LOG_LINES - 1 : -1])


def last_race(
    viewport: Viewport, box: Box, finish: Finish, players: tuple[Player, ...]
) -> Iterator[Sprites]:
    title = "Last slap" + ": dead heat" * finish.taken.dead_heat
    frame, inside = _framed(viewport, box, title, len(players), down=1)
    yield frame
    yield from timeline(viewport, inside, finish, players)


@lru_cache(maxsize=2)
def _log_lines(viewport: Viewport, box: Box, facts: tuple[Fact, ...]) -> Sprites:
    rows = box.rows(*[1] * _LOG_LINES)
    sprites = list(_entry(viewport, "" if facts else "No piles yet", rows[0], MUTED))
    for row, fact in zip(rows, facts, strict=False):
        if not isinstance(fact, Ended):
            badge, words = row.split_x(viewport.em, viewport.em * 0.3)
            sprites.append(emblem(fact.leader if isinstance(fact, Dealt) else fact.seat, badge))
            headline = text.first_that_fits(wording.headlines(fact), words.w, viewport.em * 0.78)
            sprites += _entry(viewport, headline, words)
    return tuple(sprites)


@lru_cache(maxsize=16)
def _framed(
    viewport: Viewport, box: Box, title: str, lines: int, down: float
) -> tuple[Sprites, Box]:
    em = viewport.em
    box = box.place(box.w, min(box.h, em * (2.3 + 1.3 * lines)), down=down)
    head, inside = box.inset(em * 0.55, em * 0.45).split_y(em * 1.2, em * 0.2)
    return (slab(viewport, box, MAT, _EDGE), *_entry(viewport, title.upper(), head, GOLD)), inside


def _entry(viewport: Viewport, words: str, box: Box, colour: str = WHITE) -> Sprites:
    return text.line(words, box, viewport.em * 0.78, colour, text.LEFT)


def _example(pattern: Pattern) -> str:
    """Its own cards by rank, with a dot for any card."""
    if pattern.shorthand:
        return pattern.shorthand
    row = parse_cards(pattern.example)
    own = [place % len(row) for place in pattern.places]
    marks = [wording.rank(card) if at in own else "•" for at, card in enumerate(row)]
    return "  ".join(marks[min(own) :])
