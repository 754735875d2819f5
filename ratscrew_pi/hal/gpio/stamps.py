"""Turning gpiozero's ticks into host time, and knowing how far they can be trusted."""

from __future__ import annotations

from enum import Enum
from typing import TYPE_CHECKING

from ratscrew_pi.clock import Clock

if TYPE_CHECKING:
    from gpiozero import Factory

_ROUNDING_US = 1000


class Stamping(Enum):
    KERNEL = "by the kernel, in the interrupt"
    MOCK = "by gpiozero's mock pins"
    PYTHON = "in Python, because this pin factory has no kernel timestamps"
    FOREIGN_CLOCK = "in Python, because the kernel's timestamps are not on CLOCK_MONOTONIC"

    @property
    def exact(self) -> bool:
        return self in (Stamping.KERNEL, Stamping.MOCK)


# By name, since importing a factory loads its library.
_STAMPING = {"LGPIOFactory": Stamping.KERNEL, "MockFactory": Stamping.MOCK}


class Stamper:
    def __init__(self, factory: Factory, clock: Clock) -> None:
        names = [base.__name__ for base in type(factory).__mro__]
        self.stamping = next((_STAMPING[n] for n in names if n in _STAMPING), Stamping.PYTHON)
        self._opened_us = clock.now_us()

    def stamp(self, ticks: float, arrived_us: int) -> int:
        """gpiozero calls ticks opaque, so each is checked to be a time when it could have been."""
        if self.stamping.exact:
            if self._opened_us - _ROUNDING_US <= ticks * 1e6 <= arrived_us + _ROUNDING_US:
                return round(ticks * 1e6)
            self.stamping = Stamping.FOREIGN_CLOCK
        return arrived_us
