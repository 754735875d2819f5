"""The 40-pin header, with the default pins marked."""

from hardware.draw.sheet import GREY, INK, RED, Sheet
from ratscrew_pi.hal.gpio.header import HEADER
from ratscrew_pi.hardware import FLIP_PINS, LAMP_PINS, MENU_PIN, SLAP_PINS, SpiWiring

_SPI = SpiWiring()
PANEL_PINS = {
    "SCK": 11,
    "MOSI": 10,
    "CS": 8,
    "DC": _SPI.dc_pin,
    "RESET": _SPI.reset_pin,
    "LED": _SPI.backlight_pin,
}

_JOBS = {
    **{bcm: (f"Slap {seat}", "#ffd54f") for seat, bcm in SLAP_PINS.items()},
    **{bcm: (f"Flip {seat}", "#a5d6a7") for seat, bcm in FLIP_PINS.items()},
    **{bcm: (f"Lamp {seat}", "#e1bee7") for seat, bcm in LAMP_PINS.items()},
    **{bcm: (f"Panel {name}", "#b3e5fc") for name, bcm in PANEL_PINS.items()},
    MENU_PIN: ("Menu", "#ffccbc"),
}
_SUPPLIES = {"3.3 V": "#9c4a00", "5 V": RED, "ground": INK}
_MIDDLE, _TOP, _PITCH = 70, 172, 8


def header():
    sheet = Sheet(140, 196)
    sheet.text(
        (_MIDDLE, 189), "Seen from above, with the header along the board's right edge", size=11
    )
    sheet.text((_MIDDLE, 182), "SD card end", color=GREY)
    sheet.box(_MIDDLE - 9, _TOP + 5, 18, -19 * _PITCH - 10, fill="#eeeeee")
    for place, carries in HEADER.items():
        _pin(sheet, place, carries)
    sheet.text((_MIDDLE, 9), "USB end (on a Zero, the camera end)", color=GREY)
    return sheet.svg("The Raspberry Pi's 40-pin header, with the default pins marked")


def _pin(sheet, place, carries):
    side, align = (-1, "right") if place % 2 else (1, "left")
    x, y = _MIDDLE + side * _PITCH / 2, _TOP - (place - 1) // 2 * _PITCH
    job, fill = _JOBS.get(carries, ("", _SUPPLIES.get(carries, "white")))
    if place == 1:
        sheet.box(x - 3.2, y - 3.2, 6.4, 6.4, fill=fill)
    else:
        sheet.circle((x, y), 6.6, fill=fill)
    sheet.text((x, y), str(place), color="white" if carries in _SUPPLIES else INK)
    name = carries if carries in _SUPPLIES else f"GPIO{carries}"
    colour = INK if job else _SUPPLIES.get(carries, GREY)
    sheet.text((_MIDDLE + side * 11.5, y), name, align, size=11, color=colour)
    if job:
        sheet.box(_MIDDLE + side * 31, y - 3.1, side * 31, 6.2, fill=fill, lw=0.5)
        sheet.text((_MIDDLE + side * 46.5, y), job, size=11)
