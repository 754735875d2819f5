"""Where everything goes during a game. It is worked out once for a screen and a set of seats."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache

from ratscrew_pi.display.box import Box
from ratscrew_pi.display.screens.pile import Spread, spread
from ratscrew_pi.display.screens.plate_layout import plate_layout
from ratscrew_pi.display.screens.widgets import slab
from ratscrew_pi.display.sheet import Viewport
from ratscrew_pi.display.sprites import Sprites
from ratscrew_pi.display.theme import MAT


@dataclass(frozen=True, eq=False)
class Places:
    viewport: Viewport
    plates: Mapping[int, Box]
    asides: tuple[Box, ...]
    mat: Sprites
    centre: Box
    """Shared by the pile and the photo finish."""
    spread: Spread
    caption: Box | None = None
    """A flat screen has none, as it could face only one seat."""


@lru_cache(maxsize=4)
def places(viewport: Viewport, seats: tuple[int, ...]) -> Places:
    every_plate, centre, asides = plate_layout(viewport, seats)
    plates = {seat: every_plate[seat] for seat in seats}
    if viewport.flat:
        return Places(viewport, plates, asides, (), centre, spread(viewport, centre, seats))
    mat = centre.at_most(36 * viewport.em, 27 * viewport.em)
    centre = mat.inset(viewport.gap * (0.7 if viewport.compact else 1))
    room, caption = centre.split_y(-viewport.em * (1.5 if viewport.compact else 2.2))
    fan = spread(viewport, room, seats)
    return Places(viewport, plates, asides, (slab(viewport, mat, MAT),), centre, fan, caption)
