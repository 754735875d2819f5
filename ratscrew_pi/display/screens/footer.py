"""The line at the foot of every screen. What is too long for it is shown a piece at a time."""

from ratscrew_pi.display import text
from ratscrew_pi.display.art import symbols
from ratscrew_pi.display.box import Box
from ratscrew_pi.display.sheet import Sheet
from ratscrew_pi.display.sprites import Panel, Sprite, painted
from ratscrew_pi.display.theme import GOLD, NIGHT, WHITE

PAGE_US = 3_000_000


def footer(sheet: Sheet, hint: str, notice: str) -> None:
    box, stage = sheet.footer, sheet.stage
    size = text.nearest_size(max(10, stage.em * 0.85))
    if not notice:
        _pages(sheet, box, size, WHITE, hint)
        return
    needed = text.width(text.plain(notice), size) + box.h * 2
    if hint and needed + text.width(text.plain(hint), size) + stage.em < box.w:
        box, beside = box.split_x(needed, stage.gap)
        _pages(sheet, beside, size, WHITE, hint)
        hint = ""
    mark, words = box.split_x(box.h)
    sheet.add([Sprite(Panel(GOLD, box.h // 4), box)])
    sheet.add([painted(symbols.sign, mark.inset(box.h * 0.12), "warning", NIGHT)])
    _pages(sheet, words.inset(2, 0), size, NIGHT, notice, hint)


def _pages(sheet: Sheet, box: Box, size: int, colour: str, *passages: str) -> None:
    pages = [page for each in passages for page in text.wrap(text.plain(each), box.w, size)]
    if pages:
        number = sheet.beat(PAGE_US) % len(pages) if len(pages) > 1 else 0
        sheet.add(text.line(pages[number], box, size, colour))
