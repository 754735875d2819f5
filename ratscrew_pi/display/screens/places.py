"""Where everything goes during a game. It is worked out once for a screen and a set of seats."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from ratscrew_pi.display.box import Box
from ratscrew_pi.display.screens import sides
from ratscrew_pi.display.screens.pile import Spread, spread
from ratscrew_pi.display.screens.plate_layout import plate_layout
from ratscrew_pi.display.screens.widgets import slab
from ratscrew_pi.display.sheet import Viewport
from ratscrew_pi.display.sprites import Sprites
from ratscrew_pi.display.theme import MAT
from ratscrew_pi.hardware import SEATS


class Teaching(NamedTuple):
    lesson: Box
    plates: Mapping[int, Box]
    """Of those that shrink to a line to make room for it."""


@dataclass(frozen=True, eq=False)
class Places:
    viewport: Viewport
    plates: Mapping[int, Box]
    """Of the seats in the game."""
    seats: Mapping[int, Box]
    """Of all four, so that nothing moves when someone joins."""
    centre: Box
    """Shared by the pile and the photo finish."""
    spread: Spread

    # A flat screen has none of the rest, which could face only one seat. See `sides`.
    asides: tuple[Box, ...] = ()
    mat: Sprites = ()
    caption: Box | None = None
    legend: Box | None = None
    """Above the pile, if there are no asides."""
    clock: Box | None = None
    """Unless it goes in the footer."""
    teaching: Teaching | None = None


@lru_cache(maxsize=4)
def places(viewport: Viewport, seats: tuple[int, ...]) -> Places:
    if not viewport.flat:
        return _upright(viewport, seats)
    every, centre = {seat: sides.plate(viewport, seat) for seat in SEATS}, sides.centre(viewport)
    plates = {seat: every[seat] for seat in seats}
    return Places(viewport, plates, every, centre, spread(viewport, centre, seats))


def _upright(viewport: Viewport, seats: tuple[int, ...]) -> Places:
    em, gap, compact = viewport.em, viewport.gap, viewport.compact
    every, middle, asides = plate_layout(viewport, SEATS)
    mat = middle.at_most(36 * em, 27 * em)
    centre = mat.inset(gap * (0.7 if compact else 1))
    room, caption = centre.split_y(-em * (1.5 if compact else 2.2))
    legend = clock = None
    if not asides:
        # It takes whatever height the cards can spare, and a line at least.
        spare = room.h - spread(viewport, room, seats).top.h * 1.16
        legend, room = room.split_y(min(max(spare, em * (1.1 if compact else 2)), 5 * em), 1)
    if every[2].y == every[3].y:
        teaching = _over_the_corners(every)
    else:
        teaching = _under_the_top_plate(viewport, every[3], middle)
        clock = every[1]._replace(
            x=every[1].right + gap, w=min(5 * em, middle.right - every[1].right - gap)
        )
    return Places(
        viewport,
        {seat: every[seat] for seat in seats},
        every,
        centre,
        spread(viewport, room, seats),
        asides,
        (slab(viewport, mat, MAT),),
        caption,
        legend,
        clock if clock and clock.w >= 3 * em else None,
        teaching,
    )


def _over_the_corners(plates: Mapping[int, Box]) -> Teaching:
    (two, one), (three, four) = (plates[seat].rows(1, 1, gap=1) for seat in (1, 4))
    lesson = plates[2]._replace(w=plates[3].right - plates[2].x)
    return Teaching(lesson, {1: one, 2: two, 3: three, 4: four})


def _under_the_top_plate(viewport: Viewport, plate: Box, middle: Box) -> Teaching:
    slim, lesson = plate.split_y(viewport.em * 1.4, viewport.gap / 2)
    return Teaching(lesson._replace(x=middle.x, w=middle.w), {3: slim})
