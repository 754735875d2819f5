"""The pads' lamps. Each pin goes high to switch on a transistor."""

from __future__ import annotations

from collections.abc import Set
from contextlib import ExitStack
from typing import TYPE_CHECKING

from ratscrew_pi.hal.gpio.pins import claiming
from ratscrew_pi.hardware import Hardware, Wiring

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
                    with claiming(f"{hardware.owner(seat)}'s lamp (GPIO{pin})"):
                        lamp = OutputDevice(pin, pin_factory=factory)
                    self._lamps[pin] = claimed.enter_context(lamp)
            self._claimed = claimed.pop_all()

    def light(self, pins: Set[Wiring]) -> None:
        lit = {pin for pin in self._lamps if pin in pins}
        for pin in lit ^ self._lit:
            self._lamps[pin].value = pin in lit
        self._lit = lit

    def close(self) -> None:
        self.light(set())
        self._lamps.clear()
        self._claimed.close()
