"""Inlay and finery for the table: the collar round the pile, sun rays and flames."""

import pygame

from ratscrew_pi.display.art import symbols
from ratscrew_pi.display.box import Box, Size
from ratscrew_pi.display.theme import (
    BRONZE,
    CARNELIAN,
    EMBER,
    GOLD,
    LAPIS,
    NIGHT,
    PALE_GOLD,
    TURQUOISE,
    mix,
)
from ratscrew_pi.display.vector import band, circle, faint, moved, rotated, shape, stroke, svg

# The reach and colour of each layer of rays, for a pile that is growing, big and huge.
_RAYS = (
    ((70, BRONZE), (50, mix(GOLD, BRONZE, 0.5))),
    ((99, GOLD), (78, EMBER), (52, PALE_GOLD)),
    ((99, CARNELIAN), (99, GOLD), (74, EMBER), (52, PALE_GOLD)),
)
_FLAME = (
    "M50 99 C22 99 5 82 7 56 Q8 42 3 30 Q16 35 21 45 Q18 24 30 10 Q32 22 39 27 Q41 11 54 0 "
    "Q54 16 64 27 Q72 21 73 11 Q84 26 80 45 Q86 36 97 31 Q92 44 93 57 C95 82 78 99 50 99Z"
)


def collar_quarter(size: Size) -> pygame.Surface:
    """The top left of a pharaoh's broad collar, laid round a disc of night sky."""

    def around(body: str, count: int, offset: float = 0.5) -> str:
        steps = range(-1, count + 1)
        return "".join(rotated(body, -(step + offset) * 90 / count, 100, 100) for step in steps)

    def ring(radius: float) -> str:
        return circle(100, 100, radius)

    petal = "M100 0.8 Q104.6 5 102.4 11 H97.6 Q95.4 5 100 0.8Z"
    signs = [moved(draw(GOLD), 96.5, 21, 0.07) for draw in symbols.EMBLEMS.values()] * 2
    body = (
        around(shape(petal, TURQUOISE, NIGHT, 0.5), 12, 0)
        + around(shape(petal, GOLD, NIGHT, 0.5), 12)
        + shape(ring(90), NIGHT, GOLD, 0.9)
        + band(ring(87), LAPIS, 3.6)
        + around(shape(circle(100, 13, 1.3), CARNELIAN, GOLD, 0.45), 12)
        + around(band("M100 11.2 V14.8", GOLD, 0.6), 12, 0)
        + shape(ring(84), mix(NIGHT, LAPIS, 0.2), GOLD, 0.9)
        + faint(
            "".join(
                rotated(sign, -(step + 0.5) * 90 / len(signs), 100, 100)
                for step, sign in enumerate(signs)
            )
            + stroke(ring(67), GOLD, 0.5),
            0.3,
        )
    )
    return svg(size, body)


def rays(size: Size, level: int) -> pygame.Surface:
    """A quarter of a sun, which shines from the top right."""
    body = ""
    for layer, (reach, colour) in enumerate(_RAYS[level]):
        ray = shape(f"M100 0 L{100 - reach * 0.085:f} {reach * 0.66:f} L100 {reach} "
                    f"L{100 + reach * 0.085:f} {reach * 0.66:f}Z", colour, NIGHT, 0.8)  # fmt: skip
        angles = range(15, 90, 15) if layer % 2 else range(8, 90, 15)
        body += "".join(rotated(ray, degrees, 100, 0) for degrees in angles)
    return svg(size, body)


def flame(size: Size) -> pygame.Surface:
    return svg(size, shape(_FLAME, CARNELIAN, NIGHT, 2) + moved(shape(_FLAME, GOLD), 9, 15, 0.82))


def alarm_frieze(size: Size) -> pygame.Surface:
    """For the edge of the table, as time runs out."""
    strip, whole = pygame.Surface(size, pygame.SRCALPHA), Box(0, 0, *size)
    strip.fill(CARNELIAN)
    for block in whole.columns(*[1] * (whole.w // (whole.h * 6) * 2 + 1))[1::2]:
        strip.fill(EMBER, block)
    return strip
