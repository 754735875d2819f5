"""Plays effects on a thread of its own, which also synthesises them while it has nothing to do."""

import atexit
import itertools
import os
import queue
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import pygame

from ratscrew_pi.hal.feedback import Sound
from ratscrew_pi.hal.sound.scores import VOICES, render
from ratscrew_pi.hal.sound.synth import CHANNELS, RATE

BUFFER_SAMPLES = 512
# Synthesis competes with the loop for the interpreter, so it starts after the first frame and
# then makes one effect at a time.
FIRST_REST_S = 1.0
REST_S = 0.05

_Request = tuple[Sound, int, float]


class MixerSpeaker:
    def __init__(self) -> None:
        self.silent_because: str | None = None
        """Why nothing can be heard, as far as SDL knows."""
        self._requests: queue.SimpleQueue[_Request | None] = queue.SimpleQueue()
        self._effects: dict[tuple[Sound, int], pygame.mixer.Sound] = {}
        self._player = threading.Thread(target=self._work, name="sound", daemon=True)
        try:
            _start_mixer()
        except (pygame.error, NotImplementedError) as error:
            self.silent_because = f"no sound device could be opened ({error})"
            return
        if pygame.mixer.get_driver() == "dummy":
            self.silent_because = "SDL_AUDIODRIVER is set to dummy"
        self._player.start()
        # This runs before pygame's own exit hook frees the mixer under the player.
        atexit.register(self.close)

    def play(self, sound: Sound, seat: int, volume: float) -> None:
        if volume > 0 and self._player.is_alive():
            self._requests.put((sound, seat, volume))

    def close(self) -> None:
        if self._player.is_alive():
            self._requests.put(None)
            self._player.join(timeout=2)
        atexit.unregister(self.close)

    def _work(self) -> None:
        try:
            while request := self._next_request():
                sound, seat, volume = request
                effect = self._effect(sound, seat)
                effect.set_volume(volume)
                effect.play()
        except pygame.error as error:
            self.silent_because = f"the sound device failed ({error})"
        pygame.mixer.quit()

    def _next_request(self) -> _Request | None:
        for sound, seat in itertools.product(Sound, range(len(VOICES))):
            if (sound, seat) not in self._effects:
                with suppress(queue.Empty):
                    return self._requests.get(timeout=REST_S if self._effects else FIRST_REST_S)
                self._effect(sound, seat)
        return self._requests.get()

    def _effect(self, sound: Sound, seat: int) -> "pygame.mixer.Sound":
        if (sound, seat) not in self._effects:
            self._effects[sound, seat] = pygame.mixer.Sound(buffer=render(sound, seat))
        return self._effects[sound, seat]


def _start_mixer() -> None:
    os.environ.setdefault("SDL_NO_SIGNAL_HANDLERS", "1")
    with _stderr_muted():
        pygame.mixer.init(RATE, size=-16, channels=1, buffer=BUFFER_SAMPLES, allowedchanges=0)
    pygame.mixer.set_num_channels(CHANNELS)


@contextmanager
def _stderr_muted() -> Iterator[None]:
    """ALSA prints a screenful there when it finds no card."""
    stderr = os.dup(2)
    try:
        with Path(os.devnull).open("wb") as nowhere:
            os.dup2(nowhere.fileno(), 2)
        yield
    finally:
        os.dup2(stderr, 2)
        os.close(stderr)
