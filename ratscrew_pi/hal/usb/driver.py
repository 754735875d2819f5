"""The USB driver: its place in the config. The rest is loaded only on Linux, when it is opened."""

import sys
from collections.abc import Iterator
from itertools import combinations

from ratscrew_pi.errors import UserError
from ratscrew_pi.hal.driver import Connection, Context, Driver, Finding, Health, Written
from ratscrew_pi.hal.usb.notation import UsbInput, parse
from ratscrew_pi.hardware import Hardware


class UsbDriver(Driver[UsbInput]):
    wiring = UsbInput
    prefix = "usb"
    example = "usb:button1"
    subject = "USB"
    exclusive = True

    def read(self, written: Written) -> UsbInput:
        try:
            return parse(written.address)
        except ValueError as advice:
            raise UserError(f"{written.key} is {written.value!r:.60}; {advice}") from None

    def dump(self, wiring: UsbInput) -> str:
        return str(wiring)

    def check(self, hardware: Hardware) -> None:
        buttons = [each for each in hardware.bindings.values() if isinstance(each, UsbInput)]
        for one, other in combinations(buttons, 2):
            if one != other and one.overlaps(other):
                raise UserError(f'"{one}" and "{other}" may be one button; give each its port')

    def open(self, context: Context) -> Connection[UsbInput] | None:
        if sys.platform != "linux":
            return None
        from ratscrew_pi.hal.usb.connection import UsbConnection

        return UsbConnection(context)

    def check_up(self, context: Context) -> Iterator[Finding]:
        if sys.platform == "linux":
            from ratscrew_pi.hal.usb.check_up import check_usb

            yield from check_usb(context)
        elif any(isinstance(wiring, UsbInput) for wiring in context.uses):
            yield Finding(
                Health.NOTE, self.subject, "USB buttons need Linux; use the keyboard here"
            )
