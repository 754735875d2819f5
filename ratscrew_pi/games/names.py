"""What presets are called. An owner's preset keeps its name, even if a later game wants it."""

from collections.abc import Collection

from ratscrew_pi.engine.rules import Rules
from ratscrew_pi.games import GAMES, PRESETS

RESERVED = (
    *("classic", "five-slaps", "bicycle", "wikipedia", "slapjack", "slapjack-kids", "snap"),
    "beggar-my-neighbour",
)
"""These have never been free for house presets. No name may be added."""

_DISPLACED = "built-in:"
_TITLES = {name: title for plugin in GAMES for name, title in plugin.titles.items()}


def built_in_presets(house_names: Collection[str]) -> dict[str, Rules]:
    return {_DISPLACED * (name in house_names) + name: rules for name, rules in PRESETS.items()}


def is_built_in(name: str, presets: Collection[str]) -> bool:
    return name.startswith(_DISPLACED) or (name in PRESETS and _DISPLACED + name not in presets)


def title_of(preset: str) -> str:
    if preset.startswith(_DISPLACED):
        return f"{title_of(preset.removeprefix(_DISPLACED))} (built in)"
    return _TITLES.get(preset) or preset.replace("-", " ").title()
