"""What the cabinet adds to a preset until someone chooses otherwise."""

from dataclasses import replace

from ratscrew_pi.engine.rules import Rules

USUAL_TIME_LIMIT_S = 600
"""Without one, a game of four runs from twenty minutes to hours."""


def usual_rules(preset: Rules) -> Rules:
    time_limit_s = preset.time_limit_s or USUAL_TIME_LIMIT_S
    return replace(preset, time_limit_s=time_limit_s, no_guessing=True)
