"""A band in the taker's colour that names them. A flat screen has one for each side."""

from functools import lru_cache

from ratscrew_pi.display import text
from ratscrew_pi.display.art import lettering, symbols
from ratscrew_pi.display.box import Box
from ratscrew_pi.display.screens.finish import Inks, inks
from ratscrew_pi.display.sheet import Viewport
from ratscrew_pi.display.sprites import Slab, Sprite, Sprites, painted
from ratscrew_pi.display.theme import GOLD, NIGHT, WHITE
from ratscrew_pi.display.wording import Names, listed


@lru_cache(maxsize=8)
def announcement(
    viewport: Viewport, box: Box, name: str, verb: str, details: tuple[str, ...], ink: str
) -> Sprites:
    """Ada wins, and then the fullest of the `details` that fits: on one line, if it must be."""
    em = viewport.em
    if box.h < 2.1 * em:
        options = (
            *(f"{name} {verb} {each}" for each in details),
            *(f"{name} {each}" for each in details[-1:]),
            *details[-1:],
        )
        return text.line(text.first_that_fits(options or (name,), box.w), box, box.h, ink)
    upper, lower = box.rows(1.65, 1)
    size = min(lower.h * 0.85, em * 1.5)
    detail = text.first_that_fits(details, lower.w, size * 0.7)
    return *_headline(upper, name, verb, ink), *text.line(detail, lower, size, ink)


def victory(viewport: Viewport, box: Box, winners: Names) -> Sprites:
    (seat, name), *others = winners.items()
    look = inks(seat, prize=True)
    mark, words = box.inset(box.h // 4, 0).split_x(box.h * 0.85)
    shared = f"{listed(list(winners.values()))} win!", "A shared win!"
    options = shared if others else (f"{name} wins!", name)
    return (
        Sprite(Slab(GOLD if others else look.fill, box.h // 3), box),
        *[badge(mark, seat, look)] * (not others),
        *text.line(text.first_that_fits(options, words.w, box.h * 0.45), words, box.h * 0.8, NIGHT),
    )


def badge(box: Box, seat: int, look: Inks) -> Sprite:
    return painted(symbols.medallion, box.fit(), seat, *look.badge)


def _headline(box: Box, name: str, verb: str, ink: str) -> Sprites:
    words = text.first_that_fits((f"{name} {verb}", name), box.w)
    cast = text.heading(words, box, WHITE)
    # Only the cabinet's own capitals have a dark rim, to stand out from a light band.
    if any(getattr(look, "paint", None) is lettering.banner for look, _ in cast):
        return cast
    return text.line(words, box, box.h * 0.75, ink)
