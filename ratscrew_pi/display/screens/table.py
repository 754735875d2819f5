"""A game in play."""

from ratscrew_pi.display import text, wording
from ratscrew_pi.display.art import scenery
from ratscrew_pi.display.box import Box
from ratscrew_pi.display.scenes import TableScene
from ratscrew_pi.display.screens import asides, finish, motion, status
from ratscrew_pi.display.screens.kit import kit
from ratscrew_pi.display.screens.pile import Fan, Pile, pile_sprites, spread
from ratscrew_pi.display.screens.plates import plate
from ratscrew_pi.display.screens.seating import seating, turns_to
from ratscrew_pi.display.screens.widgets import figures, fuse
from ratscrew_pi.display.sheet import Sheet
from ratscrew_pi.display.sprites import turn
from ratscrew_pi.display.theme import ALARM, WHITE
from ratscrew_pi.engine.facts import Taken

_LOG_LINES = 5


def table(sheet: Sheet, scene: TableScene) -> None:
    sheet.backdrop = scenery.felt
    _Table(sheet, scene).lay_out()


class _Table:
    def __init__(self, sheet: Sheet, scene: TableScene) -> None:
        self.sheet, self.stage = sheet, sheet.stage
        self.scene, self.game = scene, scene.game
        self.players = {player.seat: player for player in scene.players}
        seats = tuple(seat.seat for seat in scene.game.seats)
        self.seating = seating(self.stage, seats)
        self.plates = {seat: self.seating.plate(seat) for seat in seats}
        self.spread = spread(self.stage, self.seating.centre, seats)
        self.finish = finish.parts(self.stage, self.seating.centre.seen_from(0), len(seats))

    def lay_out(self) -> None:
        game = self.game
        between_piles = not (game.pile or game.flight or game.dealt)
        photo = game.taken if between_piles else None
        self.sheet.kit = kit(
            self.stage, self.seating, self.spread, self.finish, game.rules, tuple(self.plates)
        )
        self._asides(photo)
        if photo:
            self._photo_finish(photo)
        else:
            self._pile()
        for seat in game.seats:
            content = status.plate_for(game, seat, self.players[seat.seat], self._before)
            self.sheet.add(plate(self.stage, self.plates[seat.seat], content))
        self._countdown()
        if game.rules.time_limit_s:
            self._clock()

    def _before(self, game_us: int) -> bool:
        return self.sheet.before(self.scene.epoch_us + game_us)

    def _pile(self) -> None:
        game, epoch_us, loose = self.game, self.scene.epoch_us, self.spread.loose_card
        for wrong in status.wrong_slaps(game, self._before):
            to = self.plates.get(wrong.paid_to, self.spread.bottom)
            self.sheet.add(
                motion.penalty(
                    self.plates[wrong.seat], to, loose, wrong.paid, epoch_us + wrong.at_us
                )
            )
        pile = (*game.pile, game.flight.card) if game.flight and self.scene.revealed else game.pile
        self.sheet.add(pile_sprites(self.spread, Pile.of(pile, game.under)))
        if isinstance(self.spread, Fan):
            names = {seat: player.name for seat, player in self.players.items()}
            words = self.spread.caption.split_y(-self.stage.gap)[0]
            self.sheet.add(
                text.line(status.caption(game, names, self._before), words, self.stage.em * 1.15)
            )
        if game.flight and not self.scene.revealed:
            self.sheet.add(
                [motion.slide(self.plates[game.flight.seat], loose, epoch_us + game.flight.at_us)]
            )
        elif game.dealt and not game.flight:
            from_us = epoch_us + game.dealt.at_us - (0 if game.dealt.again else motion.DEAL_US)
            self.sheet.add(motion.deal(loose, self.plates, game.dealt.leader, from_us))

    def _photo_finish(self, taken: Taken) -> None:
        centre, at_us = self.seating.centre, self.scene.epoch_us + taken.at_us
        turns = turns_to(self._reader(taken), self.stage)
        pile = self.finish.cards.turned(turns, centre).place(*self.spread.loose_card.size)
        within_us = self.game.rules.collect_ms * 1000
        self.sheet.add(motion.collect(pile, self.plates[taken.seat], taken.count, at_us, within_us))
        self.sheet.add(
            turn(
                finish.photo_finish(self.stage, self.finish, taken, self.scene.players),
                turns,
                centre,
            )
        )
        if taken.pattern and self.finish.stamp.w:
            self.sheet.add(
                turn(
                    motion.stamp(finish.stamp_box(self.finish, taken), taken.seat, at_us),
                    turns,
                    centre,
                )
            )

    def _reader(self, taken: Taken) -> int:
        """The seat that a flat photo finish faces: its winner's, unless nobody sits there."""
        people = [seat for seat, player in self.players.items() if not player.computer]
        return taken.seat if taken.seat in people else min(people, default=1)

    def _asides(self, photo: Taken | None) -> None:
        stage, game, title = self.stage, self.game, self.scene.title
        match self.seating.asides:
            case rules, log:
                self.sheet.add(
                    asides.all_rules(stage, rules, title, game.rules),
                    asides.log(stage, log, game.log, 9),
                )
            case rules, patterns, log, race:
                self.sheet.add(
                    asides.game(stage, rules, title, game.rules),
                    asides.patterns(stage, patterns, game.rules),
                    asides.log(stage, log, game.log, _LOG_LINES),
                )
                if game.taken and game.taken.hands and not photo:
                    self.sheet.add(asides.last_race(stage, race, game.taken, self.scene.players))

    def _countdown(self) -> None:
        countdown, depth = self.game.countdown, max(2, self.stage.gap // 2)
        if not countdown:
            return
        if isinstance(self.spread, Fan):
            bar = self.spread.caption.place(self.spread.mat.w * 0.8, depth, down=1)
            self.sheet.add([fuse(bar, countdown, self.scene.epoch_us)])
            return
        for seat, box in self.plates.items():
            here = box.seen_from(seat - 1)
            bar = Box(0, -depth - self.stage.gap // 4, here.w, depth).inset(self.stage.em, 0)
            self.sheet.add([fuse(bar, countdown, self.scene.epoch_us).turned(seat - 1, box)])

    def _clock(self) -> None:
        limit_s, ended = self.game.rules.time_limit_s, self.game.ended
        if ended:
            left_s = max(0, limit_s - ended.at_us // 1_000_000)
        else:
            left_s = min(
                limit_s, self.sheet.seconds_until(self.scene.epoch_us + limit_s * 1_000_000)
            )
        footer = self.sheet.footer
        self.sheet.footer, box = footer.split_x(
            -footer.h * 0.62 * len(wording.minutes(limit_s)), self.stage.gap
        )
        self.sheet.add(
            figures(wording.minutes(left_s), box, ALARM if left_s <= 30 else WHITE, text.RIGHT)
        )
