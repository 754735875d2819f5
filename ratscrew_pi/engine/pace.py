"""When play moves on: the next flip, or the end of a hold."""

from ratscrew_pi.engine.setup import Setup
from ratscrew_pi.engine.table import Table
from ratscrew_pi.engine.view import Countdown

STALL_MS = 5000
"""Under a time limit, a seat with a flip button is flipped for after this long."""
CALM_SHARED_CARD_MS = 2000


class Pace:
    def __init__(self, setup: Setup, table: Table) -> None:
        self._table = table
        self._rules = setup.rules
        self._self_flipping = setup.auto_flip | setup.computers
        self._since_us = 0
        """When the top card appeared or, with no pile, when the next may be led."""
        self._turn_since_us = 0
        self._asked = False

    def card_shown(self, at_us: int) -> None:
        self._since_us = at_us
        self.turn_moved(at_us)

    def pile_cleared(self, at_us: int) -> None:
        self._since_us = at_us + self._rules.collect_ms * 1000
        self.turn_moved(at_us)

    def turn_moved(self, at_us: int) -> None:
        self._turn_since_us, self._asked = at_us, False

    def ask(self, seat: int, at_us: int) -> None:
        """A flip button was pressed."""
        if at_us >= self._since_us and seat in self._may_ask():
            self._asked = True

    @property
    def due_us(self) -> int | None:
        """Perhaps in the past, which means now. None while play waits for a person."""
        rules, table = self._rules, self._table
        if table.held:
            return self._turn_since_us + rules.hold_ms * 1000
        if self._asked:
            return self._after(0)
        if table.turn in self._self_flipping:
            return self._after(rules.auto_flip_ms)
        return self._after(STALL_MS) if rules.time_limit_s and not rules.calm else None

    @property
    def countdown(self) -> Countdown | None:
        return self._counting_down() if self._table.held else None

    @property
    def carriers(self) -> tuple[int, ...]:
        return ()

    def _may_ask(self) -> tuple[int, ...]:
        return (self._table.turn,)

    def _card_ms(self) -> int:
        return self._rules.card_ms

    def _after(self, wait_ms: int) -> int:
        return self._since_us + max(wait_ms, self._card_ms() if self._table.pile else 0) * 1000

    def _counting_down(self) -> Countdown | None:
        due_us = self.due_us
        return None if due_us is None else Countdown(self._turn_since_us, due_us)


class CalmPace(Pace):
    """Stops after every card until a person carries on. Leading a pile goes as usual."""

    def __init__(self, setup: Setup, table: Table) -> None:
        super().__init__(setup, table)
        self._computers = setup.computers

    @property
    def due_us(self) -> int | None:
        if not self._waiting:
            return super().due_us
        if self._asked:
            return self._after(0)
        if self.carriers:
            return None
        # From the turn's start, since a penalty may pass it on long after the card appeared.
        return max(self._after(0), self._turn_since_us + self._rules.calm_wait_ms * 1000)

    @property
    def countdown(self) -> Countdown | None:
        if not self._waiting:
            return super().countdown
        return None if self.carriers else self._counting_down()

    @property
    def carriers(self) -> tuple[int, ...]:
        entitled = self._may_ask() if self._waiting else ()
        return tuple(seat for seat in entitled if seat not in self._self_flipping)

    @property
    def people(self) -> tuple[int, ...]:
        return tuple(seat for seat in self._table.seats_in if seat not in self._computers)

    @property
    def _waiting(self) -> bool:
        return bool(self._table.pile and self.people)

    def _may_ask(self) -> tuple[int, ...]:
        table = self._table
        anyone = self._waiting and (table.held or table.turn in self._computers)
        return self.people if anyone else super()._may_ask()

    def _card_ms(self) -> int:
        return max(super()._card_ms(), CALM_SHARED_CARD_MS if len(self.people) > 1 else 0)
