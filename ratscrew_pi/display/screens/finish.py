"""The photo finish: what was slapped, who got there first, and by how much."""

from functools import lru_cache
from typing import NamedTuple

from ratscrew_pi.display import text, wording
from ratscrew_pi.display.art import symbols
from ratscrew_pi.display.box import Box
from ratscrew_pi.display.scenes import Player
from ratscrew_pi.display.screens.widgets import card_places, card_row, emblem, slab
from ratscrew_pi.display.sheet import Stage
from ratscrew_pi.display.sprites import Panel, Sprite, Sprites, painted
from ratscrew_pi.display.theme import GOLD, MUTED, RULE, SEAT_COLOURS, WHITE
from ratscrew_pi.engine.cards import Card
from ratscrew_pi.engine.facts import Claim, Hand, Taken

DEAD_HEAT = "Dead heat!"
CLAIMS = {Claim.CHALLENGE: "Challenge won", Claim.LAST_HOLDER: "Last holder"}
_WHY = {Claim.PASSED: ": nobody slapped", Claim.TOGETHER: ": fewest cards"}


class Parts(NamedTuple):
    heading: Box
    cards: Box
    stamp: Box
    """For the winning hand. Empty where there is no room."""
    sentence: Box
    timeline: Box


@lru_cache(maxsize=8)
def parts(stage: Stage, box: Box, lanes: int) -> Parts:
    em = stage.em
    lane = em * (1.3 if stage.compact else 1.55)
    box = box.at_most(34 * em, 27 * em)
    above, timeline = box.split_y(-(lane * lanes + 2 * stage.gap))
    above, sentence = above.split_y(-em * (1.25 if stage.compact else 1.9))
    if above.w > 3.6 * above.h:
        heading, row = above.columns(1, 1.25, gap=stage.gap)
        return Parts(heading.inset(0, heading.h * 0.2), row, row.place(0, 0), sentence, timeline)
    heading, row = above.rows(1, 2.6)
    row, stamp = row.split_x(-min(row.h, row.w * 0.17))
    return Parts(heading, row, stamp.fit(), sentence, timeline)


@lru_cache(maxsize=4)
def photo_finish(stage: Stage, where: Parts, taken: Taken, players: tuple[Player, ...]) -> Sprites:
    row, lit = _evidence(taken)
    name = next(player.name for player in players if player.seat == taken.seat)
    sentence = f"{name} wins {wording.plural(taken.count, 'card')}{_WHY.get(taken.claim, '')}"
    if taken.dead_heat and taken.pattern:
        sentence = f"{taken.pattern.title}: {name} wins by lot"
    sprites = (
        *text.heading(_title(taken), where.heading),
        *card_row(stage, row, lit, card_places(where.cards, len(row))),
        *text.line(sentence, where.sentence, stage.em * 1.2),
    )
    if not taken.hands:
        return sprites
    inside = where.timeline.inset(stage.gap * 1.3, stage.gap)
    return *sprites, slab(stage, where.timeline), *timeline(stage, inside, taken, players)


def stamp_box(where: Parts, taken: Taken) -> Box:
    last = card_places(where.cards, len(_evidence(taken)[0]))[-1]
    return where.stamp._replace(x=min(where.stamp.x, last.right + last.w // 8))


@lru_cache(maxsize=4)
def timeline(stage: Stage, box: Box, taken: Taken, players: tuple[Player, ...]) -> Sprites:
    """A lane a seat, earliest first. The first hand is on the line and the rest trail it."""
    hands = {hand.seat: hand for hand in taken.hands}
    order = {seat: place for place, seat in enumerate(hands)}
    longest = max(hand.margin_us for hand in taken.hands) or 1
    lanes = box.rows(*[1] * len(players))
    sprites: list[Sprite] = []
    for lane, player in zip(
        lanes, sorted(players, key=lambda p: order.get(p.seat, 9)), strict=True
    ):
        sprites += _lane(stage, lane, player, hands.get(player.seat), longest, taken.seat)
    track = _columns(stage, box)[2]
    line = Box(track.x, box.y, max(2, stage.em // 9), box.h)
    return *sprites, Sprite(Panel(GOLD), line)


def _columns(stage: Stage, lane: Box) -> tuple[Box, Box, Box, Box]:
    em = stage.em
    badge, rest = lane.split_x(em * 1.3, em * 0.25)
    name, rest = rest.split_x(rest.w * 0.27 if lane.w > 17 * em else 0, em * 0.25)
    track, figure = rest.split_x(-min(em * 5.6, rest.w * 0.55), em * 0.25)
    return badge, name, track, figure


def _lane(
    stage: Stage, lane: Box, player: Player, hand: Hand | None, longest: int, winner: int
) -> Sprites:
    badge, name, track, figure = _columns(stage, lane)
    colour = MUTED if not hand else GOLD if player.seat == winner else WHITE
    sprites = [emblem(player.seat, badge.inset(0, 1), hand is not None)]
    if name.w:
        sprites += text.line(player.name, name, stage.em * 0.95, colour, text.LEFT)
    rail = track.place(track.w, max(1, stage.em // 14))
    if not hand:
        return (
            *sprites,
            Sprite(Panel(RULE), rail),
            *text.line("no slap", figure, stage.em * 0.75, MUTED, text.RIGHT),
        )
    share = hand.margin_us / longest
    mark = track.inset(2, 0).place(lane.h, lane.h, share)
    trail = Box(track.x, lane.y, mark.x + mark.w // 3 - track.x, lane.h)
    sprites += (
        Sprite(Panel(RULE), rail),
        Sprite(Panel(SEAT_COLOURS[player.seat]), trail.place(trail.w, max(2, lane.h // 7))),
        painted(symbols.hand, mark, player.seat),
    )
    if hand.handicap_us:
        sprites += _handicap(stage, track, mark, hand)
    if player.seat == winner:
        words = wording.duration(hand.reaction_us)
    else:
        words = (
            f"+{wording.duration(hand.margin_us)}"
            if hand.margin_us
            else "level"
            if hand.level
            else "first"
        )
    return *sprites, *text.line(words, figure, stage.em, colour, text.RIGHT)


def _handicap(stage: Stage, track: Box, mark: Box, hand: Hand) -> Sprites:
    """A tag on the longer free stretch of the track."""
    ahead = Box(track.x, track.y, mark.x - track.x, track.h)
    behind = Box(mark.right, track.y, track.right - mark.right, track.h)
    room, size = (
        max(ahead, behind, key=lambda box: box.w).inset(3, 1),
        text.nearest_size(stage.em * 0.65),
    )
    ms = hand.handicap_us // 1000
    for words in f"handicap {ms} ms", f"h'cap {ms}", f"h{ms}":
        if (w := text.width(words, size) + size // 2) <= room.w:
            tag = room.place(w, size * 1.35)
            return Sprite(Panel(RULE, size // 3), tag), *text.line(words, tag, size)
    return ()


def _title(taken: Taken) -> str:
    if taken.dead_heat:
        return DEAD_HEAT
    return f"{taken.pattern.title}!" if taken.pattern else CLAIMS.get(taken.claim, "Taken")


def _evidence(taken: Taken) -> tuple[tuple[Card, ...], tuple[int, ...]]:
    """The cards to show, and which of them make the pattern."""
    row, spots = taken.pile[-4:], taken.pattern.places if taken.pattern else ()
    if 0 in spots and len(taken.pile) > 4:
        row = taken.pile[0], *row
    return row, tuple(spot % len(row) for spot in spots)
