"""A list to choose from. If it is too long for the screen, it is shown a page at a time."""

from collections.abc import Iterator

from ratscrew_pi.display import text
from ratscrew_pi.display.art import symbols
from ratscrew_pi.display.box import Box
from ratscrew_pi.display.scenes import Item, MenuScene
from ratscrew_pi.display.screens.widgets import fuse, slab
from ratscrew_pi.display.sheet import Sheet, Stage
from ratscrew_pi.display.sprites import Panel, Sprite, Tween, painted
from ratscrew_pi.display.theme import GOLD, MUTED, NIGHT, PALE_GOLD, RAISED, RULE, WHITE


def menu(sheet: Sheet, scene: MenuScene) -> None:
    stage, em, gap = sheet.stage, sheet.stage.em, sheet.stage.gap
    pitch = round(em * (1.9 if stage.compact else 2.6))
    head_h, note_h = em * (2.2 if stage.compact else 4), em * (3.1 if stage.compact else 3.2)
    fit = int((stage.area.h - head_h - note_h - 3 * gap) // pitch)
    columns = 2 if len(scene.items) > fit and stage.area.w >= 34 * em else 1
    pages = max(1, -(-len(scene.items) // (fit * columns)))
    rows = max(1, -(-len(scene.items) // (pages * columns)))
    whole = stage.area.at_most(
        em * (30 if columns == 1 else 50), head_h + note_h + 3 * gap + rows * pitch
    )
    head, body = whole.split_y(head_h, gap)
    listing, note = body.inset(gap).split_y(-note_h + gap)
    sheet.add(text.heading(scene.title, head), [slab(stage, body)])
    sheet.add(text.paragraph(scene.note, note.inset(gap, 0), em * 0.95, PALE_GOLD))
    page = scene.cursor // (rows * columns)
    if pages > 1:
        listing, bar = listing.split_x(-max(3, em // 4), gap)
        thumb = bar.rows(*[1] * pages)[page]
        sheet.add(
            Sprite(Panel(colour, bar.w // 2), box) for colour, box in ((RULE, bar), (GOLD, thumb))
        )
    cells = [
        cell
        for column in listing.columns(*[1] * columns, gap=gap)
        for cell in column.rows(*[1] * rows, gap=gap / 2)
    ]
    for index, cell in zip(range(page * len(cells), len(scene.items)), cells, strict=False):
        sheet.add(entry(stage, cell, scene, index))


def entry(
    stage: Stage, box: Box, scene: MenuScene, index: int, align: float = text.LEFT
) -> Iterator[Sprite | Tween]:
    chosen, em = index == scene.cursor, stage.em
    yield Sprite(Panel(GOLD if chosen else RAISED, em // 3), box)
    yield from _words(stage, box.inset(em * 0.45, 0), scene.items[index], chosen, align)
    if chosen and scene.scan:
        bar = box.inset(em * 0.4, 1).place(box.w - em, max(2, em // 6), down=1)
        yield fuse(bar, scene.scan, colour=NIGHT)


def _words(stage: Stage, box: Box, item: Item, chosen: bool, align: float) -> Iterator[Sprite]:
    em, ink = stage.em, NIGHT if chosen else WHITE
    size = text.nearest_size(em * (1.05 if stage.compact else 1.2))
    if item.ticked is not None:
        mark, box = box.split_x(em * 1.2, em * 0.45)
        yield Sprite(
            Panel(NIGHT, em // 4, NIGHT if chosen else MUTED, max(1, em // 14)), mark.fit()
        )
        if item.ticked:
            yield painted(symbols.sign, mark.fit().inset(em * 0.14), "tick", GOLD)
    if item.value:
        widths = (text.width(text.plain(words), size) + 1 for words in (item.label, item.value))
        box, value = box.columns(*widths, gap=em * 0.5)
        yield from text.line(item.value, value, size, NIGHT if chosen else GOLD, text.RIGHT)
    yield from text.line(item.label, box, size, ink, align)
