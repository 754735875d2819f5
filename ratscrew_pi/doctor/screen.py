"""Trying the screen: opening one can succeed although nothing will ever show on it."""

import warnings

import pygame

from ratscrew_pi.clock import Clock
from ratscrew_pi.display.output import Output
from ratscrew_pi.display.outputs.window import WindowOutput
from ratscrew_pi.display.renderer import Renderer
from ratscrew_pi.display.scenes import Frame, MessageScene
from ratscrew_pi.errors import UserError
from ratscrew_pi.events import Shown, Trouble
from ratscrew_pi.hal.listen import listen
from ratscrew_pi.hardware import Layout

_PATIENCE_US = 5_000_000
_TEST_COLOUR = pygame.Color(255, 0, 255)


def try_screen(output: Output, layout: Layout, clock: Clock) -> str:
    """Show a picture as play would, and say by which way it went. Raises `UserError` if not."""
    scene = MessageScene("Check-up", "The screen works.")
    Renderer(output, layout, {}).show(Frame(scene, token=1), clock.now_us())
    reports = (event for batch in listen([output], clock, _PATIENCE_US) for event in batch.events)
    match next(reports, None):
        case Trouble(message=message):
            raise UserError(message)
        case Shown() if not isinstance(output, WindowOutput):
            return ""
        case Shown():
            return _try_sdl()
    raise UserError("it takes no picture; check its wiring, and its settings in the config")


def _try_sdl() -> str:
    driver = pygame.display.get_driver()
    if driver.lower() == "kmsdrm" and not _renderer_draws():
        raise UserError(
            "it opens, but stays black: SDL's renderer draws nothing. Unset SDL_RENDER_DRIVER, "
            "also in `sudo systemctl edit ratscrew`, and run `sudo install/install.sh` again"
        )
    return f"SDL's {driver} driver"


def _renderer_draws() -> bool:
    """With no desktop, every frame goes through an OpenGL renderer that reports no errors."""
    from pygame._sdl2 import video

    swatch = pygame.Surface((8, 8), depth=32)
    swatch.fill(_TEST_COLOUR)
    try:
        with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
            renderer = video.Renderer.from_window(video.Window.from_display_module())
        video.Texture.from_surface(renderer, swatch).draw()
        return renderer.to_surface().get_at((0, 0))[:3] == _TEST_COLOUR[:3]
    except (pygame.error, RuntimeError):
        return False
