"""The 40-pin header: how people name its pins, and who may have each."""

import re
from collections.abc import Iterator

from ratscrew_pi.errors import UserError
from ratscrew_pi.hardware import Hardware, OutputKind, PinInput, ScreenConfig
from ratscrew_pi.store.config.section import says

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

PANEL_SIZES = {
    OutputKind.ILI9341: ((320, 240), (240, 240)),
    OutputKind.ST7789: ((320, 240), (240, 240)),
    OutputKind.ILI9486: ((480, 320),),
    OutputKind.ILI9488: ((480, 320),),
}
"""The wired SPI panels, and the sizes that each comes in."""

_EEPROM = (0, 1)
_PULLED_UP = (2, 3)
_SPI0 = (7, 8, 9, 10, 11)
_SPI1, _SPI1_SELECTS = (19, 20, 21), (18, 17, 16)
_HAT = (*_SPI0, 17, 18, 22, 23, 24, 25, 27)
_BEST_FIRST = (4, 5, 6, 12, 13, *range(16, 28), *_SPI0, 14, 15, *_PULLED_UP)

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


def check_pins(hardware: Hardware) -> None:
    """Refuse a pin that has two jobs, or a job that it cannot do."""
    display = _display_pins(hardware.screen)
    claims = list(_claims(hardware))
    elsewhere = _a_free_pin({*display, *(bcm for _, bcm in claims)})
    owners: dict[int, str] = {}
    for key, bcm in claims:
        where = f"{pin_name(bcm)} (BOARD{PHYSICAL[bcm]})"
        if bcm in display:
            raise UserError(
                f"{key} is {where}, which the display takes (screen.output is"
                f' "{hardware.screen.output}"); move it to {elsewhere}'
            )
        if owners.setdefault(bcm, key) != key:
            raise UserError(
                f"{owners[bcm]} and {key} are both {where}; move one to {elsewhere}"
                " (a key that is left out keeps its default pin)"
            )
    for key, wired in _inputs(hardware):
        if wired.active_high and wired.pin in _PULLED_UP:
            raise UserError(
                f"{key} is {pin_name(wired.pin)}, which the Pi always pulls high, so it cannot be"
                f" active high; move it to {elsewhere}"
            )


def _a_free_pin(taken: set[int]) -> str:
    free = [pin_name(bcm) for bcm in _BEST_FIRST if bcm not in taken]
    return f'a free pin, such as {free[0]}, or to "none"' if free else '"none", as no pin is free'


def _display_pins(screen: ScreenConfig) -> tuple[int, ...]:
    if screen.output is OutputKind.FRAMEBUFFER:
        return _HAT
    if screen.output not in PANEL_SIZES:
        return ()
    # The kernel holds a bus's pins whether or not a wire is on them.
    spi = screen.spi
    return _SPI0 if spi.bus == 0 else (*_SPI1, *_SPI1_SELECTS[: spi.chip_select + 1])


def _claims(hardware: Hardware) -> Iterator[tuple[str, int]]:
    wanted: dict[str, int | None] = {}
    if hardware.screen.output in PANEL_SIZES:
        spi = hardware.screen.spi
        wanted["screen.spi.dc"] = spi.dc_pin
        wanted["screen.spi.reset"] = spi.reset_pin
        wanted["screen.spi.backlight"] = spi.backlight_pin
    wanted |= {key: wired.pin for key, wired in _inputs(hardware)}
    wanted |= {f"seat.{number}.lamp": seat.lamp_pin for number, seat in hardware.seats.items()}
    return ((key, bcm) for key, bcm in wanted.items() if bcm is not None)


def _inputs(hardware: Hardware) -> Iterator[tuple[str, PinInput]]:
    for number, seat in hardware.seats.items():
        for control, wired in (("slap", seat.slap), ("flip", seat.flip)):
            if isinstance(wired, PinInput):
                yield f"seat.{number}.{control}", wired
    if hardware.menu:
        yield "menu.pin", hardware.menu
