import sys

import pygame
import pytest

from ratscrew_pi.display.outputs.panel import RETRY_US
from ratscrew_pi.errors import UserError
from ratscrew_pi.events import Recovered, Shown
from ratscrew_pi.hardware import OutputKind
from tests.display.outputs.devices import FramebufferFile, scribble

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="framebuffers are Linux's")

# The offset and width of red, green, blue and alpha.
RGB565 = (11, 5), (5, 6), (0, 5), (0, 0)
BGR565 = (0, 5), (5, 6), (11, 5), (0, 0)
XRGB = (16, 8), (8, 8), (0, 8), (0, 0)
ABGR = (0, 8), (8, 8), (16, 8), (24, 8)


@pytest.fixture
def plug_in(mocker, tmp_path):
    def plug_in(bits=16, channels=RGB565, size=(241, 240), **layout):
        device = FramebufferFile(tmp_path / "fb1", size, bits, channels, **layout)
        mocker.patch("fcntl.ioctl", device.ioctl)
        return device

    return plug_in


@pytest.fixture
def open_framebuffer(open_screen, tmp_path):
    return lambda **settings: open_screen(
        OutputKind.FRAMEBUFFER, framebuffer=str(tmp_path / "fb1"), **settings
    )


@pytest.mark.parametrize(
    ("bits", "channels", "padding", "pan", "rotation"),
    [
        (16, RGB565, 0, (0, 0), 0),
        (16, BGR565, 7, (3, 240), 90),
        (32, XRGB, 60, (0, 0), 180),
        (32, ABGR, 0, (8, 17), 270),
    ],
)
def test_the_file_is_the_frame_and_then_only_its_changes(
    plug_in, open_framebuffer, send, bits, channels, padding, pan, rotation
):
    device = plug_in(bits, channels, padding=padding, pan=pan)
    output = open_framebuffer(rotation=rotation)
    send(output, scribble(output.canvas), token=4)
    assert device.path.read_bytes() == device.expected(
        pygame.transform.rotate(output.canvas, -rotation)
    )
    assert output.poll(1_000).events == [Shown(1_000, 4)]

    device.smear()
    output.canvas.fill("black")
    send(output, scribble(output.canvas, (31, 57, 70, 98)))
    picture = pygame.transform.rotate(output.canvas, -rotation)
    picture.set_colorkey("black")
    assert device.path.read_bytes() == device.expected(picture, picture.get_bounding_rect())


def test_the_picture_follows_the_panning(plug_in, open_framebuffer, send):
    device = plug_in()
    output = open_framebuffer()
    send(output, scribble(output.canvas))
    device.pan = (0, 240)
    device.smear()
    send(output, scribble(output.canvas, (0, 0, 5, 5)))
    assert device.path.read_bytes() == device.expected(output.canvas)


def test_a_card_is_not_shown_until_the_kernel_has_sent_it(
    mocker, plug_in, open_framebuffer, send, clock
):
    plug_in()
    output = open_framebuffer()
    mocker.patch("os.fsync", side_effect=lambda _: clock.sleep_until(40_000))
    send(output, scribble(output.canvas), token=1)
    assert output.poll(40_000).events == [Shown(40_000, 1)]


@pytest.mark.parametrize("fault", [{"unplugged": True}, {"size": (240, 250)}])
def test_a_device_that_goes_or_changes_mode_pauses_play_and_is_reopened(
    plug_in, open_framebuffer, send, clock, fault
):
    device = plug_in()
    output = open_framebuffer()
    vars(device).update(fault)
    send(output, scribble(output.canvas), token=1)
    (trouble,) = output.poll(clock.now_us()).events
    assert trouble.pauses

    device.unplugged = False
    clock.sleep_until(clock.now_us() + RETRY_US)
    events = output.poll(clock.now_us()).events
    clock.await_wake()
    assert events + output.poll(clock.now_us()).events == [Recovered(clock.now_us(), trouble.key)]
    assert output.canvas.size == device.size


def test_closing_blanks_the_screen(plug_in, open_framebuffer, send):
    device = plug_in()
    output = open_framebuffer()
    send(output, scribble(output.canvas))
    output.close()
    assert device.path.read_bytes() == device.expected(pygame.Surface(device.size))


@pytest.mark.parametrize(
    ("device", "settings", "message"),
    [
        ({"bits": 8}, {}, "8-bit pixel format"),
        ({"channels": [(0, 3), (3, 9), (12, 4), (0, 0)]}, {}, "16-bit pixel format"),
        ({"size": (160, 128)}, {}, "160x128; it must be at least 240x240"),
        ({}, {"size": (480, 320)}, "241x240.*screen.size must match"),
    ],
)
def test_an_unusable_mode_is_explained(plug_in, open_framebuffer, device, settings, message):
    plug_in(**device)
    with pytest.raises(UserError, match=message):
        open_framebuffer(**settings)


def test_a_missing_device_or_an_ordinary_file_is_explained(open_framebuffer, tmp_path):
    with pytest.raises(UserError, match=r"fb1 \(No such file.*config"):
        open_framebuffer()
    (tmp_path / "fb1").write_text("precious")
    with pytest.raises(UserError, match="cannot use the framebuffer"):
        open_framebuffer()
    assert (tmp_path / "fb1").read_text() == "precious"
