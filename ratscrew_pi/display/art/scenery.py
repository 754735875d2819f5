"""What lies behind everything else, and the winged sun of the logo."""

import math
import random

import pygame

from ratscrew_pi.display.art import symbols
from ratscrew_pi.display.box import Box, Size
from ratscrew_pi.display.sheet import viewport_for
from ratscrew_pi.display.theme import (
    CARNELIAN,
    GOLD,
    LAPIS,
    NIGHT,
    PALE_GOLD,
    TURQUOISE,
    mix,
)
from ratscrew_pi.display.vector import (
    band,
    circle,
    faint,
    gradient,
    mirrored,
    moved,
    rotated,
    shape,
    stroke,
    svg,
)

WINGS_ASPECT = 400 / 66

_SKY = ("#060b1e", "#0a1433", "#111f4a", "#222a5e", "#4a3468", "#9a4a5e", "#e88a4a", "#e88a4a")


def black(surface: pygame.Surface) -> None:
    surface.fill("black")


def felt(surface: pygame.Surface) -> None:
    """A green cloth under a lamp, with a ring of signs woven into it."""
    light = pygame.Surface((24, 24), 0, surface)
    for x in range(24):
        for y in range(24):
            distance = min(1, math.hypot(x - 11.5, y - 11.5) / 15.5)
            light.set_at((x, y), mix("#11706a", "#06242f", distance**1.4))
    pygame.transform.smoothscale(light, surface.size, surface)
    viewport = viewport_for(surface.size)
    if not viewport.compact:
        radius = min(viewport.area.size) * 47 // 100
        quarter, ring = _ring_quarter((radius, radius)), viewport.area.place(2 * radius, 2 * radius)
        for turns in range(4):
            place = Box(0, 0, radius, radius).turned(turns, ring)
            surface.blit(pygame.transform.rotate(quarter, -90 * turns), place)
        _frieze(surface, viewport.em)


def desert(surface: pygame.Surface) -> None:
    """The pyramids at dusk."""
    w, h = surface.size
    sky = pygame.Surface((2, len(_SKY)), 0, surface)
    for y, colour in enumerate(_SKY):
        sky.fill(colour, (0, y, 2, 1))
    pygame.transform.smoothscale(sky, surface.size, surface)
    viewport, stars = viewport_for(surface.size), random.Random(7)
    for _ in range(110):
        x, y, bright = stars.random(), stars.random() ** 1.5 * 0.62, stars.random() ** 2
        colour = mix("#46558c", PALE_GOLD, bright)
        pygame.draw.aacircle(surface, colour, (x * w, y * h), viewport.em * (0.035 + bright * 0.06))
    height = round(min(h * 0.36, w * 0.3))
    # In strips, to keep the peak of memory down.
    for strip in Box(0, h - height, w, height).columns(*[1] * 4):
        scale = 100 / height
        land = moved(_land(w * scale), -strip.x * scale, 0)
        surface.blit(svg(strip.size, land, (strip.w * scale, 100)), strip)
    if not viewport.compact:
        _frieze(surface, viewport.em)


def winged_sun(size: Size) -> pygame.Surface:
    def feathers(reach: float, depth: float, count: int, colour: str) -> str:
        body = ""
        for step in range(count):
            share = step / (count - 1)
            root, tip = 190 - reach * 0.55 * (1 - share), 186 - reach * (1 - share) ** 0.9
            path = f"M{root:f} 16 L{tip:f} {14 + depth * share**0.75:f}"
            body += stroke(path, NIGHT, 11) + stroke(path, colour, 8)
        return body

    edge = "M190 17 Q150 6 100 11 T8 8"
    wing = (
        feathers(178, 44, 17, GOLD)
        + feathers(132, 32, 13, TURQUOISE)
        + feathers(84, 20, 9, LAPIS)
        + stroke(edge, NIGHT, 10)
        + stroke(edge, GOLD, 6.5)
    )
    disc = gradient("sun", 8, 52, "#ff8a4a", CARNELIAN) + shape(
        circle(200, 30, 27), GOLD, NIGHT, 2.5
    )
    disc += shape(circle(200, 30, 21), "url(#sun)", NIGHT, 1.5)
    return svg(size, mirrored(wing, 200) + disc, (400, 400 / WINGS_ASPECT))


def _land(w: float) -> str:
    body = ""
    for across, top, half in (0.27, 42, 38), (0.12, 8, 76), (0.74, 46, 34), (0.88, 20, 62):
        x = w * across
        toward = 1 if across < 0.5 else -1
        body += shape(f"M{x - half:f} 76 L{x:f} {top} L{x + half:f} 76Z", "#2b1f45")
        body += shape(
            f"M{x + toward * half * 0.25:f} 76 L{x:f} {top} L{x + toward * half:f} 76Z", "#8a4b4f"
        )
    for level, swell, colour in (68, 9, "#3a2444"), (76, -10, "#211938"), (84, 6, "#0d1026"):
        crest = f"M0 {level} Q{w / 4:f} {level - swell} {w / 2:f} {level} T{w:f} {level}"
        body += shape(crest + " V101 H0Z", colour)
    return body


def _ring_quarter(size: Size) -> pygame.Surface:
    signs = [draw(GOLD) for draw in symbols.EMBLEMS.values()] * 2
    body = "".join(
        rotated(moved(each, 95.5, 5.5, 0.09), -(step + 0.5) * 90 / len(signs), 100, 100)
        for step, each in enumerate(signs)
    )
    body += stroke(circle(100, 100, 98.5) + circle(100, 100, 81.5), GOLD, 0.6)
    return svg(size, faint(body + band(circle(100, 100, 78.5), GOLD, 2, "0.7 2.383"), 0.14))


def _frieze(surface: pygame.Surface, em: int) -> None:
    """Blocks of inlay all round the edge."""
    screen, depth = Box(0, 0, *surface.size), max(4, em // 3)
    rim = max(1, depth // 6)
    for turns in range(4):
        edge = screen.seen_from(turns).split_y(depth)[0]
        surface.fill(mix(GOLD, NIGHT, 0.3), edge.turned(turns, screen))
        count = edge.w // (em * 3) * 4 + 1
        for step, block in enumerate(edge.inset(depth, rim).columns(*[1] * count, gap=depth / 3)):
            colour = (NIGHT, TURQUOISE, NIGHT, LAPIS)[step % 4]
            surface.fill(mix(colour, NIGHT, 0.25), block.turned(turns, screen))
