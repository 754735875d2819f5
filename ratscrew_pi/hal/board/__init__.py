"""Pads and buttons on an Arduino. docs/protocol.md explains the link and the signal processing."""

from ratscrew_pi.hal.board.calibration import calibrate, listening
from ratscrew_pi.hal.board.hits import Fate, Hit
from ratscrew_pi.hal.board.link import LinkStatus
from ratscrew_pi.hal.board.source import Board

__all__ = ["Board", "Fate", "Hit", "LinkStatus", "calibrate", "listening"]
