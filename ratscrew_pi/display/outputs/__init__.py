"""The screens that a cabinet can have. Only the chosen driver is imported."""

from functools import partial
from typing import TYPE_CHECKING

from ratscrew_pi.clock import Clock
from ratscrew_pi.display.output import Output
from ratscrew_pi.hardware import OutputKind, ScreenConfig

if TYPE_CHECKING:
    from gpiozero import Factory


def open_output(screen: ScreenConfig, clock: Clock, pin_factory: "Factory | None") -> Output:
    """Raises `UserError` if the screen cannot be had."""
    if screen.output in (OutputKind.AUTO, OutputKind.WINDOW, OutputKind.FULLSCREEN):
        from ratscrew_pi.display.outputs.window import WindowOutput

        return WindowOutput(screen, clock)

    from ratscrew_pi.display.outputs.panel import PanelOutput

    if screen.output is OutputKind.FRAMEBUFFER:
        from ratscrew_pi.display.outputs.framebuffer import Framebuffer

        return PanelOutput(partial(Framebuffer, screen), screen, clock)

    from ratscrew_pi.display.outputs.spi import SpiPanel

    return PanelOutput(partial(SpiPanel, screen, pin_factory), screen, clock)
