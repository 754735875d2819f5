"""The check-up. It opens every device as play would, so the drivers supply most of the fixes."""

import os
import platform
from collections.abc import Iterator
from contextlib import ExitStack, closing, suppress
from enum import StrEnum
from pathlib import Path
from typing import NamedTuple

from gpiozero import Factory

from ratscrew_pi.clock import Clock
from ratscrew_pi.display.outputs import open_output
from ratscrew_pi.doctor.inputs import connected, name_of, wait
from ratscrew_pi.doctor.screen import try_screen
from ratscrew_pi.errors import UserError
from ratscrew_pi.hal.board import LinkStatus
from ratscrew_pi.hal.board.hits import DEFAULT_THRESHOLD
from ratscrew_pi.hal.board.protocol import MID_RAIL
from ratscrew_pi.hal.feedback import Sound
from ratscrew_pi.hal.gpio import GpioLamps, GpioPads, open_pins
from ratscrew_pi.hal.gpio.pins import MODEL, on_a_pi
from ratscrew_pi.hal.gpio.stamps import Stamping
from ratscrew_pi.hal.sound import open_speaker
from ratscrew_pi.hal.system import starts_at_boot
from ratscrew_pi.hardware import BoardInput, Calibration, Hardware, OutputKind, ScreenConfig
from ratscrew_pi.store.database import FILE_NAME
from ratscrew_pi.store.store import read_calibration

_SETTLE_US = 200_000
_LINK_TEST_US = 1_500_000
_CHIME_US = 600_000
_REST_TOLERANCE = 64
"""Counts from mid-rail. Two 5% resistors could be 26 out."""


class Health(StrEnum):
    OK = "ok"
    NOTE = "note"
    """Worth knowing, but play is fair."""
    FAIL = "FAIL"


class Finding(NamedTuple):
    health: Health
    subject: str
    text: str


def check_up(hardware: Hardware, data_dir: Path, clock: Clock) -> Iterator[Finding]:
    yield _computer()
    calibration, pins = Calibration(), None
    try:
        saving = _saving(data_dir)
        calibration = read_calibration(data_dir)
        yield saving
    except UserError as error:
        yield Finding(Health.FAIL, "Saving", str(error))
    with ExitStack() as stack:
        try:
            if pins := open_pins(hardware):
                stack.callback(pins.close)
            yield _chip(pins)
            yield from _controls(hardware, has_pins=pins is not None)
        except UserError as error:
            yield Finding(Health.FAIL, "GPIO", str(error))
        if pins:
            yield from _or_failure("Pins", _pins(hardware, pins, clock))
        if hardware.uses_board:
            yield from _or_failure("Arduino", _board(hardware, calibration, clock))
        yield from _or_failure("Screen", _screen(hardware.screen, pins, clock))
    yield _sound(hardware.sound, clock)
    yield from _service()


def _or_failure(subject: str, findings: Iterator[Finding]) -> Iterator[Finding]:
    try:
        yield from findings
    except UserError as error:
        yield Finding(Health.FAIL, subject, str(error))


def _computer() -> Finding:
    model = f"{platform.system()} on {platform.machine()}"
    with suppress(OSError):
        model = MODEL.read_text(errors="replace").rstrip("\0")
    text = f"{model}, Python {platform.python_version()}"
    if on_a_pi():
        return Finding(Health.OK, "Computer", text)
    return Finding(Health.NOTE, "Computer", f"not a Raspberry Pi: {text}")


def _saving(folder: Path) -> Finding:
    file = folder.absolute() / FILE_NAME
    nearest = next(each for each in file.parents if each.exists())
    if not nearest.is_dir():
        raise UserError(f"{nearest} is a file, not a folder; use another --data-dir")
    for path in [nearest, *[file] * file.exists()]:
        if not os.access(path, os.W_OK):
            raise UserError(f"{path} cannot be written; make it yours, or use another --data-dir")
    return Finding(Health.OK, "Saving", f"games are kept in {folder}")


def _chip(pins: Factory | None) -> Finding:
    if not pins:
        return Finding(Health.NOTE, "GPIO", "not in use; play is on the keyboard or an Arduino")
    chip = getattr(pins, "chip_name", f"gpiozero's {type(pins).__name__}")
    return Finding(Health.OK, "GPIO", chip)


def _pins(hardware: Hardware, pins: Factory, clock: Clock) -> Iterator[Finding]:
    with closing(GpioPads(hardware, pins, clock)) as pads, closing(GpioLamps(hardware, pins)):
        wait([pads], clock, _SETTLE_US)
        lamps = sum(seat.lamp_pin is not None for seat in hardware.seats.values())
        yield Finding(Health.OK, "Pins", f"all are free: {len(pads.lines)} in and {lamps} out")
        for line in pads.lines:
            if line.held:
                fix = "let go of it, or check its wiring and its polarity in the config"
                yield Finding(Health.FAIL, "Pins", f"{line.role.name} is down; {fix}")
        yield _stamps(pads.stamping)


def _stamps(stamping: Stamping) -> Finding:
    text = f"presses are stamped {stamping.value}"
    if stamping.exact:
        return Finding(Health.OK, "Timestamps", text)
    fix = "unset GPIOZERO_PIN_FACTORY" if stamping is Stamping.PYTHON else "use Linux 5.7 or later"
    return Finding(Health.FAIL, "Timestamps", f"{text}, so close races cannot be judged; {fix}")


def _board(hardware: Hardware, calibration: Calibration, clock: Clock) -> Iterator[Finding]:
    with connected(hardware, calibration, clock) as board:
        # Opening the port may have cut a packet short, through no fault of the cable.
        damaged_before = board.status().damaged_packets
        wait([board], clock, _LINK_TEST_US)
        link = board.status()
    if link.trouble:
        raise UserError(link.trouble)
    yield Finding(
        Health.OK, "Arduino", f"on {link.port}, its clock known to ±{link.clock_uncertainty_us} µs"
    )
    if (damaged := link.damaged_packets - damaged_before) > 0:
        text = f"{damaged} packets came damaged; try a shorter USB cable"
        yield Finding(Health.FAIL, "Arduino", text)
    for seat in link.rests:
        threshold = calibration.thresholds.get(seat, DEFAULT_THRESHOLD)
        yield _piezo(name_of(hardware, seat), seat, link, threshold)
    if link.rests.keys() - calibration.thresholds.keys():
        yield Finding(Health.NOTE, "Piezos", "not calibrated; run `ratscrew doctor --calibrate`")


def _piezo(name: str, seat: int, link: LinkStatus, threshold: int) -> Finding:
    rest, noise = link.rests[seat], link.noise[seat]
    if abs(rest - MID_RAIL) > _REST_TOLERANCE:
        text = f"{name} rests at {rest}, not near {MID_RAIL}; check its resistors and its diodes"
        return Finding(Health.FAIL, "Piezos", text)
    text = f"{name} has noise of {noise} against a threshold of {threshold}"
    if noise >= threshold:
        fix = "twist its leads, keep them from mains cables, then run `ratscrew doctor --calibrate`"
        return Finding(Health.FAIL, "Piezos", f"{text}; {fix}")
    return Finding(Health.OK, "Piezos", text)


def _screen(screen: ScreenConfig, pins: Factory | None, clock: Clock) -> Iterator[Finding]:
    with closing(open_output(screen, clock, pins)) as output:
        way = try_screen(output, screen.layout, clock)
        width, height = output.canvas.get_size()
    text = f"{width}x{height} ({screen.output}, {screen.layout})" + f", through {way}" * bool(way)
    if screen.output.wired:
        text += "; a wired panel cannot answer, so start the game to see that it works"
    yield Finding(Health.OK, "Screen", text)


def _sound(choice: str, clock: Clock) -> Finding:
    with closing(open_speaker(choice)) as speaker:
        if speaker.wait().device:
            speaker.play(Sound.JOIN, 1, volume=0.7)
            wait([], clock, _CHIME_US)
        device, because, fix = speaker.status
    if because:
        return Finding(Health.NOTE, "Sound", f"play is silent: {because}; {fix}")
    return Finding(Health.OK, "Sound", f"a chime was played through {device}")


def _controls(hardware: Hardware, has_pins: bool) -> Iterator[Finding]:
    slaps = [seat.slap for seat in hardware.seats.values() if seat.slap]
    has_pads = any(has_pins or isinstance(slap, BoardInput) for slap in slaps)
    screen = hardware.screen.output
    if not has_pads and (screen.wired or screen is OutputKind.FRAMEBUFFER):
        text = "no seat has a working pad, and this screen cannot read a keyboard; give a seat one"
        yield Finding(Health.FAIL, "Pads", text)


def _service() -> Iterator[Finding]:
    match starts_at_boot():
        case True:
            text = "it starts at boot; to start it now, run `sudo systemctl start ratscrew`"
            yield Finding(Health.OK, "Service", text)
        case False:
            text = "it will not start at boot; run `sudo systemctl enable ratscrew`"
            yield Finding(Health.NOTE, "Service", text)
