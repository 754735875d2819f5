import subprocess
import sys
from pathlib import Path

import pytest

from ratscrew_pi.errors import UserError
from ratscrew_pi.hardware import Hardware, Layout, OutputKind, ScreenConfig, SpiWiring
from ratscrew_pi.store.config import load_config, screen_for_errors
from ratscrew_pi.store.config.load import usual_places

PANEL = '[screen]\noutput = "st7789"\nrotation = 90\n[screen.spi]\ndc = "GPIO27"\n'


@pytest.fixture
def places(tmp_path, mocker):
    user, system = tmp_path / "config.toml", tmp_path / "system.toml"
    mocker.patch("ratscrew_pi.store.config.load.user_config_path", return_value=tmp_path)
    mocker.patch("ratscrew_pi.store.config.load.SYSTEM_CONFIG", system)
    return user, system


def test_the_users_config_comes_before_the_systems_and_that_before_the_defaults(places):
    user, system = places
    assert (load_config(None).path, load_config(None).hardware) == (None, Hardware())
    system.write_text("screen.lag_ms = 1")
    assert (load_config(None).path, load_config(None).hardware.screen.lag_ms) == (system, 1)
    user.write_text("screen.lag_ms = 2")
    assert (load_config(None).path, load_config(None).hardware.screen.lag_ms) == (user, 2)


@pytest.mark.parametrize("answer", [RuntimeError("no home"), Path("~/.config/ratscrew")])
def test_a_user_with_no_home_gets_the_systems_config(places, mocker, answer):
    mocker.patch("ratscrew_pi.store.config.load.user_config_path", side_effect=[answer])
    assert usual_places() == places[1:]


def test_a_broken_link_is_reported_not_passed_over(places):
    user, _ = places
    user.symlink_to("gone.toml")
    with pytest.raises(UserError, match=r"config\.toml: cannot be read"):
        load_config(None)


@pytest.mark.parametrize(
    "broken",
    [
        f"[seat.1]\nslap = 6\n{PANEL}",
        f"[seat.1]\nslap = GPIO5\n{PANEL}",
        f'[seat.1\nname = "Ada\n{PANEL}',
        f"version = 2\n[lasers]\non = true\n{PANEL}",
        f"{PANEL}mhz = 31\n[preset.x]\nslaps = [\n'double',\n",
        PANEL.replace("rotation", 'size = "9x9"\nlayot = "table"\nrotation'),
        PANEL.replace("[screen]", "[Screen"),
        f"{PANEL}oops".upper().replace("\n", "\r\n"),
    ],
)
def test_an_error_still_finds_the_screen(path, broken):
    path.write_text(broken)
    with pytest.raises(UserError):
        load_config(path)
    assert screen_for_errors(path) == ScreenConfig(
        OutputKind.ST7789, rotation=90, spi=SpiWiring(dc_pin=27)
    )


def test_the_error_screen_comes_from_the_usual_places_too(places):
    assert screen_for_errors(None) == ScreenConfig()
    places[1].write_text('screen.layout = "table"\noops')
    assert screen_for_errors(None) == ScreenConfig(layout=Layout.TABLE)


def test_an_unreadable_config_gets_the_default_screen(path):
    assert screen_for_errors(path) == ScreenConfig()
    assert screen_for_errors(path.with_name("x" * 300)) == ScreenConfig()


def test_reading_a_config_imports_no_device_library():
    script = "import sys, ratscrew_pi.store.config; print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert "ratscrew_pi.store.config" in modules
    assert not {"gpiozero", "pygame", "serial", "luma"} & set(modules)
