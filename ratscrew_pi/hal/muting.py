"""Muting a pad that chatters or sticks, and naming it. Every limit is beyond what hands do."""

import math
from collections import deque
from dataclasses import dataclass

from ratscrew_pi.events import Recovered, Trouble

STUCK_US = 10_000_000
"""Held down for this long."""
RECOVERY_US = 1_000_000
"""Released and still for this long."""

# Two hands drum at up to about fifteen beats a second.
_FLURRY_HITS, _FLURRY_US = 40, 2_000_000

_STUCK = "is stuck down, so it is muted. Free it, or {or_else}."
_SPIKY = "is picking up spikes, so it is muted. Fit the filter in the build guide."
_CHATTERING = "is chattering, so it is muted. Check for a loose wire or something shaking it."


@dataclass
class _Unrest:
    """A spell of activity that never pauses for `pause_us`. It may last `limit_us`."""

    pause_us: int
    limit_us: int
    began_us: float = -math.inf
    latest_us: float = -math.inf

    def too_long(self, at_us: int) -> bool:
        if at_us - self.latest_us >= self.pause_us:
            self.began_us = at_us
        self.latest_us = at_us
        return at_us - self.began_us >= self.limit_us


class Muter:
    """Watches one input, whatever it is wired to. `name` is as in "Ada's pad (GPIO5)".

    `or_else` is what to do about one that seems stuck but is free.
    """

    def __init__(self, key: str, name: str, or_else: str = "check its wiring and polarity") -> None:
        self._stuck = _STUCK.format(or_else=or_else)
        self._key = key
        self._name = name
        self._fault: str | None = None
        self._news: list[Trouble | Recovered] = []
        self._held = False
        self._active_us = 0
        self._hits: deque[int] = deque(maxlen=_FLURRY_HITS)
        self._unrests = (_Unrest(25_000, 5_000_000), _Unrest(300_000, 60_000_000))
        self._spikes = _Unrest(25_000, 5_000_000)

    @property
    def muted(self) -> bool:
        return self._fault is not None

    @property
    def due_us(self) -> int | None:
        """When `poll` will have news if the input does nothing more."""
        if self._held:
            return None if self._fault == self._stuck else self._active_us + STUCK_US
        return self._active_us + RECOVERY_US if self._fault else None

    def admit(self, at_us: int, *, hit: bool = True, held: bool = False) -> bool:
        """Whether this is a hit that counts.

        Report bounces and releases too, with `hit=False`. `held` says that the input is now down.
        """
        self._advance(at_us)
        self._active_us, self._held = at_us, held
        restless = [unrest.too_long(at_us) for unrest in self._unrests]
        if any(restless) or (hit and self._flurry(at_us)):
            self._become(at_us, _CHATTERING)
        return hit and not self.muted

    def spike(self, at_us: int) -> None:
        """Report one that was ignored. A stream of them would give presses a head start."""
        self._advance(at_us)
        if self._spikes.too_long(at_us) and not self._held:
            self._active_us = at_us
            self._become(at_us, _SPIKY)

    def poll(self, now_us: int) -> list[Trouble | Recovered]:
        self._advance(now_us)
        news, self._news = self._news, []
        return news

    def _flurry(self, at_us: int) -> bool:
        self._hits.append(at_us)
        return len(self._hits) == _FLURRY_HITS and at_us - self._hits[0] < _FLURRY_US

    def _advance(self, now_us: int) -> None:
        if (due_us := self.due_us) is not None and due_us <= now_us:
            self._become(due_us, self._stuck if self._held else None)

    def _become(self, at_us: int, fault: str | None) -> None:
        if fault != self._fault:
            self._fault = fault
            self._news.append(
                Trouble(at_us, self._key, f"{self._name} {fault}")
                if fault
                else Recovered(at_us, self._key)
            )
