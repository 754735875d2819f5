"""USB devices for the guest: boards made with uinput, and a Buzz set on an emulated USB port."""

import fcntl
import os
import select
import struct
import subprocess
from pathlib import Path

from .hands import now_us, wait_for

EV_SYN, EV_KEY, EV_ABS, EV_REP = 0, 1, 3, 0x14
# From linux/uinput.h.
UI_DEV_CREATE, UI_DEV_SETUP, UI_ABS_SETUP = 0x5501, 0x405C5503, 0x401C5504
UI_SET_EVBIT, UI_SET_KEYBIT, UI_SET_PHYS = 0x40045564, 0x40045565, 0x4008556C
BUS_USB = 3

MODULES = ("evdev", "uinput", "hid-sony", "usbhid", "dummy_hcd", "usb_f_hid")

# Two unused axes, twenty buttons and four spare bits in; seven bytes for the lamps out.
BUZZ_REPORTS = bytes.fromhex(
    "05010904a101 a102 7508 9502 1500 26ff00 0930 0931 8102"
    "7501 9514 2501 0509 1901 2914 8102 9504 8101 c0"
    "a102 0600ff 7508 9507 26ff00 0902 9102 c0 c0"
)


def load_modules():
    image = Path(__file__).parents[1] / "image"
    subprocess.run(["/sbin/modprobe", "--all", "--dirname", image, *MODULES], check=True)


class Board:
    def __init__(self, product, port, keys, axes=(), repeats=False):
        self._fd = os.open("/dev/uinput", os.O_WRONLY)
        for kind in (EV_KEY, *[EV_ABS] * bool(axes), *[EV_REP] * repeats):
            fcntl.ioctl(self._fd, UI_SET_EVBIT, kind)
        for code in keys:
            fcntl.ioctl(self._fd, UI_SET_KEYBIT, code)
        for code in axes:
            fcntl.ioctl(self._fd, UI_ABS_SETUP, struct.pack("H6i", code, 127, 0, 255, 0, 0, 0))
        fcntl.ioctl(self._fd, UI_SET_PHYS, f"{port}/input0\0".encode())
        ids = (int(half, 16) for half in product.split(":"))
        fcntl.ioctl(self._fd, UI_DEV_SETUP, struct.pack("4H80sI", BUS_USB, *ids, 1, b"Board", 0))
        fcntl.ioctl(self._fd, UI_DEV_CREATE)

    def report(self, values, kind=EV_KEY):
        """Send one report, and return the clock's readings either side of it."""
        events = [*((kind, *pair) for pair in values.items()), (EV_SYN, 0, 0)]
        data = b"".join(struct.pack("LLHHi", 0, 0, *event) for event in events)
        before_us = now_us()
        os.write(self._fd, data)
        return before_us, now_us() + 1

    def unplug(self):
        os.close(self._fd)


class BuzzSet:
    """The kernel's own usbhid and hid-sony drive it, and make its lamps."""

    def __init__(self):
        self._gadget = Path("/sys/kernel/config/usb_gadget/buzz")
        function, config = self._gadget / "functions/hid.0", self._gadget / "configs/c.1"
        for folder in (self._gadget, function, config):
            folder.mkdir()
        for name, value in {"idVendor": "0x054c", "idProduct": "0x0002"}.items():
            (self._gadget / name).write_text(value)
        (self._gadget / "max_speed").write_text("full-speed")
        (function / "report_length").write_text("8")
        (function / "no_out_endpoint").write_text("1")
        (function / "report_desc").write_bytes(BUZZ_REPORTS)
        (config / "hid.0").symlink_to(function)

    def plug_in(self):
        (self._gadget / "UDC").write_text("dummy_udc.0")
        self._fd, self._lamps = os.open("/dev/hidg0", os.O_RDWR), bytes(8)
        wait_for(lambda: len(list(Path("/sys/class/leds").glob("*buzz?"))) == 4)

    def unplug(self):
        os.close(self._fd)
        (self._gadget / "UDC").write_text("\n")

    def hold_red(self, *handsets):
        buttons = sum(1 << 5 * (handset - 1) for handset in handsets)
        os.write(self._fd, b"\x7f\x7f" + buttons.to_bytes(3, "little"))

    def lit(self):
        """The handsets whose lamps the set was last told to light."""
        if select.select([self._fd], [], [], 0)[0]:
            self._lamps = os.read(self._fd, 8)
        return {n for n in (1, 2, 3, 4) if self._lamps[n]}
