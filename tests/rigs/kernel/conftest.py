"""Installing the product from its wheel, and running the scripts of `guest/` under QEMU."""

import json
import shlex
import shutil
import sys
from pathlib import Path

import pytest

from .image import BOOT_TRIES, guest_image, run

HERE = Path(__file__).parent
PI_OS_GPIOZERO = "gpiozero==2.0.1"
TIMEOUT_S = 900


class Guest:
    def __init__(self, folder):
        self._folder = folder
        self._image = guest_image()
        self._python = folder / "venv/bin/python"
        run(sys.executable, "-m", "build", "--wheel", "--outdir", folder, HERE.parents[2])
        run(sys.executable, "-m", "venv", "--without-pip", folder / "venv")
        pip = (sys.executable, "-m", "pip", "--python", self._python, "install")
        run(*pip, *folder.glob("*.whl"), "lgpio")
        run(*pip, "--no-deps", "--target", folder / "pi-os", PI_OS_GPIOZERO)
        # Away from the checkout, the scripts can import only what was installed.
        shutil.copytree(HERE / "guest", folder / "guest")

    def run(self, script, *, pi_os_gpiozero=False):
        """Boot, and return what `guest/<script>.py` printed as JSON."""
        results = self._folder / "results"
        shutil.rmtree(results, ignore_errors=True)
        results.mkdir()
        path = f"{self._folder}:{self._folder}/pi-os" if pi_os_gpiozero else self._folder
        command = shlex.join(["env", f"PYTHONPATH={path}", str(self._python), "-m"])
        (results / "job").write_text(f"{command} guest.{script} > /dev/results/report\n")
        report = results / "report"
        for _ in range(BOOT_TRIES):
            console = run(*self._qemu(results), input="", errors="replace", timeout=TIMEOUT_S)
            if report.exists():  # The shell makes it just before it starts the script.
                break
        (self._folder / f"{script}.log").write_text(console)
        assert report.exists(), f"the guest did not start:\n{console}"
        assert report.read_text(), f"{script} failed in the guest:\n{console}"
        return json.loads(report.read_text())

    def _qemu(self, results):
        share = "local,security_model=none,multidevs=remap"
        return (
            "qemu-system-x86_64",
            *("-accel", "tcg", "-cpu", "max", "-smp", "2", "-m", "1024", "-nic", "none"),
            *("-display", "none", "-serial", "stdio", "-no-reboot"),
            *("-kernel", self._image / "vmlinuz", "-initrd", self._image / "initramfs"),
            # Both emulated CPUs read the host's counter, but a loaded host fails the checks.
            *("-append", "console=ttyS0 quiet oops=panic panic=-1 mitigations=off tsc=reliable"),
            *("-virtfs", f"{share},mount_tag=host,path=/,readonly=on"),
            *("-virtfs", f"{share},mount_tag=results,path={results}"),
        )


@pytest.fixture(scope="session")
def guest(tmp_path_factory):
    return Guest(tmp_path_factory.mktemp("guest"))
