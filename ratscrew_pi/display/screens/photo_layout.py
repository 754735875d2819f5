"""Where the parts of a photo finish go, in the room that the pile had."""

from functools import lru_cache
from typing import NamedTuple

from ratscrew_pi.display.box import Box
from ratscrew_pi.display.sheet import Viewport


class PhotoLayout(NamedTuple):
    """As its reader sees it."""

    band: Box
    """In the taker's colour. On a flat screen it is a frame, and `panel` lies on it."""
    badge: Box
    announcement: Box
    panel: Box
    title: Box
    cards: Box
    caption: Box
    cheer: Box
    """It takes the place of the caption or, if there is no room for that, of the title."""
    lanes: Box


@lru_cache(maxsize=8)
def photo_layout(viewport: Viewport, room: Box) -> PhotoLayout:
    return (_framed if viewport.flat else _headed)(viewport, room)


def _headed(viewport: Viewport, room: Box) -> PhotoLayout:
    em, gap = viewport.em, viewport.gap
    room = room.at_most(36 * em, 27 * em)
    if room.w > 1.25 * room.h:
        top, panel = room.split_y(min(room.h * 0.34, room.w * 0.22), gap * 0.7)
        band, slapped = top.columns(1.45, 1, gap=gap)
    else:
        band, rest = room.split_y(min(room.h * 0.2, room.w * 0.2), gap)
        slapped, panel = rest.split_y(rest.h * 0.33, gap)
    title, cards = slapped.split_y(max(14, slapped.h * 0.29))
    words = band.inset(max(5, gap), gap * 0.6)
    badge, words = words.split_x(min(words.h, words.w * 0.22), gap * 0.5)
    caption, lanes = _over_the_lanes(viewport, _inside(viewport, panel))
    return PhotoLayout(band, badge.fit(), words, panel, title, cards, caption, caption, lanes)


def _framed(viewport: Viewport, room: Box) -> PhotoLayout:
    em = viewport.em
    depth = round(max(em * 1.3, min(room.size) * 0.125))
    panel = room.inset(depth)
    badge, words, _ = room.split_y(-depth)[1].columns(depth, panel.w, depth)
    words = words.inset(0, depth * 0.06)
    inside = _inside(viewport, panel)
    if inside.h < 12 * em:
        title, rest = inside.split_y(14)
        row, lanes = rest.split_y(rest.h * 0.22, 1)
        cards, caption = row.split_x(row.w * 0.48)
        cheer = title
    else:
        top, rest = inside.split_y(inside.h * 0.2, viewport.gap * 0.4)
        title, cards = top.columns(1, 1.15, gap=viewport.gap * 0.5)
        title = title.inset(0, title.h * 0.18)
        caption, lanes = _over_the_lanes(viewport, rest)
        cheer = caption
    badge = badge.inset(depth * 0.13)
    return PhotoLayout(room, badge, words, panel, title, cards, caption, cheer, lanes)


def _inside(viewport: Viewport, panel: Box) -> Box:
    return panel.inset(2 if viewport.compact else viewport.gap * 0.7)


def _over_the_lanes(viewport: Viewport, box: Box) -> tuple[Box, Box]:
    return box.split_y(max(14, box.h * 0.135), max(1, viewport.gap * 0.4))
