"""Text that stays in its box: it shrinks, then wraps if it may, and only then is cut short."""

import unicodedata
from collections.abc import Sequence
from functools import lru_cache

import pygame

from ratscrew_pi.display.art import lettering
from ratscrew_pi.display.box import Box, Size
from ratscrew_pi.display.sprites import Sprites, painted
from ratscrew_pi.display.theme import GOLD, WHITE

LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0
SMALLEST = 9
LEADING = 1.25
# Each size is a font with its own store of glyphs, so there are few of them.
_SIZES = sorted({round(SMALLEST * 1.1**step) for step in range(40)}, reverse=True)


@lru_cache(maxsize=512)
def line(text: str, box: Box, size: float, colour: str = WHITE, align: float = CENTRE) -> Sprites:
    text, sizes = plain(text), _sizes(min(size, box.h / 1.1))
    points = next((each for each in sizes if width(text, each) <= box.w), sizes[-1])
    return _set(_cut(text, box.w, points), box, points, colour, align)


@lru_cache(maxsize=64)
def paragraph(
    text: str, box: Box, size: float, colour: str = WHITE, align: float = CENTRE, down: float = 0.5
) -> Sprites:
    for points in _sizes(min(size, box.h / LEADING)):
        lines, pitch = wrap(text, box.w, points), round(points * LEADING)
        if len(lines) * pitch <= box.h:
            break
    else:
        last = max(0, box.h // pitch - 1)
        lines = (*lines[:last], _cut(" ".join(lines[last:]), box.w, points))
    rows = box.place(box.w, len(lines) * pitch, down=down).rows(*[1] * len(lines))
    pairs = zip(lines, rows, strict=True)
    return tuple(sprite for pair in pairs for sprite in _set(*pair, points, colour, align))


@lru_cache(maxsize=64)
def heading(text: str, box: Box, colour: str = GOLD, align: float = CENTRE) -> Sprites:
    """In the cabinet's own capitals, unless it lacks one or they would be too small."""
    capitals = plain(text).upper()
    if lettering.can_spell(capitals):
        aspect = lettering.banner_aspect(capitals)
        height = min(box.h, box.w / aspect * 1.15)
        if height >= 14:
            place = box.place(min(box.w, height * aspect), height, align)
            return (painted(lettering.banner, place, capitals, colour),)
    return line(text, box, box.h * 0.75, colour, align)


@lru_cache(maxsize=128)
def wrap(text: str, room: int, points: int) -> tuple[str, ...]:
    lines: list[str] = []
    for passage in text.splitlines():
        rest = plain(passage)
        while rest:
            end = max(1, _fitting(rest, room, points))
            if end < len(rest) and " " in rest[: end + 1]:
                end = rest.rindex(" ", 0, end + 1)
            lines.append(rest[:end])
            rest = rest[end:].lstrip()
    return tuple(lines)


def plain(text: str) -> str:
    """Without control characters, which a font would obey or refuse."""
    if not (text.isascii() and text.isprintable()):
        letters = unicodedata.normalize("NFC", text).replace("\ufe0f", "")
        text = "".join(each for each in letters if each.isprintable() or each.isspace())
    return " ".join(text.split())


def width(text: str, points: int) -> int:
    return _font(points).size(text)[0]


def first_that_fits(options: Sequence[str], room: int, size: float = SMALLEST) -> str:
    """Of ever shorter ways to say something."""
    points = nearest_size(size)
    return next((each for each in options if width(plain(each), points) <= room), options[-1])


def nearest_size(size: float) -> int:
    return _sizes(size)[0]


def render(size: Size, text: str, points: int, colour: str) -> pygame.Surface:
    return _font(points).render(text, True, colour)


def _set(text: str, box: Box, points: int, colour: str, align: float) -> Sprites:
    w, h = _font(points).size(text)
    if not w:
        return ()
    place = box.place(w, points, align)
    return (painted(render, Box(place.x, place.y, w, h), text, points, colour),)


def _cut(text: str, room: int, points: int) -> str:
    if width(text, points) <= room:
        return text
    return text[: _fitting(text, room - width("…", points), points)].rstrip() + "…"


def _fitting(text: str, room: int, points: int) -> int:
    """How many characters fit."""
    low, high = 0, min(len(text), 400)
    while low < high:
        middle = (low + high + 1) // 2
        low, high = (middle, high) if width(text[:middle], points) <= room else (low, middle - 1)
    return low


@lru_cache(maxsize=64)
def _sizes(largest: float) -> list[int]:
    return [size for size in _SIZES if largest / 2 <= size <= largest + 0.5] or [SMALLEST]


@lru_cache(maxsize=20)
def _font(points: int) -> pygame.font.Font:
    if not _font.cache_info().currsize:
        pygame.font.init()
        pygame.register_quit(_font.cache_clear)
    font = pygame.font.Font(None)
    font.point_size = points
    return font
