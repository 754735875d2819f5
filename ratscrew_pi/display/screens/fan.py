"""A few cards, fanned out as if held."""

import math

import pygame

from ratscrew_pi.display.art import cards
from ratscrew_pi.display.box import Box, Size
from ratscrew_pi.display.sheet import Viewport
from ratscrew_pi.display.sprites import Sprites, flatten, painted
from ratscrew_pi.engine.cards import Card


def fan(viewport: Viewport, box: Box, hand: tuple[Card, ...]) -> Sprites:
    h = min(box.h * 0.8, box.w / (0.32 + 0.65 * max(2, len(hand))))
    sprites = []
    for index, card in enumerate(hand):
        degrees = (index - (len(hand) - 1) / 2) * 8
        radius, angle = h * 4.7, math.radians(degrees)
        place = box.place(h * 1.05, h * 1.25, down=0.1 if len(hand) > 4 else 0.5).moved(
            radius * math.sin(angle), radius * (1 - math.cos(angle)) - h * 0.05
        )
        sprites.append(painted(_tilted, place, card, degrees, viewport.four_colour))
    return tuple(sprites)


def _tilted(size: Size, card: Card, degrees: float, four_colour: bool) -> pygame.Surface:
    # Small cards are drawn large and shrunk, which keeps their pictures.
    zoom = max(1, 240 / size[1])
    page, h = Box(0, 0, round(size[0] * zoom), round(size[1] * zoom)), size[1] * zoom / 1.25
    upright = flatten(page.size, cards.face(card, page.place(h * cards.ASPECT, h), four_colour))
    leaning = pygame.transform.rotozoom(upright, -degrees, 1) if degrees else upright
    return pygame.transform.smoothscale(
        leaning.subsurface(Box(0, 0, *leaning.size).at_most(*page.size)), size
    )
