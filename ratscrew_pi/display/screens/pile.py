"""The pile, spread so that the top four cards and the first can be read."""

import math
from functools import lru_cache
from typing import NamedTuple

from ratscrew_pi.display import text
from ratscrew_pi.display.art import cards
from ratscrew_pi.display.box import Box
from ratscrew_pi.display.sheet import Stage
from ratscrew_pi.display.sprites import Panel, Sprite, Sprites, painted, turn
from ratscrew_pi.display.theme import BRONZE, PALE_GOLD, PAPER, mix, suit_colour
from ratscrew_pi.engine.cards import Card

# Each card further down is a little more in the shade.
_PAPERS = [mix(PAPER, "#b9a981", share) for share in (0.16, 0.32, 0.48)]
_MAT = "#082f38"
_SLOT = Panel("#06252e", 0, "#1d5258", 1)


class Pile(NamedTuple):
    top_four: tuple[Card, ...]
    """Top card first."""
    first: Card | None
    """None while it is among the top four."""
    under: int

    @staticmethod
    def of(pile: tuple[Card, ...], under: int) -> "Pile":
        return Pile(pile[:-5:-1], pile[0] if len(pile) > 4 else None, under)


class Fan(NamedTuple):
    """For an upright screen: oldest on the left, like a line of writing."""

    stage: Stage
    mat: Box
    top: Box
    bottom: Box
    caption: Box

    def top_card(self, card: Card) -> Sprites:
        return cards.face(card, self.top, self.stage.four_colour)

    def sprites(self, pile: Pile) -> Sprites:
        em, top, four_colour = self.stage.em, self.top, self.stage.four_colour
        step, radius = round(top.w * cards.INDEX_WIDTH), round(top.w * 0.07)
        slot = _SLOT._replace(radius=radius, edge_width=max(1, em // 14))
        sprites = [Sprite(Panel(_MAT, em, mix(BRONZE, _MAT, 0.3), slot.edge_width), self.mat)]
        for depth in 3, 2, 1:
            place = top.moved(-depth * step, depth * top.h * 0.02)
            if depth < len(pile.top_four):
                sprites += cards.covered(
                    pile.top_four[depth], place, four_colour, _PAPERS[depth - 1]
                )
            else:
                sprites.append(Sprite(slot, place.part(0, 0, cards.INDEX_WIDTH + 0.16, 1)))
        sprites += self.top_card(pile.top_four[0]) if pile.top_four else [Sprite(slot, top)]
        label = Box(self.bottom.x, self.bottom.bottom, self.bottom.w, round(em * 1.5)).inset(-2, 0)
        if pile.under:
            sprites.append(painted(cards.back, self.bottom.moved(-step * 0.12, -step * 0.4)))
        elif not pile.first:
            sprites.append(Sprite(slot, self.bottom))
        if pile.first:
            sprites += cards.face(pile.first, self.bottom, four_colour)
        words = "first" if pile.first else f"{pile.under} under" if pile.under else ""
        return *sprites, *text.line(words, label, em * 0.85, PALE_GOLD)

    @property
    def loose_card(self) -> Box:
        """Where a card comes to rest face down: on the top card, clear of its index."""
        return self.top.place(*self.bottom.size, 0.7)


class Cross(NamedTuple):
    """For a flat screen: a square top card, and the cards beneath it spread towards each seat."""

    stage: Stage
    seats: tuple[int, ...]
    mat: Box
    top: Box

    def top_card(self, card: Card) -> Sprites:
        return cards.square_face(card, self.top, self.stage.four_colour)

    def sprites(self, pile: Pile) -> Sprites:
        arm = self._arm(pile)
        sprites = [sprite for seat in self.seats for sprite in turn(arm, seat - 1, self.mat)]
        if pile.under:
            sprites.insert(0, painted(cards.back, self.top.inset(-self.top.w * 0.07)))
        if pile.top_four:
            return *sprites, *self.top_card(pile.top_four[0])
        edge = max(1, self.stage.em // 14)
        return *sprites, Sprite(Panel(_MAT, self.top.w // 16, BRONZE, edge), self.top)

    def _arm(self, pile: Pile) -> Sprites:
        """As the seat at the foot sees it."""
        top = self.top.moved(-self.mat.x, -self.mat.y)
        step = (self.mat.h - top.bottom - 1) // 3
        sprites: list[Sprite] = []
        for depth, card in reversed(list(enumerate(pile.top_four[1:]))):
            w = top.w * (0.8 - 0.07 * depth)
            strip = Box(top.x, top.bottom + depth * step, top.w, step).place(w, step)
            sprites.append(
                cards.blank(strip.place(w, step * 1.5, down=1), top.w * 0.7, _PAPERS[depth])
            )
            sprites += self._index(card, strip)
        if pile.first:
            corner = Box(0, top.bottom, top.x, self.mat.h - top.bottom)
            place, label = corner.place(step * 2.1, step * 2, 0.6, 0.6).split_y(step * 1.15)
            sprites += (
                cards.blank(place, top.w * 0.7),
                *self._index(pile.first, place.place(place.w, step)),
            )
            sprites += text.line("first", label, self.stage.em * 0.85, PALE_GOLD)
        return tuple(sprites)

    def _index(self, card: Card, strip: Box) -> Sprites:
        ink = suit_colour(card.suit, self.stage.four_colour)
        return cards.wide_index(
            card, strip.inset(0, 0 if self.stage.compact else strip.h * 0.08), ink
        )

    @property
    def bottom(self) -> Box:
        return self.loose_card

    @property
    def loose_card(self) -> Box:
        return self.top.inset(self.top.w * 0.26)


Spread = Fan | Cross


@lru_cache(maxsize=8)
def spread(stage: Stage, centre: Box, seats: tuple[int, ...]) -> Spread:
    if stage.flat:
        return Cross(stage, seats, centre, centre.inset(centre.w * 0.28))
    room, _ = centre.split_y(-stage.em * (1.5 if stage.compact else 2.4))
    # A small panel's link is slow, so a card's size is also limited by what a reveal may send.
    affordable = math.sqrt(stage.size[0] * stage.size[1] * 0.115 * cards.ASPECT)
    w = int(min(room.w / 2.85, room.h / 1.24 * cards.ASPECT, affordable))
    h, margin = round(w / cards.ASPECT), w * 0.11
    whole = centre.place(w * 2.85, h * 1.22 + centre.h - room.h)
    mat, caption = whole.split_y(h * 1.22)
    inside = mat.inset(margin)
    top = inside.place(w, h, 1, 0)
    bottom = inside.place(w * 0.54, h * 0.54, 0.012, 0.45)
    return Fan(stage, mat, top, bottom, caption.place(centre.w, caption.h))


@lru_cache(maxsize=4)
def pile_sprites(layout: Spread, pile: Pile) -> Sprites:
    return layout.sprites(pile)
