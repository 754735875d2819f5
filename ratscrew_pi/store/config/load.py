"""Finding the config file and reading it."""

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from platformdirs import user_config_path

from ratscrew_pi.errors import UserError
from ratscrew_pi.hardware import ScreenConfig
from ratscrew_pi.store.config.read import Config, read_config, top_level
from ratscrew_pi.store.config.screen import read_screen
from ratscrew_pi.store.text import parse_toml, read_text, read_toml

SYSTEM_CONFIG = Path("/etc/ratscrew/config.toml")

# Far more than any real config, and little enough that a huge file cannot hold up its own error.
_SALVAGE_CHARACTERS = 50_000


def usual_places() -> tuple[Path, ...]:
    # With no home folder, platformdirs either raises or leaves the ~ in.
    with suppress(RuntimeError):
        if (folder := user_config_path("ratscrew")).is_absolute():
            return folder / "config.toml", SYSTEM_CONFIG
    return (SYSTEM_CONFIG,)


def load_config(path: Path | None) -> Config:
    """With no path: the user's config, or else the system's, or else the defaults."""
    if not (path := path or _find()):
        return Config()
    try:
        return read_config(read_toml(path), path)
    except UserError as error:
        raise UserError(f"{path}: {error}") from None


def screen_for_errors(path: Path | None) -> ScreenConfig:
    """Where to show why a config failed to load: the screen that its sound lines describe."""
    screen, sound = ScreenConfig(), ""
    for setting in _settings(_salvage_text(path or _find())):
        with suppress(UserError):
            better = read_screen(top_level(parse_toml(sound + setting)))
            if better != screen:
                screen, sound = better, sound + setting
    return screen


def _find() -> Path | None:
    # A broken link counts, so that it is reported rather than passed over.
    return next((place for place in usual_places() if os.path.lexists(place)), None)


def _salvage_text(path: Path | None) -> str:
    try:
        # A pipe or a terminal has been read once already.
        return read_text(path)[:_SALVAGE_CHARACTERS] if path and path.is_file() else ""
    except (UserError, OSError):
        return ""


def _settings(text: str) -> Iterator[str]:
    """Each `key = value` line with its heading in front, so that it can be parsed alone."""
    prefix = ""
    for line in text.split("\n"):
        if heading := re.match(r"\s*\[([^\]]{0,100})", line):
            prefix = f"{heading[1].lower()}."
        elif "=" in line:
            yield f"{prefix}{line}\n"
