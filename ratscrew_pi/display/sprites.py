"""What a screen is made of: pictures and panels in boxes, some of them on the move."""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

import pygame

from ratscrew_pi.display.art.vector import svg
from ratscrew_pi.display.box import Box, Size
from ratscrew_pi.display.pictures import Picture, gallery

FRAME_US = 16_667


class Panel(NamedTuple):
    """A rounded slab of any size. It is filled in place, so only its corners take memory."""

    fill: str
    radius: int = 0
    edge: str = ""
    edge_width: int = 0

    def turned(self, turns: int) -> "Panel":
        return self

    def hides(self, box: Box, rect: pygame.Rect) -> bool:
        """Whether `rect` is plain fill all over, clear of the edge and the corners."""
        margin = self.edge_width + (self.radius + 4) // 3
        x, y, w, h = box
        return x + margin <= rect.x <= x + w - margin - rect.w and (
            y + margin <= rect.y <= y + h - margin - rect.h
        )

    def draw(self, canvas: pygame.Surface, box: Box) -> None:
        x, y, w, h = box
        r, e = min(self.radius, w // 2, h // 2), self.edge_width
        clip = canvas.get_clip()
        if not r:
            canvas.fill(self.fill, clip.clip(box))
            return
        for colour, strip in (
            (self.fill, (x + e, y + r, w - 2 * e, h - 2 * r)),
            (self.fill, (x + r, y + e, w - 2 * r, r - e)),
            (self.fill, (x + r, y + h - r, w - 2 * r, r - e)),
            (self.edge, (x + r, y, w - 2 * r, e)),
            (self.edge, (x + r, y + h - e, w - 2 * r, e)),
            (self.edge, (x, y + r, e, h - 2 * r)),
            (self.edge, (x + w - e, y + r, e, h - 2 * r)),
        ):
            if visible := clip.clip(strip):
                canvas.fill(colour, visible)
        disc = gallery.surface(Picture(_disc, (2 * r, 2 * r), (self.fill, self.edge, e)))
        for i, j in (0, 0), (1, 0), (0, 1), (1, 1):
            canvas.blit(disc, (x + i * (w - r), y + j * (h - r)), (i * r, j * r, r, r))


def _disc(size: Size, fill: str, edge: str, edge_width: int) -> pygame.Surface:
    r = size[0] / 2
    rings = (r, edge or fill), (r - edge_width, fill)
    return svg(
        size, "".join(f'<circle cx="{r}" cy="{r}" r="{a}" fill="{b}"/>' for a, b in rings), size
    )


class Sprite(NamedTuple):
    look: Picture | Panel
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

    look: Picture | Panel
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


def flatten(size: Size, sprites: Sprites) -> pygame.Surface:
    surface = pygame.Surface(size, pygame.SRCALPHA)
    for look, box in sprites:
        look.draw(surface, box)
    return surface
