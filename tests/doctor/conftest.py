"""The real command, with simulated devices in place of the Pi's pins and the Arduino."""

import os
import re
from pathlib import Path

import pytest

from ratscrew_pi.cli.main import main
from tests.hal.board.conftest import bench, fake  # noqa: F401
from tests.hal.gpio.mock_pins import ClockedFactory, ScriptedClock

EXAMPLES = Path(__file__).parents[2] / "hardware" / "examples"


@pytest.fixture
def doctor(capsys, monkeypatch):
    """Gives the exit status, and all that was printed with its columns closed up."""
    monkeypatch.setenv("COLUMNS", "999")
    # These pads are its own, so it need not wait for other tests to let go of theirs.
    monkeypatch.setattr("ratscrew_pi.hal.system._LOCK_PREFIX", f"ratscrew-test-{os.getpid()}")

    def run(*words):
        status = main(["doctor", *map(str, words)])
        return status, re.sub(" +", " ", "".join(capsys.readouterr()))

    return run


@pytest.fixture
def pins(mocker):
    factory = ClockedFactory(ScriptedClock())
    mocker.patch("ratscrew_pi.cli.doctor.HostClock", return_value=factory.clock)
    for module in "cli.doctor", "doctor.checks":
        mocker.patch(f"ratscrew_pi.{module}.open_pins", return_value=factory)
    return factory


@pytest.fixture
def arduino(bench, mocker):  # noqa: F811
    """The flags for a cabinet with four piezos on a board that is plugged in."""
    mocker.patch("ratscrew_pi.cli.doctor.HostClock", return_value=bench)
    bench.plug_in()
    return "--config", EXAMPLES / "piezo-arduino.toml"


@pytest.fixture
def config(tmp_path):
    def write(text):
        (tmp_path / "config.toml").write_text(text)
        return "--config", tmp_path / "config.toml"

    return write
