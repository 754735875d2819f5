"""The installed service, when something stops it from starting."""

import signal

import pygame
import pytest

from ratscrew_pi.cli.main import main
from ratscrew_pi.clock import VirtualClock
from ratscrew_pi.display.renderer import Renderer
from ratscrew_pi.display.scenes import MessageScene, TitleScene

MISTAKE = "[seat.1]\nslapp = 5"


class Service(VirtualClock):
    def __init__(self, config, show):
        super().__init__()
        self.config, self._show, self._action = config, show, None

    def start(self, text, *flags, after_5_s=None):
        self.config.write_text(text)
        self._action = after_5_s
        return main(["--config", str(self.config), "--size", "320x240", *flags])

    @property
    def scenes(self):
        return [call.args[1].scene for call in self._show.call_args_list]

    def sleep_until(self, at_us):
        super().sleep_until(at_us)
        if self._action and at_us >= 5_000_000:
            action, self._action = self._action, None
            action()


@pytest.fixture
def service(tmp_path, monkeypatch, mocker):
    monkeypatch.setenv("RATSCREW_POWER_OFF", "1")
    service = Service(tmp_path / "config.toml", mocker.spy(Renderer, "show"))
    for module in "play", "error_screen":
        mocker.patch(f"ratscrew_pi.cli.{module}.HostClock", return_value=service)
    return service


def ctrl_q():
    pygame.event.post(
        pygame.Event(pygame.KEYDOWN, key=pygame.K_q, scancode=pygame.KSCAN_Q, mod=pygame.KMOD_CTRL)
    )


def test_a_mistake_is_on_the_screen_for_a_minute(service, capsys):
    assert service.start(MISTAKE) == 2
    message = service.scenes[-1].text
    assert "did you mean 'slap'" in message
    assert message in capsys.readouterr().err
    assert service.now_us() == 60_000_000


@pytest.mark.parametrize("quit_it", [ctrl_q, lambda: signal.raise_signal(signal.SIGQUIT)])
def test_quitting_is_no_failure_so_it_is_not_restarted(service, quit_it):
    assert service.start(MISTAKE, after_5_s=quit_it) == 0
    assert service.now_us() < 6_000_000


def test_mending_the_config_starts_the_game(service):
    assert (
        service.start(MISTAKE, "--seconds=7", after_5_s=lambda: service.config.write_text("")) == 0
    )
    assert [type(service.scenes[at]) for at in (0, -1)] == [MessageScene, TitleScene]


def test_a_device_that_turns_up_is_tried_at_once(service, tmp_path, mocker):
    mocker.patch("ratscrew_pi.hal.hotplug.DEVICES", tmp_path)
    device = tmp_path / "fb1"
    screen = f'[screen]\noutput = "framebuffer"\nframebuffer = "{device}"'
    assert service.start(screen, "--seconds=7", after_5_s=device.touch) == 2
    assert "No such file" in service.scenes[0].text
    assert "Inappropriate ioctl" in service.scenes[-1].text


def test_with_no_screen_at_all_the_console_is_told_and_it_waits(service, monkeypatch, mocker):
    pygame.display.quit()
    monkeypatch.setenv("SDL_VIDEODRIVER", "absent")
    say = mocker.patch("ratscrew_pi.hal.console.say")
    assert service.start("") == 2
    assert "no usable screen" in say.call_args.args[0]
    assert service.now_us() == 60_000_000
