"""Who may have each of the header's pins."""

from collections.abc import Iterator

from ratscrew_pi.errors import UserError
from ratscrew_pi.hal.gpio.header import PHYSICAL, pin_name
from ratscrew_pi.hal.polarity import set_polarity
from ratscrew_pi.hardware import Hardware, OutputKind, PinInput, Pull, ScreenConfig, Target
from ratscrew_pi.store.config.seats import key_of

PANEL_SIZES = {
    OutputKind.ILI9341: ((320, 240), (240, 240)),
    OutputKind.ST7789: ((320, 240), (240, 240)),
    OutputKind.ILI9486: ((480, 320),),
    OutputKind.ILI9488: ((480, 320),),
}
"""The wired SPI panels, and the sizes that each comes in."""

_PULLED_UP = (2, 3)
_SPI0 = (7, 8, 9, 10, 11)
_SPI1, _SPI1_SELECTS = (19, 20, 21), (18, 17, 16)
_HAT = (*_SPI0, 17, 18, 22, 23, 24, 25, 27)
_BEST_FIRST = (4, 5, 6, 12, 13, *range(16, 28), *_SPI0, 14, 15, *_PULLED_UP)


def check_pins(hardware: Hardware) -> None:
    """Refuse a pin that has two jobs, or a job that it cannot do."""
    display = _display_pins(hardware.screen)
    claims = list(_claims(hardware))
    all_pulled_up = all(wired.pulled is Pull.UP for _, wired in _inputs(hardware))
    unfit = () if all_pulled_up else _PULLED_UP
    elsewhere = _a_free_pin({*display, *unfit, *(bcm for _, bcm in claims)})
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
    for target, wired in _inputs(hardware):
        if wired.pin in _PULLED_UP and wired.pulled is not Pull.UP:
            rest = "closed" if wired.active_high else "open"
            raise UserError(
                f"{key_of(target)} is {pin_name(wired.pin)}, which the Pi always pulls high; move"
                f" it to {elsewhere}. Or, for a normally-{rest}"
                f" switch to ground, {set_polarity(target, Pull.UP, wired.active_high)}"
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
    wanted |= {key_of(target): wired.pin for target, wired in _inputs(hardware)}
    wanted |= {f"seat.{number}.lamp": seat.lamp_pin for number, seat in hardware.seats.items()}
    return ((key, bcm) for key, bcm in wanted.items() if bcm is not None)


def _inputs(hardware: Hardware) -> Iterator[tuple[Target, PinInput]]:
    for target, wired in hardware.bindings.items():
        if isinstance(wired, PinInput):
            yield target, wired
