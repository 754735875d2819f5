"""Write a picture of every screen, to see how a panel would look before buying or wiring it."""

import argparse
import io
from pathlib import Path

import pygame

from ratscrew_pi.cli import options
from ratscrew_pi.clock import VirtualClock
from ratscrew_pi.display.outputs.offscreen import OffscreenOutput
from ratscrew_pi.display.renderer import Renderer
from ratscrew_pi.errors import UserError
from ratscrew_pi.games.pictures import PICTURES
from ratscrew_pi.hardware import Layout
from ratscrew_pi.tour import tour


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, metavar="DIR", help="where to write the PNG files")
    parser.add_argument(
        "--size",
        type=options.size,
        default="1280x720",
        metavar="WxH",
        help="(default: %(default)s)",
    )
    parser.add_argument(
        "--layout",
        type=str.lower,
        choices=[layout.value for layout in Layout],
        default=Layout.UPRIGHT.value,
        help="table for a screen that lies flat (default: %(default)s)",
    )


def run(args: argparse.Namespace) -> int:
    output, shots = OffscreenOutput(args.size, VirtualClock()), tour()
    renderer = Renderer(output, Layout(args.layout), PICTURES)
    for number, (name, shot) in enumerate(shots.items(), start=1):
        renderer.show(*shot)
        _save(output.canvas, args.folder / f"{number:02}-{name}.png")
    print(f"Wrote {len(shots)} pictures to {args.folder}")
    return 0


def _save(picture: pygame.Surface, path: Path) -> None:
    png = io.BytesIO()
    pygame.image.save(picture, png, "picture.png")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(png.getvalue())
    except OSError as error:
        cause = "that is a file" if isinstance(error, FileExistsError) else error.strerror
        raise UserError(f"cannot write to {path.parent} ({cause}); name another folder") from None
