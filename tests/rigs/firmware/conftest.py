import subprocess
from contextlib import closing

import pytest

from tests.hal.board.bench import Bench
from tests.rigs import RELEASED
from tests.rigs.firmware.arduino import FIRMWARE, Arduino, build_firmware, build_harness


@pytest.fixture(scope="session")
def build(tmp_path_factory):
    """A folder with the firmware and the harness."""
    folder = tmp_path_factory.mktemp("build")
    build_firmware(folder)
    build_harness(folder)
    return folder


@pytest.fixture(scope="session")
def released_image(tmp_path_factory):
    """The firmware of protocol version 1."""
    folder = tmp_path_factory.mktemp("released")
    archive = ["git", "archive", f"--output={folder}/firmware.tar", RELEASED, "firmware"]
    subprocess.run(archive, cwd=FIRMWARE.parent, check=True)
    subprocess.run(["tar", "-xf", "firmware.tar"], cwd=folder, check=True)
    return build_firmware(folder, folder / "firmware")


@pytest.fixture
def arduino(build):
    with closing(Arduino(build / "harness", build / "ratscrew.hex")) as arduino:
        yield arduino


@pytest.fixture
def bench(arduino, tmp_path, monkeypatch):
    """Every test has a clock 0.5% off, 1 to 16 ms of USB delay, and a wrap after five seconds."""
    print()
    with closing(Bench(arduino, tmp_path, monkeypatch, delay_us=(1000, 16_000))) as bench:
        yield bench
