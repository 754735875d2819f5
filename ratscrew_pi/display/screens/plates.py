"""A seat's plate: its emblem, name and count, and a line or two meant for that seat."""

from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from ratscrew_pi.display import text
from ratscrew_pi.display.box import Box
from ratscrew_pi.display.screens.seating import turns_to
from ratscrew_pi.display.screens.widgets import emblem, figures, slab
from ratscrew_pi.display.sheet import Stage
from ratscrew_pi.display.sprites import Sprites, turn
from ratscrew_pi.display.theme import (
    ALARM,
    ALARM_PANEL,
    MUTED,
    NIGHT,
    PANEL,
    RULE,
    SEAT_COLOURS,
    WHITE,
    mix,
)


class Tone(Enum):
    PLAIN = auto()
    LIT = auto()
    WRONG = auto()
    DIM = auto()


class Status(NamedTuple):
    headline: str = ""
    detail: str = ""
    """Goes with the headline. A small plate gives up the name to fit both."""
    tone: Tone = Tone.PLAIN


class Plate(NamedTuple):
    seat: int
    name: str
    status: Status
    count: int | None = None
    notes: tuple[str, ...] = ()
    """Standing facts such as keys, most needed first. As many are shown as fit."""


@lru_cache(maxsize=64)
def plate(stage: Stage, box: Box, content: Plate) -> Sprites:
    turns = turns_to(content.seat, stage)
    here, colour = box.seen_from(turns), SEAT_COLOURS[content.seat]
    fill, edge, weight = {
        Tone.PLAIN: (PANEL, mix(colour, PANEL, 0.5), 1),
        Tone.LIT: (mix(colour, PANEL, 0.78), colour, 2 if stage.compact else 3),
        Tone.WRONG: (ALARM_PANEL, ALARM, 2),
        Tone.DIM: (NIGHT, RULE, 1),
    }[content.status.tone]
    inside = _two_rows if stage.compact else _three_rows
    return turn((slab(stage, here, fill, edge, weight), *inside(stage, here, content)), turns, box)


def count_box(stage: Stage, box: Box) -> Box:
    """Where the count goes on a plate that is the right way up."""
    if stage.compact:
        return box.inset(4, 2).rows(1.15, 1)[0].split_x(-stage.em * 1.9)[1]
    return (
        box.inset(stage.em * 0.5, stage.em * 0.4)
        .rows(2, 0.9)[0]
        .split_x(-stage.em * 2.6)[1]
        .inset(0, stage.em * 0.15)
    )


def _three_rows(stage: Stage, box: Box, content: Plate) -> Sprites:
    em, (headline, detail, tone) = stage.em, content.status
    badge, words = box.inset(em * 0.5, em * 0.4).split_x(
        em * (2.9 if box.w > 14 * em else 2.3), em * 0.4
    )
    first, second, third = words.rows(1.05, 0.95, 0.9)
    if content.count is not None:
        first, second = (row.split_x(-em * 2.6)[0] for row in (first, second))
    detail = detail or _notes(content.notes, third.w, em * 0.62)
    return (
        emblem(content.seat, badge, tone is not Tone.DIM),
        *text.line(content.name, first, em * 1.05, _ink(tone), text.LEFT),
        *text.line(headline, second, em * 0.85, _accent(content), text.LEFT),
        *text.line(detail, third, em * 0.72, WHITE if content.status.detail else MUTED, text.LEFT),
        *_count(stage, box, content),
    )


def _two_rows(stage: Stage, box: Box, content: Plate) -> Sprites:
    em, (headline, detail, tone) = stage.em, content.status
    first, second = box.inset(4, 2).rows(1.15, 1)
    badge, first = first.split_x(first.h, 3)
    if content.count is not None:
        first = first.split_x(-em * 1.9)[0]
    if detail:
        lines = (headline, _accent(content)), (detail, WHITE)
    elif headline:
        lines = (content.name, _ink(tone)), (headline, _accent(content))
    else:
        lines = (content.name, _ink(tone)), (_notes(content.notes, second.w, text.SMALLEST), MUTED)
    return (
        emblem(content.seat, badge, tone is not Tone.DIM),
        *text.line(lines[0][0], first, em, lines[0][1], text.LEFT),
        *text.line(lines[1][0], second, em * 0.92, lines[1][1]),
        *_count(stage, box, content),
    )


def _count(stage: Stage, box: Box, content: Plate) -> Sprites:
    if content.count is None:
        return ()
    return figures(str(content.count), count_box(stage, box), WHITE, text.RIGHT)


def _notes(notes: tuple[str, ...], room: int, size: float) -> str:
    joined = (" · ".join(notes[:count]) for count in range(len(notes), 0, -1))
    points = text.nearest_size(size)
    return next((each for each in joined if text.width(each, points) <= room), "".join(notes[:1]))


def _ink(tone: Tone) -> str:
    return MUTED if tone is Tone.DIM else WHITE


def _accent(content: Plate) -> str:
    return {Tone.WRONG: ALARM, Tone.DIM: MUTED}.get(content.status.tone, SEAT_COLOURS[content.seat])
