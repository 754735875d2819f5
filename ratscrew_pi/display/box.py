"""A rectangle that can be hashed, and carved up to lay a screen out."""

from itertools import accumulate, pairwise
from typing import NamedTuple

Size = tuple[int, int]


class Box(NamedTuple):
    x: int
    y: int
    w: int
    h: int

    @property
    def size(self) -> Size:
        return self.w, self.h

    @property
    def right(self) -> int:
        return self.x + self.w

    @property
    def bottom(self) -> int:
        return self.y + self.h

    def moved(self, dx: float, dy: float) -> "Box":
        return Box(self.x + round(dx), self.y + round(dy), self.w, self.h)

    def inset(self, dx: float, dy: float | None = None) -> "Box":
        dx, dy = round(dx), round(dx if dy is None else dy)
        return Box(self.x + dx, self.y + dy, self.w - 2 * dx, self.h - 2 * dy)

    def place(self, w: float, h: float, across: float = 0.5, down: float = 0.5) -> "Box":
        """A box of this size: 0 is against the left or top, 1 against the right or bottom."""
        w, h = round(w), round(h)
        return Box(self.x + int((self.w - w) * across), self.y + int((self.h - h) * down), w, h)

    def at_most(self, w: float, h: float) -> "Box":
        return self.place(min(w, self.w), min(h, self.h))

    def fit(self, aspect: float = 1) -> "Box":
        """The largest centred box that is `aspect` times as wide as it is high."""
        return self.at_most(self.h * aspect, self.w / aspect)

    def part(self, x: float, y: float, w: float, h: float) -> "Box":
        """A box given in fractions of this one."""
        size = max(1, round(w * self.w)), max(1, round(h * self.h))
        return Box(self.x + round(x * self.w), self.y + round(y * self.h), *size)

    def split_x(self, w: float, gap: float = 0) -> tuple["Box", "Box"]:
        """Left and right. A negative `w` is the width of the right."""
        left = round(w) if w >= 0 else self.w + round(w) - round(gap)
        skip = left + round(gap)
        return Box(self.x, self.y, left, self.h), Box(self.x + skip, self.y, self.w - skip, self.h)

    def split_y(self, h: float, gap: float = 0) -> tuple["Box", "Box"]:
        """Top and bottom. A negative `h` is the height of the bottom."""
        top = round(h) if h >= 0 else self.h + round(h) - round(gap)
        skip = top + round(gap)
        return Box(self.x, self.y, self.w, top), Box(self.x, self.y + skip, self.w, self.h - skip)

    def columns(self, *weights: float, gap: float = 0) -> list["Box"]:
        return [Box(self.x + at, self.y, w, self.h) for at, w in _shares(self.w, weights, gap)]

    def rows(self, *weights: float, gap: float = 0) -> list["Box"]:
        return [Box(self.x, self.y + at, self.w, h) for at, h in _shares(self.h, weights, gap)]

    def seen_from(self, turns: int) -> "Box":
        """This box, at the origin, for someone to whom the screen is turned by `turns`."""
        return Box(0, 0, self.h, self.w) if turns % 2 else Box(0, 0, self.w, self.h)

    def turned(self, turns: int, into: "Box") -> "Box":
        """Where a box in `into.seen_from(turns)` lies on the screen."""
        x, y, w, h = self
        match turns % 4:
            case 1:
                return Box(into.x + into.w - y - h, into.y + x, h, w)
            case 2:
                return Box(into.x + into.w - x - w, into.y + into.h - y - h, w, h)
            case 3:
                return Box(into.x + y, into.y + into.h - x - w, h, w)
        return Box(into.x + x, into.y + y, w, h)


def _shares(length: int, weights: tuple[float, ...], gap: float) -> list[tuple[int, int]]:
    gap = round(gap)
    unit = (length + gap) / (sum(weights) or 1)
    edges = [round(total * unit) for total in accumulate(weights, initial=0)]
    return [(start, end - start - gap) for start, end in pairwise(edges)]
