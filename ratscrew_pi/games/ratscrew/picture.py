"""Beside the top cards: the pile's first card, for top-bottom, and the cards paid under it."""

from collections.abc import Iterator
from functools import lru_cache

from ratscrew_pi.display import text
from ratscrew_pi.display.art import cards
from ratscrew_pi.display.screens.pile import Cross, Fan, Spread, index, slot
from ratscrew_pi.display.sprites import Sprites, painted
from ratscrew_pi.display.theme import PALE_GOLD
from ratscrew_pi.engine.cards import Card


def first_and_under(spread: Spread, pile: tuple[Card, ...], under: int) -> Iterator[Sprites]:
    first = pile[0] if len(pile) > 4 else None
    if isinstance(spread, Fan):
        yield _stack(spread, first, under)
        return
    if under:
        yield (painted(cards.back, spread.top.inset(-spread.top.w * 0.07)),)
    if first:
        yield _corners(spread, first)


@lru_cache(maxsize=4)
def _stack(fan: Fan, first: Card | None, under: int) -> Sprites:
    box, size = fan.beside, fan.viewport.em * 0.85
    if not first:
        lying = painted(cards.back, box) if under else slot(fan.viewport, box, box.w)
        return lying, *text.line(f"{under} under" if under else "", fan.label, size, PALE_GOLD)
    return (
        *[painted(cards.back, box.moved(0, -box.h * 0.14))] * bool(under),
        *cards.face(first, box, fan.viewport.four_colour),
        *text.line("first", fan.label, size, PALE_GOLD),
    )


@lru_cache(maxsize=4)
def _corners(cross: Cross, first: Card) -> Sprites:
    step = cross.step
    place, label = cross.corner.place(step * 2.1, step * 2, 0.6, 0.6).split_y(step * 1.15)
    return cross.to_each_seat(
        (
            cards.blank(place, cross.top.w * 0.7),
            *index(cross.viewport, first, place.place(place.w, step)),
            *text.line("first", label, cross.viewport.em * 0.85, PALE_GOLD),
        )
    )
