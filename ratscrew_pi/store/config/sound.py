"""The `[sound]` section."""

from ratscrew_pi.errors import UserError
from ratscrew_pi.hardware import SoundChoice
from ratscrew_pi.section import Section, plain_text, says


def read_sound(config: Section) -> str:
    return config.section("sound", ("device",)).read("device", _device, SoundChoice.AUTO)


def _device(value: object, key: str) -> str:
    """Any name will do, since its device may be plugged in later. ALSA minds the letter case."""
    if not isinstance(value, str) or not (name := plain_text(value, key)):
        raise UserError(
            f'{key} is {value!r:.60}; use "auto", "none", a card such as "Headphones",'
            " or a name from `aplay -L`"
        )
    return next((choice for choice in SoundChoice if says(name, choice)), name)
