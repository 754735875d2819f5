"""Where each seat's plate goes, and what room that leaves."""

from functools import lru_cache
from typing import NamedTuple

from ratscrew_pi.display.box import Box
from ratscrew_pi.display.sheet import Stage


class Seating(NamedTuple):
    plates: tuple[Box, ...]
    """For seats 1 to 4."""
    centre: Box
    asides: tuple[Box, ...] = ()
    """None, two or four spaces for what is merely good to know."""

    def plate(self, seat: int) -> Box:
        return self.plates[seat - 1]


def turns_to(seat: int, stage: Stage) -> int:
    """Quarter turns that make something face a seat."""
    return seat - 1 if stage.flat else 0


@lru_cache(maxsize=8)
def seating(stage: Stage, seats: tuple[int, ...]) -> Seating:
    if stage.flat:
        return _along_the_edges(stage)
    if not stage.compact and stage.area.w >= 46 * stage.em:
        return _in_a_cross(stage)
    return _in_the_corners(stage, seats)


def _along_the_edges(stage: Stage) -> Seating:
    area, em, gap = stage.area, stage.em, stage.gap
    depth = round(em * (2.4 if stage.compact else 3.7))
    inside = area.inset(depth + gap)
    centre = inside.fit()
    length = min(centre.w + gap, 16 * em)
    plates = tuple(
        area.seen_from(turns).place(length, depth, down=1).turned(turns, area) for turns in range(4)
    )
    spare = (max(inside.size) - centre.w) // 2 - gap
    if stage.compact or spare < 7.5 * em:
        return Seating(plates, centre)
    ends = (0, 1) if inside.w > inside.h else (1, 0)
    size = (min(spare, 13 * em), 15 * em) if inside.w > inside.h else (18 * em, min(spare, 11 * em))
    spots = [(end, 0.5) if inside.w > inside.h else (0.5, end) for end in ends]
    return Seating(plates, centre, tuple(inside.place(*size, *spot) for spot in spots))


def _in_a_cross(stage: Stage) -> Seating:
    em, gap = stage.em, stage.gap
    area = stage.area.at_most(66 * em, stage.area.h)
    w, h = min(13 * em, area.w // 4), round(4.2 * em)
    left, right = area.place(w, area.h, 0), area.place(w, area.h, 1)
    middle = area.inset(w + gap, 0)
    plates = (
        middle.place(16 * em, h, down=1),
        left.place(w, h),
        middle.place(16 * em, h, down=0),
        right.place(w, h),
    )
    tall = (area.h - h) // 2 - em
    asides = tuple(side.place(w, tall, down=down) for down in (0, 1) for side in (left, right))
    return Seating(plates, middle.inset(0, h + gap), asides)


def _in_the_corners(stage: Stage, seats: tuple[int, ...]) -> Seating:
    """Each seat slides along its edge to the next corner clockwise, which frees the middle."""
    area, em, gap = stage.area, stage.em, stage.gap
    h = round(em * (2.7 if stage.compact else 4.2))
    top, foot = area.place(area.w, h, down=0), area.place(area.w, h, down=1)
    (two, three), (one, four) = top.columns(1, 1, gap=gap), foot.columns(1, 1, gap=gap)
    one = one if 4 in seats else foot.at_most(16 * em, h)
    three = three if 2 in seats else top.at_most(16 * em, h)
    plates = one, two, three, four
    centre = area.inset(0, h + gap)
    if stage.compact or centre.h < 33 * em:
        return Seating(plates, centre)
    centre, band = centre.split_y(-11 * em, gap)
    return Seating(plates, centre, tuple(band.columns(1, 1, gap=gap)))
