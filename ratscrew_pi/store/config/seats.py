"""The `[seat.N]` and `[menu]` sections: what is wired to which pin."""

import unicodedata

from ratscrew_pi.errors import UserError
from ratscrew_pi.hardware import (
    MENU_PIN,
    SEATS,
    SLAP_PINS,
    BoardInput,
    PadKind,
    PinInput,
    SeatWiring,
)
from ratscrew_pi.store.config.pins import optional_pin
from ratscrew_pi.store.config.section import Section, member, plain_text, says
from ratscrew_pi.values import choose

ARDUINO = "arduino"
MAX_NAME_LENGTH = 16

_KEYS = ("name", "slap", "slap_kind", "slap_active", "flip", "flip_kind", "flip_active", "lamp")


def read_seats(config: Section) -> dict[int, SeatWiring]:
    seats = config.section("seat", [str(number) for number in SEATS])
    return {number: _seat(seats.section(str(number), _KEYS), number) for number in SEATS}


def read_menu(config: Section) -> PinInput | None:
    section = config.section("menu", ("pin", "active"))
    pin = section.read("pin", optional_pin, MENU_PIN)
    active_high = section.read("active", _is_high, False)
    return None if pin is None else PinInput(pin, active_high=active_high)


def _seat(section: Section, number: int) -> SeatWiring:
    seat = SeatWiring(
        name=section.read("name", _name, ""),
        slap=_input(section, "slap", SLAP_PINS[number]),
        flip=_input(section, "flip", None),
        lamp_pin=section.read("lamp", optional_pin, None),
    )
    if seat.flip == BoardInput(PadKind.PIEZO):
        raise UserError(
            f'{section.name}.flip_kind is "piezo", but the Arduino\'s flip inputs take buttons;'
            ' use "button"'
        )
    return seat


def _input(section: Section, control: str, default_pin: int | None) -> PinInput | BoardInput | None:
    kind = section.read(f"{control}_kind", member(PadKind), PadKind.BUTTON)
    active_high = section.read(f"{control}_active", _is_high, False)
    if not says(section.values.get(control), ARDUINO):
        pin = section.read(control, _input_pin, default_pin)
        return None if pin is None else PinInput(pin, kind, active_high)
    if active_high:
        raise UserError(
            f'{section.name}.{control}_active is "high", but the Arduino\'s inputs cannot be'
            " inverted; remove the key, and wire buttons to ground"
        )
    return BoardInput(kind)


def _input_pin(value: object, key: str) -> int | None:
    return optional_pin(value, key, f', or say "{ARDUINO}" or "none"')


def _is_high(value: object, key: str) -> bool:
    return choose(value, ("low", "high"), f"{key} value") == "high"


def _name(value: object, key: str) -> str:
    name = unicodedata.normalize("NFC", plain_text(value, key))
    if len(name) > MAX_NAME_LENGTH:
        raise UserError(
            f"{key} is {len(name)} characters long; shorten it to {MAX_NAME_LENGTH} or fewer"
        )
    return name
