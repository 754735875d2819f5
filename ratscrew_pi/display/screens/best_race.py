"""The game's closest race, for the results. It is replayed every so often."""

from ratscrew_pi.display import text
from ratscrew_pi.display.box import Box
from ratscrew_pi.display.occasion import REPLAY_US, VERDICT_US
from ratscrew_pi.display.scenes import Player
from ratscrew_pi.display.screens import finish, slow_motion
from ratscrew_pi.display.screens.widgets import slab
from ratscrew_pi.display.sheet import Sheet
from ratscrew_pi.display.sprites import Sprites, Tween
from ratscrew_pi.display.theme import GOLD
from ratscrew_pi.engine.view import Countdown, Finish

_FIRST_US = 7_000_000
"""The standings come first."""
_EVERY_US = 13_000_000
_TURN_US = VERDICT_US + REPLAY_US + 2_000_000
_TURNS = 7
_OVER = Countdown(0, 0)


def its_turn(sheet: Sheet, since_us: int) -> Countdown | None:
    """When its replay runs, if it now has its turn for everyone's attention."""
    for turn in range(_TURNS):
        from_us = since_us + _FIRST_US + turn * _EVERY_US
        if sheet.before(from_us):
            return None
        if sheet.before(from_us + _TURN_US):
            return Countdown(from_us + VERDICT_US, from_us + VERDICT_US + REPLAY_US)
    return None


def headline(box: Box, size: float, race: Finish, players: tuple[Player, ...]) -> Sprites:
    name = next(player.name for player in players if player.seat == race.taken.seat)
    how = "dead heat" if race.taken.dead_heat else (*finish.margins(race)[-1:], "")[0]
    options = f"Closest race: {name}, {how}".rstrip(", "), f"Closest race: {how}", "Closest race"
    return text.line(text.first_that_fits(options, box.w, size * 0.7), box, size, GOLD)


def best_race(
    sheet: Sheet, race: Finish, players: tuple[Player, ...], when: Countdown | None, box: Box
) -> None:
    viewport, em = sheet.viewport, sheet.viewport.em
    head, rest = box.inset(viewport.gap).split_y(em * (1.2 if viewport.compact else 1.5))
    caption, lanes = rest.split_y(max(13, em * 1.2), max(1, em // 6))
    sheet.add([slab(viewport, box)], headline(head, em * 1.1, race, players))
    for layer in (
        *slow_motion.race(sheet, lanes, race, players, when),
        *slow_motion.caption(sheet, caption, race, when or _OVER),
    ):
        if isinstance(layer, Tween):
            sheet.animate([layer])
        else:
            sheet.add(layer)
