"""From a `Config` to TOML that reads back equal."""

import tomli_w

from ratscrew_pi.hardware import BoardInput, PinInput, ScreenConfig, SeatWiring
from ratscrew_pi.store.config.pins import pin_name
from ratscrew_pi.store.config.presets import dump_presets
from ratscrew_pi.store.config.read import VERSION, Config
from ratscrew_pi.store.config.seats import ARDUINO

TomlTable = dict[str, object]


def dump_config(config: Config) -> str:
    hardware = config.hardware
    menu = hardware.menu
    document: TomlTable = {
        "version": VERSION,
        "seat": {str(number): _seat(seat) for number, seat in hardware.seats.items()},
        "menu": {"pin": _pin(menu.pin), "active": _active(menu)} if menu else {"pin": "none"},
        "gpio": {"use": hardware.gpio, "chip": _or_auto(hardware.gpio_chip)},
        "arduino": {"port": _or_auto(hardware.serial_port)},
        "screen": _screen(hardware.screen),
        "sound": {"device": hardware.sound},
    }
    if house := dump_presets(config.presets):
        document["preset"] = house
    return tomli_w.dumps(document)


def _seat(seat: SeatWiring) -> TomlTable:
    return {
        "name": seat.name,
        **_input("slap", seat.slap),
        **_input("flip", seat.flip),
        "lamp": _pin(seat.lamp_pin),
    }


def _input(control: str, wired: PinInput | BoardInput | None) -> TomlTable:
    if wired is None:
        return {control: "none"}
    if isinstance(wired, BoardInput):
        return {control: ARDUINO, f"{control}_kind": wired.kind}
    return {
        control: _pin(wired.pin),
        f"{control}_kind": wired.kind,
        f"{control}_active": _active(wired),
    }


def _screen(screen: ScreenConfig) -> TomlTable:
    spi = screen.spi
    return {
        "output": screen.output,
        "layout": screen.layout,
        "size": "x".join(map(str, screen.size)) if screen.size else "auto",
        "rotation": screen.rotation,
        "lag_ms": screen.lag_ms,
        "framebuffer": screen.framebuffer,
        "spi": {
            "bus": spi.bus,
            "chip_select": spi.chip_select,
            "mhz": spi.mhz,
            "dc": _pin(spi.dc_pin),
            "reset": _pin(spi.reset_pin),
            "backlight": _pin(spi.backlight_pin),
        },
    }


def _pin(bcm: int | None) -> str:
    return "none" if bcm is None else pin_name(bcm)


def _active(wired: PinInput) -> str:
    return "high" if wired.active_high else "low"


def _or_auto(value: object) -> object:
    return "auto" if value is None else value
