"""Where each seat's plate goes, and what room that leaves."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import NamedTuple

from ratscrew_pi.display.box import Box
from ratscrew_pi.display.scenes import Player
from ratscrew_pi.display.sheet import Viewport
from ratscrew_pi.hardware import SEATS


class PlateLayout(NamedTuple):
    plates: Mapping[int, Box]
    centre: Box
    asides: tuple[Box, ...] = ()
    """Four spaces, or none, for what is merely good to know."""


def first_person(players: Iterable[Player]) -> int:
    return min((player.seat for player in players if not player.computer), default=1)


def turns_to(seat: int, viewport: Viewport) -> int:
    """Quarter turns that make something face a seat."""
    return (seat - viewport.facing) % 4 if viewport.flat else 0


@lru_cache(maxsize=8)
def plate_layout(viewport: Viewport, seats: tuple[int, ...]) -> PlateLayout:
    if viewport.flat:
        return _along_the_edges(viewport)
    if not viewport.compact and viewport.area.w >= 46 * viewport.em:
        return _in_a_cross(viewport)
    return _in_the_corners(viewport, seats)


def _along_the_edges(viewport: Viewport) -> PlateLayout:
    area, em, gap = viewport.area, viewport.em, viewport.gap
    depth = round(em * (2.4 if viewport.compact else 4.1))
    inside = area.inset(depth + gap)
    centre = inside.fit()
    length = min(centre.w + gap, 15 * em)
    sides = {seat: turns_to(seat, viewport) for seat in SEATS}
    plates = {
        seat: area.seen_from(turns).place(length, depth, down=1).turned(turns, area)
        for seat, turns in sides.items()
    }
    return PlateLayout(plates, centre)


def _corners(room: Box, w: float, h: float) -> tuple[Box, ...]:
    return tuple(room.place(w, h, across, down) for down in (0, 1) for across in (0, 1))


def _in_a_cross(viewport: Viewport) -> PlateLayout:
    em, gap = viewport.em, viewport.gap
    area = viewport.area.at_most(66 * em, viewport.area.h)
    w, h = min(13 * em, area.w // 4), round(4.3 * em)
    left, right = area.place(w, area.h, 0), area.place(w, area.h, 1)
    middle = area.inset(w + gap, 0)
    plates = {
        1: middle.place(15 * em, h, down=1),
        2: left.place(w, h),
        3: middle.place(15 * em, h, down=0),
        4: right.place(w, h),
    }
    return PlateLayout(plates, middle.inset(0, h + gap), _corners(area, w, (area.h - h) // 2 - gap))


def _in_the_corners(viewport: Viewport, seats: tuple[int, ...]) -> PlateLayout:
    """Each seat slides along its edge to the next corner clockwise, which frees the middle."""
    area, em, gap = viewport.area, viewport.em, viewport.gap
    h = round(em * (2.7 if viewport.compact else 4.3))
    top, foot = area.place(area.w, h, down=0), area.place(area.w, h, down=1)
    (two, three), (one, four) = top.columns(1, 1, gap=gap), foot.columns(1, 1, gap=gap)
    one = one if 4 in seats else foot.at_most(16 * em, h)
    three = three if 2 in seats else top.at_most(16 * em, h)
    plates = {1: one, 2: two, 3: three, 4: four}
    centre = area.inset(0, h + gap)
    band = min(12 * em, (centre.h - 20 * em) // 2)
    if viewport.compact or band < 7 * em:
        return PlateLayout(plates, centre)
    return PlateLayout(plates, centre.inset(0, band + gap), _corners(centre, two.w, band))
