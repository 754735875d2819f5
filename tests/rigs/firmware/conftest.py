import subprocess
from contextlib import closing
from pathlib import Path

import pytest

from tests.hal.board.bench import Bench
from tests.rigs.firmware.arduino import Arduino

HERE = Path(__file__).parent
FIRMWARE = HERE.parents[2] / "firmware"


@pytest.fixture(scope="session")
def build(tmp_path_factory):
    """A folder with the firmware, as `make` builds it, and the harness."""
    folder = tmp_path_factory.mktemp("build")
    subprocess.run(["make", "-s", "-C", FIRMWARE, f"BUILD={folder}"], check=True)
    gcc = ["gcc", "-O2", "-Wall", "-Werror", "-o", folder / "harness"]
    subprocess.run([*gcc, *HERE.glob("*.c"), "-lsimavr", "-lm"], check=True)
    return folder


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
