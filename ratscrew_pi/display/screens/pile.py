"""The pile, spread so that the top four cards and the first can be read."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from ratscrew_pi.display import text
from ratscrew_pi.display.art import cards
from ratscrew_pi.display.box import Box
from ratscrew_pi.display.sheet import Viewport
from ratscrew_pi.display.sprites import Slab, Sprite, Sprites, painted
from ratscrew_pi.display.theme import BRONZE, MAT, PALE_GOLD, PAPER, mix, suit_colour
from ratscrew_pi.engine.cards import Card

# Each card further down is a little more in the shade.
_PAPERS = [mix(PAPER, "#b9a981", share) for share in (0, 0.18, 0.34, 0.5)]


class VisiblePile(NamedTuple):
    top_four: tuple[Card, ...]
    """Top card first."""
    first: Card | None
    """None while it is among the top four."""
    under: int

    @staticmethod
    def of(pile: tuple[Card, ...], under: int) -> "VisiblePile":
        return VisiblePile(pile[:-5:-1], pile[0] if len(pile) > 4 else None, under)


@dataclass(frozen=True, eq=False)
class Fan:
    """For an upright screen: oldest on the left, like a line of writing."""

    viewport: Viewport
    top: Box
    bottom: Box
    """Where the first card lies, on any that were paid under the pile."""
    loose: Box
    """Where a card comes to rest face down: on the top card, clear of its index."""

    def groups(self, pile: VisiblePile) -> Iterator[Sprites]:
        for depth in 3, 2, 1, 0:
            yield _fanned(self, depth, pile.top_four[depth : depth + 1])
        yield _bottom(self, pile.first, pile.under)


@dataclass(frozen=True, eq=False)
class Cross:
    """For a flat screen: a square top card, and the cards beneath it spread towards each seat."""

    viewport: Viewport
    seats: tuple[int, ...]
    area: Box
    top: Box
    bottom: Box
    loose: Box

    def groups(self, pile: VisiblePile) -> Iterator[Sprites]:
        if pile.under:
            yield (painted(cards.back, self.top.inset(-self.top.w * 0.07)),)
        for depth in reversed(range(1, len(pile.top_four))):
            yield from _arms(self, depth, pile.top_four[depth])
        if pile.first:
            yield _corners(self, pile.first)
        if pile.top_four:
            yield cards.square_face(pile.top_four[0], self.top, self.viewport.four_colour)
        else:
            yield (_slot(self.viewport, self.top, self.top.w),)


Spread = Fan | Cross


@lru_cache(maxsize=8)
def spread(viewport: Viewport, room: Box, seats: tuple[int, ...]) -> Spread:
    if viewport.flat:
        top = room.inset(room.w * 0.28)
        loose = top.inset(top.w * 0.26)
        return Cross(viewport, seats, room, top, loose, loose)
    # A small panel's link is slow, so a card's size is also limited by what a reveal may send.
    affordable = math.sqrt(viewport.size[0] * viewport.size[1] * 0.115 * cards.ASPECT)
    w = int(min(room.w / 2.85, room.h / 1.14 * cards.ASPECT, affordable))
    h = round(w / cards.ASPECT)
    whole = room.place(min(w * 2.8, room.w - w * 0.22), h * 1.06)
    top, bottom = whole.place(w, h, 1, 0), whole.place(w * 0.54, h * 0.54, 0.01, 0.45)
    return Fan(viewport, top, bottom, top.place(w * 0.41, h * 0.41))


@lru_cache(maxsize=256)
def _fanned(fan: Fan, depth: int, card: tuple[Card, ...]) -> Sprites:
    top, four_colour = fan.top, fan.viewport.four_colour
    place = top.moved(-depth * round(top.w * cards.INDEX_WIDTH), depth * top.h * 0.02)
    if not card:
        return (_slot(fan.viewport, cards.edge_of(place) if depth else place, top.w),)
    if depth:
        return cards.shadow(place), *cards.covered(card[0], place, four_colour, _PAPERS[depth])
    return cards.shadow(place), *cards.face(card[0], place, four_colour)


@lru_cache(maxsize=4)
def _bottom(fan: Fan, first: Card | None, under: int) -> Sprites:
    box, em = fan.bottom, fan.viewport.em
    label = Box(box.x, box.bottom, box.w, round(em * 1.5)).inset(-em * 0.4, 0)
    if not first:
        lying = painted(cards.back, box) if under else _slot(fan.viewport, box, box.w)
        return lying, *text.line(f"{under} under" if under else "", label, em * 0.85, PALE_GOLD)
    return (
        *[painted(cards.back, box.moved(0, -box.h * 0.14))] * bool(under),
        *cards.face(first, box, fan.viewport.four_colour),
        *text.line("first", label, em * 0.85, PALE_GOLD),
    )


@lru_cache(maxsize=256)
def _arms(cross: Cross, depth: int, card: Card) -> tuple[Sprites, Sprites]:
    """The paper, which stays as it is from card to card, and the ink."""
    strip, paper = _strips(cross, depth)
    return paper, _to_each_seat(cross, _index(cross.viewport, card, strip))


@lru_cache(maxsize=8)
def _strips(cross: Cross, depth: int) -> tuple[Box, Sprites]:
    top = cross.top.moved(-cross.area.x, -cross.area.y)
    step, w = (cross.area.h - top.bottom) // 3, top.w * (0.87 - 0.07 * depth)
    strip = Box(top.x, top.bottom + (depth - 1) * step, top.w, step).place(w, step)
    paper = cards.blank(strip.place(w, step * 1.5, down=1), top.w * 0.7, _PAPERS[depth])
    return strip, _to_each_seat(cross, (paper,))


@lru_cache(maxsize=4)
def _corners(cross: Cross, first: Card) -> Sprites:
    step = _strips(cross, 1)[0].h
    corner = cross.area.seen_from(0).place(3 * step, 3 * step, 0, 1)
    place, label = corner.place(step * 2.1, step * 2, 0.6, 0.6).split_y(step * 1.15)
    index = _index(cross.viewport, first, place.place(place.w, step))
    words = text.line("first", label, cross.viewport.em * 0.85, PALE_GOLD)
    return _to_each_seat(cross, (cards.blank(place, cross.top.w * 0.7), *index, *words))


def _index(viewport: Viewport, card: Card, strip: Box) -> Sprites:
    ink = suit_colour(card.suit, viewport.four_colour)
    return cards.wide_index(card, strip.inset(0, 0 if viewport.compact else strip.h * 0.08), ink)


def _to_each_seat(cross: Cross, sprites: Sprites) -> Sprites:
    """From how the seat at the foot sees them."""
    return tuple(each.turned(seat - 1, cross.area) for seat in cross.seats for each in sprites)


def _slot(viewport: Viewport, box: Box, card_width: int) -> Sprite:
    edge = mix(BRONZE, MAT, 0.55)
    return Sprite(Slab(mix(MAT, "#000000", 0.2), card_width // 14, edge, viewport.hairline), box)
