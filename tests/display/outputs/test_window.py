import os
import subprocess
import sys

import pygame
import pytest

from ratscrew_pi.errors import UserError
from ratscrew_pi.events import Shown
from ratscrew_pi.hardware import OutputKind
from tests.display.outputs.devices import rgb, scribble

WINDOW = OutputKind.WINDOW


@pytest.fixture(autouse=True)
def hints_are_forgotten(mocker):
    mocker.patch.dict(os.environ)


@pytest.mark.parametrize("rotation", [0, 90, 180, 270])
def test_the_window_shows_the_canvas_and_updates_only_what_changed(mocker, open_screen, rotation):
    update = mocker.spy(pygame.display, "update")
    output = open_screen(WINDOW, size=(400, 300), rotation=rotation)
    output.present([scribble(output.canvas, (10, 20, 30, 40))], None)
    assert rgb(pygame.display.get_surface()) == rgb(output.canvas, rotation)
    ((rect, _),) = update.call_args.args
    assert rect.width * rect.height == 30 * 40


def test_a_card_is_shown_once_the_update_returns_plus_the_lag(mocker, open_screen, clock):
    output = open_screen(WINDOW, lag_ms=30)
    mocker.patch("pygame.display.update", side_effect=lambda _: clock.sleep_until(17_000))
    output.present([output.canvas.get_rect()], 5)
    assert output.poll(17_000) == ([Shown(47_000, 5)], 16_999, 267_000)


def test_a_desktop_gets_a_titled_resizable_window_drawn_on_directly(open_screen):
    output = open_screen(OutputKind.AUTO)
    assert output.canvas is pygame.display.get_surface()
    assert output.canvas.get_flags() & pygame.RESIZABLE
    assert output.canvas.width < pygame.display.get_desktop_sizes()[0][0]
    assert pygame.display.get_caption()[0] == "Ratscrew Pi"


@pytest.mark.parametrize(
    ("kind", "driver"), [(OutputKind.FULLSCREEN, "x11"), (OutputKind.AUTO, "KMSDRM")]
)
def test_full_screen_hides_the_mouse(mocker, open_screen, kind, driver):
    mocker.patch("pygame.display.get_driver", return_value=driver)
    output = open_screen(kind)
    assert pygame.display.is_fullscreen()
    assert output.canvas.size == pygame.display.get_desktop_sizes()[0]
    assert not pygame.mouse.get_visible()


def test_a_console_gets_the_renderer_that_shows_and_waits_for_the_refresh(mocker, open_screen):
    mocker.patch("pygame.display.get_driver", return_value="KMSDRM")
    open_screen(OutputKind.AUTO)
    hints = "SDL_RENDER_DRIVER", "SDL_RENDER_VSYNC", "SDL_VIDEO_DOUBLE_BUFFER"
    assert [os.environ[hint] for hint in hints] == ["opengles2", "1", "1"]


@pytest.mark.parametrize(
    ("driver", "own", "offered", "drawn", "scaled"),
    [
        ("KMSDRM", (3840, 2160), [(2560, 1440), (1920, 1200), (1920, 1080)], (1920, 1080), False),
        ("KMSDRM", (4096, 2160), [(1920, 1080), (1280, 720)], (1920, 1080), False),
        ("KMSDRM", (3840, 2160), [(1600, 1200), (640, 360)], (1920, 1080), True),
        ("KMSDRM", (1920, 1200), [(1280, 800)], (0, 0), False),
        ("x11", (3840, 2160), [(1920, 1080)], (1920, 1080), True),
    ],
)
def test_a_huge_screen_gets_a_picture_that_a_pi_can_draw(
    mocker, open_screen, driver, own, offered, drawn, scaled
):
    mocker.patch("pygame.display.get_driver", return_value=driver)
    mocker.patch("pygame.display.get_desktop_sizes", return_value=[own])
    mocker.patch("pygame.display.list_modes", return_value=[own, *offered])
    set_mode = mocker.patch("pygame.display.set_mode", return_value=pygame.Surface((320, 240)))
    open_screen(OutputKind.FULLSCREEN)
    set_mode.assert_called_once_with(drawn, pygame.FULLSCREEN | pygame.SCALED * scaled)


@pytest.mark.parametrize(("size", "canvas"), [((500, 400), (500, 400)), ((90, 300), (240, 300))])
def test_resizing_gives_a_new_canvas_that_is_never_too_small(open_screen, size, canvas):
    output = open_screen(WINDOW, size=(400, 300))
    old_canvas = output.canvas
    window = pygame.display.set_mode(size, pygame.RESIZABLE)
    pygame.event.post(pygame.Event(pygame.WINDOWSIZECHANGED))
    output.poll(0)
    assert output.canvas is not old_canvas
    assert output.canvas.size == canvas
    output.present([scribble(output.canvas)], None)
    assert rgb(window) == rgb(output.canvas.subsurface(window.get_rect()))


def test_polling_repaints_when_exposed_and_leaves_only_the_keyboards_events(mocker, open_screen):
    output = open_screen(WINDOW)
    output.poll(0)
    flip = mocker.spy(pygame.display, "flip")
    kept = [pygame.KEYDOWN, pygame.KEYUP, pygame.QUIT]
    for kind in (pygame.MOUSEMOTION, pygame.WINDOWEXPOSED, *kept):
        pygame.event.post(pygame.Event(kind))
    output.poll(0)
    flip.assert_called_once()
    assert sorted(event.type for event in pygame.event.get()) == sorted(kept)


def test_a_click_takes_the_focus_back(mocker, open_screen):
    output = open_screen(WINDOW)
    mocker.patch("pygame.key.get_focused", return_value=False)
    focus = mocker.patch("pygame.Window").from_display_module.return_value.focus
    output.poll(0)
    focus.assert_not_called()
    pygame.event.post(pygame.Event(pygame.MOUSEBUTTONDOWN))
    output.poll(0)
    focus.assert_called_once()


def test_an_invisible_driver_that_nobody_asked_for_is_no_screen(mocker, open_screen):
    mocker.patch("pygame.display.get_driver", return_value="offscreen")
    with pytest.raises(UserError, match=r"no usable screen.*HDMI.*--headless"):
        open_screen(OutputKind.AUTO)
    assert not pygame.display.get_init()


def test_a_driver_that_will_not_start_is_no_screen(monkeypatch, open_screen):
    pygame.display.quit()
    monkeypatch.setenv("SDL_VIDEODRIVER", "magic-lantern")
    with pytest.raises(UserError, match=r"no usable screen \(magic-lantern"):
        open_screen(OutputKind.AUTO)


def test_a_window_loads_no_other_driver_and_leaves_sigterm_alone():
    program = """
import os, signal, sys
from ratscrew_pi.clock import HostClock
from ratscrew_pi.display.outputs import open_output
from ratscrew_pi.hardware import ScreenConfig
open_output(ScreenConfig(), HostClock(), None)
assert not {"luma", "PIL", "gpiozero", "spidev"} & set(sys.modules)
os.kill(os.getpid(), signal.SIGTERM)
"""
    environment = {k: v for k, v in os.environ.items() if k != "SDL_NO_SIGNAL_HANDLERS"}
    assert subprocess.run([sys.executable, "-c", program], env=environment).returncode == -15
