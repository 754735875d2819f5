"""The cabinet's sound: effects synthesised from short scores, played through SDL's mixer."""

from ratscrew_pi.hal.sound.speaker import MixerSpeaker
from ratscrew_pi.hardware import SoundChoice


def open_speaker(device: str = SoundChoice.AUTO) -> MixerSpeaker:
    """Returns at once and never fails: the speaker is silent until a device can be opened."""
    return MixerSpeaker(device)
