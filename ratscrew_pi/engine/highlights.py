"""What is worth a second look or a cheer: close races, streaks and comebacks."""

from dataclasses import replace

from ratscrew_pi.engine.facts import Taken
from ratscrew_pi.engine.view import Finish, Highlights

_UNDERDOG = 5
"""With no more cards than this, a seat looks beaten."""


def with_pile(before: Highlights, last: Finish | None, taken: Taken, cards: int) -> Highlights:
    """`last` was the pile before, and the taker now holds `cards`."""
    won = taken.claim.prize
    again = last and last.taken.seat == taken.seat
    return replace(
        with_race(before, last),
        streak=(before.streak if again else 0) + 1 if won else 0,
        comeback=won and cards - taken.count <= _UNDERDOG < cards,
    )


def with_race(before: Highlights, finish: Finish | None) -> Highlights:
    if finish is None or len(finish.runners) < 2:
        return before
    races = (race for race in (before.closest_race, finish) if race and race.gap_us is not None)
    closest = min(races, key=lambda race: race.gap_us or 0, default=None)
    return replace(before, last_race=finish, closest_race=closest)
