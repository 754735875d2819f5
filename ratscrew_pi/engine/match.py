"""A game with its computer players, its record and its score, as the cabinet runs one."""

from collections import deque
from typing import Any

from ratscrew_pi.engine.cards import format_cards
from ratscrew_pi.engine.computer import MOVEMENT_US, Computer
from ratscrew_pi.engine.facts import Dealt, Fact, Landed, Ruling, Taken, Verdict, WentOut
from ratscrew_pi.engine.game import Game
from ratscrew_pi.engine.randomness import RecordedRandomness
from ratscrew_pi.engine.score import Score
from ratscrew_pi.engine.setup import Input, Record, Setup
from ratscrew_pi.engine.view import GameView, SeatView
from ratscrew_pi.events import Press, in_order

LOG_LENGTH = 8


class Match:
    def __init__(self, setup: Setup, *, repeating: Record | None = None) -> None:
        """When `repeating` a live game, its computers' slaps are among the inputs."""
        earlier = repeating or Record(setup)
        self.setup = setup
        self._randomness = RecordedRandomness(setup.seed, earlier.shuffles, earlier.lots)
        self.game = Game(setup, self._randomness, self._note)
        self.score = Score(self.game.table, setup.computers)
        self._computers = [] if repeating and setup.live else self._seat_computers()
        self._intents: list[Press] = []
        self._inputs: list[Input] = []
        self._facts: list[Fact] = []
        self._log: deque[Fact] = deque(maxlen=LOG_LENGTH)
        self._verdicts: dict[int, Verdict] = {}
        self._dealt: Dealt | None = None
        self.game.start()

    @classmethod
    def resumed(cls, record: Record) -> "Match":
        """The game as it stood at the end of `record`, ready to go on."""
        match = cls(record.setup, repeating=record)
        for event in sorted(record.inputs, key=in_order):
            match.play(event)
        match.advance(record.until_us)
        match.take_facts()
        match._computers = match._seat_computers()
        return match

    @property
    def deadline_us(self) -> int | None:
        deadline_us = self.game.deadline_us
        if not self._intents:
            return deadline_us
        # Just after, since a person's press with the same stamp may have to go first.
        slap_us = self._intents[0].at_us + 1
        return slap_us if deadline_us is None else min(deadline_us, slap_us)

    def advance(self, to_us: int) -> None:
        self._run_until((to_us,))

    def stop(self, at_us: int) -> None:
        self.advance(at_us)
        self.game.stop(at_us)

    def play(self, event: Input) -> None:
        """Inputs must come in order. Those of empty seats are ignored."""
        if not isinstance(event, Press) or event.seat in self.setup.hands:
            self._run_until(in_order(event))
            self._record_and_play(event)

    def take_facts(self) -> list[Fact]:
        """What has happened since the last call."""
        facts, self._facts = self._facts, []
        return facts

    def record(self) -> Record:
        randomness = self._randomness
        until_us = max(self.game.now_us, self._inputs[-1].at_us if self._inputs else 0)
        return Record(
            self.setup, self._inputs[:], until_us, randomness.shuffles[:], randomness.lots[:]
        )

    def view(self) -> GameView:
        game, table = self.game, self.game.table
        playing = not game.ended
        return GameView(
            rules=table.rules,
            seats=tuple(map(self._seat_view, table.hands)),
            pile=tuple(table.pile),
            under=len(table.under),
            turn=table.turn if playing else 0,
            flight=game.flight,
            challenger=table.challenger,
            chances=table.chances,
            held=playing and table.held,
            due_to=table.due_to,
            countdown=game.pace.countdown if playing and not game.flight else None,
            carriers=game.pace.carriers if playing and not game.flight else (),
            dealt=self._dealt,
            taken=game.taken,
            log=tuple(self._log),
            ended=game.ended,
        )

    def result(self) -> dict[str, Any]:
        """The position, in the terms of a game file's `[expect]`."""
        table, ended = self.game.table, self.game.ended
        return {
            "hands": [format_cards(hand) for hand in table.hands.values()],
            "pile": format_cards(table.pile),
            "under": format_cards(table.under),
            "turn": 0 if ended else table.turn,
            "out": [seat for seat in table.hands if seat not in table.seats_in],
            "winners": list(ended.winners) if ended else [],
            "flips": table.flips,
            "piles": [tally.piles for tally in self.score.tallies.values()],
        }

    def _seat_computers(self) -> list[Computer]:
        setup = self.setup
        racers = () if setup.rules.calm or not setup.rules.slaps else sorted(setup.computers)
        return [Computer(seat, setup.speed, setup.seed) for seat in racers]

    def _run_until(self, limit: tuple[int, ...]) -> None:
        """Play the timers and computers' slaps that sort before `limit`, a key of `in_order`."""
        while True:
            timer_us, intents = self.game.deadline_us, self._intents
            slap = intents[0] if intents and in_order(intents[0]) < limit else None
            # One timer at a time, since the card that it shows may tempt a computer.
            if timer_us is not None and timer_us <= (slap.at_us if slap else limit[0]):
                self.game.advance(timer_us)
            elif slap:
                self._record_and_play(intents.pop(0))
            else:
                return self.game.advance(limit[0])

    def _record_and_play(self, event: Input) -> None:
        self._inputs.append(event)
        self.game.play(event)

    def _note(self, fact: Fact) -> None:
        self._facts.append(fact)
        self.score.note(fact)
        if isinstance(fact, Taken | Verdict) and (taken := self.game.taken):
            # A beaten hand has perhaps just joined the latest photo finish.
            self.score.note_finish(taken)
            for i, old in enumerate(list(self._log)):
                if isinstance(old, Taken) and old.pile is taken.pile:
                    self._log[i] = taken
        if _is_newsworthy(fact):
            self._log.append(fact)
        match fact:
            case Dealt():
                self._dealt = fact
            case Landed():
                self._dealt = None
                self._show_computers(fact.at_us)
            case Verdict(ruling=ruling) if ruling not in (Ruling.LOCKED_OUT, Ruling.DOUBTFUL):
                self._verdicts[fact.seat] = fact

    def _show_computers(self, shown_us: int) -> None:
        game = self.game
        committed_us = shown_us + MOVEMENT_US if len(game.table.pile) > 1 else shown_us
        intents = [slap for slap in self._intents if slap.at_us < committed_us]
        for computer in self._computers:
            slap = computer.react(shown_us, game.table.pattern)
            if slap and not game.arbiter.bar(computer.seat):
                intents.append(slap)
        self._intents = sorted(intents, key=in_order)

    def _seat_view(self, seat: int) -> SeatView:
        game, table = self.game, self.game.table
        in_flight = game.flight is not None and game.flight.seat == seat
        return SeatView(
            seat,
            cards=len(table.hands[seat]) - in_flight,
            out=seat not in table.seats_in,
            benched=game.arbiter.is_benched(seat),
            strikes=table.strikes[seat],
            verdict=self._verdicts.get(seat),
        )


def _is_newsworthy(fact: Fact) -> bool:
    match fact:
        case Taken() | WentOut() | Dealt(again=True) | Verdict(ruling=Ruling.WRONG):
            return True
    return False
