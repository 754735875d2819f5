"""The doctor's check of the link and the piezos."""

from collections.abc import Iterator

from ratscrew_pi.clock import Clock
from ratscrew_pi.errors import UserError
from ratscrew_pi.events import Control
from ratscrew_pi.hal.board.calibration import HEADROOM
from ratscrew_pi.hal.board.channels import piezos
from ratscrew_pi.hal.board.connection import connected
from ratscrew_pi.hal.board.crosstalk import ISOLATE, MOST_CROSSTALK
from ratscrew_pi.hal.board.faults import FLASH
from ratscrew_pi.hal.board.hits import DEFAULT_THRESHOLD
from ratscrew_pi.hal.board.link import LinkStatus
from ratscrew_pi.hal.board.protocol import MID_RAIL, VERSION
from ratscrew_pi.hal.driver import Finding, Health
from ratscrew_pi.hal.listen import wait
from ratscrew_pi.hardware import Calibration, Hardware, Target

_LINK_TEST_US = 1_500_000
_REST_TOLERANCE = 64
"""Counts from mid-rail. Two 5% resistors could be 26 out."""


def check_board(hardware: Hardware, calibration: Calibration, clock: Clock) -> Iterator[Finding]:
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
    if link.board and link.board.version < VERSION:
        text = f"its firmware is an older one, which takes a spike for a press; run `{FLASH}`"
        yield Finding(Health.NOTE, "Arduino", text)
    if (damaged := link.damaged_packets - damaged_before) > 0:
        text = f"{damaged} packets came damaged; try a shorter USB cable"
        yield Finding(Health.FAIL, "Arduino", text)
    for seat in link.rests:
        threshold = calibration.thresholds.get(seat, DEFAULT_THRESHOLD)
        name = hardware.name_of(Target(Control.SLAP, piezos(hardware)[seat]))
        yield _piezo(name, seat, link, threshold)
    if link.rests.keys() - calibration.thresholds.keys():
        yield Finding(Health.NOTE, "Piezos", "not calibrated; run `ratscrew doctor --calibrate`")
    if (share := max(calibration.crosstalk.values(), default=0) / HEADROOM) > MOST_CROSSTALK:
        text = f"one feels {share:.0%} of another's slaps, which loses soft hands. {ISOLATE}"
        yield Finding(Health.FAIL, "Piezos", f"{text}, then run `ratscrew doctor --calibrate`")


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
