"""Which devices the sound may come from, best first."""

import os
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from ratscrew_pi.hal.sound import alsa
from ratscrew_pi.hal.sound.cards import HDMI_PORTS, SoundCard
from ratscrew_pi.hardware import SoundChoice

_DEFAULT = "the system's default device"


class Device(NamedTuple):
    label: str
    alsa_names: tuple[str, ...] = ()
    """The ways to open it, best first. With none, it is left to SDL."""
    sdl_name: str | None = None
    guessed: bool = False
    """Nothing says that it exists, so its absence is not worth a word."""


def candidates(choice: str, cards: Sequence[SoundCard]) -> list[Device]:
    driver = os.environ.get("SDL_AUDIODRIVER")
    through_alsa = driver in (None, "", "alsa") and alsa.is_installed()
    if choice != SoundChoice.AUTO:
        if through_alsa:
            return [_named(choice, cards)]
        return [Device(choice, sdl_name=None if sys.platform == "linux" else choice)]
    if not through_alsa or (not driver and _has_sound_server()):
        return [Device(_DEFAULT)]
    if owners := os.environ.get("AUDIODEV"):
        return [_named(owners, cards)._replace(label=f"AUDIODEV={owners}")]
    return [*_tvs(cards), Device(_DEFAULT, ("default",)), *_spares(cards)]


def _has_sound_server() -> bool:
    """A desktop's mixer owns the cards, and its user has chosen among them."""
    folder = os.environ.get("XDG_RUNTIME_DIR")
    sockets = [Path(folder, name) for name in ("pulse/native", "pipewire-0")] if folder else []
    return "PULSE_SERVER" in os.environ or any(map(os.path.exists, sockets))


def _tvs(cards: Sequence[SoundCard]) -> list[Device]:
    ports = [card for card in cards if card.name in HDMI_PORTS and card.has_tv is not False]
    ports.sort(key=lambda card: (not card.has_tv, card.name))
    # A container hides the list of cards, though they can be opened.
    names = [card.name for card in ports] if cards else list(HDMI_PORTS)
    return [Device(f"the TV ({name})", _ways_into(name), guessed=not cards) for name in names]


def _spares(cards: Sequence[SoundCard]) -> list[Device]:
    """A Pi 5 has no headphone jack, so its default is an HDMI port even beside a USB speaker."""
    if not cards or cards[0].name not in HDMI_PORTS:
        return []
    return [_named(card.name, cards) for card in cards if card.name not in HDMI_PORTS]


def _named(name: str, cards: Sequence[SoundCard]) -> Device:
    for card in cards:
        if name.casefold() in (card.name.casefold(), card.description.casefold()):
            return Device(card.name, _ways_into(card.name))
    as_a_card = () if ":" in name else _ways_into(name)
    return Device(name, (name, _converting(name), *as_a_card))


def _ways_into(card: str) -> tuple[str, ...]:
    """An asound.conf may take `default` over. Never `hw`: HDMI needs its samples framed."""
    ways = (f"default:CARD={card}", f"sysdefault:CARD={card}")
    return (*ways, _converting(f"hdmi:CARD={card}")) if card in HDMI_PORTS else ways


def _converting(name: str) -> str:
    """For a device that does not take the effects' rate, or one channel."""
    return f'plug:"{name}"'
