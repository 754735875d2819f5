"""A flat table's four sides. Each has a plate, a rail at the very edge, and what pockets fit."""

from functools import lru_cache
from typing import NamedTuple

from ratscrew_pi.display.box import Box
from ratscrew_pi.display.screens import legend
from ratscrew_pi.display.screens.plate_layout import plate_layout
from ratscrew_pi.display.sheet import Viewport, viewport_for
from ratscrew_pi.engine.patterns import Pattern
from ratscrew_pi.hardware import SEATS

_NARROWEST_RULES = 160
"""In pixels: the longest reminder, in the smallest type."""


class _Room(NamedTuple):
    plate: Box
    rail: Box
    left: Box
    right: Box
    ahead: Box
    """Between the plate and the centre, on the short sides of a long screen."""


class Side(NamedTuple):
    """Its boxes are as its seat sees the screen."""

    plate: Box
    legend: Box
    clock: Box
    rail: Box | None
    """For hints and captions. None if the legend needs it."""
    rules: Box | None
    whole: tuple[Box, Box]
    """The plate's row and the rail, for a lesson that needs all the room."""


def centre(viewport: Viewport) -> Box:
    short = min(viewport.size)
    square = plate_layout(viewport_for((short, short), flat=True), SEATS).centre
    return Box(0, 0, *viewport.size).place(*square.size)


def plate(viewport: Viewport, seat: int) -> Box:
    """On the screen."""
    return _room(viewport, seat).plate.turned(seat - 1, Box(0, 0, *viewport.size))


@lru_cache(maxsize=4)
def sides(viewport: Viewport, patterns: tuple[Pattern, ...]) -> dict[int, Side]:
    every = {seat: _side(viewport, _room(viewport, seat), patterns) for seat in SEATS}
    if all(side.rules for side in every.values()):
        return every
    return {seat: side._replace(rules=None) for seat, side in every.items()}


def _room(viewport: Viewport, seat: int) -> _Room:
    em, compact = viewport.em, viewport.compact
    screen = Box(0, 0, *viewport.size).seen_from(seat - 1)
    inside, middle = screen.inset(1 if compact else em * 0.55), centre(viewport).w
    depth, gap = (min(inside.size) - middle) // 2, 1 if compact else em // 4
    band = inside.place(inside.w, depth - gap, down=1)
    row, rail = band.split_y(-em * (1 if compact else 1.1), 0 if compact else gap / 2)
    plate = row.place(min(middle, 15 * em), row.h)
    if compact or abs(inside.w - inside.h) < 2 * depth:
        # Each side has the corner on its left.
        row = row.split_x(-depth)[0]
        rail = rail.split_x(-rail.h - 1)[0] if compact else rail.split_x(-depth)[0]
        row = row.split_x(rail.h + 1)[1] if compact else row
    elif inside.w > inside.h:
        row, rail = row.inset(depth, 0), rail.inset(depth, 0)
    left = row._replace(w=plate.x - gap - row.x)
    right = row._replace(x=plate.right + gap, w=row.right - plate.right - gap)
    spare = min((inside.h - middle) // 2 - depth - gap, row.h)
    ahead = Box(plate.x, plate.y - gap - spare, plate.w, spare)
    return _Room(plate, rail, left.place(min(left.w, 15 * em), left.h, 1), right, ahead)


def _side(viewport: Viewport, room: _Room, patterns: tuple[Pattern, ...]) -> Side:
    em, rail = viewport.em, room.rail
    pockets = [room.left, room.ahead, *[rail] * viewport.compact]
    chosen = max(
        pockets, key=lambda box: legend.fit(viewport, within(viewport, box).size, patterns)
    )
    left, right = None if chosen == room.left else room.left, room.right
    if right.w >= 2.6 * em:
        clock, right = right.split_x(min(right.w, 4.2 * em), em // 4)
    elif left:
        clock, left = left.place(min(left.w, 4.2 * em), left.h, 1), None
    else:
        clock, rail = rail.split_x(rail.h * 2.7, 2)
    roomy = [box for box in (left, right) if box and box.w >= max(8 * em, _NARROWEST_RULES)]
    rules = roomy[0] if roomy else None
    if rules and rules == right:
        rules = rules.place(min(rules.w, 11 * em), rules.h, 0)
    # Words are centred on the plate, unless that would leave them short of room.
    reach = min(room.plate.x - rail.x, rail.right - room.plate.right)
    if not viewport.compact and reach >= 2 * em:
        rail = rail._replace(x=room.plate.x - reach, w=room.plate.w + 2 * reach)
    whole = room.left._replace(w=room.plate.right - room.left.x), room.rail
    return Side(room.plate, chosen, clock, None if chosen == room.rail else rail, rules, whole)


def within(viewport: Viewport, pocket: Box) -> Box:
    """What is left inside a pocket's frame. The smallest screens have no frames."""
    return pocket if viewport.compact else pocket.inset(viewport.em * 0.35, viewport.em * 0.25)
