"""A display module wired to the SPI bus, driven by luma.lcd."""

from collections.abc import Sequence
from contextlib import ExitStack
from time import sleep
from typing import Any

import pygame
from gpiozero import Factory, OutputDevice

from ratscrew_pi.errors import UserError
from ratscrew_pi.hardware import OutputKind, ScreenConfig, SpiWiring

try:
    from luma.core.framebuffer import diff_to_previous
    from luma.lcd import device as luma_lcd
    from PIL import Image
except ImportError as error:
    raise UserError(
        f"a wired SPI panel needs luma.lcd ({error}); in the project's folder, "
        "run `sudo install/install.sh` or `pip install '.[spi]'`"
    ) from error

SOFTWARE_RESET = 0x01
RESET_PULSE_S = 0.01
RESET_SETTLE_S = 0.12


class _St7789(luma_lcd.st7789):  # type: ignore[misc]
    """luma's own sends whole frames; this sends what changed, as its ILI drivers do."""

    def __init__(self, *args: Any, **options: Any) -> None:
        self.framebuffer = diff_to_previous(num_segments=25)
        super().__init__(*args, **options)

    def display(self, image: Image.Image) -> None:
        for part, box in self.framebuffer.redraw(self.preprocess(image)):
            self.set_window(*box)
            self.data(part.tobytes())


# Each controller's driver, and the sizes that it can set up, the usual one first.
_CONTROLLERS = {
    OutputKind.ILI9341: (luma_lcd.ili9341, [(320, 240), (240, 240)]),
    OutputKind.ST7789: (_St7789, [(240, 240), (320, 240)]),
    OutputKind.ILI9486: (luma_lcd.ili9486, [(320, 480)]),
    OutputKind.ILI9488: (luma_lcd.ili9488, [(480, 320)]),
}


class SpiPanel:
    def __init__(self, screen: ScreenConfig, pin_factory: Factory | None) -> None:
        driver, _ = _CONTROLLERS[screen.output]
        shape = _shape(screen)
        if pin_factory is None:
            raise UserError(
                f"an {screen.output.upper()} panel needs a Raspberry Pi's GPIO pins, and they are "
                "off or missing; turn GPIO on in the hardware config, or choose another screen"
            )
        with ExitStack() as held:
            try:
                bus = _Bus(screen, pin_factory, held)
                bus.reset()
                self._device = driver(bus, backlight=bus.light, **shape)
            except Exception as error:  # spidev and each GPIO library have their own kinds.
                raise UserError(
                    f"cannot start the {screen.output.upper()} panel on {_path(screen.spi)} "
                    f"({error}); {_fix(error)}"
                ) from error
            self._held = held.pop_all()
        # Or luma would write to the closed bus as the program exits.
        self._device.persist = True
        self.frame = pygame.Surface(self._device.size, depth=32)

    def send(self, changed: Sequence[pygame.Rect]) -> None:
        # luma compares with the last frame, which finds less to send than `changed` covers.
        pixels = pygame.image.tobytes(self.frame, "RGB")
        self._device.display(Image.frombytes("RGB", self.frame.size, pixels))

    def close(self) -> None:
        with self._held:
            # luma's exit hook keeps every device alive, but it need not keep their pictures.
            del self._device.framebuffer
            self._device.backlight(False)
            self._device.hide()


class _Bus:
    """What luma calls a serial interface. Its own needs RPi.GPIO, which fails on a Pi 5."""

    def __init__(self, screen: ScreenConfig, pin_factory: Factory, held: ExitStack) -> None:
        import spidev

        def output(pin: int | None) -> OutputDevice | None:
            if pin is None:
                return None
            return held.enter_context(OutputDevice(pin, pin_factory=pin_factory))

        wiring = screen.spi
        self._spi = spidev.SpiDev()
        self._spi.open(wiring.bus, wiring.chip_select)
        held.callback(self._spi.close)
        self._spi.max_speed_hz = wiring.mhz * 1_000_000
        # An ST7789 takes mode 0 or 3, but the many with no chip-select pin take only 3.
        self._spi.mode = 3 if screen.output is OutputKind.ST7789 else 0
        self._is_data: OutputDevice = output(wiring.dc_pin)
        self._running = output(wiring.reset_pin)
        self._backlight = output(wiring.backlight_pin)

    def reset(self) -> None:
        if self._running is not None:
            sleep(RESET_PULSE_S)
            self._running.on()
            sleep(RESET_SETTLE_S)
        self.command(SOFTWARE_RESET)
        sleep(RESET_SETTLE_S)

    def light(self, on: bool) -> None:
        if self._backlight is not None:
            self._backlight.value = on

    def command(self, *codes: int) -> None:
        self._is_data.off()
        self._spi.writebytes2(bytes(codes))

    def data(self, values: Sequence[int]) -> None:
        self._is_data.on()
        # Unlike writebytes, this takes any length and lets other threads run meanwhile.
        self._spi.writebytes2(bytes(values))

    def cleanup(self) -> None:
        """Called by luma at exit, when the panel has already let everything go."""


def _shape(screen: ScreenConfig) -> dict[str, int]:
    """luma's arguments for the size asked for, which may be given either way round."""
    _, sizes = _CONTROLLERS[screen.output]
    wanted = screen.size or sizes[0]
    for width, height in sizes:
        if wanted in ((width, height), (height, width)):
            return {"width": width, "height": height, "rotate": int(wanted[0] != width)}
    choices = " or ".join(f"{width}x{height}" for width, height in sizes)
    raise UserError(
        f"an {screen.output.upper()} panel cannot be {wanted[0]}x{wanted[1]}; "
        f"set its size to {choices} in the hardware config"
    )


def _path(wiring: SpiWiring) -> str:
    return f"/dev/spidev{wiring.bus}.{wiring.chip_select}"


def _fix(error: Exception) -> str:
    match error:
        case ImportError():
            return (
                "install python3-spidev with apt, and use a venv made with --system-site-packages"
            )
        case FileNotFoundError():
            return "switch SPI on with `sudo raspi-config nonint do_spi 0`, then reboot"
        case PermissionError():
            return "join the spi group with `sudo adduser $USER spi`, then log in again"
    return "check that no overlay or other program has its bus or its pins"
