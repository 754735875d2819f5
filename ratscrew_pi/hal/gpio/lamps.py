"""The pads' lamps. Each pin goes high to switch on a transistor."""

from __future__ import annotations

from collections.abc import Set
from contextlib import ExitStack
from typing import TYPE_CHECKING

from ratscrew_pi.hal.gpio.pins import claiming, describe
from ratscrew_pi.hardware import Hardware

if TYPE_CHECKING:
    from gpiozero import Factory, OutputDevice


class GpioLamps:
    def __init__(self, hardware: Hardware, factory: Factory) -> None:
        from gpiozero import OutputDevice

        self._lamps: dict[int, OutputDevice] = {}
        self._lit: set[int] = set()
        with ExitStack() as claimed:
            for seat, wiring in hardware.seats.items():
                if (pin := wiring.lamp_pin) is not None:
                    with claiming(describe(hardware, seat, "lamp", pin)):
                        lamp = OutputDevice(pin, pin_factory=factory)
                    self._lamps[seat] = claimed.enter_context(lamp)
            self._claimed = claimed.pop_all()

    def light(self, seats: Set[int]) -> None:
        lit = self._lamps.keys() & seats
        for seat in lit ^ self._lit:
            self._lamps[seat].value = seat in lit
        self._lit = lit

    def close(self) -> None:
        self.light(set())
        self._lamps.clear()
        self._claimed.close()
