"""The 40-pin header, and how people name its pins."""

import re

from ratscrew_pi.errors import UserError
from ratscrew_pi.section import says

# fmt: off
HEADER: dict[int, int | str] = dict(enumerate((
    "3.3 V", "5 V",  2, "5 V",  3, "ground",  4, 14,  "ground", 15,
    17, 18,  27, "ground",  22, 23,  "3.3 V", 24,  10, "ground",
    9, 25,  11, 8,  "ground", 7,  0, 1,  5, "ground",
    6, 12,  13, "ground",  19, 16,  26, 20,  "ground", 21,
), start=1))
"""What each physical pin carries: a BCM number, or a supply."""
# fmt: on
PHYSICAL = {bcm: place for place, bcm in HEADER.items() if isinstance(bcm, int)}

_EEPROM = (0, 1)
_SPELLING = re.compile(r"(?:(?P<physical>board|j8 ?:)|gpio|bcm)?[ _]?(?P<number>[0-9]{1,3})")


def pin_name(bcm: int) -> str:
    return f"GPIO{bcm}"


def pin(value: object, key: str, other_words: str = "") -> int:
    """The BCM number of `17`, `GPIO17`, `BCM17`, `BOARD11` or `J8:11`."""
    mistake = f"{key} is {value!r:.60}"
    if not (spelt := _SPELLING.fullmatch(str(value).strip().casefold())):
        raise UserError(f'{mistake}; name a pin, as in "GPIO17" or "BOARD11"{other_words}')
    number = int(spelt["number"])
    carries = HEADER.get(number) if spelt["physical"] else number
    if carries is None:
        raise UserError(f"{mistake}; the header's pins run from BOARD1 to BOARD40")
    if isinstance(carries, str):
        raise UserError(f"{mistake}, a {carries} pin; name the GPIO pin that has the signal wire")
    if carries in _EEPROM:
        raise UserError(f"{mistake}, which the Pi keeps for identifying HATs; use GPIO2 to GPIO27")
    if carries not in PHYSICAL:
        raise UserError(
            f"{mistake}; use GPIO2 to GPIO27, or put BOARD before a place on the header"
        )
    return carries


def optional_pin(value: object, key: str, other_words: str = ', or say "none"') -> int | None:
    return None if says(value, "none") else pin(value, key, other_words)
