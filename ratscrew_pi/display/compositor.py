"""Keeps a canvas showing a list of sprites, by repainting only where the list has changed."""

from collections.abc import Iterable

import pygame

from ratscrew_pi.display.sheet import Backdrop
from ratscrew_pi.display.sprites import Sprite


class Compositor:
    def __init__(self, canvas: pygame.Surface) -> None:
        self.canvas = canvas
        self.size = canvas.get_size()
        self._behind = pygame.Surface(self.size, 0, canvas)
        self._backdrop: Backdrop | None = None
        self._shown: dict[Sprite, None] = {}

    def draw(self, backdrop: Backdrop, sprites: Iterable[Sprite]) -> list[pygame.Rect]:
        """Returns what was repainted."""
        wanted, screen = dict.fromkeys(sprites), self.canvas.get_rect()
        if backdrop is self._backdrop:
            damage = _merged([screen.clip(each.box) for each in _changes(self._shown, wanted)])
        else:
            backdrop(self._behind)
            damage = [screen]
        self._backdrop, self._shown = backdrop, wanted
        order = list(wanted)
        boxes = [sprite.box for sprite in order]
        for rect in damage:
            self.canvas.set_clip(rect)
            self.canvas.blit(self._behind, rect, rect)
            for index in rect.collidelistall(boxes):
                order[index].look.draw(self.canvas, boxes[index])
        self.canvas.set_clip(None)
        return damage


def _changes(old: dict[Sprite, None], new: dict[Sprite, None]) -> set[Sprite]:
    """The sprites that came, went, or changed places in the order of drawing."""
    changed = set(old).symmetric_difference(new)
    was, now = ([each for each in sprites if each not in changed] for sprites in (old, new))
    if was != now:
        changed.update(a for a, b in zip(was, now, strict=True) if a != b)
    return changed


def _merged(rects: list[pygame.Rect]) -> list[pygame.Rect]:
    """Fewer rectangles that cover the same ground, and little more."""
    merged: list[pygame.Rect] = []
    for rect in sorted(filter(None, rects), key=lambda rect: (-rect.w * rect.h, *rect)):
        for index in rect.inflate(rect.size).collidelistall(merged):
            other = merged[index]
            both = other.union(rect)
            if both.w * both.h <= other.w * other.h + 1.5 * rect.w * rect.h:
                merged[index] = both
                break
        else:
            merged.append(rect)
    return merged
