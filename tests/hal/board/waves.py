"""What a piezo gives when it is slapped."""

import math
from dataclasses import dataclass

SHAPES = {
    "sine": lambda u: math.sin(math.pi / 2 * u),
    "ramp": lambda u: 1 - abs(1 - u),
    "S-curve": lambda u: math.sin(math.pi / 2 * u) ** 2,
}
"""The first lobe, which peaks at 1 and ends at 2."""


@dataclass(frozen=True)
class Wave:
    """One lobe while the hand pushes, then free ringing. `peak` is in signed ADC counts."""

    seat: int
    at_us: int
    peak: float
    rise_us: int = 500
    shape: str = "sine"
    ring: float = 0.0
    """The share of `peak` at which the ringing starts."""
    ring_hz: int = 500
    decay_us: int = 25_000

    def counts(self, at_us):
        since_us = at_us - self.at_us
        if since_us < 2 * self.rise_us:
            return self.peak * SHAPES[self.shape](max(0, since_us) / self.rise_us)
        since_us -= 2 * self.rise_us
        swing = math.sin(2 * math.pi * self.ring_hz * since_us / 1e6)
        return -self.peak * self.ring * swing * math.exp(-since_us / self.decay_us)
