"""What a family chooses in the menus."""

import logging
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from ratscrew_pi.engine.computer import SPEEDS
from ratscrew_pi.engine.rules import Rules, choose, whole_number
from ratscrew_pi.engine.setup import DEFAULT_SPEED
from ratscrew_pi.errors import UserError
from ratscrew_pi.hardware import SEATS

log = logging.getLogger(__name__)

USUAL_TIME_LIMIT_S = 600
"""Without one, a game of four runs from twenty minutes to hours."""
LOUDEST = 5


@dataclass(frozen=True)
class Settings:
    preset: str = "classic"
    options: Mapping[str, Any] = field(default_factory=dict)
    """Changes to the preset's rules."""
    computers: int = 0
    """More are added if a game would otherwise have one player."""
    speed: str = DEFAULT_SPEED
    handicap_ms: tuple[int, ...] = (0,) * len(SEATS)
    volume: int = 3
    four_colour: bool = False
    scan_ms: int = 1400
    """How long a menu's cursor rests on each item."""

    def preset_in(self, presets: Mapping[str, Rules]) -> str:
        """A house preset may have left the config since it was chosen."""
        return self.preset if self.preset in presets else Settings.preset

    def rules(self, presets: Mapping[str, Rules]) -> Rules:
        preset = presets[self.preset_in(presets)]
        usual = replace(preset, time_limit_s=preset.time_limit_s or USUAL_TIME_LIMIT_S)
        try:
            return usual.changed(self.options)
        except UserError:
            return usual

    def with_options(self, **options: Any) -> "Settings":
        return replace(self, options={**self.options, **options})

    def with_preset(self, preset: str) -> "Settings":
        """A new game brings its own slaps and penalty. Pace, calm and time limit stay."""
        own = ("slaps", "penalty_cards", "bench_cards")
        kept = {name: value for name, value in self.options.items() if name not in own}
        return replace(self, preset=preset, options=kept)


def settings_from(saved: Mapping[str, Any]) -> Settings:
    """Keep every saved value that makes sense, so that one bad one does not cost the rest."""
    usable = {}
    for name, value in saved.items():
        try:
            usable[name] = _checked(name, value)
        except (UserError, TypeError, ValueError) as error:
            log.warning("ignoring the saved setting %s: %s", name, error)
    return Settings(**usable)


def _checked(name: str, value: Any) -> Any:
    limits = {"computers": (0, len(SEATS) - 1), "volume": (0, LOUDEST), "scan_ms": (300, 10_000)}
    match name:
        case "preset":
            return str(value)
        case "options":
            return dict(value)
        case "speed":
            return choose(value, SPEEDS, name)
        case "handicap_ms":
            pairs = zip(SEATS, value, strict=True)
            return tuple(whole_number(ms, name, 0, 5000) for _, ms in pairs)
        case "four_colour":
            return bool(value)
    return whole_number(value, name, *limits[choose(name, limits, "setting")])
