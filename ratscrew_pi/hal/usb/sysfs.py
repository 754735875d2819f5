"""What is plugged in, learnt from /sys without opening anything."""

import os
import re
import struct
from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path

from ratscrew_pi.hal.usb import names
from ratscrew_pi.hal.usb.evdev import set_bits

NODES = Path("/dev/input")
SYS = Path("/sys")

FALLBACK_INTERVAL_US = 10_000
"""For a device that states none, as over Bluetooth: that of the slowest common encoders."""

_PLUGGABLE_BUSES = ("0003", "0005")  # USB and Bluetooth.
_USB_INTERFACE = re.compile(r"(\d+-[\d.]+):\d+\.\d+")
_POLL_SETTINGS = {b"\x05\x01\x09\x04": "jspoll", b"\x05\x01\x09\x06": "kbpoll"}
"""usbhid's overrides, by how a joystick's or a keyboard's report descriptor begins."""


@dataclass(frozen=True)
class Node:
    """One event file. A device may have several."""

    path: Path
    folder: Path
    """In /sys. It is another each time the device is plugged in."""
    name: str
    product: str
    port: str
    keys: dict[int, str] = field(compare=False)
    axes: dict[int, tuple[str, str]] = field(compare=False)
    interval_us: int | None

    @cached_property
    def controls(self) -> set[str]:
        return {*self.keys.values(), *(end for ends in self.axes.values() for end in ends)}


@dataclass(frozen=True)
class UsbDevice:
    """What is on the end of one cable."""

    name: str
    product: str
    """As lsusb has it: "0079:0006"."""
    port: str
    nodes: tuple[Node, ...]

    @cached_property
    def controls(self) -> set[str]:
        return {control for node in self.nodes for control in node.controls}

    def lamp(self, handset: int) -> Path | None:
        """A Buzz handset's brightness file."""
        found = self.nodes[0].folder.glob(f"device/leds/*buzz{handset}/brightness")
        return next(found, None)

    def __str__(self) -> str:
        return f"{self.name} ({self.product}, port {self.port})"


def fingerprint() -> set[tuple[str, int]]:
    """It changes when a device comes or goes, and costs next to nothing."""
    try:
        with os.scandir(NODES) as entries:
            return {(each.name, each.inode()) for each in entries if each.name.startswith("event")}
    except OSError:
        return set()


def plugged_in() -> list[UsbDevice]:
    by_cable = defaultdict(list)
    for name, _ in fingerprint():
        with suppress(OSError):  # It is being unplugged.
            if node := _node(name):
                by_cable[node.port, node.product].append(node)
    return [_device(nodes) for _, nodes in sorted(by_cable.items())]


def _device(nodes: list[Node]) -> UsbDevice:
    # The kernel numbers inputs in the order that the device lists them; event numbers are reused.
    nodes.sort(key=lambda node: int(node.folder.name.removeprefix("input")))
    joysticks = [node for node in nodes if any(map(names.is_joystick, node.keys))]
    named = [_for(joysticks.index(n) + 1, n) if n in joysticks else n for n in nodes]
    return UsbDevice(nodes[0].name, nodes[0].product, nodes[0].port, tuple(named))


def _for(player: int, node: Node) -> Node:
    keys = {code: names.of_player(player, name) for code, name in node.keys.items()}
    axes = {
        code: (names.of_player(player, low), names.of_player(player, high))
        for code, (low, high) in node.axes.items()
    }
    return replace(node, keys=keys, axes=axes)


def _node(name: str) -> Node | None:
    folder = (SYS / "class/input" / name / "device").resolve()
    if _text(folder / "id/bustype") not in _PLUGGABLE_BUSES:
        return None
    product = f"{_text(folder / 'id/vendor')}:{_text(folder / 'id/product')}"
    keys = _bitmap(folder / "capabilities/key")
    if not keys:
        return None
    # A touch screen has axes too.
    axes = _bitmap(folder / "capabilities/abs") if any(map(names.is_joystick, keys)) else set()
    interface = next((up for up in folder.parents if _USB_INTERFACE.fullmatch(up.name)), None)
    if _text(folder / "id/bustype") == "0003" and interface:
        port, interval_us = interface.name.partition(":")[0], _interval_us(interface, folder)
    else:
        address = _text(folder / "uniq") or _text(folder / "phys").partition("/")[0]
        port, interval_us = "-".join(address.lower().split()) or "none", None
    return Node(
        NODES / name,
        folder,
        " ".join(_text(folder / "name").split()),
        product,
        port,
        {code: names.key_name(code, product) for code in keys},
        {code: names.AXES[code] for code in axes & names.AXES.keys()},
        interval_us,
    )


def _interval_us(interface: Path, folder: Path) -> int | None:
    """How often the host asks the device for a report."""
    with suppress(OSError, KeyError, ValueError):
        setting = _POLL_SETTINGS[(folder / "device/report_descriptor").read_bytes()[:4]]
        if asked := int(_text(SYS / "module/usbhid/parameters" / setting)):
            high_speed = float(_text(interface.parent / "speed")) >= 480
            return 125 << min(asked, 16) - 1 if high_speed else asked * 1000
    for endpoint in sorted(interface.glob("ep_8*")):  # Those that lead to the host.
        stated = re.fullmatch(r"([1-9]\d*)([mu])s", _text(endpoint / "interval"))
        if stated and _text(endpoint / "type") == "Interrupt":
            return int(stated[1]) * (1000 if stated[2] == "m" else 1)
    return None


def _bitmap(path: Path) -> set[int]:
    """Words of this process's own size, the highest first."""
    digits = 2 * struct.calcsize("L")
    return set_bits(int("".join(word.zfill(digits) for word in _text(path).split()), 16))


def _text(path: Path) -> str:
    return path.read_text(errors="replace").strip()
