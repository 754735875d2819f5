"""Keeps SDL's mixer open on the best device that works, as devices come and go."""

import ctypes
import errno
import os
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import NamedTuple

import pygame

from ratscrew_pi.hal.sound import alsa
from ratscrew_pi.hal.sound.cards import HDMI_PORTS, SoundCard, read_cards
from ratscrew_pi.hal.sound.devices import Device, candidates
from ratscrew_pi.hal.sound.ducking import Playing, envelope, gain
from ratscrew_pi.hal.sound.synth import RATE

BUFFER_SAMPLES = 512
CHANNELS = 8
FADE_S = 0.25
RETRY_S = 2.0
LONGEST_REST_S = 30.0

_SDL_DEVICE_IDS = range(1, 17)
_SDL_PLAYING = 1


class MixerStatus(NamedTuple):
    device: str | None = None
    silent_because: str | None = None
    fix: str | None = None


class _Setback(NamedTuple):
    why: str
    rest_s: float
    until: float


class Mixer:
    """For one thread's use, except that any may read `status`."""

    def __init__(self, choice: str) -> None:
        self.status = MixerStatus(
            None, "the sound device is still opening", "try again in a moment"
        )
        self.device: Device | None = None
        self._choice = choice
        self._cards: tuple[SoundCard, ...] | None = None
        self._retry_at = 0.0
        self._setbacks: dict[Device, _Setback] = {}
        self._playing: list[tuple[pygame.mixer.Sound, Playing]] = []
        self._music: tuple[pygame.mixer.Sound, Playing] | None = None

    def tend(self) -> None:
        """Notice what has changed, and move to a better device if there is one."""
        cards = read_cards()
        if cards != self._cards:
            # A stream that outlives its TV may stay mute when the TV is back, so start afresh.
            self.close()
            alsa.forget_cards()
            self._cards, self._retry_at, self._setbacks = cards, 0.0, {}
        elif self.device and not _is_playing():
            self._lose(self.device, "it stopped")
        if time.monotonic() >= self._retry_at:
            self._retry_at = time.monotonic() + RETRY_S
            self._open_best(cards)

    def play(self, samples: bytes, volume: float, *, music: bool = False) -> None:
        assert self.device
        try:
            effect = pygame.mixer.Sound(buffer=samples)
            self._playing.append((effect, Playing(envelope(samples), volume, time.monotonic())))
            if music:
                self._music = self._playing[-1]
            self._duck()
            effect.play()
        except pygame.error as error:
            self._lose(self.device, str(error))

    def fade_music(self) -> None:
        if self._music:
            (effect, playing), self._music = self._music, None
            effect.fadeout(round(FADE_S * 1000))
            playing.cut_short(time.monotonic() + FADE_S)

    def _duck(self) -> None:
        now = time.monotonic()
        self._playing = [(effect, each) for effect, each in self._playing if each.ahead(now)]
        share = gain([each for _, each in self._playing], now)
        for effect, each in self._playing:
            effect.set_volume(each.volume * share)

    def close(self) -> None:
        if self.device:
            self.device = None
            self._playing, self._music = [], None
            pygame.mixer.quit()

    def _lose(self, device: Device, why: str) -> None:
        self.status = MixerStatus(None, f"{device.label} failed ({why})", "check its cable")
        self.close()
        self._rest(device, why)
        self._retry_at = 0.0

    def _rest(self, device: Device, why: str) -> None:
        """pygame holds the interpreter while it opens a device, so ask ever more seldom."""
        now, last = time.monotonic(), self._setbacks.get(device)
        again = last and now < last.until + LONGEST_REST_S
        rest_s = min(2 * last.rest_s, LONGEST_REST_S) if last and again else RETRY_S
        self._setbacks[device] = _Setback(why, rest_s, now + rest_s)

    def _open_best(self, cards: tuple[SoundCard, ...]) -> None:
        refusals: list[str] = []
        errors: list[int] = []
        for device in candidates(self._choice, cards):
            if device == self.device:
                return
            setback = self._setbacks.get(device)
            if setback and time.monotonic() < setback.until:
                refusals.append(f"{device.label}: {setback.why}")
                continue
            name, error = _way_in(device)
            errors.append(error)
            refusal = _describe(error) if error else self._open(device, name)
            if refusal is None:
                return
            if not device.guessed:
                refusals.append(f"{device.label}: {refusal}")
        because = f"no sound device could be opened ({'; '.join(refusals)})"
        self.status = MixerStatus(None, because, _fix(errors, cards))

    def _open(self, device: Device, alsa_name: str | None) -> str | None:
        """Returns SDL's complaint, if it has one."""
        self.close()
        # SDL's own `devicename` cannot spell most ALSA names, and prefers `hw`.
        settings = {"SDL_AUDIODRIVER": "alsa", "AUDIODEV": alsa_name} if alsa_name else {}
        try:
            with _environment(settings):
                pygame.mixer.init(RATE, -16, 1, BUFFER_SAMPLES, device.sdl_name, allowedchanges=0)
        except (pygame.error, NotImplementedError) as error:
            self._rest(device, str(error))
            return str(error)
        pygame.mixer.set_num_channels(CHANNELS)
        self.device, self.status = device, MixerStatus(device.label)
        if pygame.mixer.get_driver() == "dummy":
            self.status = MixerStatus(None, "SDL_AUDIODRIVER is set to dummy", "unset it")
        return None


def _way_in(device: Device) -> tuple[str | None, int]:
    """The first of a device's ALSA names that opens, or else the most telling errno."""
    errors = []
    for name in device.alsa_names:
        if not (error := alsa.try_device(name)):
            return name, 0
        errors.append(error)
    vague = (errno.ENOENT, errno.EINVAL)
    return None, min(errors, key=lambda error: error in vague, default=0)


def _describe(error: int) -> str:
    kernels_not_supported = 524
    if error == kernels_not_supported:
        return "nothing that takes sound is plugged in"
    return "not found" if error in (errno.ENOENT, errno.ENODEV) else os.strerror(error).lower()


def _fix(errors: list[int], cards: tuple[SoundCard, ...]) -> str:
    controls = Path("/dev/snd").glob("controlC*")
    if errno.EACCES in errors or not all(os.access(path, os.W_OK) for path in controls):
        return "join the group audio with `sudo adduser $USER audio`, and log in again"
    if errno.EBUSY in errors:
        return "close the program that is using it"
    if sys.platform != "linux":
        return "check the system's sound settings, and device under [sound] in the config"
    if not alsa.is_installed():
        return "install ALSA with `sudo apt install libasound2`"
    step = "switch the TV on" if any(card.name in HDMI_PORTS for card in cards) else "plug it in"
    names = f" ({', '.join(card.name for card in cards)})" if cards else ""
    return f"{step}, or set device under [sound] to a card{names} or a name from `aplay -L`"


def _is_playing() -> bool:
    """pygame tells of a lost device only by an event, which the loop's thread would take."""
    sdl = _sdl()
    return not sdl or _SDL_PLAYING in map(sdl.SDL_GetAudioDeviceStatus, _SDL_DEVICE_IDS)


@cache
def _sdl() -> ctypes.CDLL | None:
    """The copy that pygame is linked to. On other systems SDL follows the default by itself."""
    return ctypes.CDLL(pygame.mixer.__file__) if sys.platform == "linux" else None


@contextmanager
def _environment(settings: dict[str, str]) -> Iterator[None]:
    """Put back afterwards, or the next look would take them for the owner's."""
    before = {name: os.environ[name] for name in settings if name in os.environ}
    os.environ.update(settings)
    try:
        yield
    finally:
        for name in settings.keys() - before.keys():
            del os.environ[name]
        os.environ.update(before)
