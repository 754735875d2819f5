"""The middle of the table once a pile is taken, until the next card."""

from collections.abc import Iterator

from ratscrew_pi.display import text
from ratscrew_pi.display.scenes import Player, TableScene
from ratscrew_pi.display.screens import finish, motion
from ratscrew_pi.display.screens.places import Places
from ratscrew_pi.display.screens.plate_layout import first_person, turns_to
from ratscrew_pi.display.screens.timeline import timeline
from ratscrew_pi.display.screens.widgets import slab
from ratscrew_pi.display.sheet import Sheet
from ratscrew_pi.display.sprites import Sprite, Sprites, turn
from ratscrew_pi.display.theme import RULE
from ratscrew_pi.engine.facts import Claim, Taken
from ratscrew_pi.engine.ranking import RaceEntry
from ratscrew_pi.engine.rules import Rules
from ratscrew_pi.engine.view import Finish


def is_up(scene: TableScene) -> bool:
    game = scene.game
    return bool(game.finish) and not (game.pile or game.flight or game.dealt)


def photo_finish(sheet: Sheet, scene: TableScene, places: Places) -> None:
    photo, players = scene.game.finish, {player.seat: player for player in scene.players}
    assert photo
    taken, raced = photo.taken, bool(photo.entries)
    viewport, centre = sheet.viewport, places.centre
    # A flat one faces its taker, unless nobody sits there.
    reader = first_person(scene.players) if players[taken.seat].computer else taken.seat
    turns, at_us = turns_to(reader, viewport), scene.epoch_us + taken.at_us
    where = finish.parts(viewport, centre.seen_from(0), len(players), raced)
    pile = where.cards.turned(turns, centre).place(*places.spread.loose.size)
    hand, within_us = places.plates[taken.seat], scene.game.rules.collect_ms * 1000
    sheet.animate(motion.collect(pile, hand, taken.count, at_us, within_us))
    spots = taken.pattern.places if taken.pattern else ()
    groups = [
        text.heading(finish.title(taken), where.heading),
        finish.evidence(viewport, where.cards, taken.pile, spots),
        finish.sentence(viewport, where.sentence, taken, players[taken.seat].name),
    ]
    if raced:
        groups.append((slab(viewport, where.timeline, edge=RULE),))
        groups += timeline(viewport, where.lanes, photo, scene.players)
    sheet.add(*(turn(group, turns, centre) for group in groups))
    if where.stamp.w:
        box, slapped = finish.stamp_box(where, taken.pile), raced and taken.claim.prize
        stamp = motion.stamp(box, taken.seat, slapped, at_us)
        sheet.animate(tween.turned(turns, centre) for tween in stamp)


def preloaded(
    places: Places, players: tuple[Player, ...], rules: Rules, claims: tuple[Claim, ...]
) -> Iterator[Sprites]:
    viewport = places.viewport
    photo = finish.parts(viewport, places.centre.seen_from(0), len(players))
    for card in rules.deck():
        yield finish.evidence(viewport, photo.cards, (card, card), (-1,))
    for title in *map(finish.shout, rules.patterns), *(claim.title for claim in claims):
        yield text.heading(title, photo.heading)
    everyone = tuple(RaceEntry(player.seat, 0, 0, 0) for player in players)
    for seat in places.plates:
        taken = Taken(0, seat, Claim(""), (), 0)
        for each in Finish(taken, everyone), Finish(taken):
            yield from timeline(viewport, photo.lanes, each, players)
        for slapped in (True, False) if photo.stamp.w else ():
            yield tuple(Sprite(t.look, t.end) for t in motion.stamp(photo.stamp, seat, slapped, 0))
