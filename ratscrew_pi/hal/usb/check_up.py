"""The doctor's look at USB devices."""

import os
from collections.abc import Iterator, Sequence
from contextlib import closing

from ratscrew_pi.hal.driver import Context, Finding, Health
from ratscrew_pi.hal.usb import faults, names, sysfs
from ratscrew_pi.hal.usb.device import OpenDevice
from ratscrew_pi.hal.usb.notation import LEARN, UsbInput, shortest
from ratscrew_pi.hal.usb.sysfs import FALLBACK_INTERVAL_US, UsbDevice

_SUBJECT = "USB"
_FIRST_REPORT_US = 200_000
"""Linux knows nothing of a button until its device has been opened, and has reported."""


def check_usb(context: Context) -> Iterator[Finding]:
    devices = sysfs.plugged_in()
    bound: dict[UsbDevice, dict[UsbInput, str]] = {device: {} for device in devices}
    for wiring, use in context.uses.items():
        if isinstance(wiring, UsbInput):
            fitting = [device for device in devices if wiring.fits(device)]
            if len(fitting) == 1:
                bound[fitting[0]][wiring] = use.name
            else:
                yield Finding(Health.FAIL, _SUBJECT, faults.unmatched(use.name, wiring, fitting))
    for device in devices:
        if bound[device] or device.product in names.BUZZ_SETS:
            yield from _in_use(device, bound[device], context)
        else:
            yield _unused(device, devices)


def _in_use(device: UsbDevice, bound: dict[UsbInput, str], context: Context) -> Iterator[Finding]:
    clock = context.clock
    try:
        with closing(OpenDevice(device, bound, clock.now_us())) as opened:
            clock.sleep_until(clock.now_us() + _FIRST_REPORT_US)
            opened.read(clock.now_us())
    except OSError as error:
        yield Finding(Health.FAIL, _SUBJECT, faults.unopened(device, error))
        return
    jobs = ", ".join(f"{name} is {wiring.control}" for wiring, name in bound.items())
    band = f"presses within {opened.uncertainty_us / 500:g} ms are a dead heat"
    if not any(node.interval_us for node in device.nodes):
        band += f", since it states no polling interval and {FALLBACK_INTERVAL_US // 1000} is usual"
    text = f"{device}: {jobs or 'its red buttons slap, with no config'}; {band}"
    yield Finding(Health.OK, _SUBJECT, text)
    for wiring, name in bound.items():
        if wiring.control in opened.down:
            text = f"{name} ({wiring}) is down; let go of it, or check its wiring and its name"
            yield Finding(Health.FAIL, _SUBJECT, text)
    if (lamp := device.lamp(1)) and not os.access(lamp, os.W_OK):
        fix = "copy install/70-ratscrew-buzz.rules to /etc/udev/rules.d, and plug the set in again"
        text = f"the Buzz lamps may not be lit: {fix}; if they stay dark, {faults.JOIN_INPUT}"
        yield Finding(Health.NOTE, _SUBJECT, text)


def _unused(device: UsbDevice, devices: Sequence[UsbDevice]) -> Finding:
    keys = device.nodes[0].keys
    control = "key-a" if "key-a" in device.controls else keys[min(keys)]
    example = shortest(control, device, devices)
    text = (
        f'{device} is not in the config. To use it, write a line like slap = "{example}"; {LEARN}'
    )
    if not all(os.access(node.path, os.R_OK) for node in device.nodes):
        text += f". It may not be read yet: {faults.JOIN_INPUT}"
    return Finding(Health.NOTE, _SUBJECT, text)
