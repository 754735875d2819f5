"""The line at the foot of every screen. What is too long for it is shown a piece at a time."""

from ratscrew_pi.display import text
from ratscrew_pi.display.art import symbols
from ratscrew_pi.display.sheet import Sheet
from ratscrew_pi.display.sprites import Slab, Sprite, painted
from ratscrew_pi.display.theme import GOLD, NIGHT, WHITE

PAGE_US = 3_000_000


def footer(sheet: Sheet, hint: str, notice: str) -> None:
    box, viewport = sheet.footer, sheet.viewport
    size = text.nearest_size(max(10, viewport.em * 0.85))
    needed = text.width(text.plain(notice), size) + box.h * 2
    if notice and hint and needed + text.width(text.plain(hint), size) + viewport.em < box.w:
        box, beside = box.split_x(needed, viewport.gap)
        sheet.add(text.line(hint, beside, size, WHITE))
        hint = ""
    mark, words = box.split_x(box.h)
    words = words.inset(2, 0)
    warnings = text.wrap(text.plain(notice), words.w, size)
    pages = [*warnings, *text.wrap(text.plain(hint), box.w, size)]
    number = sheet.beat(PAGE_US) % len(pages) if len(pages) > 1 else 0
    if number < len(warnings):
        sheet.add([Sprite(Slab(GOLD, box.h // 4), box)])
        sheet.add([painted(symbols.sign, mark.inset(box.h * 0.12), "warning", NIGHT)])
        sheet.add(text.line(pages[number], words, size, NIGHT))
    elif pages:
        sheet.add(text.line(pages[number], box, size, WHITE))
