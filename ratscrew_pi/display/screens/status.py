"""What the table has to say: to each seat on its plate, and to everyone under the pile."""

from collections.abc import Callable

from ratscrew_pi.display import wording
from ratscrew_pi.display.scenes import Player
from ratscrew_pi.display.screens.plates import Plate, Status, Tone, notes_on
from ratscrew_pi.engine.facts import Ruling, Taken, Verdict
from ratscrew_pi.engine.view import GameView, SeatView

VERDICT_US = 2_500_000
RACE_US = 5_000_000

Before = Callable[[int], bool]
"""Whether a game time is still to come."""

_HEADLINES = {
    Ruling.GOOD: "Slapped!",
    Ruling.TOO_LATE: "Too late",
    Ruling.BEATEN: "Too late",
    Ruling.BENCHED: "Benched",
    Ruling.OUT: "Out",
}


def plate_for(game: GameView, seat: SeatView, player: Player, before: Before) -> Plate:
    notes = notes_on(player) + ("computer",) * player.computer
    if seat.strikes:
        notes = _strikes(game, seat), *notes
    status = _news(game, seat, before) or _standing(game, seat, player)
    return Plate(seat.seat, player.name, status, seat.cards, notes)


def captions(game: GameView, names: wording.Names, before: Before) -> tuple[str, ...]:
    """The fullest comes first."""
    if wrong := wrong_slaps(game, before):
        why = wording.reason(wrong[-1])
        return f"{names[wrong[-1].seat]} slapped wrongly: {why}", f"Wrong slap: {why}"
    if game.ended:
        return wording.describe(game.ended, names), "Game over"
    if game.dealt:
        return (f"{'Dealt again: ' * game.dealt.again}{names[game.dealt.leader]} leads", "Dealing")
    if game.held and game.due_to:
        return f"The pile is due to {names[game.due_to]}", "The pile is due"
    if game.held:
        return ("No cards left: a fresh deal",)
    if game.challenger and game.turn:
        chances = wording.plural(game.chances, "chance")
        return (
            f"{names[game.turn]} has {chances} for a J, Q, K or A",
            f"{chances} for a J, Q, K or A",
        )
    return ("Slap it, or carry on" if game.rules.calm and game.pile else "",)


def wrong_slaps(game: GameView, before: Before) -> list[Verdict]:
    """The recent ones. They come from the log, as drumming on a pad replaces a seat's verdict."""
    since_us = game.taken.at_us if game.taken else -1
    wrong = (fact for fact in game.log if isinstance(fact, Verdict) and fact.at_us > since_us)
    return [
        each for each in wrong if each.ruling is Ruling.WRONG and before(each.at_us + VERDICT_US)
    ]


def _news(game: GameView, seat: SeatView, before: Before) -> Status | None:
    for wrong in reversed(wrong_slaps(game, before)):
        if wrong.seat == seat.seat:
            price = " Strike" if wrong.strike else f" \u2212{wrong.paid}" * bool(wrong.paid)
            return Status(f"Wrong!{price}", wording.reason(wrong), Tone.WRONG)
    taken, verdict = game.taken, seat.verdict
    if taken and (result := _result(taken, seat.seat)):
        # A prompt to flip may interrupt the result, once flips are being accepted again.
        prompted = seat.seat == game.turn or seat.seat in game.carriers
        if before(taken.at_us + (game.rules.collect_ms * 1000 if prompted else RACE_US)):
            return result if not game.pile else result._replace(tone=Tone.PLAIN)
        if verdict and verdict.at_us < taken.at_us + game.rules.collect_ms * 1000:
            return None
    if not verdict or verdict.ruling is Ruling.WRONG or not before(verdict.at_us + VERDICT_US // 2):
        return None
    headline = _HEADLINES.get(verdict.ruling, "Ignored")
    return Status(headline, wording.reason(verdict), _standing_tone(game, seat))


def _result(taken: Taken, seat: int) -> Status | None:
    hand = next((hand for hand in taken.hands if hand.seat == seat), None)
    if seat == taken.seat:
        how = f"in {wording.duration(hand.reaction_us)}" if hand else ""
        detail = "dead heat, by lot" if taken.dead_heat else how
        return Status(f"Won {taken.count}!", detail, Tone.LIT)
    if not hand:
        return None
    if hand.level:
        return Status("Dead heat", "lost by lot")
    if hand is taken.hands[0]:
        return Status("First", "but had more cards")
    return Status("Beaten", f"by {wording.duration(hand.margin_us)}")


def _standing(game: GameView, seat: SeatView, player: Player) -> Status:
    return Status(_prompt(game, seat, player), tone=_standing_tone(game, seat))


def _standing_tone(game: GameView, seat: SeatView) -> Tone:
    if seat.seat in (game.ended.winners if game.ended else (game.turn, game.due_to)):
        return Tone.LIT
    return Tone.DIM if seat.out else Tone.PLAIN


def _prompt(game: GameView, seat: SeatView, player: Player) -> str:
    key = f" [{player.flip_key}]" if player.flip_key else ""
    answering = wording.plural(game.chances, "chance") if game.challenger else ""
    if game.ended:
        return "Winner!" if seat.seat in game.ended.winners else ""
    if seat.seat == game.turn and answering:
        return f"{answering}{key}"
    if seat.seat in game.carriers and game.pile:
        return f"Carry on{key}" if key else "Flip to carry on"
    if seat.seat == game.turn:
        return (
            f"Flip!{key}"
            if player.has_flip_button
            else "Playing"
            if player.computer
            else "Your turn"
        )
    for applies, words in (
        (seat.out, "Out"),
        (seat.benched, "Benched"),
        (seat.seat == game.due_to, "Pile is due"),
        (seat.seat == game.challenger, "Challenging"),
        (not seat.cards and bool(game.rules.slaps), "Slap back in"),
    ):
        if applies:
            return words
    return ""


def _strikes(game: GameView, seat: SeatView) -> str:
    allowed = game.rules.strikes
    return (
        f"strike {seat.strikes} of {allowed}" if allowed else wording.plural(seat.strikes, "strike")
    )
