"""The victory screen and the standings."""

import random
from collections.abc import Iterator

from ratscrew_pi.display import text, wording
from ratscrew_pi.display.art import symbols
from ratscrew_pi.display.box import Box
from ratscrew_pi.display.pictures import Picture
from ratscrew_pi.display.scenes import MenuScene, ResultsScene
from ratscrew_pi.display.screens.menu import entry
from ratscrew_pi.display.screens.plate_layout import plate_layout
from ratscrew_pi.display.screens.plates import Plate, Status, Tone, plate
from ratscrew_pi.display.screens.widgets import emblem, slab
from ratscrew_pi.display.sheet import Sheet, Viewport
from ratscrew_pi.display.sprites import Slab, Sprite, Tween, painted, steady
from ratscrew_pi.display.theme import GOLD, MUTED, PALE_GOLD, RAISED, SEAT_COLOURS, WHITE
from ratscrew_pi.engine.cards import SUITS
from ratscrew_pi.engine.facts import Ending
from ratscrew_pi.engine.view import Standing

_COLUMNS = {"cards": 1.05, "piles": 0.95, "fastest": 1.5, "median": 1.5, "wrong": 1.15}
_CONFETTI = 28


def results(sheet: Sheet, scene: ResultsScene) -> None:
    viewport, em, gap = sheet.viewport, sheet.viewport.em, sheet.viewport.gap
    names = {player.seat: player.name for player in scene.players}
    winners = [standing.seat for standing in scene.standings if standing.place == 1]
    sheet.animate(_confetti(viewport, winners, scene.since_us))
    area = viewport.area
    if viewport.flat and min(viewport.size) >= 32 * em:
        area = _plates(sheet, scene.standings, names)
    area, buttons = area.at_most(46 * em, 36 * em).split_y(
        -em * (1.9 if viewport.compact else 2.5), gap
    )
    stacked = area.w < (24 if viewport.compact else 30) * em
    pitch = 2.25 if stacked else 1.7 if viewport.compact else 2.2
    heights = 1.1, *[pitch] * len(scene.standings)
    banner, board = area.split_y(-em * sum(heights) - 2 * gap, gap)
    head, *rows = board.inset(gap).rows(*heights)
    sheet.add(
        _banner(em, banner, scene.ending, {seat: names[seat] for seat in winners}),
        [slab(viewport, board)],
        _cells(head if stacked else _side_by_side(head)[1], list(_COLUMNS), em * 0.8, MUTED),
    )
    for standing, row in zip(scene.standings, rows, strict=True):
        row = row.inset(0, max(1, em // 12))
        who, numbers = row.rows(1.1, 1) if stacked else _side_by_side(row)
        sheet.add(
            [Sprite(Slab(RAISED, em // 3), row)],
            _who(em, who, standing, names[standing.seat]),
            _cells(numbers, _numbers(standing), em * (0.9 if viewport.compact else 1.1), WHITE),
        )
    if scene.menu:
        _buttons(sheet, buttons, scene.menu)


def _plates(sheet: Sheet, standings: tuple[Standing, ...], names: wording.Names) -> Box:
    """Tells each seat of a flat screen how it did, and returns the room that is left."""
    places = plate_layout(sheet.viewport, tuple(names))
    for each in standings:
        status = (
            Status("Winner!", tone=Tone.LIT)
            if each.place == 1
            else Status(wording.ordinal(each.place))
        )
        notes = (f"fastest slap {wording.duration(each.fastest_us)}",) if each.fastest_us else ()
        content = Plate(each.seat, names[each.seat], status, each.cards, notes)
        sheet.add(plate(sheet.viewport, places.plates[each.seat], content))
    return sheet.viewport.area.inset(min(places.plates[1].size) + sheet.viewport.gap)


def _banner(em: int, box: Box, ending: Ending, winners: wording.Names) -> Iterator[Sprite]:
    if box.h > 7 * em:
        crest, box = box.rows(1.15, 1)
        places = crest.fit(len(winners)).columns(*[1] * len(winners))
        for seat, place in zip(winners, places, strict=True):
            yield painted(symbols.burst, place.fit())
            yield emblem(seat, place.fit().inset(place.fit().h * 0.17))
    head, how = box.rows(2.3, 1)
    [name, *others] = winners.values()
    yield from text.heading("A shared win!" if others else f"{name} wins!", head)
    yield from text.line(ending.how, how, em * 1.2, PALE_GOLD)


def _side_by_side(row: Box) -> tuple[Box, Box]:
    return row.split_x(row.w * 0.36)


def _who(em: int, box: Box, standing: Standing, name: str) -> Iterator[Sprite]:
    colour = GOLD if standing.place == 1 else WHITE
    place, rest = box.split_x(em * 2.1)
    badge, rest = rest.split_x(min(rest.h, em * 1.7), em * 0.35)
    yield from text.line(wording.ordinal(standing.place), place, em * 0.85, colour)
    yield emblem(standing.seat, badge)
    yield from text.line(name, rest, em * 1.1, colour, text.LEFT)


def _numbers(standing: Standing) -> list[str]:
    slaps_us = standing.fastest_us, standing.median_us
    times = ("\u2013" if us is None else wording.duration(us) for us in slaps_us)
    return [str(standing.cards), str(standing.piles), *times, str(standing.wrong_slaps)]


def _cells(box: Box, cells: list[str], size: float, colour: str) -> Iterator[Sprite]:
    for words, cell in zip(cells, box.columns(*_COLUMNS.values(), gap=2), strict=True):
        yield from text.line(words, cell, size, colour)


def _buttons(sheet: Sheet, box: Box, menu: MenuScene) -> None:
    widths = [len(item.label) + 6 for item in menu.items]
    for index, button in enumerate(box.columns(*widths, gap=sheet.viewport.gap)):
        entry(sheet, button, menu, index, text.CENTRE)


def _confetti(viewport: Viewport, winners: list[int], since_us: int) -> Iterator[Tween]:
    chance, (w, h), side = random.Random(1), viewport.size, viewport.em
    colours = [GOLD, WHITE, *(SEAT_COLOURS[seat] for seat in winners)]
    for _ in range(_CONFETTI):
        look = Picture(symbols.suit, (side, side), (chance.choice(SUITS), chance.choice(colours)))
        start = Box(chance.randrange(w), -side, side, side)
        end = start.moved(chance.uniform(-0.1, 0.1) * w, h + side)
        from_us, for_us = since_us + chance.randrange(2_000_000), chance.randint(13, 22) * 100_000
        yield Tween(look, start, end, from_us, from_us + for_us, pace=steady)
