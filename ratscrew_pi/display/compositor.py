"""Keeps a canvas showing a list of sprites, by repainting only where the list has changed."""

from collections import Counter
from collections.abc import Iterator
from difflib import SequenceMatcher
from itertools import chain

import pygame

from ratscrew_pi.display.pictures import Picture
from ratscrew_pi.display.sheet import Backdrop
from ratscrew_pi.display.sprites import Slab, Sprite, Sprites, fill, is_opaque
from ratscrew_pi.display.tiles import Tiles


class Compositor:
    def __init__(self, canvas: pygame.Surface) -> None:
        self.canvas = canvas
        self.size = canvas.get_size()
        self._behind: Tiles | None = None
        self._backdrop: Backdrop | None = None
        self._groups: list[Sprites] = []
        self._rects: dict[int, list[pygame.Rect]] = {}
        """Of those groups, by id."""

    def draw(self, backdrop: Backdrop, groups: list[Sprites]) -> list[pygame.Rect]:
        """Returns what was repainted. A group that is the very same tuple costs next to nothing."""
        screen = self.canvas.get_rect()
        if backdrop is self._backdrop:
            damage = _merged([screen.clip(each.box) for each in _changes(self._groups, groups)])
        else:
            self._behind = None  # Two at once would double the peak of memory.
            backdrop(self.canvas)
            self._behind = Tiles(self.canvas)
            damage = [screen]
        known = self._rects
        self._rects = {
            id(group): known.get(id(group)) or [pygame.Rect(box) for _, box in group]
            for group in groups
        }
        sprites = list(chain.from_iterable(groups))
        boxes = list(chain.from_iterable(self._rects[id(group)] for group in groups))
        for rect in damage:
            self.canvas.set_clip(rect)
            self._repaint(rect, sprites, boxes)
        self.canvas.set_clip(None)
        self._backdrop, self._groups = backdrop, groups
        return damage

    def _repaint(self, rect: pygame.Rect, sprites: list[Sprite], boxes: list[pygame.Rect]) -> None:
        """From the topmost sprite that hides all beneath it, or else from the backdrop."""
        touching = rect.collidelistall(boxes)
        for index in reversed([index for index in touching if boxes[index].contains(rect)]):
            look, box = sprites[index]
            if isinstance(look, Slab) and look.hides(box, rect):
                fill(self.canvas, look.fill, rect)
                del touching[: touching.index(index) + 1]
                break
            if isinstance(look, Picture) and is_opaque(look):
                del touching[: touching.index(index)]
                break
        else:
            assert self._behind
            self._behind.draw(self.canvas, rect)
        for index in touching:
            look, box = sprites[index]
            look.draw(self.canvas, box)


def _changes(old: list[Sprites], new: list[Sprites]) -> Iterator[Sprite]:
    """The sprites that came, went, or changed places in the order of drawing."""
    kept = set(map(id, old)).intersection(map(id, new))
    was, now = _opened(old, kept), _opened(new, kept)
    # Counted, since cards that fly to one spot come to be the very same sprite.
    changed = {each for each, _ in Counter(was).items() ^ Counter(now).items()}
    was, now = ([each for each in order if each not in changed] for order in (was, now))
    if was != now:
        steps = SequenceMatcher(None, was, now, autojunk=False).get_opcodes()
        for _, a, b, c, d in (step for step in steps if step[0] != "equal"):
            changed.update(was[a:b], now[c:d])
    for each in changed:
        yield from [each] if isinstance(each, Sprite) else next(g for g in new if id(g) == each)


def _opened(groups: list[Sprites], kept: set[int]) -> list[Sprite | int]:
    """Sprite by sprite, except that each of the `kept` groups stands as its id."""
    opened: list[Sprite | int] = []
    for group in groups:
        opened += (id(group),) if id(group) in kept else group
    return opened


def _merged(rects: list[pygame.Rect]) -> list[pygame.Rect]:
    """Fewer rectangles that cover the same ground, and little more."""
    merged: list[pygame.Rect] = []
    for rect in sorted(filter(None, rects), key=lambda rect: (-rect.w * rect.h, rect.x, rect.y)):
        for index in rect.inflate(rect.size).collidelistall(merged):
            other = merged[index]
            both = other.union(rect)
            if both.w * both.h <= other.w * other.h + 1.5 * rect.w * rect.h:
                merged[index] = both
                break
        else:
            merged.append(rect)
    return merged
