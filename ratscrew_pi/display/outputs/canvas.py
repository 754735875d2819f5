"""Between a canvas, which is the right way up, and a screen that is mounted some other way."""

from collections.abc import Iterable

import pygame

SMALLEST_SIDE = 240


def canvas_for(screen_size: tuple[int, int], rotation: int) -> pygame.Surface:
    return pygame.Surface(screen_size[::-1] if rotation % 180 else screen_size, depth=32)


def copy_turned(
    canvas: pygame.Surface, changed: Iterable[pygame.Rect], screen: pygame.Surface, rotation: int
) -> list[pygame.Rect]:
    """Copy parts of the canvas, turned clockwise by `rotation`, and say where they landed."""
    landed = []
    for rect in changed:
        if area := rect.clip(canvas.get_rect()):
            part = canvas.subsurface(area)
            turned = pygame.transform.rotate(part, -rotation) if rotation else part
            landed.append(screen.blit(turned, _corner(area, canvas, rotation)))
    return landed


def _corner(area: pygame.Rect, canvas: pygame.Surface, rotation: int) -> tuple[int, int]:
    """The margins round an area turn with it; the two that end up left and top place it."""
    margins = (area.left, canvas.height - area.bottom, canvas.width - area.right, area.top)
    turns = rotation // 90
    return margins[turns], margins[turns - 1]
