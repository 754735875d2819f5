"""One event file as named buttons that go down and up."""

from collections.abc import Iterator, Set
from contextlib import suppress
from typing import NamedTuple

from ratscrew_pi.hal.usb import evdev
from ratscrew_pi.hal.usb.names import TRIGGER_AXES
from ratscrew_pi.hal.usb.sysfs import FALLBACK_INTERVAL_US, Node

# Shares of the way from an axis's middle to its end. The gap keeps a trembling stick quiet.
_PUSHED, _LET_GO = 0.5, 0.3


class Change(NamedTuple):
    at_us: int
    control: str
    down: bool


def uncertainty_us(interval_us: int) -> int:
    """A report tells of a press at any time since the last, so it is dated half way back."""
    return -(-interval_us // 2)


class Reader:
    """Every method raises `OSError` once the device has gone."""

    def __init__(self, node: Node) -> None:
        self.node = node
        self.uncertainty_us = uncertainty_us(node.interval_us or FALLBACK_INTERVAL_US)
        self.down: set[str] = set()
        self.file = evdev.EventFile(node.path)
        try:
            self._axes = {code: self.file.axis(code) for code in node.axes}
            self._catch_up()
        except OSError:
            self.close()
            raise

    def is_trigger_at_rest(self, control: str) -> bool:
        """A trigger rests at the low end of its axis, where a stick would be pushed."""
        return any(
            self.node.axes[code][0] == control and self._axes[code].value <= self._axes[code].low
            for code in self._axes.keys() & TRIGGER_AXES
        )

    def attend_to(self, controls: Set[str]) -> None:
        with suppress(OSError):  # It only saves work.
            self.file.hear_only_axes(c for c, ends in self.node.axes.items() if controls & {*ends})

    def read(self) -> list[Change] | None:
        """None if the kernel's buffer overflowed. `down` has then caught up."""
        events = self.file.read()
        if any((each.kind, each.code) == (evdev.EV_SYN, evdev.SYN_DROPPED) for each in events):
            self._catch_up()
            return None
        changes = []
        for event in events:
            for control, down in self._levels(event):
                if down != (control in self.down):
                    self.down ^= {control}
                    changes.append(Change(event.at_us - self.uncertainty_us, control, down))
        return changes

    def close(self) -> None:
        self.file.close()

    def _levels(self, event: evdev.InputEvent) -> Iterator[tuple[str, bool]]:
        if event.kind == evdev.EV_KEY and event.code in self.node.keys:
            if event.value != evdev.REPEAT:
                yield self.node.keys[event.code], bool(event.value)
        elif event.kind == evdev.EV_ABS and event.code in self._axes:
            yield from self._ends(event.code, event.value)

    def _ends(self, code: int, value: int) -> Iterator[tuple[str, bool]]:
        _, low, high = self._axes[code]
        tilt = (2 * value - low - high) / max(1, high - low)
        for end, toward in zip(self.node.axes[code], (-tilt, tilt), strict=True):
            yield end, toward > (_LET_GO if end in self.down else _PUSHED)

    def _catch_up(self) -> None:
        keys = {name for code in self.file.keys_down() if (name := self.node.keys.get(code))}
        # Linux has an axis at zero until the device first reports, which is no push to the left.
        values = {code: value for code in self._axes if (value := self.file.axis(code).value)}
        ends = (end for code, value in values.items() for end in self._ends(code, value))
        self.down = keys | {end for end, down in ends if down}
