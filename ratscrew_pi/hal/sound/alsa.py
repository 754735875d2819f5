"""The few calls to ALSA's library that SDL does not offer. None of them holds up other threads."""

import ctypes
from functools import cache

from ratscrew_pi.hal.sound.synth import RATE

_PLAYBACK, _NONBLOCK, _S16_LE, _RW_INTERLEAVED = 0, 1, 2, 3
_LATENCY_US = 100_000
_IGNORE = ctypes.CFUNCTYPE(None)(lambda: None)


@cache
def _library() -> ctypes.CDLL | None:
    try:
        return ctypes.CDLL("libasound.so.2")
    except OSError:
        return None


def is_installed() -> bool:
    return _library() is not None


def hush_this_thread() -> None:
    """ALSA prints a screenful on stderr for each device that it cannot open."""
    if alsa := _library():
        alsa.snd_lib_error_set_local(_IGNORE)


def forget_cards() -> None:
    """ALSA reads the cards' definitions once, so it would not know how to drive a newcomer."""
    if alsa := _library():
        alsa.snd_config_update_free_global()


def try_device(name: str) -> int:
    """Open a device for the effects' format and close it again. Returns an errno, or 0."""
    alsa, pcm = _library(), ctypes.c_void_p()
    assert alsa
    spelt = name.encode(errors="surrogateescape")
    status: int = alsa.snd_pcm_open(ctypes.byref(pcm), spelt, _PLAYBACK, _NONBLOCK)
    if status >= 0:
        channels, resample = 1, True
        status = alsa.snd_pcm_set_params(
            pcm, _S16_LE, _RW_INTERLEAVED, channels, RATE, resample, _LATENCY_US
        )
        alsa.snd_pcm_close(pcm)
    return max(0, -status)
