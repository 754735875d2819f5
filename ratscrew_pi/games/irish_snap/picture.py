"""The call, on a plaque that every seat can read. It looks the same whether or not it matches."""

from collections.abc import Iterator
from functools import lru_cache

from ratscrew_pi.display import text
from ratscrew_pi.display.box import Box
from ratscrew_pi.display.screens.pile import Fan, Spread
from ratscrew_pi.display.screens.widgets import figures
from ratscrew_pi.display.sheet import Viewport
from ratscrew_pi.display.sprites import Slab, Sprite, Sprites
from ratscrew_pi.display.theme import GOLD, LAPIS, PALE_GOLD, WHITE
from ratscrew_pi.engine.cards import RANK_NAMES, Card
from ratscrew_pi.games.irish_snap.rules import call_for

_ON_THEIR_HEADS = ("6", "9")


def call(spread: Spread, pile: tuple[Card, ...], under: int) -> Iterator[Sprites]:
    yield _call(spread, RANK_NAMES[call_for(len(pile))] if pile else "")


@lru_cache(maxsize=16)
def _call(spread: Spread, rank: str) -> Sprites:
    viewport = spread.viewport
    if isinstance(spread, Fan):
        return *_plaque(viewport, spread.beside, rank), *_label(viewport, spread.label)
    place, label = spread.corner.inset(spread.step * 0.2).split_y(-spread.step * 0.75)
    return spread.to_each_seat((*_plaque(viewport, place, rank), *_label(viewport, label)))


def _plaque(viewport: Viewport, box: Box, rank: str) -> Sprites:
    rim = max(1, box.w // 24)
    letters = box.inset(3 * rim).at_most(box.w, box.w * 0.72)
    line = letters.place(letters.h * 0.5, rim).moved(0, letters.h / 2 + rim)
    return (
        Sprite(Slab(LAPIS, box.w // 8, GOLD, rim), box),
        *figures(rank, letters, WHITE),
        *[Sprite(Slab(WHITE), line)] * (viewport.flat and rank in _ON_THEIR_HEADS),
    )


def _label(viewport: Viewport, box: Box) -> Sprites:
    return text.line("call", box, viewport.em * 0.85, PALE_GOLD)
