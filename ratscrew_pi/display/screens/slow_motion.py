"""A race run again: the hands are wound back, and come in as the clock slows to a stop."""

from collections.abc import Iterator
from functools import lru_cache, partial

from ratscrew_pi.display import text
from ratscrew_pi.display.box import Box
from ratscrew_pi.display.occasion import goal_of
from ratscrew_pi.display.scenes import Player
from ratscrew_pi.display.screens.course import Course, course
from ratscrew_pi.display.screens.timeline import Lane, empty_track, lanes, timeline
from ratscrew_pi.display.screens.widgets import figures
from ratscrew_pi.display.sheet import Sheet, Viewport
from ratscrew_pi.display.sprites import FRAME_US, Slab, Sprite, Sprites, Tween
from ratscrew_pi.display.theme import CARNELIAN, GOLD, PALE_GOLD, WHITE
from ratscrew_pi.engine.ranking import Goal
from ratscrew_pi.engine.view import Countdown, Finish

Layer = Sprites | Tween

_REWIND = 0.12
"""The share of the time that winding back takes."""
_TICK_US = 3 * FRAME_US
_LONGEST_US = 9_999_999
_PLACES = *[0.62] * 3, 0.25, *[0.62] * 4
"""The widths of the clock's digits and point, from the right."""
_STILL = "PHOTO FINISH", "FINISH"
_RUNNING = "SLOW MOTION", "REPLAY"
_QUESTIONS = {Goal.FIRST: "WHO WAS FIRST?", Goal.LAST: "WHO WAS LAST?", Goal.NEITHER: "WHO SAW IT?"}


def is_running(sheet: Sheet, when: Countdown | None) -> bool:
    return when is not None and not sheet.before(when.from_us) and sheet.before(when.until_us)


def race(
    sheet: Sheet, box: Box, finish: Finish, players: tuple[Player, ...], when: Countdown | None
) -> Iterator[Layer]:
    """It stands as it was decided, except during `when`."""
    viewport = sheet.viewport
    if not (when and is_running(sheet, when)):
        yield from timeline(viewport, box, finish, players)
        return
    yield from empty_track(viewport, box, finish, players)
    for lane in lanes(viewport, box, finish, players):
        if finish.entry(lane.seat):
            yield from _reaching(lane, course(finish), when)


def caption(sheet: Sheet, box: Box, finish: Finish, when: Countdown | None) -> Iterator[Sprites]:
    """What this is and, if it has a replay, the time since the card appeared."""
    if not when:
        yield label(sheet.viewport, box, (_QUESTIONS[goal_of(finish)],))
        return
    where, running = course(finish), is_running(sheet, when)
    words, face = _halves(sheet.viewport, box)
    yield label(sheet.viewport, words, _RUNNING if running else _STILL)
    if where.time_us is None or where.time_us > _LONGEST_US:
        return
    early_us = 0.0
    if running:
        passed_us = max(0, sheet.beat(_TICK_US) * _TICK_US - when.from_us)
        early_us = where.early_us(_to_go(passed_us / (when.until_us - when.from_us)))
    yield from clock(face, max(0, round(where.time_us - early_us)))


def preloaded(viewport: Viewport, box: Box) -> Iterator[Sprites]:
    words, face = _halves(viewport, box)
    yield from (label(viewport, words, each) for each in (_STILL, _RUNNING))
    for digit in range(10):
        yield from clock(face, 111_111 * digit)


@lru_cache(maxsize=4)
def label(viewport: Viewport, box: Box, options: tuple[str, ...]) -> Sprites:
    """The first that fits, if any does."""
    size = text.nearest_size(min(box.h * 0.7, box.w / 9, viewport.em * 1.1))
    if not (words := text.first_that_fits((*options, ""), box.w - size, size)):
        return ()
    plaque = box.place(text.width(words, size) + size, box.h, across=0)
    if options != _RUNNING:
        return text.line(words, plaque, size, PALE_GOLD)
    return Sprite(Slab(CARNELIAN, box.h // 4), plaque), *text.line(words, plaque, size, WHITE)


def clock(box: Box, us: int) -> Iterator[Sprites]:
    """Each digit keeps its place, so that only those that change are painted again."""
    unit, *places = _dial(box)
    yield text.line("ms", unit, unit.h * 0.75, GOLD, text.RIGHT)
    for digit, place in zip(reversed(f"{us / 1000:.3f}"), places, strict=False):
        yield figures(digit, place, GOLD)


def _halves(viewport: Viewport, box: Box) -> tuple[Box, Box]:
    return box.split_x(-min(box.w, max(box.w * 0.5, 5 * viewport.em), box.h * 6))


@lru_cache(maxsize=4)
def _dial(box: Box) -> list[Box]:
    """The unit, and then each place from the right."""
    rest, unit = box.split_x(-max(16, min(box.h * 1.3, box.w * 0.22)))
    h = min(box.h, rest.w / sum(_PLACES))
    places, x = [unit.place(unit.w, max(h, 11))], rest.right
    for share in _PLACES:
        x -= (w := max(2, int(h * share)))
        places.append(box.place(w, h)._replace(x=x))
    return places


@lru_cache(maxsize=8)
def _reaching(lane: Lane, where: Course, when: Countdown) -> tuple[Tween, ...]:
    pace = partial(_along, lane, where)
    return tuple(
        Tween(start.look, start.box, end.box, when.from_us, when.until_us, pace=pace)
        for start, end in ((lane.arm(1), lane.arm(-1)), (lane.hand(1), lane.hand(-1)))
    )


def _along(lane: Lane, where: Course, share: float) -> float:
    """How much of the whole track a hand has covered, at that share of the replay."""
    distance = where.distance(lane.seat, where.early_us(_to_go(share)))
    start, here, end = (lane.hand(each).box.x for each in (1, distance, -1))
    return (here - start) / max(1, end - start)


def _to_go(share: float) -> float:
    if share < _REWIND:
        return share / _REWIND
    return float(((1 - share) / (1 - _REWIND)) ** 1.3)
