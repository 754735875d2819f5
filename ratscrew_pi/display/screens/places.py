"""Where everything goes during a game. It is worked out once for a screen and a set of seats."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache

from ratscrew_pi.display.box import Box
from ratscrew_pi.display.screens.pile import Spread, spread
from ratscrew_pi.display.screens.seating import seating
from ratscrew_pi.display.screens.widgets import slab
from ratscrew_pi.display.sheet import Stage
from ratscrew_pi.display.sprites import Sprites
from ratscrew_pi.display.theme import MAT


@dataclass(frozen=True, eq=False)
class Places:
    stage: Stage
    plates: Mapping[int, Box]
    asides: tuple[Box, ...]
    mat: Sprites
    centre: Box
    """Shared by the pile and the photo finish."""
    spread: Spread
    caption: Box | None = None
    """A flat screen has none, as it could face only one seat."""


@lru_cache(maxsize=4)
def places(stage: Stage, seats: tuple[int, ...]) -> Places:
    every_plate, centre, asides = seating(stage, seats)
    plates = {seat: every_plate[seat] for seat in seats}
    if stage.flat:
        return Places(stage, plates, asides, (), centre, spread(stage, centre, seats))
    mat = centre.at_most(36 * stage.em, 27 * stage.em)
    centre = mat.inset(stage.gap * (0.7 if stage.compact else 1))
    room, caption = centre.split_y(-stage.em * (1.5 if stage.compact else 2.2))
    fan = spread(stage, room, seats)
    return Places(stage, plates, asides, (slab(stage, mat, MAT),), centre, fan, caption)
