"""Pads, buttons and lamps on the Pi's own pins. gpiozero is imported only once a pin is wanted."""

from ratscrew_pi.hal.gpio.lamps import GpioLamps
from ratscrew_pi.hal.gpio.pads import GpioPads
from ratscrew_pi.hal.gpio.pins import open_pins

__all__ = ["GpioLamps", "GpioPads", "open_pins"]
