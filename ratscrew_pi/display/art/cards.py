"""Cards, put together from parts that the whole deck shares, so that any can be shown at once."""

import math
from collections.abc import Iterator
from functools import lru_cache

import pygame

from ratscrew_pi.display.art import courts, lettering, symbols
from ratscrew_pi.display.box import Box, Size
from ratscrew_pi.display.sprites import Slab, Sprite, Sprites, painted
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
from ratscrew_pi.display.vector import (
    band,
    circle,
    moved,
    rotated,
    rounded,
    shape,
    svg,
)
from ratscrew_pi.engine.cards import ACE, JOKER, RANK_NAMES, Card

ASPECT = 5 / 7
INDEX_WIDTH = 0.31
"""The share of a card's width that must show for its index to be read."""

_CORNER = 0.035, 0.035, 0.245, 0.37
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
    ink, sheet = suit_colour(card.suit, four_colour), blank(box, box.w, paper)
    if box.w < 60:
        return sheet, *_index(card, box.part(0.14, 0.08, 0.72, 0.86), ink)
    here, beneath = box.seen_from(0), []
    half = _index(card, here.part(*_CORNER), ink)
    if card.rank in courts.FIGURES:
        half = painted(courts.bust, here.part(0.265, 0.025, 0.665, 0.475), card.rank, ink), *half
        middle = [painted(_sash, box.part(0.05, 0.48, 0.9, 0.04))]
    elif card.rank == ACE:
        pip = box.place(box.w * 0.33, box.w * 0.33)
        middle = [
            painted(_halo, pip.inset(-box.w * 0.125)),
            painted(symbols.suit, pip, card.suit, ink),
        ]
    else:
        field = box.part(0.295, 0.13, 0.41, 0.74)
        frame = Slab(mix(paper, GOLD, 0.16), box.w // 30, mix(paper, BRONZE, 0.5), 1 + box.w // 250)
        beneath = [Sprite(frame, field)]
        middle = list(_pips(card, field, ink))
    return sheet, *beneath, *(each.turned(turns, box) for turns in (0, 2) for each in half), *middle


def covered(card: Card, box: Box, four_colour: bool, paper: str) -> Sprites:
    """Just the left edge of a card, for when another lies on the rest."""
    index = _index(card, box.part(*_CORNER), suit_colour(card.suit, four_colour))
    return blank(edge_of(box), box.w, paper), *index


def edge_of(box: Box) -> Box:
    return box.part(0, 0, INDEX_WIDTH + 0.16, 1)


def shadow(box: Box) -> Sprite:
    """What a card casts on the one to its left."""
    w = max(2, box.w // 36)
    return painted(_shade, Box(box.x - w, box.y + box.w // 14, w, box.h - box.w // 7))


@lru_cache(maxsize=64)
def square_face(card: Card, box: Box, four_colour: bool) -> Sprites:
    """A card for a screen that lies flat: the same from all four sides."""
    ink, here = suit_colour(card.suit, four_colour), box.seen_from(0)
    side = wide_index(card, here.part(0, 0.755, 1, 0.22), ink)
    middle = [painted(_halo, box.inset(box.w * 0.265))]
    if box.w >= 120:
        middle += _pip_ring(card, box, ink)
        if card.rank in courts.FIGURES:
            side = painted(courts.bust, here.part(0.03, 0.69, 0.275, 0.275), card.rank, ink), *side
    sides = (sprite.turned(turns, box) for turns in range(4) for sprite in side)
    return Sprite(Slab(PAPER, box.w // 16, BRONZE, 1 + box.w // 130), box), *middle, *sides


def wide_index(card: Card, box: Box, ink: str) -> Sprites:
    """Rank and suit side by side, in the middle of `box`."""
    left, right = box.place(box.h * 1.75, box.h).columns(1, 0.85)
    return _rank_and_suit(card, left, right.place(box.h * 0.76, box.h * 0.76), ink)


def blank(box: Box, card_width: float, paper: str = PAPER) -> Sprite:
    return Sprite(Slab(paper, round(card_width * 0.07), mix(paper, NIGHT, 0.5), 1), box)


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


def _shade(size: Size) -> pygame.Surface:
    shade = pygame.Surface(size, pygame.SRCALPHA)
    for x in range(size[0]):
        shade.fill((0, 0, 0, round(70 * ((x + 1) / size[0]) ** 2)), (x, 0, 1, size[1]))
    return shade


def _sash(size: Size) -> pygame.Surface:
    body = shape(rounded(0.5, 0.5, 99, 5.2, 2.6), GOLD, NIGHT, 0.7)
    return svg(size, body + band("M4 3.1 H96", LAPIS, 2.2, "4 1.5"), (100, 6.2))


def _halo(size: Size) -> pygame.Surface:
    rays = "".join(rotated(shape("M46.5 8 L50 0 L53.5 8Z", GOLD), step * 15) for step in range(24))
    return svg(size, rays + shape(circle(50, 50, 42), mix(PAPER, GOLD, 0.16), BRONZE, 1))


def _index(card: Card, box: Box, ink: str) -> Sprites:
    top, foot = box.split_y(box.h * 0.58)
    side = min(foot.w * 0.86, foot.h * 0.94)
    return _rank_and_suit(card, top, foot.place(side, side), ink)


def _rank_and_suit(card: Card, rank: Box, suit: Box, ink: str) -> Sprites:
    pip = painted(symbols.suit, suit, card.suit, ink)
    # Any letters for a joker would be mistaken for a Jack's or a King's, so it has two stars.
    if card == JOKER:
        return painted(symbols.suit, rank.fit(), card.suit, ink), pip
    name = RANK_NAMES[card.rank]
    place = rank.at_most(rank.h * lettering.aspect(name) * 1.05, rank.h)
    return painted(lettering.rank, place, name, ink), pip


def _pips(card: Card, field: Box, ink: str) -> Iterator[Sprite]:
    at_sides, down_middle = _PIPS[card.rank]
    spots = [(x, y) for x in (0.0, 1.0) for y in _SIDES.get(at_sides, ())]
    side = field.w * (0.38 if at_sides else 0.62)
    field = field.inset(field.w * 0.06, field.w * 0.12)
    for across, down in spots + [(0.5, y) for y in down_middle]:
        look, place = painted(symbols.suit, field.place(side, side, across, down), card.suit, ink)
        yield Sprite(look.turned(2 if down > 0.5 else 0), place)


def _pip_ring(card: Card, box: Box, ink: str) -> Iterator[Sprite]:
    """Pips round the centre, starting from a corner so as to point at no seat."""
    count = card.rank if card.rank in _PIPS else 1
    side = box.w * (0.3 if count == 1 else 0.18 if count < 5 else 0.62 / (count - 0.5) ** 0.9)
    ring = box.place(side, side) if count == 1 else box.inset(box.w * 0.305)
    for step in range(count):
        degrees = 45 + 360 * step / count
        across, down = math.sin(math.radians(degrees)), -math.cos(math.radians(degrees))
        place = ring.place(side, side, (1 + across) / 2, (1 + down) / 2)
        yield painted(symbols.suit, place, card.suit, ink, degrees)
