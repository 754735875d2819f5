"""The cabinet's inputs, once they are open."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from ratscrew_pi.events import Source
from ratscrew_pi.hal.feedback import Absent, Lamps

RACE_WINDOW_US = 2_000
"""Wider than the dead-heat band of any two pads on one clock."""


class Pad(NamedTuple):
    """What a person at one seat has to play with."""

    has_flip_button: bool = False
    slap_key: str = ""
    """Empty unless the seat is played from the keyboard."""
    flip_key: str = ""


@dataclass(frozen=True)
class Inputs:
    sources: Sequence[Source] = ()
    pads: Mapping[int, Pad] = field(default_factory=dict)
    """By seat."""
    lamps: Lamps = field(default_factory=Absent)
    race_window_us: int = RACE_WINDOW_US
    """The widest dead-heat band of any two of the pads."""
