"""A list to choose from. If it is too long for the screen, it is shown a page at a time."""

import math
from collections.abc import Iterator

from ratscrew_pi.display import text
from ratscrew_pi.display.art import symbols
from ratscrew_pi.display.box import Box
from ratscrew_pi.display.scenes import Item, MenuScene
from ratscrew_pi.display.screens.widgets import fuse, heading_height, slab
from ratscrew_pi.display.sheet import Sheet, Viewport
from ratscrew_pi.display.sprites import Slab, Sprite, painted
from ratscrew_pi.display.theme import GOLD, MUTED, NIGHT, PALE_GOLD, RAISED, RULE, WHITE


def menu(sheet: Sheet, scene: MenuScene) -> None:
    viewport, em, gap = sheet.viewport, sheet.viewport.em, sheet.viewport.gap
    pitch, note_h = (em * 1.75, em * 2.5) if viewport.compact else (em * 2.6, em * 2.7)
    trimmings = heading_height(viewport) + note_h + 3 * gap
    fit, count = int((viewport.area.h - trimmings) // pitch), max(1, len(scene.items))
    columns = 2 if count > fit and viewport.area.w >= 32 * em else 1
    pages = math.ceil(count / (fit * columns))
    rows = math.ceil(count / (pages * columns))
    whole = viewport.area.at_most(em * (30 if columns == 1 else 46), trimmings + rows * pitch)
    head, body = whole.split_y(heading_height(viewport), gap)
    listing, note = body.inset(gap).split_y(-note_h)
    sheet.add(
        text.heading(scene.title, head),
        [slab(viewport, body)],
        text.paragraph(scene.note, note.inset(gap, 0), em * 0.95, PALE_GOLD),
    )
    page = scene.cursor // (rows * columns)
    if pages > 1:
        listing, bar = listing.split_x(-max(3, em // 4), gap)
        thumb = bar.rows(*[1] * pages)[page]
        sheet.add([Sprite(Slab(RULE, bar.w // 2), bar), Sprite(Slab(GOLD, bar.w // 2), thumb)])
    strips = listing.columns(*[1] * columns, gap=gap)
    cells = [cell for strip in strips for cell in strip.rows(*[1] * rows, gap=gap / 2)]
    for index, cell in zip(range(page * len(cells), len(scene.items)), cells, strict=False):
        entry(sheet, cell, scene, index)


def entry(sheet: Sheet, box: Box, scene: MenuScene, index: int, align: float = text.LEFT) -> None:
    chosen, em = index == scene.cursor, sheet.viewport.em
    sheet.add(
        [Sprite(Slab(GOLD if chosen else RAISED, em // 3), box)],
        _words(sheet.viewport, box.inset(em * 0.45, 0), scene.items[index], chosen, align),
    )
    if chosen and scene.scan:
        bar = box.inset(0, em / 10).place(box.w - em, max(2, em // 7), down=1)
        sheet.animate([fuse(bar, scene.scan, colour=NIGHT)])


def _words(
    viewport: Viewport, box: Box, item: Item, chosen: bool, align: float
) -> Iterator[Sprite]:
    em, ink = viewport.em, NIGHT if chosen else WHITE
    size = text.nearest_size(em * (1.05 if viewport.compact else 1.3))
    if item.ticked is not None:
        mark, box = box.split_x(em * 1.2, em * 0.45)
        yield Sprite(
            Slab(NIGHT, em // 4, NIGHT if chosen else MUTED, viewport.hairline), mark.fit()
        )
        if item.ticked:
            yield painted(symbols.sign, mark.fit().inset(em * 0.14), "tick", GOLD)
    if item.value:
        widths = (text.width(text.plain(words), size) + 1 for words in (item.label, item.value))
        box, value = box.columns(*widths, gap=em * 0.5)
        yield from text.line(item.value, value, size, NIGHT if chosen else GOLD, text.RIGHT)
    yield from text.line(item.label, box, size, ink, align)
