"""The photo finish: what was slapped, and who takes it. `timeline` shows by how much."""

from functools import lru_cache
from typing import NamedTuple

from ratscrew_pi.display import text, wording
from ratscrew_pi.display.box import Box
from ratscrew_pi.display.screens.widgets import card_places, card_row
from ratscrew_pi.display.sheet import Viewport
from ratscrew_pi.display.sprites import Sprites
from ratscrew_pi.engine.cards import Card
from ratscrew_pi.engine.facts import Taken
from ratscrew_pi.engine.patterns import Pattern

DEAD_HEAT = "Dead heat!"


class Parts(NamedTuple):
    heading: Box
    cards: Box
    stamp: Box
    """For the taker's hand. Empty where there is no room."""
    sentence: Box
    timeline: Box
    lanes: Box


@lru_cache(maxsize=8)
def parts(viewport: Viewport, box: Box, seats: int, raced: bool = True) -> Parts:
    em = viewport.em
    lane = em * (1.25 if viewport.compact else 1.5)
    box = box.at_most(34 * em, 26 * em)
    above, timeline = box.split_y(-(lane * seats + 2 * viewport.gap))
    lanes = timeline.inset(viewport.gap * 1.3, viewport.gap)
    above = above.moved(0, 0 if raced else timeline.h / 2)
    above, sentence = above.split_y(-em * (1.25 if viewport.compact else 1.9))
    if above.w > 3.6 * above.h:
        heading, row = above.columns(1.1, 1, gap=viewport.gap)
        return Parts(
            heading.inset(0, heading.h * 0.2), row, row.place(0, 0), sentence, timeline, lanes
        )
    heading, row = above.rows(1, 2.7)
    row, stamp = row.at_most(row.h * 3.7, row.h).columns(4, 1.15)
    return Parts(heading, row, stamp.fit(), sentence, timeline, lanes)


def title(taken: Taken) -> str:
    if taken.dead_heat:
        return DEAD_HEAT
    if taken.pattern:
        return shout(taken.pattern)
    return taken.claim.title


def shout(pattern: Pattern) -> str:
    return f"{pattern.title}!"


def sentence(viewport: Viewport, box: Box, taken: Taken, name: str) -> Sprites:
    verb, past = ("wins", "won") if taken.claim.prize else ("takes", "taken")
    if taken.dead_heat and taken.pattern:
        pattern = taken.pattern.title
        options = f"{pattern}: {name} {verb} by lot", f"{pattern}, {past} by lot"
    else:
        what = ": ".join(filter(None, [wording.plural(taken.count, "card"), taken.claim.briefly]))
        options = f"{name} {verb} {what}", what
    return text.line(text.first_that_fits(options, box.w), box, viewport.em * 1.2)


@lru_cache(maxsize=4)
def evidence(
    viewport: Viewport, box: Box, pile: tuple[Card, ...], spots: tuple[int, ...]
) -> Sprites:
    """The top of the pile, with the cards at a pattern's `spots` lit."""
    row, places = pile[-4:], card_places(box, len(pile[-4:]))
    if 0 in spots and len(pile) > 4:
        # The first card stands apart, as others came between.
        row, places[0] = (pile[0], *row[1:]), places[0].moved(-places[0].w * 0.05, 0)
        places[1:] = [place.moved(place.w * 0.05, 0) for place in places[1:]]
    return card_row(viewport, row, tuple(spot % len(row) for spot in spots), places)


def stamp_box(where: Parts, pile: tuple[Card, ...]) -> Box:
    last = card_places(where.cards, len(pile[-4:]))[-1]
    return where.stamp._replace(x=min(where.stamp.x, last.right + last.w // 8))
