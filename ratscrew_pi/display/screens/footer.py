"""Hints and notices, at the foot of the screen. What is too long is shown a piece at a time."""

from functools import lru_cache

from ratscrew_pi.display import text
from ratscrew_pi.display.art import symbols
from ratscrew_pi.display.box import Box
from ratscrew_pi.display.sheet import Rail, Sheet
from ratscrew_pi.display.sprites import Slab, Sprite, Sprites, painted, turn
from ratscrew_pi.display.theme import GOLD, NIGHT

PAGE_US = 3_000_000


def footer(sheet: Sheet, hint: str, notice: str) -> None:
    screen = Box(0, 0, *sheet.viewport.size)
    for rail in [Rail(sheet.footer)] if sheet.rails is None else sheet.rails:
        pages = _pages(sheet.viewport.em, rail.box, rail.ink, hint, notice) or (rail.otherwise,)
        number = sheet.beat(PAGE_US) % len(pages) if len(pages) > 1 else 0
        sheet.add(turn(pages[number], rail.turns, screen))


@lru_cache(maxsize=16)
def _pages(em: int, box: Box, ink: str, hint: str, notice: str) -> tuple[Sprites, ...]:
    size = text.nearest_size(min(max(10, em * 0.85), box.h / 1.2))
    hint, notice = text.plain(hint), text.plain(notice)
    needed = text.width(notice, size) + box.h * 2
    if notice and hint and needed + text.width(hint, size) + em < box.w:
        box, beside = box.split_x(needed, em // 2)
        return ((*_warnings(notice, box, size)[0], *text.line(hint, beside, size, ink)),)
    hints = (text.line(page, box, size, ink) for page in text.wrap(hint, box.w, size))
    return *_warnings(notice, box, size), *hints


def _warnings(notice: str, box: Box, size: int) -> list[Sprites]:
    mark, words = box.split_x(box.h)
    words = words.inset(2, 0)
    sign = painted(symbols.sign, mark.inset(box.h * 0.12), "warning", NIGHT)
    return [
        (Sprite(Slab(GOLD, box.h // 4), box), sign, *text.line(page, words, size, NIGHT))
        for page in text.wrap(notice, words.w, size)
    ]
