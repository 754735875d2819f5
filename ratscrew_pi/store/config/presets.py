"""The `[preset.NAME]` sections: house rules, each a base preset with some options changed."""

import re
import unicodedata

from ratscrew_pi.engine.rules import PRESETS, Rules, choose
from ratscrew_pi.errors import UserError
from ratscrew_pi.store.config.section import Section, unquoted

# The longest built-in name fits every screen, so a house preset's may be as long.
MAX_NAME_LENGTH = max(map(len, PRESETS))

_KEYS = ("base", *vars(Rules()))


def read_presets(config: Section) -> dict[str, Rules]:
    house = Section("preset", config.values.get("preset", {}), _name)
    presets = dict(PRESETS)
    for name in house.values:
        presets[name] = _rules(house.section(name, _KEYS), presets)
    return presets


def _name(written: str) -> str:
    name = re.sub("[_ ]", "-", unicodedata.normalize("NFC", written).strip().casefold())
    if not re.fullmatch(rf"\w[\w'-]{{0,{MAX_NAME_LENGTH - 1}}}", name):
        raise UserError(
            f"[preset] has the name {written!r:.60}; use up to {MAX_NAME_LENGTH} letters, digits"
            " and hyphens"
        )
    if name in PRESETS:
        raise UserError(f'preset.{name} is built in; give yours another name, with base = "{name}"')
    return name


def _rules(section: Section, earlier: dict[str, Rules]) -> Rules:
    base = choose(section.values.get("base", "classic"), earlier, f"{section.name}.base value")
    options = {key: unquoted(value) for key, value in section.values.items() if key != "base"}
    try:
        return earlier[base].changed(options)
    except UserError as error:
        raise UserError(f"in [{section.name}], {error}") from None
