"""Cards, put together from parts that the whole deck shares, so that any can be shown at once."""

import math
from collections.abc import Iterator
from functools import lru_cache

import pygame

from ratscrew_pi.display.art import courts, lettering, symbols
from ratscrew_pi.display.art.vector import (
    band,
    circle,
    faint,
    moved,
    rotated,
    rounded,
    shape,
    stroke,
    svg,
)
from ratscrew_pi.display.box import Box, Size
from ratscrew_pi.display.sprites import Sprite, Sprites, painted, turn
from ratscrew_pi.display.theme import (
    BRONZE,
    GOLD,
    LAPIS,
    NIGHT,
    PAPER,
    TURQUOISE,
    mix,
    suit_colour,
)
from ratscrew_pi.engine.cards import ACE, RANK_NAMES, Card

ASPECT = 5 / 7
INDEX_WIDTH = 0.31
"""The share of a card's width that must show for its index to be read."""

_SIDES = {4: (0, 1), 6: (0, 0.5, 1), 8: (0, 1 / 3, 2 / 3, 1)}
# How many pips go down the sides, and where the rest go down the middle.
_PIPS = {
    2: (0, (0, 1)),
    3: (0, (0, 0.5, 1)),
    4: (4, ()),
    5: (4, (0.5,)),
    6: (6, ()),
    7: (6, (0.25,)),
    8: (6, (0.25, 0.75)),
    9: (8, (0.5,)),
    10: (8, (1 / 6, 5 / 6)),
}


@lru_cache(maxsize=128)
def face(card: Card, box: Box, four_colour: bool, paper: str = PAPER) -> Sprites:
    ink = suit_colour(card.suit, four_colour)
    sheet = blank(box, box.w, paper)
    if box.w < 60:
        return sheet, *_index(card, box.part(0.14, 0.08, 0.72, 0.86), ink)
    here = box.seen_from(0)
    half = list(_index(card, here.part(0.035, 0.035, 0.245, 0.37), ink))
    middle: list[Sprite] = []
    if card.rank in courts.FIGURES:
        half.insert(0, painted(courts.bust, here.part(0.265, 0.025, 0.665, 0.475), card.rank, ink))
        middle.append(painted(_sash, box.part(0.05, 0.48, 0.9, 0.04)))
    elif card.rank == ACE:
        middle.append(painted(_halo, box.place(box.w * 0.62, box.w * 0.62)))
        middle.append(painted(symbols.suit, box.place(box.w * 0.36, box.w * 0.36), card.suit, ink))
    else:
        middle += _pips(card, box, ink)
    return sheet, *turn(half, 0, box), *turn(half, 2, box), *middle


@lru_cache(maxsize=128)
def covered(card: Card, box: Box, four_colour: bool, paper: str) -> Sprites:
    """Just the left edge of a card, for when another lies on the rest."""
    index = _index(card, box.part(0.035, 0.035, 0.245, 0.37), suit_colour(card.suit, four_colour))
    return blank(box.part(0, 0, INDEX_WIDTH + 0.16, 1), box.w, paper), *index


@lru_cache(maxsize=64)
def square_face(card: Card, box: Box, four_colour: bool) -> Sprites:
    """A card for a screen that lies flat: the same from all four sides."""
    ink = suit_colour(card.suit, four_colour)
    here, small = box.seen_from(0), box.w < 120
    side = list(wide_index(card, here.part(0, 0.755, 1, 0.22), ink))
    middle: list[Sprite] = []
    if small or card.rank == ACE:
        middle.append(painted(_halo, box.inset(box.w * 0.29)))
    if card.rank in courts.FIGURES and not small:
        side.insert(0, painted(courts.bust, here.part(0.365, 0.485, 0.27, 0.27), card.rank, ink))
    elif not small:
        middle += _pip_ring(card, box, ink)
    sides = (sprite for turns in range(4) for sprite in turn(side, turns, box))
    return blank(box, box.w * 0.8), *middle, *sides


def wide_index(card: Card, box: Box, ink: str) -> Sprites:
    """Rank and suit side by side, in the middle of `box`."""
    left, right = box.place(box.h * 1.75, box.h).columns(1, 0.85)
    pip = right.place(box.h * 0.76, box.h * 0.76)
    return _rank(card, left, ink), painted(symbols.suit, pip, card.suit, ink)


def blank(box: Box, card_width: float, paper: str = PAPER) -> Sprite:
    shadow = max(1, round(card_width * 0.03))
    return painted(_paper, box.inset(-shadow), card_width * 0.07, shadow, paper)


def back(size: Size) -> pygame.Surface:
    w, h = 100, 100 * size[1] / size[0]
    petals = "".join(
        rotated(shape("M50 50 Q40 28 50 12 Q60 28 50 50Z", colour, LAPIS), step * 45 + offset)
        for colour, offset in ((TURQUOISE, 22.5), (GOLD, 0))
        for step in range(8)
    )
    boss = shape(circle(50, 50, 17), NIGHT, GOLD, 2) + moved(symbols.scarab(GOLD), 38, 38, 0.24)
    lotus = "".join(
        rotated(shape("M50 30 Q45 20 50 13 Q55 20 50 30Z", GOLD), lean, 50, 30)
        for lean in (-70, -35, 0, 35, 70)
    )
    body = (
        shape(rounded(0.6, 0.6, w - 1.2, h - 1.2, 8), PAPER, NIGHT)
        + shape(rounded(5, 5, w - 10, h - 10, 5), LAPIS)
        + band(rounded(9.5, 9.5, w - 19, h - 19, 2), GOLD, 2.6, "5 2")
        + moved(petals + boss, 5, h / 2 - 45, 0.9)
    )
    return svg(size, body + (lotus + rotated(lotus, 180, 50, h / 2)) * (h > 120), (w, h))


def _paper(size: Size, radius: float, shadow: int, colour: str) -> pygame.Surface:
    w, h = size
    blur = "".join(
        faint(shape(rounded(d, d, w - 2 * d, h - 2 * d, radius + shadow - d), "#000000"), 0.11)
        for d in (0, shadow * 0.3, shadow * 0.55, shadow * 0.8)
    )
    outline = rounded(shadow, shadow, w - 2 * shadow, h - 2 * shadow, radius)
    return svg(size, blur + shape(outline, colour, mix(colour, NIGHT, 0.45), 1), size)


def _sash(size: Size) -> pygame.Surface:
    body = shape(rounded(0.5, 0.5, 99, 5.2, 2.6), GOLD, NIGHT, 0.7)
    return svg(size, body + band("M4 3.1 H96", LAPIS, 2.2, "4 1.5"), (100, 6.2))


def _halo(size: Size) -> pygame.Surface:
    ray = shape("M46.5 9 L50 0 L53.5 9Z", GOLD)
    rays = "".join(rotated(ray, step * 15) for step in range(24))
    return svg(
        size,
        rays
        + shape(circle(50, 50, 39), mix(PAPER, GOLD, 0.25))
        + stroke(circle(50, 50, 39), BRONZE, 1.2),
    )


def _index(card: Card, box: Box, ink: str) -> Sprites:
    top, foot = box.split_y(box.h * 0.58)
    side = min(foot.w * 0.86, foot.h * 0.94)
    return _rank(card, top, ink), painted(symbols.suit, foot.place(side, side), card.suit, ink)


def _rank(card: Card, box: Box, ink: str) -> Sprite:
    name = RANK_NAMES.get(card.rank, "JK")
    place = box.at_most(box.h * lettering.aspect(name) * 1.05, box.h)
    return painted(lettering.letters, place, name, ink)


def _pips(card: Card, box: Box, ink: str) -> Iterator[Sprite]:
    at_sides, down_middle = _PIPS[card.rank]
    spots = [(x, y) for x in (0.0, 1.0) for y in _SIDES.get(at_sides, ())]
    field, side = box.part(0.285, 0.14, 0.43, 0.72), box.w * (0.175 if at_sides else 0.25)
    for across, down in spots + [(0.5, y) for y in down_middle]:
        look, place = painted(symbols.suit, field.place(side, side, across, down), card.suit, ink)
        yield Sprite(look.turned(2 if down > 0.5 else 0), place)


def _pip_ring(card: Card, box: Box, ink: str) -> Iterator[Sprite]:
    """Pips round the centre, starting from a corner so as to point at no seat."""
    side = box.w * (0.3 if card.rank == ACE else 0.2 if card.rank < 6 else 0.135)
    ring = box.place(side, side) if card.rank == ACE else box.inset(box.w * 0.265)
    for step in range(card.rank):
        degrees = 45 + 360 * step / card.rank
        across, down = math.sin(math.radians(degrees)), -math.cos(math.radians(degrees))
        place = ring.place(side, side, (1 + across) / 2, (1 + down) / 2)
        yield painted(symbols.suit, place, card.suit, ink, degrees)
