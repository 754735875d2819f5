"""A game in play."""

from ratscrew_pi.display import text, wording
from ratscrew_pi.display.art import scenery
from ratscrew_pi.display.box import Box
from ratscrew_pi.display.scenes import TableScene
from ratscrew_pi.display.screens import asides, motion, photo, status
from ratscrew_pi.display.screens.pile import GamePicture
from ratscrew_pi.display.screens.places import places
from ratscrew_pi.display.screens.plates import plate
from ratscrew_pi.display.screens.preload import preload
from ratscrew_pi.display.screens.widgets import figures, fuse, wings
from ratscrew_pi.display.sheet import Sheet
from ratscrew_pi.display.sprites import FRAME_US
from ratscrew_pi.display.theme import ALARM, WHITE
from ratscrew_pi.engine.view import Countdown

_LAST_SECONDS = 30


def table(sheet: Sheet, scene: TableScene, picture: GamePicture) -> None:
    _Table(sheet, scene, picture).lay_out()


class _Table:
    def __init__(self, sheet: Sheet, scene: TableScene, picture: GamePicture) -> None:
        self.picture = picture
        self.sheet, self.viewport = sheet, sheet.viewport
        self.scene, self.game = scene, scene.game
        self.players = {player.seat: player for player in scene.players}
        self.places = places(sheet.viewport, tuple(seat.seat for seat in scene.game.seats))

    def lay_out(self) -> None:
        sheet, game = self.sheet, self.game
        sheet.backdrop = scenery.felt
        sheet.preload = preload(
            self.places, self.scene.players, game.rules, game.claims, self.picture
        )
        sheet.add(self.places.mat)
        if self.places.asides:
            self._asides()
        if photo.is_up(self.scene):
            photo.photo_finish(sheet, self.scene, self.places)
        else:
            self._pile()
        for seat in game.seats:
            content = status.plate_for(game, seat, self.players[seat.seat], self._before)
            sheet.add(plate(self.viewport, self.places.plates[seat.seat], content))
        if game.countdown:
            self._countdown(game.countdown)
        if game.rules.time_limit_s:
            self._clock()

    def _before(self, game_us: int) -> bool:
        return self.sheet.before(self.scene.epoch_us + game_us)

    def _clearing(self, frames: int) -> bool:
        """Wiping a large photo finish is a frame's work, so what replaces it follows in steps."""
        game = self.game
        if not (game.finish and game.flight) or game.pile or self.scene.revealed:
            return False
        return not self.viewport.compact and self._before(game.flight.at_us + frames * FRAME_US)

    def _pile(self) -> None:
        sheet, game, epoch_us = self.sheet, self.game, self.scene.epoch_us
        plates, spread, flight = self.places.plates, self.places.spread, game.flight
        for wrong in status.wrong_slaps(game, self._before):
            start = plates[wrong.seat].place(*spread.loose.size)
            end = plates.get(wrong.penalty.paid_to, spread.beside)
            sheet.animate(motion.penalty(start, end, wrong.penalty.paid, epoch_us + wrong.at_us))
        pile = (*game.pile, flight.card) if flight and self.scene.revealed else game.pile
        if not self._clearing(3):
            sheet.add(*self.picture(spread, pile, game.under))
        if not self._clearing(2):
            sheet.add(*spread.quick_groups(pile))
        if (caption := self.places.caption) and not self._clearing(3):
            names = {seat: player.name for seat, player in self.players.items()}
            words = text.first_that_fits(status.captions(game, names, self._before), caption.w)
            line = caption.split_y(-self.viewport.gap)[0]
            sheet.add(text.line(words, line, self.viewport.em * 1.2) or [wings(line)])
        if flight and not self.scene.revealed:
            *_, last = spread.quick_groups((*pile, flight.card))
            sheet.soon += [each for look, box in reversed(last) for each in look.pictures(box)]
            sheet.animate(
                [motion.slide(plates[flight.seat], spread.loose, epoch_us + flight.at_us)]
            )
        elif game.dealt and not flight:
            from_us = epoch_us + game.dealt.at_us - (0 if game.dealt.again else motion.DEAL_US)
            sheet.animate(motion.deal(spread.loose, plates, game.dealt.leader, from_us))

    def _asides(self) -> None:
        viewport, game = self.viewport, self.game
        rules, patterns, log, race = self.places.asides
        self.sheet.add(
            asides.house_rules(viewport, rules, self.scene.title, game.rules),
            asides.patterns(viewport, patterns, game.rules),
            *asides.log(viewport, log, game.log),
        )
        aside = not (photo.is_up(self.scene) or self._clearing(4))
        if game.finish and game.finish.entries and aside:
            self.sheet.add(*asides.last_race(viewport, race, game.finish, self.scene.players))

    def _countdown(self, countdown: Countdown) -> None:
        viewport, epoch_us, depth = (
            self.viewport,
            self.scene.epoch_us,
            max(2, self.viewport.gap // 2),
        )
        if caption := self.places.caption:
            bar = caption.place(caption.w * 0.7, depth, down=1)
            self.sheet.animate([fuse(bar, countdown, epoch_us)])
            return
        for seat, box in self.places.plates.items():
            bar = Box(0, -depth - viewport.gap // 4, box.seen_from(seat - 1).w, depth)
            self.sheet.animate(
                [fuse(bar.inset(viewport.em, 0), countdown, epoch_us).turned(seat - 1, box)]
            )

    def _clock(self) -> None:
        sheet, limit_s, ended = self.sheet, self.game.rules.time_limit_s, self.game.ended
        if ended:
            left_s = max(0, limit_s - ended.at_us // 1_000_000)
        else:
            left_s = min(limit_s, sheet.seconds_until(self.scene.epoch_us + limit_s * 1_000_000))
        w = sheet.footer.h * 0.6 * len(wording.minutes(limit_s))
        rest, box = sheet.footer.split_x(-w, self.viewport.gap)
        # Where there is room, the hint stays in the middle.
        sheet.footer = (
            rest if self.viewport.compact else sheet.footer.inset(sheet.footer.w - rest.w, 0)
        )
        colour = ALARM if left_s <= _LAST_SECONDS else WHITE
        sheet.add(figures(wording.minutes(left_s), box, colour, text.RIGHT))
