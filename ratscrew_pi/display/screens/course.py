"""Where each hand of a race was, from the card's appearing to the moment that decided it."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache

from ratscrew_pi.display.occasion import goal_of
from ratscrew_pi.engine.ranking import Goal, RaceEntry
from ratscrew_pi.engine.view import Finish

_SHORTEST_US = 100_000
_GRAINS_A_GAP = 3


@dataclass(frozen=True, eq=False)
class Course:
    """It is magnified towards the line, so that both 0.001 ms and 400 ms can be seen on it."""

    behind_us: Mapping[int, int]
    """By seat, at the deciding moment. Where the last hand loses, the early ones are past it."""
    time_us: int | None
    """Of that moment, since the card appeared and with any handicap. None after a pause."""
    length_us: int
    grain_us: float

    def distance(self, seat: int, early_us: float = 0) -> float:
        """That long before the moment: 1 at the start, 0 on the line and -1 far past it."""
        if seat not in self.behind_us:
            return 1
        to_go_us = self.behind_us[seat] + early_us
        return math.copysign(min(1, self._magnified(abs(to_go_us))), to_go_us)

    def early_us(self, share: float) -> float:
        """The time that is left when the deciding hand has this share of its way still to go."""
        whole_us = self.length_us if self.time_us is None else self.time_us
        return self.grain_us * math.expm1(share * math.log1p(whole_us / self.grain_us))

    def _magnified(self, us: float) -> float:
        return math.log1p(us / self.grain_us) / math.log1p(self.length_us / self.grain_us)


@lru_cache(maxsize=8)
def course(finish: Finish) -> Course:
    if not finish.runners:
        return Course({}, None, _SHORTEST_US, 1)
    taken, mark = finish.taken, _on_the_line(finish)
    level = taken.lot if taken.dead_heat and mark.seat in taken.lot else ()
    behind_us = {
        entry.seat: 0 if entry.seat in level else entry.margin_us - mark.margin_us
        for entry in finish.runners
    }
    time_us = None if mark.after_pause else max(0, mark.reaction_us + mark.handicap_us)
    length_us = max(_SHORTEST_US, time_us or 0, *map(abs, behind_us.values()))
    nearest_us = min((us for us in behind_us.values() if us > 0), default=length_us // 30)
    return Course(behind_us, time_us, length_us, nearest_us / _GRAINS_A_GAP)


def _on_the_line(finish: Finish) -> RaceEntry:
    """The first hand or, where the last one loses, the last that was safe."""
    hands = sorted(finish.runners, key=lambda entry: entry.margin_us)
    if goal_of(finish) is not Goal.LAST:
        return hands[0]
    safe = [each for each in hands if each.seat != finish.taken.seat and each not in finish.late]
    return safe[-1] if safe else hands[0]
