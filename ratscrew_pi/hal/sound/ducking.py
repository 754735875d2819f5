"""A sound alone has the speaker's whole range. Sounds together are turned down, so none clips."""

from array import array
from dataclasses import dataclass
from functools import cache
from itertools import zip_longest

from ratscrew_pi.hal.sound.synth import PEAK, RATE

_WINDOW_S = 0.05


@cache
def envelope(samples: bytes) -> list[float]:
    """The peak of each window, as a share of full scale."""
    wave, size = array("h", samples), round(RATE * _WINDOW_S)
    windows = (wave[i : i + size] for i in range(0, len(wave), size))
    return [max(max(window), -min(window)) / PEAK for window in windows]


@dataclass
class Playing:
    envelope: list[float]
    volume: float
    began_s: float

    def ahead(self, now_s: float) -> list[float]:
        """Its peaks from now on. The device may be a window early or late."""
        now = int((now_s - self.began_s) / _WINDOW_S)
        windows = range(now, len(self.envelope) + 1)
        return [self.volume * max(self.envelope[max(0, i - 1) : i + 3], default=0) for i in windows]

    def cut_short(self, at_s: float) -> None:
        self.envelope = self.envelope[: int((at_s - self.began_s) / _WINDOW_S) + 1]


def gain(sounds: list[Playing], now_s: float) -> float:
    """For all of them, such that their sum never passes full scale."""
    windows = zip_longest(*(sound.ahead(now_s) for sound in sounds), fillvalue=0.0)
    return 1 / max([1.0, *map(sum, windows)])
