"""What is printed on each key, in the layout that is in force."""

import pygame

from ratscrew_pi.hal.keyboard.places import PLACES

_DRAWABLE = range(0x21, 0x500)
"""Latin, Greek and Cyrillic. Keyboards for other scripts have the US letters on them too."""


def legends() -> dict[int, str]:
    """By scancode, for the keys that type something."""
    if not pygame.display.get_init():
        return {}
    # Indexing one of these is the only way in pygame to ask where a character's key is.
    place_of = pygame.key.ScancodeWrapper(range(PLACES))  # type: ignore[arg-type]
    letters = {int(place_of[code]): chr(code) for code in _DRAWABLE}
    return {
        place: _capital(each) for place, each in letters.items() if place and each.isprintable()
    }


def _capital(letter: str) -> str:
    return letter if letter in "ßµς" else letter.upper()
