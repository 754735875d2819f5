"""What the cabinet adds to a preset until someone chooses otherwise."""

from dataclasses import replace

from ratscrew_pi.engine.rules import Rules
from ratscrew_pi.games import PRESETS, nearest_preset

USUAL_TIME_LIMIT_S = 180
"""Without one, a game of four runs from twenty minutes to hours."""


def usual_rules(preset: Rules) -> Rules:
    """A house preset keeps its time limit, and its own word on running out of cards."""
    base = PRESETS[nearest_preset(preset)]
    house_limit_s = 0 if preset == base else preset.time_limit_s
    return replace(
        preset,
        time_limit_s=house_limit_s or USUAL_TIME_LIMIT_S,
        no_guessing=True,
        way_back=preset.way_back or preset.runs_out_like(base),
        play_on=False,
        drop_in=True,
    )
