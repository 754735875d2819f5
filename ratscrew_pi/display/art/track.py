"""The race track's chequered line."""

import pygame

from ratscrew_pi.display.box import Box, Size
from ratscrew_pi.display.theme import NIGHT, WHITE


def chequers(size: Size) -> pygame.Surface:
    """Two squares wide."""
    line = pygame.Surface(size, depth=32)
    count = max(1, round(2 * size[1] / size[0]))
    for down, row in enumerate(Box(0, 0, *size).rows(*[1] * count)):
        for across, square in enumerate(row.columns(1, 1)):
            line.fill(NIGHT if (across + down) % 2 else WHITE, square)
    return line
