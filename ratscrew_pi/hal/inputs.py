"""The cabinet's inputs, once they are open."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from ratscrew_pi.events import Source
from ratscrew_pi.hal.feedback import Absent, Lamps

RACE_WINDOW_US = 2_000
"""The shortest race window. Longer ones are multiples of it."""


class Pad(NamedTuple):
    """What a person at one seat has to play with."""

    has_flip_button: bool = False
    slap_key: str = ""
    """Empty unless the seat is played from the keyboard."""
    flip_key: str = ""


@dataclass(eq=False)
class Inputs:
    """The pads and the race window change as devices come and go, so read them afresh."""

    sources: Sequence[Source] = ()
    pads: Mapping[int, Pad] = field(default_factory=dict)
    """By seat."""
    lamps: Lamps = field(default_factory=Absent)
    race_window_us: int = RACE_WINDOW_US
    """The widest dead-heat band of any two of the pads."""
