"""What a screen is made of: pictures and panels in boxes, some of them on the move."""

from collections.abc import Callable
from functools import cached_property, lru_cache
from itertools import starmap
from typing import NamedTuple

import pygame

from ratscrew_pi.display.box import Box, Size
from ratscrew_pi.display.pictures import Picture, gallery
from ratscrew_pi.display.vector import svg

FRAME_US = 16_667
# SDL would also copy round the cache if the rows were a multiple of 16 bytes long.
_TILE = 511, 16
_NARROW = 16


class Slab(NamedTuple):
    """A rounded slab of any size. It is filled in place, so only its corners take memory."""

    fill: str
    radius: int = 0
    edge: str = ""
    edge_width: int = 0

    def turned(self, turns: int) -> "Slab":
        return self

    def hides(self, box: Box, rect: pygame.Rect) -> bool:
        """Whether `rect` is plain fill all over, clear of the edge and the corners."""
        return any(core.contains(rect) for core in _cores(self, box))

    def pictures(self, box: Box) -> tuple[Picture, ...]:
        disc = _pieces(self, box)[-1]
        return (disc,) if disc.size[0] > 0 else ()

    def draw(self, canvas: pygame.Surface, box: Box) -> None:
        clip = canvas.get_clip()
        strips, colours, corners, disc = _pieces(self, box)
        for index in clip.collidelistall(strips):
            fill(canvas, colours[index], clip.clip(strips[index]))
        if touched := clip.collidelistall(corners):
            whole, r = gallery.surface(disc), corners[0].w
            for index in touched:
                canvas.blit(whole, corners[index], (index % 2 * r, index // 2 * r, r, r))


def fill(canvas: pygame.Surface, colour: str, rect: pygame.Rect) -> None:
    """SDL's own fill writes round the processor's cache, which slows all that is drawn on top."""
    if rect.w < _NARROW:
        canvas.fill(colour, rect)
        return
    tile, clip = _tile(colour), canvas.get_clip()
    across, down = range(rect.x, rect.right, _TILE[0]), range(rect.y, rect.bottom, _TILE[1])
    canvas.set_clip(rect)
    canvas.fblits([(tile, (x, y)) for y in down for x in across])
    canvas.set_clip(clip)


@lru_cache(maxsize=32)
def _tile(colour: str) -> pygame.Surface:
    tile = pygame.Surface(_TILE, depth=32)
    tile.fill(colour)
    return tile


@lru_cache(maxsize=256)
def _cores(slab: Slab, box: Box) -> tuple[pygame.Rect, ...]:
    """Three large rectangles of plain fill: a squarish one, a wide one and a tall one."""
    edge, radius = slab.edge_width, max(slab.radius, slab.edge_width)
    margin = edge + (slab.radius + 4) // 3
    insets = (margin, margin), (edge, radius), (radius, edge)
    return tuple(pygame.Rect(core) for core in starmap(box.inset, insets) if min(core.size) > 0)


@lru_cache(maxsize=256)
def _pieces(
    panel: Slab, box: Box
) -> tuple[list[pygame.Rect], list[str], list[pygame.Rect], Picture]:
    """Strips to fill and their colours, and where the quarters of a disc go."""
    x, y, w, h = box
    r, e = min(panel.radius, w // 2, h // 2), panel.edge_width
    fills = (
        (x + e, y + r, w - 2 * e, h - 2 * r),
        (x + r, y + e, w - 2 * r, r - e),
        (x + r, y + h - r, w - 2 * r, r - e),
    )
    edges = (
        (x + r, y, w - 2 * r, e),
        (x + r, y + h - e, w - 2 * r, e),
        (x, y + r, e, h - 2 * r),
        (x + w - e, y + r, e, h - 2 * r),
    )
    return (
        [pygame.Rect(strip) for strip in fills + edges],
        [panel.fill] * len(fills) + [panel.edge] * len(edges),
        [pygame.Rect(left, top, r, r) for top in (y, y + h - r) for left in (x, x + w - r)],
        Picture(_disc, (2 * r, 2 * r), (panel.fill, panel.edge, e)),
    )


def _disc(size: Size, fill: str, edge: str, edge_width: int) -> pygame.Surface:
    r = size[0] / 2
    rings = (r, edge or fill), (r - edge_width, fill)
    return svg(
        size, "".join(f'<circle cx="{r}" cy="{r}" r="{a}" fill="{b}"/>' for a, b in rings), size
    )


class Sprite(NamedTuple):
    look: Picture | Slab
    box: Box

    def turned(self, turns: int, into: Box) -> "Sprite":
        return Sprite(self.look.turned(turns) if turns else self.look, self.box.turned(turns, into))


Sprites = tuple[Sprite, ...]


def painted(paint: Callable[..., pygame.Surface], box: Box, *details: object) -> Sprite:
    return Sprite(Picture(paint, (box.w, box.h), details), box)


def steady(share: float) -> float:
    return share


def braking(share: float) -> float:
    return 1 - (1 - share) ** 2


class Tween(NamedTuple):
    """A sprite that goes from one box to another, and is unseen before it sets off."""

    look: Picture | Slab
    start: Box
    end: Box
    from_us: int
    until_us: int
    stays: bool = False
    pace: Callable[[float], float] = braking
    step_us: int = FRAME_US

    def turned(self, turns: int, into: Box) -> "Tween":
        start, end = self.start.turned(turns, into), self.end.turned(turns, into)
        return self._replace(look=self.look.turned(turns), start=start, end=end)

    def at(self, now_us: int) -> Sprites:
        if now_us >= self.until_us:
            return (Sprite(self.look, self.end),) if self.stays else ()
        if now_us < self.from_us:
            return ()
        share = self.pace((now_us - self.from_us) / (self.until_us - self.from_us))
        edges = zip(self.start, self.end, strict=True)
        return (Sprite(self.look, Box(*[round(a + (b - a) * share) for a, b in edges])),)

    def next_us(self, now_us: int) -> int:
        """Steps fall on one grid, so that any number of tweens share their frames."""
        return (max(now_us, self.from_us - 1) // self.step_us + 1) * self.step_us


@lru_cache(maxsize=64)
def turn(sprites: Sprites, turns: int, into: Box) -> Sprites:
    """Put what was laid out in `into.seen_from(turns)` on the screen."""
    return tuple([sprite.turned(turns, into) for sprite in sprites])


def flatten(size: Size, sprites: Sprites, flags: int = pygame.SRCALPHA) -> pygame.Surface:
    surface = pygame.Surface(size, flags, depth=32)
    for look, box in sprites:
        look.draw(surface, box)
    return surface


def flattened(ink: Sprites, paper: Sprites = ()) -> Sprite:
    """Many small sprites as one picture, which is slower to paint but quicker to put up.

    Any `paper` must cover the ink's bounds, since nothing is then drawn beneath the picture.
    """
    boxes = [pygame.Rect(box) for _, box in ink]
    whole = Box(*boxes[0].unionall(boxes))
    inside = tuple(Sprite(look, box.moved(-whole.x, -whole.y)) for look, box in paper + ink)
    return painted(_on_paper if paper else flatten, whole, _Layers(inside))


class _Layers(tuple[Sprite, ...]):
    """Pictures are hashed often, and this is a long tuple."""

    @cached_property
    def _hash(self) -> int:
        return super().__hash__()

    def __hash__(self) -> int:
        return self._hash


def _on_paper(size: Size, sprites: Sprites) -> pygame.Surface:
    return flatten(size, sprites, flags=0)


def is_opaque(look: Picture) -> bool:
    return look.paint is _on_paper
