"""A Linux framebuffer, which is how the kernel presents a display HAT."""

import fcntl
import mmap
import os
import struct
from collections.abc import Sequence
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import NamedTuple

import pygame

from ratscrew_pi.display.outputs.canvas import SMALLEST_SIDE
from ratscrew_pi.errors import UserError
from ratscrew_pi.hardware import ScreenConfig

# From linux/fb.h, skipping the fields that are of no use here.
FBIOGET_VSCREENINFO = 0x4600
FBIOGET_FSCREENINFO = 0x4602
_VARIABLE_INFO = struct.Struct("2I8x3I4x" + "2I4x" * 4 + "80x")
_FIXED_INFO = struct.Struct(f"16x{struct.calcsize('L')}xI18xI32x")


class _Mode(NamedTuple):
    size: tuple[int, int]
    bits: int
    masks: tuple[int, ...]
    """Red, green, blue and alpha."""
    stride: int
    length: int


class Framebuffer:
    def __init__(self, screen: ScreenConfig) -> None:
        self._path = Path(screen.framebuffer)
        with ExitStack() as held:
            try:
                self._device = held.enter_context(self._path.open("r+b", buffering=0))
                self._mode, self._origin = self._describe()
                self.frame = self._new_frame(screen.size)
                # Mapped, since fbtft resends the whole panel after a write(), however small.
                self._memory = held.enter_context(
                    mmap.mmap(self._device.fileno(), self._mode.length)
                )
                self._blank()
            except OSError as error:
                raise UserError(
                    f"cannot use the framebuffer {self._path} ({error.strerror}); {_fix(error)}"
                ) from error
            self._held = held.pop_all()

    def send(self, changed: Sequence[pygame.Rect]) -> None:
        # Asking first also finds a device that has gone, before touching its memory could crash.
        mode, origin = self._describe()
        if mode != self._mode:
            raise OSError("its mode has changed")
        if origin != self._origin:
            self._origin, changed = origin, [self.frame.get_rect()]
        for rect in changed:
            self._copy(rect)
        # A HAT's driver sends changed pages some time later; this makes it send them now.
        with suppress(OSError):
            os.fsync(self._device)

    def close(self) -> None:
        with self._held:
            self._blank()

    def _blank(self) -> None:
        self.frame.fill("black")
        self.send([self.frame.get_rect()])

    def _copy(self, rect: pygame.Rect) -> None:
        depth, pitch = self.frame.get_bytesize(), self.frame.get_pitch()
        span = rect.width * depth
        with memoryview(self.frame.get_buffer()) as pixels:  # type: ignore[arg-type]
            for row in range(rect.top, rect.bottom):
                source = row * pitch + rect.left * depth
                target = self._origin + row * self._mode.stride + rect.left * depth
                self._memory[target : target + span] = pixels[source : source + span]

    def _describe(self) -> tuple[_Mode, int]:
        """The mode, and the byte at which panning has put the top left pixel."""
        width, height, left, top, bits, *channels = self._ask(FBIOGET_VSCREENINFO, _VARIABLE_INFO)
        length, stride = self._ask(FBIOGET_FSCREENINFO, _FIXED_INFO)
        offsets, widths = channels[::2], channels[1::2]
        masks = tuple((2**width - 1) << at for at, width in zip(offsets, widths, strict=True))
        return _Mode((width, height), bits, masks, stride, length), top * stride + left * bits // 8

    def _ask(self, request: int, layout: struct.Struct) -> tuple[int, ...]:
        return layout.unpack(fcntl.ioctl(self._device, request, bytes(layout.size)))

    def _new_frame(self, wanted: tuple[int, int] | None) -> pygame.Surface:
        size, bits, masks, *_ = self._mode
        if min(size) < SMALLEST_SIDE or wanted not in (None, size):
            raise UserError(
                f"the framebuffer {self._path} is {size[0]}x{size[1]}; it must be at least "
                f'{SMALLEST_SIDE}x{SMALLEST_SIDE}, and screen.size must match it or be "auto"'
            )
        if bits in (16, 32):
            with suppress(ValueError):
                return pygame.Surface(size, 0, bits, masks)
        raise UserError(
            f"the framebuffer {self._path} has a {bits}-bit pixel format that cannot be drawn on; "
            f"choose 16-bit or 32-bit colour, as with `fbset -fb {self._path} -depth 16`"
        )


def _fix(error: OSError) -> str:
    if isinstance(error, PermissionError):
        return "join the video group with `sudo adduser $USER video`, then log in again"
    if found := sorted(map(str, Path("/dev").glob("fb[0-9]*"))):
        return f"name one of these in the hardware config: {', '.join(found)}"
    return "add the HAT's dtoverlay line to /boot/firmware/config.txt and reboot"
