"""A race, a lane to a seat, as it stood when it was decided. The first hand is furthest along."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from ratscrew_pi.display import text, wording
from ratscrew_pi.display.art import symbols, track
from ratscrew_pi.display.box import Box
from ratscrew_pi.display.occasion import goal_of
from ratscrew_pi.display.pictures import Picture
from ratscrew_pi.display.scenes import Player
from ratscrew_pi.display.screens.course import course
from ratscrew_pi.display.screens.finish import Inks, inks
from ratscrew_pi.display.sheet import Viewport
from ratscrew_pi.display.sprites import Slab, Sprite, Sprites, painted
from ratscrew_pi.display.theme import MUTED, NIGHT, PANEL, RAISED, RULE, SEAT_COLOURS, WHITE, mix
from ratscrew_pi.display.wording import ms
from ratscrew_pi.engine.ranking import Goal, Loss, RaceEntry
from ratscrew_pi.engine.view import Finish

_LANE = mix(PANEL, NIGHT, 0.6)
_ABSENT = Inks(_LANE, MUTED, (RULE, NIGHT))
_NARROWEST = 52
"""A label that wide holds any usual figure in the smallest type."""
_HAND = 1.24
"""Of a lane's depth. Its picture has a margin."""


class Lane(NamedTuple):
    seat: int
    label: Box
    """Whose it is, and the figure. The arm reaches out of it."""
    track: Box
    line: Box

    def reach(self, distance: float) -> int:
        """Where the fingertips are, at a `Course.distance` from the line."""
        start, line = self.track.x + round(self.track.h * _HAND), self.line.right
        return round(line - distance * (line - start if distance > 0 else self.track.right - line))

    def hand(self, distance: float) -> Sprite:
        side = round(self.track.h * _HAND)
        box = self.track.place(side, side)._replace(x=self.reach(distance) - side)
        return Sprite(Picture(symbols.hand, box.size, (self.seat,), turns=1), box)

    def arm(self, distance: float) -> Sprite:
        hand = self.hand(distance).box
        wrist = hand.part(0, 0.39, 0.12, 0.26)
        reach = wrist._replace(x=self.track.x, w=wrist.right - self.track.x)
        return Sprite(Slab(SEAT_COLOURS[self.seat]), reach)


@lru_cache(maxsize=2)
def timeline(
    viewport: Viewport, box: Box, finish: Finish, players: tuple[Player, ...]
) -> tuple[Sprites, ...]:
    taken, where = finish.taken, course(finish)
    hands, tags = [], []
    for lane in lanes(viewport, box, finish, players):
        if entry := finish.entry(lane.seat):
            distance = where.distance(lane.seat)
            struck = lane.seat == taken.seat and taken.claim.prize
            hands.append(_at_rest(lane, distance, struck=struck))
            tags.append(_tag(viewport, lane, distance, _tags(entry)))
    return *empty_track(viewport, box, finish, players), *hands, *tags


def empty_track(
    viewport: Viewport, box: Box, finish: Finish, players: tuple[Player, ...]
) -> Iterator[Sprites]:
    """All but the hands."""
    taken = finish.taken
    for lane, player in zip(lanes(viewport, box, finish, players), players, strict=True):
        entry, colour = finish.entry(player.seat), SEAT_COLOURS[player.seat]
        if player.seat == taken.seat:
            look = inks(taken.seat, taken.claim.prize)
        else:
            look = Inks(RAISED, WHITE, (colour, NIGHT)) if entry else _ABSENT
        yield _ground(viewport, lane, mix(_LANE, look.fill, 0.22))
        figures = _figures(finish, entry) if entry else ("no slap",)
        if entry and (sums := _handicap(entry)):
            # With no room for both, the true time matters more: the plate has the margin.
            tag = _tag(viewport, lane, course(finish).distance(lane.seat), _tags(entry))
            figures = figures if tag or entry.loss else (*sums, *figures)
        yield _label(viewport, lane, player.name, figures, look)


def lanes(viewport: Viewport, box: Box, finish: Finish, players: tuple[Player, ...]) -> list[Lane]:
    seats = tuple(player.seat for player in players)
    return _lanes(viewport, box, seats, run_off=goal_of(finish) is Goal.LAST and len(seats) > 2)


@lru_cache(maxsize=8)
def _lanes(viewport: Viewport, box: Box, seats: tuple[int, ...], run_off: bool) -> list[Lane]:
    em, gap = viewport.em, max(1, viewport.em // 8)
    depth = min((box.h + gap) // len(seats) - gap, box.w // 4)
    rows = box.place(box.w, (depth + gap) * len(seats) - gap).rows(*[1] * len(seats), gap=gap)
    two_lines = depth >= 2.1 * em
    width = depth * 0.8 + em * (5.4 if two_lines or box.w < 24 * em else 9.8)
    if box.w < 18 * em:
        width = max(_NARROWEST, em * 4.2)
    result = []
    for seat, row in zip(seats, rows, strict=True):
        label, way = row.split_x(min(width, box.w * 0.5))
        short = way.split_x(-(way.w - depth) * 0.3 if run_off else -max(2, depth * 0.2))[0]
        line = short.place(2 * max(2, depth // 8), depth, across=1)
        result.append(Lane(seat, label, way, line))
    return result


def _figures(finish: Finish, entry: RaceEntry) -> tuple[str, ...]:
    """The fullest comes first."""
    taken = finish.taken
    if entry.loss is Loss.RACE_OVER:
        return ("too late",)
    reaction = "not timed" if entry.after_pause else ms(entry.reaction_us)
    if entry.seat == taken.seat and taken.claim.prize:
        return (reaction,)
    if not entry.timed:
        return (wording.untimed(entry),)
    if taken.dead_heat and entry.seat in taken.lot:
        return ("level",)
    if entry.margin_us > 0:
        return (f"+{ms(entry.margin_us)}",)
    if entry.margin_us < 0:
        return f"{ms(-entry.margin_us)} sooner", "sooner"
    if [each.margin_us for each in finish.runners].count(0) > 1:
        return ("level",)
    return ("first" if finish.is_first(entry) and taken.claim.prize else reaction,)


def _tags(entry: RaceEntry) -> tuple[str, ...]:
    if entry.loss is Loss.UNHEARD:
        return wording.UNHEARD, "unheard"
    return _handicap(entry)


def _handicap(entry: RaceEntry) -> tuple[str, ...]:
    """With the hand's true time, if it has one."""
    if not (handicap := entry.handicap_us // 1000):
        return ()
    if entry.after_pause or not entry.timed:
        return f"handicap {handicap} ms", f"hcp {handicap}"
    true = ms(entry.reaction_us)
    number = true.removesuffix(" ms")
    return f"{true} + {handicap} ms handicap", f"{number} + hcp {handicap}", f"{number}+{handicap}"


@lru_cache(maxsize=32)
def _ground(viewport: Viewport, lane: Lane, colour: str) -> Sprites:
    whole = lane.label._replace(w=lane.track.right - lane.label.x)
    return Sprite(Slab(colour, viewport.em // 4), whole), painted(track.chequers, lane.line)


@lru_cache(maxsize=64)
def _label(
    viewport: Viewport, lane: Lane, name: str, figures: tuple[str, ...], look: Inks
) -> Sprites:
    em, box = viewport.em, lane.label
    sprites = [Sprite(Slab(look.fill, em // 4), box)]
    figure = box.inset(max(2, em // 4), 0)
    if box.w >= 5 * em:
        badge, figure = figure.split_x(box.h * 0.72, em * 0.25)
        sprites.append(painted(symbols.medallion, badge.fit(), lane.seat, *look.badge))
    if box.h >= 2.1 * em:
        who, figure = figure.at_most(figure.w, em * 2.4).rows(1, 1.2)
        sprites += text.line(name, who, em * 0.9, look.ink, text.LEFT)
    elif figure.w >= 8 * em:
        who, figure = figure.split_x(-em * 4.7, em * 0.2)
        sprites += text.line(name, who, em * 0.85, look.ink, text.LEFT)
    words = text.first_that_fits(figures, figure.w, em * 0.62)
    size = min(max(em * 0.85, box.h * 0.4), em * 1.3)
    return *sprites, *text.line(words, figure, size, look.ink, text.LEFT)


@lru_cache(maxsize=32)
def _at_rest(lane: Lane, distance: float, *, struck: bool) -> Sprites:
    hand = lane.hand(distance)
    spark = painted(symbols.burst, hand.box.moved(hand.box.w * 0.2, 0))
    return *[spark] * struck, lane.arm(distance), hand


@lru_cache(maxsize=32)
def _tag(viewport: Viewport, lane: Lane, distance: float, options: tuple[str, ...]) -> Sprites:
    """On the arm or ahead of the hand, whichever is longer, if there is room."""
    hand = lane.hand(distance).box
    arm = lane.track._replace(w=hand.x - lane.track.x)
    ahead = lane.track._replace(x=hand.right, w=lane.line.x - hand.right)
    room = max(arm, ahead, key=lambda box: box.w)
    size = text.nearest_size(viewport.em * 0.72)
    for words in options:
        if (w := text.width(words, size) + size // 2) <= room.w:
            tag = room.place(w, min(room.h, size * 1.35))
            return Sprite(Slab(RULE, size // 3), tag), *text.line(words, tag, size)
    return ()
