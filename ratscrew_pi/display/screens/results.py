"""The victory screen and the standings."""

import random
from collections.abc import Iterator

from ratscrew_pi.display import text, wording
from ratscrew_pi.display.art import symbols
from ratscrew_pi.display.box import Box
from ratscrew_pi.display.pictures import Picture
from ratscrew_pi.display.scenes import ResultsScene
from ratscrew_pi.display.screens.menu import entry
from ratscrew_pi.display.screens.widgets import emblem, slab
from ratscrew_pi.display.sheet import Sheet, Stage
from ratscrew_pi.display.sprites import Panel, Sprite, Tween, painted, steady
from ratscrew_pi.display.theme import GOLD, MUTED, PALE_GOLD, RAISED, SEAT_COLOURS, WHITE
from ratscrew_pi.engine.cards import SUITS
from ratscrew_pi.engine.view import Standing

_COLUMNS = {"cards": 1.0, "piles": 0.9, "fastest": 1.45, "median": 1.45, "wrong": 1.05}
_CONFETTI = 28


def results(sheet: Sheet, scene: ResultsScene) -> None:
    stage, em, gap = sheet.stage, sheet.stage.em, sheet.stage.gap
    names = {player.seat: player.name for player in scene.players}
    winners = [standing.seat for standing in scene.standings if standing.place == 1]
    area = stage.area.at_most(46 * em, 36 * em)
    narrow = area.w < 24 * em
    pitch = em * (2.2 if narrow else 1.7 if stage.compact else 2.3)
    area, buttons = area.split_y(-em * (1.9 if stage.compact else 2.5), gap)
    banner, board = area.split_y(-pitch * (len(scene.standings) + 0.6) - 2 * gap, gap)
    sheet.add(
        _confetti(stage, winners, scene.since_us), _banner(stage, banner, scene, winners, names)
    )
    head, *rows = board.inset(gap).rows(0.6, *[1] * len(scene.standings))
    sheet.add(
        [slab(stage, board)], _cells(_split(head, narrow)[1], list(_COLUMNS), em * 0.8, MUTED)
    )
    for standing, row in zip(scene.standings, rows, strict=True):
        sheet.add(_row(stage, row, standing, names[standing.seat], narrow))
    if scene.menu:
        size = text.nearest_size(em)
        widths = [text.width(text.plain(item.label), size) + 3 * em for item in scene.menu.items]
        for index, box in enumerate(buttons.columns(*widths, gap=gap)):
            sheet.add(entry(stage, box, scene.menu, index, text.CENTRE))


def _banner(
    stage: Stage, box: Box, scene: ResultsScene, winners: list[int], names: wording.Names
) -> Iterator[Sprite]:
    if box.h > 7 * stage.em:
        crest, box = box.rows(1.15, 1)
        for seat, place in zip(
            winners, crest.fit(len(winners) or 1).columns(*[1] * len(winners)), strict=True
        ):
            yield painted(symbols.burst, place.fit())
            yield emblem(seat, place.fit().inset(place.h * 0.17))
    head, how = box.rows(2.3, 1)
    yield from text.heading(
        f"{names[winners[0]]} wins!" if len(winners) == 1 else "A shared win!", head
    )
    yield from text.line(wording.ENDINGS[scene.ending], how, stage.em * 1.2, PALE_GOLD)


def _split(row: Box, narrow: bool) -> tuple[Box, Box]:
    """Whose row it is, and its figures: side by side, or on a narrow screen one over the other."""
    if narrow:
        return row.split_y(row.h / 2) if row.h > 18 else (row, row)
    return row.split_x(row.w * 0.36)


def _row(stage: Stage, row: Box, standing: Standing, name: str, narrow: bool) -> Iterator[Sprite]:
    em, colour = stage.em, GOLD if standing.place == 1 else WHITE
    yield Sprite(Panel(RAISED, em // 3), row.inset(0, max(0.6, em / 12)))
    who, numbers = _split(row.inset(0, 1), narrow)
    place, who = who.split_x(em * 2.2)
    badge, who = who.split_x(min(who.h, em * 1.7), em * 0.4)
    yield from text.line(wording.ordinal(standing.place), place, em * 0.85, colour)
    yield emblem(standing.seat, badge)
    yield from text.line(name, who, em * 1.15, colour, text.LEFT)
    times = (
        wording.duration(us) if us is not None else "\u2013"
        for us in (standing.fastest_us, standing.median_us)
    )
    cells = [str(standing.cards), str(standing.piles), *times, str(standing.wrong_slaps)]
    yield from _cells(numbers, cells, em * (0.9 if stage.compact else 1.1), WHITE)


def _cells(box: Box, cells: list[str], size: float, colour: str) -> Iterator[Sprite]:
    for words, cell in zip(cells, box.columns(*_COLUMNS.values(), gap=1), strict=True):
        yield from text.line(words, cell, size, colour)


def _confetti(stage: Stage, winners: list[int], since_us: int) -> Iterator[Tween]:
    chance, (w, h) = random.Random(1), stage.size
    colours = [GOLD, WHITE, *(SEAT_COLOURS[seat] for seat in winners)]
    side = round(stage.em * 1.1)
    for _ in range(_CONFETTI):
        look = Picture(symbols.suit, (side, side), (chance.choice(SUITS), chance.choice(colours)))
        start = Box(chance.randrange(w), -side, side, side)
        from_us = since_us + chance.randrange(2_000_000)
        end = start.moved(chance.uniform(-0.1, 0.1) * w, h + side)
        yield Tween(
            look, start, end, from_us, from_us + chance.randrange(1_300_000, 2_200_000), pace=steady
        )
