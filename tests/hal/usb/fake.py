"""A /sys and a /dev/input in a scratch folder, beneath the real driver. Event files are FIFOs."""

import errno
import itertools
import os
import shutil
import struct

from ratscrew_pi.hal.usb import evdev

ENCODER = {"product": "0079:0006", "keys": range(0x120, 0x12C), "axes": {0: 127, 1: 127}}
BUZZ = {"product": "054c:0002", "keys": range(0x2C0, 0x2D4), "name": "Buzz", "lamps": True}
KEYBOARD = {"product": "d209:0301", "keys": range(1, 128), "name": "I-PAC", "usage": 6}
GAMEPAD = {
    "product": "045e:028e",
    "keys": range(0x130, 0x13F),
    "axes": {2: 0, 0x10: 127},
    "name": "Pad",
    "usage": 5,
}


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(f"{text}\n")


def bitmap(codes):
    bits, size = sum(1 << code for code in codes), 8 * struct.calcsize("L")
    starts = reversed(range(0, max(1, bits.bit_length()), size))
    return " ".join(f"{bits >> start & (1 << size) - 1:x}" for start in starts)


class Kernel:
    def __init__(self, folder, clock):
        self.sys, self.nodes, self.clock = folder / "sys", folder / "input", clock
        self.nodes.mkdir()
        (self.sys / "class/input").mkdir(parents=True)
        self.numbers = itertools.count(8)
        self.devices = []
        self.set_polling(jspoll=0, kbpoll=0)

    def set_polling(self, **settings):
        write(self.sys / "module/usbhid/parameters", settings)

    def plug(self, kind, port="1-1.2", **changes):
        self.devices.append(FakeDevice(self, port, **kind | changes))
        return self.devices[-1]

    def ioctl(self, fd, request, argument):
        inode = os.fstat(fd).st_ino
        device = next(each for each in reversed(self.devices) if each.inode == inode)
        return device.ioctl(request, argument)


class FakeDevice:
    def __init__(
        self, kernel, port, product, keys, axes=(), name="Encoder", interval="10ms", speed=12,
        usage=4, lamps=False, bus="0003",
    ):  # fmt: skip
        self._clock, number = kernel.clock, next(kernel.numbers)
        self.down, self.axes = set(), dict(axes)
        self.grabbed = self.monotonic = False
        interface = kernel.sys / f"devices/usb1/{port}/{port}:1.0"
        self._hid = interface / f"hid.{number}"
        folder = self._hid / f"input/input{number}"
        write(interface, {"../speed": speed, "ep_02/type": "Interrupt", "ep_02/interval": "32ms"})
        write(interface, {"ep_81/type": "Interrupt", "ep_81/interval": interval})
        write(folder, dict(zip(("id/vendor", "id/product"), product.split(":"), strict=True)))
        write(folder, {"id/bustype": bus, "name": name, "phys": "", "uniq": "AA:BB"})
        write(folder, {"capabilities/key": bitmap(keys), "capabilities/abs": bitmap(self.axes)})
        write(self._hid, {f"leds/hid::buzz{n}/brightness": 0 for n in (1, 2, 3, 4) if lamps})
        (self._hid / "report_descriptor").write_bytes(bytes([5, 1, 9, usage]))
        (folder / "device").symlink_to(self._hid)
        self._class = kernel.sys / f"class/input/event{number}"
        self._class.mkdir()
        (self._class / "device").symlink_to(folder)
        self.path = kernel.nodes / f"event{number}"
        os.mkfifo(self.path)
        self.inode = self.path.stat().st_ino
        self._fd = os.open(self.path, os.O_RDWR)

    def ioctl(self, request, argument):
        if self._fd is None:
            raise OSError(errno.ENODEV, "No such device")
        self.grabbed |= request == evdev.EVIOCGRAB
        self.monotonic |= request == evdev.EVIOCSCLOCKID and argument == struct.pack("i", 1)
        if request == evdev.EVIOCGKEY:
            return sum(1 << code for code in self.down).to_bytes(len(argument), "little")
        if request - evdev.EVIOCGABS in self.axes:
            return struct.pack("6i", self.axes[request - evdev.EVIOCGABS], 0, 255, 0, 0, 0)
        return argument

    def report(self, values, kind=evdev.EV_KEY):
        if kind == evdev.EV_KEY:
            self.down = (self.down | values.keys()) - {c for c, v in values.items() if not v}
        if kind == evdev.EV_ABS:
            self.axes |= values
        stamp = divmod(self._clock.now_us() + (0 if self.monotonic else 10**15), 1_000_000)
        for event in [*((kind, *pair) for pair in values.items()), (evdev.EV_SYN, 0, 0)]:
            os.write(self._fd, evdev.EVENT.pack(*stamp, *event))

    def overflow(self):
        self.report({evdev.SYN_DROPPED: 0}, evdev.EV_SYN)

    def lit(self):
        lamps = self._hid.glob("leds/*/brightness")
        return {int(lamp.parent.name[-1]) for lamp in lamps if int(lamp.read_text())}

    def unplug(self):
        if self._fd is not None:
            os.close(self._fd)
            self._fd = None
            self.path.unlink()
            shutil.rmtree(self._class)
            shutil.rmtree(self._hid)
