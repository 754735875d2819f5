"""What Linux says of its sound cards, and of the TVs on a Raspberry Pi's HDMI ports."""

import re
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

ASOUND = Path("/proc/asound")
DRM = Path("/sys/class/drm")

HDMI_PORTS = {"vc4hdmi0": "HDMI-A-1", "vc4hdmi1": "HDMI-A-2", "vc4hdmi": "HDMI-A-1"}
"""A Pi's HDMI sound cards, each with its connector."""

_CARD = re.compile(r"^ *(\d+) \[(\S+) *\]: .*? - (.*)$", re.MULTILINE)
_EDID_BLOCK = 128
_CTA_TAG = 2
_BASIC_AUDIO = 0x40


class SoundCard(NamedTuple):
    number: int
    name: str
    description: str
    has_tv: bool | None
    """Whether a screen with speakers is plugged into it. None where the kernel does not say."""


def read_cards() -> tuple[SoundCard, ...]:
    return tuple(
        SoundCard(int(number), name, description.strip(), _has_tv(number, name))
        for number, name, description in _CARD.findall(_text([ASOUND / "cards"]))
    )


def _has_tv(number: str, name: str) -> bool | None:
    if name not in HDMI_PORTS:
        return None
    connector = f"card*-{HDMI_PORTS[name]}"
    if _text(DRM.glob(f"{connector}/status")).strip() == "disconnected":
        return False
    # Only recent kernels show the ELD, their digest of the sound formats in the screen's EDID.
    eld = _text(ASOUND.glob(f"card{number}/eld#*"))
    if re.search(r"^sad_count\s+[1-9]", eld, re.MULTILINE):
        return True
    if edid := _bytes(DRM.glob(f"{connector}/edid")):
        return _offers_sound(edid)
    return False if eld else None


def _offers_sound(edid: bytes) -> bool:
    """A screen that takes any sound takes basic stereo, and says so in a CTA-861 block."""
    starts = range(_EDID_BLOCK, len(edid) - 3, _EDID_BLOCK)
    return any(edid[start] == _CTA_TAG and edid[start + 3] & _BASIC_AUDIO for start in starts)


def _text(paths: Iterable[Path]) -> str:
    return _bytes(paths).decode(errors="replace")


def _bytes(paths: Iterable[Path]) -> bytes:
    """The first of these files, or nothing: a card may go while it is being read."""
    with suppress(OSError):
        for path in paths:
            return path.read_bytes()
    return b""
