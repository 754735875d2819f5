import sys
from contextlib import ExitStack

import pytest

from ratscrew_pi.clock import VirtualClock
from ratscrew_pi.hal.usb import sysfs
from tests.hal.usb.bench import Bench, hardware
from tests.hal.usb.fake import Kernel


@pytest.fixture
def kernel(tmp_path, monkeypatch):
    if sys.platform != "linux":
        pytest.skip("evdev is Linux's")
    kernel = Kernel(tmp_path, VirtualClock(100_000_000))
    monkeypatch.setattr(sysfs, "SYS", kernel.sys)
    monkeypatch.setattr(sysfs, "NODES", kernel.nodes)
    monkeypatch.setattr("fcntl.ioctl", kernel.ioctl)
    yield kernel
    for device in kernel.devices:
        device.unplug()


@pytest.fixture
def start(kernel):
    def start(*slaps, more="", **options):
        return Bench(stack, kernel.clock, hardware(*slaps, more=more), **options)

    with ExitStack() as stack:
        yield start
