"""The keyboard's driver: its place in the config. pygame is loaded only once it is opened."""

import re

from ratscrew_pi.errors import UserError
from ratscrew_pi.hal.driver import Connection, Context, Driver, Written
from ratscrew_pi.hal.keyboard.places import PLACES, SCANCODES, KeyInput, key
from ratscrew_pi.values import choose


class KeyboardDriver(Driver[KeyInput]):
    wiring = KeyInput
    prefix = "key"
    example = "key:S"
    subject = "Keyboard"
    windowed = True

    def read(self, written: Written) -> KeyInput:
        number = re.fullmatch("#([0-9]{1,3})", written.address)
        if number and 0 < int(number[1]) < PLACES:
            return KeyInput(int(number[1]))
        try:
            return key(choose(written.address, SCANCODES, "key"))
        except UserError:
            raise UserError(
                f"{written.key} is {written.value!r:.60}; name the key that a US keyboard has in"
                ' that place, as in "key:S", "key:Space", "key:Left-Shift" or "key:Num5"'
            ) from None

    def dump(self, wiring: KeyInput) -> str:
        return f"{self.prefix}:{wiring.name}"

    def open(self, context: Context) -> Connection[KeyInput]:
        from ratscrew_pi.hal.keyboard.keys import Keyboard

        return Keyboard(context.clock, context.uses)
