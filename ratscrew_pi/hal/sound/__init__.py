"""The cabinet's sound: effects synthesised from short scores, played through SDL's mixer."""

from ratscrew_pi.hal.sound.speaker import MixerSpeaker


def open_speaker() -> MixerSpeaker:
    """Never fails: with no sound device the speaker is silent, and `silent_because` says why."""
    return MixerSpeaker()
