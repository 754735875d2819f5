"""Finding the config file and reading it."""

import os
from contextlib import suppress
from pathlib import Path

from platformdirs import user_config_path

from ratscrew_pi.errors import UserError
from ratscrew_pi.hardware import Screen
from ratscrew_pi.store.config.read import Config, read_config, top_level
from ratscrew_pi.store.config.screen import read_screen
from ratscrew_pi.store.text import parse_toml, read_text, read_toml

SYSTEM_CONFIG = Path("/etc/ratscrew/config.toml")

# Salvage parses the file afresh for each line, so it stops well short of a huge one's end.
_SALVAGE_LINES = 300
_SALVAGE_LINE_LENGTH = 300


def usual_places() -> tuple[Path, ...]:
    return user_config_path("ratscrew") / "config.toml", SYSTEM_CONFIG


def load_config(path: Path | None) -> Config:
    """With no path: the user's config, or else the system's, or else the defaults."""
    if not (path := path or _find()):
        return Config()
    try:
        return read_config(read_toml(path), path)
    except UserError as error:
        raise UserError(f"{path}: {error}") from None


def screen_for_errors(path: Path | None) -> Screen:
    """Where to show why a config failed to load: the screen that its sound lines describe."""
    screen, sound = Screen(), ""
    for line in _setting_lines(path or _find()):
        with suppress(UserError):
            screen = read_screen(top_level(parse_toml(sound + line)))
            sound += f"{line}\n"
    return screen


def _find() -> Path | None:
    # A broken link counts, so that it is reported rather than passed over.
    return next((place for place in usual_places() if os.path.lexists(place)), None)


def _setting_lines(path: Path | None) -> list[str]:
    try:
        lines = read_text(path).split("\n") if path else []
    except UserError:
        return []
    settings = [line for line in map(str.strip, lines) if line and not line.startswith("#")]
    return [line[:_SALVAGE_LINE_LENGTH] for line in settings[:_SALVAGE_LINES]]
