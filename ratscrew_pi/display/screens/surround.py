"""What lies round the centre of the table: plates, rules, clock, captions and the lesson.

An upright screen shows each once. A flat one shows each again at every side that has a player.
"""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple

from ratscrew_pi.display import text
from ratscrew_pi.display.box import Box
from ratscrew_pi.display.scenes import TableScene
from ratscrew_pi.display.screens import asides, plates, sides, status
from ratscrew_pi.display.screens.clock import clock
from ratscrew_pi.display.screens.legend import extent, legend
from ratscrew_pi.display.screens.places import Places
from ratscrew_pi.display.screens.plates import Plate, Tone, plate
from ratscrew_pi.display.screens.widgets import slab
from ratscrew_pi.display.sheet import Rail, Sheet, Viewport
from ratscrew_pi.display.sprites import Slab, Sprite, Sprites, turn
from ratscrew_pi.display.theme import GOLD, INK, NIGHT, PALE_GOLD, PAPER
from ratscrew_pi.engine.rules import Rules


class News(NamedTuple):
    plates: Mapping[int, Plate]
    captions: tuple[str, ...]
    left_s: int | None
    """None if the game has no clock."""


def upright(sheet: Sheet, scene: TableScene, places: Places, news: News) -> None:
    viewport, teaching = sheet.viewport, places.teaching
    assert teaching
    for seat, content in news.plates.items():
        if scene.lesson and seat in teaching.plates:
            sheet.add(plates.slim(viewport, teaching.plates[seat], content))
        else:
            sheet.add(plate(viewport, places.seats[seat], content))
    if scene.lesson:
        sheet.add(_lesson(viewport, teaching.lesson, scene.lesson))
    if news.left_s is not None:
        sheet.add(clock(viewport, places.clock or _end_of_footer(sheet), news.left_s))


def _end_of_footer(sheet: Sheet) -> Box:
    viewport = sheet.viewport
    rest, box = sheet.footer.split_x(-sheet.footer.h * 2.7, viewport.gap)
    # Where there is room, the hint stays in the middle.
    sheet.footer = rest if viewport.compact else sheet.footer.inset(sheet.footer.w - rest.w, 0)
    return box


def flat(sheet: Sheet, scene: TableScene, places: Places, news: News) -> None:
    viewport, rules, screen = sheet.viewport, scene.game.rules, Box(0, 0, *sheet.viewport.size)
    people = {player.seat for player in scene.players if not player.computer}
    # Four copies of a long sentence are a frame's work, so the longest of several is passed over.
    captions = news.captions[len(news.captions) > 2 :]
    sheet.rails = []
    for seat, content in news.plates.items():
        if seat not in places.plates:
            sheet.add(plate(viewport, places.seats[seat], content))
            continue
        side, turns = sides.sides(viewport, rules.patterns)[seat], seat - 1
        taught = bool(scene.lesson) and seat in people
        if taught and not (side.rail and _fits(viewport, side.plate, scene.lesson)):
            side = side._replace(plate=side.whole[0], rail=side.whole[1])
        else:
            sheet.add(_fixtures(viewport, seat, scene.title, rules))
            if news.left_s is not None:
                sheet.add(turn(clock(viewport, side.clock, news.left_s), turns, screen))
        if not side.rail:
            sheet.rails += _on_the_plate(sheet, side, places.plates[seat], content, captions)
        elif taught:
            sheet.add(turn(_lesson(viewport, side.plate, scene.lesson), turns, screen))
            sheet.rails += _under_a_lesson(sheet, side.plate, side.rail, content)
        else:
            sheet.add(plate(viewport, places.plates[seat], content))
            sheet.rails += [Rail(side.rail, turns, _caption(viewport, side.rail, captions))]


def preloaded(places: Places, title: str, rules: Rules) -> Iterator[Sprites]:
    viewport, screen = places.viewport, Box(0, 0, *places.viewport.size)
    # Between them, these have every digit in every style.
    times_s = [*range(21), *range(31, 60)] if rules.time_limit_s else []
    if places.clock:
        yield from (clock(viewport, places.clock, left_s) for left_s in times_s)
    for seat in places.plates if viewport.flat else ():
        side = sides.sides(viewport, rules.patterns)[seat]
        groups = [clock(viewport, side.clock, left_s) for left_s in times_s]
        if side.rail:
            groups += [_caption(viewport, side.rail, each) for each in status.usual_captions(rules)]
        yield _fixtures(viewport, seat, title, rules)
        yield from (turn(group, seat - 1, screen) for group in groups)


def _fits(viewport: Viewport, box: Box, lesson: str) -> bool:
    return not viewport.compact or len(text.wrap(lesson, box.w - 6, text.SMALLEST + 1)) <= 2


def _under_a_lesson(sheet: Sheet, lesson: Box, rail: Box, content: Plate) -> list[Rail]:
    """The lesson has the plate's place, so the plate shares the rail with any hint."""
    viewport, turns, screen = sheet.viewport, content.seat - 1, Box(0, 0, *sheet.viewport.size)
    left = max(rail.x, lesson.x)
    slim = plates.slim(viewport, rail._replace(x=left, w=lesson.right - left), content)
    # A call to flip matters more than any hint.
    if content.status.tone is not Tone.LIT:
        return [Rail(rail, turns, slim)]
    sheet.add(turn(slim, turns, screen))
    return []


def _on_the_plate(
    sheet: Sheet, side: sides.Side, box: Box, content: Plate, captions: tuple[str, ...]
) -> list[Rail]:
    """The legend has the rail, so a hint borrows the plate's second line while that is free."""
    viewport = sheet.viewport
    if content.status.detail:
        sheet.add(plate(viewport, box, content))
        return []
    first, line, notes = plates.with_a_free_line(viewport, side.plate, content)
    sheet.add(plate(viewport, box, first))
    ink = plates.ink(content)
    return [Rail(line, content.seat - 1, notes or _caption(viewport, line, captions, ink), ink)]


@lru_cache(maxsize=8)
def _fixtures(viewport: Viewport, seat: int, title: str, rules: Rules) -> Sprites:
    side, em, patterns = sides.sides(viewport, rules.patterns)[seat], viewport.em, rules.patterns
    inside = sides.within(viewport, side.legend)
    sprites = legend(viewport, inside, patterns)
    if sprites and not viewport.compact:
        w = min(side.legend.w, extent(viewport, inside, patterns).w + 1.2 * em)
        frame = side.legend.place(w, side.legend.h, 1 if side.legend.x < side.plate.x else 0.5)
        shift = (2 * (frame.x - side.legend.x) + frame.w - side.legend.w) // 2
        sprites = slab(viewport, frame), *legend(viewport, inside.moved(shift, 0), patterns)
    elif sprites:
        backing = extent(viewport, inside, patterns).inset(-1, 0)
        sprites = Sprite(Slab(NIGHT, 2), backing), *sprites
    if side.rules:
        sprites += asides.brief_rules(viewport, side.rules, title, rules)
    return turn(sprites, seat - 1, Box(0, 0, *viewport.size))


@lru_cache(maxsize=16)
def _caption(
    viewport: Viewport, box: Box, options: tuple[str, ...], ink: str = PALE_GOLD
) -> Sprites:
    size = min(viewport.em * 0.85, box.h / 1.2)
    return text.line(text.first_that_fits(options, box.w, size), box, size, ink)


@lru_cache(maxsize=8)
def _lesson(viewport: Viewport, box: Box, words: str) -> Sprites:
    """Ink on papyrus, which nothing else round the table is."""
    em = viewport.em
    rim = 1 if viewport.compact else em // 7
    inside = box.inset(3, 1) if viewport.compact else box.inset(em * 0.5, rim * 1.5)
    # Text shrinks by half at most, and a long lesson needs all of that.
    size = min(em * 1.7, max(text.SMALLEST * 2, inside.h / 1.5))
    return Sprite(Slab(PAPER, em // 3, GOLD, rim), box), *text.paragraph(words, inside, size, INK)
