"""Who was first: ranking the good slaps at one card."""

from collections.abc import Mapping
from dataclasses import replace

from ratscrew_pi.engine.facts import Loss, RaceEntry
from ratscrew_pi.events import Press


def dead_heat_band_us(a: Press, b: Press) -> int:
    """Slaps closer than this cannot be told apart."""
    between_clocks = a.clock_uncertainty_us + b.clock_uncertainty_us if a.clock != b.clock else 0
    return a.uncertainty_us + b.uncertainty_us + between_clocks


class Race:
    def __init__(
        self, first: Press, shown_us: int, handicap_us: Mapping[int, int], window_us: int
    ) -> None:
        self._shown_us = shown_us
        self._handicap_us = handicap_us
        self._window_us = window_us
        self._slaps = {first.seat: first}
        self._opened_us = self._latest_us = self._settled_us = first.at_us
        self._together = False

    def enter(self, slap: Press) -> None:
        self._slaps.setdefault(slap.seat, slap)
        self._latest_us = slap.at_us

    @property
    def won_us(self) -> int:
        """The lowest timestamp plus handicap."""
        return max(self._opened_us, self._ranked_us(self._best))

    @property
    def closes_us(self) -> int:
        """When no later hand could still be level."""
        return self.won_us + max(self._window_us, 2 * self._best.uncertainty_us)

    @property
    def deadline_us(self) -> int:
        """Timers go before slaps, but a hand stamped with the very same time must get in."""
        return max(self.closes_us, self._latest_us + 1)

    def settle(self, at_us: int, *, together: bool) -> tuple[RaceEntry, ...]:
        """Earliest first. Among hands that count as `together`, speed decides nothing."""
        self._settled_us, self._together, best = at_us, together, self._best
        level = [s for s in self._slaps.values() if not together and self._is_level(s, best)]
        return tuple(
            self._hand(slap, level=len(level) > 1 and slap in level)
            for slap in sorted(self._slaps.values(), key=self._ranked_us)
        )

    def beaten(self, slap: Press) -> RaceEntry:
        """A hand that arrived after the verdict, which stands however early it struck."""
        hand = self._hand(slap)
        if slap.struck_us < self._settled_us:
            had_a_chance = self._together or self._is_level(slap, self._best)
            return replace(hand, loss=Loss.UNHEARD) if had_a_chance else hand
        return replace(hand, loss=Loss.RACE_OVER) if self._together or hand.margin_us <= 0 else hand

    def _hand(self, slap: Press, *, level: bool = False) -> RaceEntry:
        ranked_us = self._ranked_us(slap)
        return RaceEntry(
            slap.seat,
            reaction_us=slap.struck_us - self._shown_us,
            handicap_us=ranked_us - slap.struck_us,
            margin_us=ranked_us - self._ranked_us(self._best),
            level=level,
            straggler=slap.late_us > 0,
        )

    @property
    def _best(self) -> Press:
        # Among equal stamps, the vaguest sets the band, so that no seat's number does.
        return min(self._slaps.values(), key=lambda s: (self._ranked_us(s), -s.uncertainty_us))

    def _ranked_us(self, slap: Press) -> int:
        return slap.struck_us + self._handicap_us.get(slap.seat, 0)

    def _is_level(self, slap: Press, best: Press) -> bool:
        gap_us = self._ranked_us(slap) - self._ranked_us(best)
        return gap_us == 0 or gap_us < dead_heat_band_us(slap, best)
