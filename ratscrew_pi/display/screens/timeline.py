"""A race, a lane to a seat. The first hand is on the line, and the others trail it."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from ratscrew_pi.display import text, wording
from ratscrew_pi.display.art import symbols
from ratscrew_pi.display.box import Box
from ratscrew_pi.display.scenes import Player
from ratscrew_pi.display.screens.widgets import emblem
from ratscrew_pi.display.sheet import Viewport
from ratscrew_pi.display.sprites import Slab, Sprite, Sprites, painted
from ratscrew_pi.display.theme import ALARM, ALARM_PANEL, GOLD, MUTED, RULE, SEAT_COLOURS, WHITE
from ratscrew_pi.engine.ranking import Loss, RaceEntry
from ratscrew_pi.engine.view import Finish

_FAR_END_US = 600_000
# The track is magnified near the line, so that both 400 µs and 400 ms can be seen on it.
_LENS = 0.4


class _Lane(NamedTuple):
    badge: Box
    name: Box
    """Empty where there is no room."""
    track: Box
    figure: Box


class _Run(NamedTuple):
    """What a lane shows of one hand. Of each set of words, the fullest comes first."""

    behind_us: int
    figures: tuple[str, ...]
    tags: tuple[str, ...]


def timeline(
    viewport: Viewport, box: Box, finish: Finish, players: tuple[Player, ...]
) -> Iterator[Sprites]:
    taken, runs = finish.taken, {entry.seat: _run(finish, entry) for entry in finish.entries}
    for lane, player in zip(_lanes(viewport, box, len(players)), players, strict=True):
        run = runs.get(player.seat)
        colour = WHITE if run else MUTED
        if player.seat == taken.seat:
            colour = GOLD if taken.claim.prize else ALARM
        yield _runner(viewport, lane, player.seat, player.name, run, colour)


def _run(finish: Finish, entry: RaceEntry) -> _Run:
    if entry.loss is Loss.RACE_OVER:
        return _Run(_FAR_END_US, ("too late",), ())
    # A straggler may be ahead of the hand that the margins count from.
    line_us = min(each.margin_us for each in finish.runners)
    return _Run(entry.margin_us - line_us, _figures(finish, entry), _tags(entry))


def _figures(finish: Finish, entry: RaceEntry) -> tuple[str, ...]:
    taken = finish.taken
    reaction = "not timed" if entry.after_pause else wording.duration(entry.reaction_us)
    if entry.seat == taken.seat and taken.claim.prize:
        return (reaction,)
    if not entry.timed:
        return (wording.untimed(entry),)
    if entry.margin_us:
        return wording.margin(entry.margin_us), *["sooner"] * (entry.margin_us < 0)
    in_the_lot = taken.dead_heat and entry.seat in taken.lot
    if in_the_lot or [each.margin_us for each in finish.runners].count(0) > 1:
        return ("level",)
    return ("first" if finish.is_first(entry) and taken.claim.prize else reaction,)


def _tags(entry: RaceEntry) -> tuple[str, ...]:
    if entry.loss is Loss.UNHEARD:
        return wording.UNHEARD, "unheard"
    ms = entry.handicap_us // 1000
    return (f"handicap {ms} ms", f"handicap {ms}", f"hcp {ms}", f"+{ms}") if ms else ()


@lru_cache(maxsize=8)
def _lanes(viewport: Viewport, box: Box, count: int) -> list[_Lane]:
    em, lanes = viewport.em, []
    for row in box.rows(*[1] * count):
        badge, rest = row.split_x(em * 1.3, em * 0.25)
        name, rest = rest.split_x(rest.w * 0.27 if box.w > 17 * em else 0, em * 0.25)
        track, figure = rest.split_x(-min(em * 5.6, rest.w * 0.5), em * 0.25)
        lanes.append(_Lane(badge.inset(0, 1), name, track, figure))
    return lanes


@lru_cache(maxsize=64)
def _runner(
    viewport: Viewport, lane: _Lane, seat: int, name: str, run: _Run | None, colour: str
) -> Sprites:
    em, track = viewport.em, lane.track
    row = lane.badge._replace(w=lane.figure.right - lane.badge.x).inset(-viewport.gap * 0.7, -1)
    sprites = [
        *[Sprite(Slab(ALARM_PANEL, em // 4), row)] * (colour == ALARM),
        emblem(seat, lane.badge, lit=run is not None),
        *(text.line(name, lane.name, em * 0.95, colour, text.LEFT) if lane.name.w else ()),
        Sprite(Slab(RULE), track.place(track.w, viewport.hairline)),
        Sprite(Slab(GOLD), track.place(max(2, em // 9), track.h, 0)),
    ]
    if not run:
        return *sprites, *text.line("no slap", lane.figure, em * 0.78, colour, text.RIGHT)
    share = min(1, run.behind_us / _FAR_END_US) ** _LENS
    mark = track.inset(2, 0).place(track.h, track.h, share)
    trail = track.place(mark.x + mark.w // 3 - track.x, max(2, track.h // 7), 0)
    figure = text.first_that_fits(run.figures, lane.figure.w, em * 0.7)
    return (
        *sprites,
        Sprite(Slab(SEAT_COLOURS[seat]), trail),
        painted(symbols.hand, mark, seat),
        *_tag(viewport, track, mark, run.tags),
        *text.line(figure, lane.figure, em * 0.95, colour, text.RIGHT),
    )


def _tag(viewport: Viewport, track: Box, mark: Box, options: tuple[str, ...]) -> Sprites:
    """On the longer free stretch of the track, if there is room."""
    ahead = track._replace(w=mark.x - track.x)
    behind = track._replace(x=mark.right, w=track.right - mark.right)
    room, size = (
        max(ahead.inset(3, 1), behind, key=lambda box: box.w),
        text.nearest_size(viewport.em * 0.65),
    )
    for words in options:
        if (w := text.width(words, size) + size // 2) <= room.w:
            tag = room.place(w, size * 1.35)
            return Sprite(Slab(RULE, size // 3), tag), *text.line(words, tag, size)
    return ()
