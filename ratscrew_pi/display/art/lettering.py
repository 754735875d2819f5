"""The cabinet's own capitals and figures, as pen strokes 100 units high."""

import pygame

from ratscrew_pi.display.box import Size
from ratscrew_pi.display.theme import NIGHT, mix
from ratscrew_pi.display.vector import gradient, moved, stroke, svg

_O = "M36 0 C12 0 0 20 0 50 S12 100 36 100 S72 80 72 50 S60 0 36 0Z"
_P = "M0 100 V0 H26 C66 0 66 56 26 56 H0"
_GLYPHS = {
    "A": (70, "M0 100 L35 0 L70 100 M12 73 H58"),
    "B": (58, "M0 48 H28 C68 48 68 100 28 100 H0 V0 H25 C62 0 62 48 25 48"),
    "C": (62, "M62 12 C55 4 47 0 37 0 C13 0 0 20 0 50 S13 100 37 100 C47 100 55 96 62 88"),
    "D": (63, "M0 0 V100 H20 C50 100 63 80 63 50 S50 0 20 0Z"),
    "E": (50, "M50 0 H0 V100 H50 M0 49 H41"),
    "F": (48, "M48 0 H0 V100 M0 51 H39"),
    "G": (68, "M62 10 C55 3 47 0 38 0 C13 0 0 20 0 50 S13 100 37 100 S68 84 68 56 H41"),
    "H": (60, "M0 0 V100 M60 0 V100 M0 50 H60"),
    "I": (0, "M0 0 V100"),
    "J": (48, "M48 0 V70 C48 108 2 108 0 76"),
    "K": (58, "M0 0 V100 M54 0 L2 60 M24 42 L58 100"),
    "L": (46, "M0 0 V100 H46"),
    "M": (80, "M0 100 V0 L40 70 L80 0 V100"),
    "N": (62, "M0 100 V0 L62 100 V0"),
    "O": (72, _O),
    "P": (56, _P),
    "Q": (74, _O + "M44 70 L74 103"),
    "R": (58, _P + "M28 57 L58 100"),
    "S": (56, "M53 11 C38 -6 2 -3 2 25 C2 54 56 42 56 73 C56 104 14 106 0 87"),
    "T": (64, "M0 0 H64 M32 0 V100"),
    "U": (62, "M0 0 V66 C0 111 62 111 62 66 V0"),
    "V": (68, "M0 0 L34 100 L68 0"),
    "W": (104, "M0 0 L24 100 L52 16 L80 100 L104 0"),
    "X": (62, "M0 0 L62 100 M62 0 L0 100"),
    "Y": (64, "M0 0 L32 56 L64 0 M32 56 V100"),
    "Z": (58, "M2 0 H57 L0 100 H58"),
    "0": (56, "M28 0 C8 0 0 20 0 50 S8 100 28 100 S56 80 56 50 S48 0 28 0Z"),
    "1": (20, "M0 16 L20 0 V100"),
    "2": (56, "M1 22 C4 -8 54 -7 54 26 C54 50 20 70 0 100 H56"),
    "3": (56, "M3 12 C16 -7 53 -3 53 24 C53 40 40 47 24 47 C66 47 66 100 27 100 Q9 100 0 86"),
    "4": (62, "M46 100 V0 L0 72 H62"),
    "5": (56, "M51 0 H9 L4 45 C26 32 56 40 56 68 C56 104 14 107 0 87"),
    "6": (58, "M46 1 C14 -2 0 30 0 66 C0 111 58 111 58 69 C58 30 6 30 0 64"),
    "7": (56, "M0 0 H56 L18 100"),
    "8": (58, "M29 46 C-4 46 -4 0 29 0 S62 46 29 46 C-10 46 -10 100 29 100 S68 46 29 46Z"),
    "9": (58, "M12 99 C44 102 58 70 58 34 C58 -11 0 -11 0 31 C0 70 52 70 58 36"),
    " ": (8, ""),
    "!": (0, "M0 0 V58 M0 99 V100"),
    "?": (50, "M0 18 C6 -8 50 -6 50 23 C50 44 24 42 24 62 M24 99 V100"),
    "-": (30, "M0 56 H30"),
    ".": (0, "M0 99 V100"),
    ",": (4, "M4 94 L0 106"),
    ":": (0, "M0 30 V31 M0 85 V86"),
    "'": (0, "M0 0 V20"),
}
_PEN = 24
_SPACING = 35
_BANNER_MARGIN = 21
_BANNER_DROP = 9
_BANNER_HEIGHT = 100 + 2 * _BANNER_MARGIN + _BANNER_DROP


def can_spell(text: str) -> bool:
    return bool(text) and all(letter in _GLYPHS for letter in text)


def aspect(text: str) -> float:
    return (_width(text) + _PEN) / (100 + _PEN)


def banner_aspect(text: str) -> float:
    return (_width(text) + 2 * _BANNER_MARGIN) / _BANNER_HEIGHT


def letters(size: Size, text: str, colour: str) -> pygame.Surface:
    """Plain, and squeezed to fill `size`."""
    margin = _PEN / 2 + 4
    body = moved(_written(text, colour, _PEN), margin, margin)
    return svg(size, body, (_width(text) + 2 * margin, 100 + 2 * margin))


def rank(size: Size, text: str, colour: str) -> pygame.Surface:
    """As `letters`, but a 6 or a 9 stands on a line, so that it reads from any side."""
    if text not in ("6", "9"):
        return letters(size, text, colour)
    w, h = size
    bar = max(1, round(h / 9))
    surface = pygame.Surface(size, pygame.SRCALPHA)
    surface.blit(letters((w, max(1, h - bar - max(1, h // 30))), text, colour))
    pygame.draw.rect(surface, colour, (w // 12, h - bar, w - w // 12 * 2, bar), 0, bar // 2)
    return surface


def banner(size: Size, text: str, colour: str) -> pygame.Surface:
    """Cast in metal, with a dark rim to stand out from anything."""
    metal = gradient(
        "metal", -10, 110, mix(colour, "#ffffff", 0.65), colour, mix(colour, "#b3480f", 0.3)
    )
    body = (
        moved(_written(text, NIGHT, _PEN + 16), 0, _BANNER_DROP)
        + _written(text, NIGHT, _PEN + 16)
        + moved(_written(text, mix(colour, "#3a1500", 0.6), _PEN), 0, _BANNER_DROP - 2)
        + _written(text, "url(#metal)", _PEN)
    )
    view = _width(text) + 2 * _BANNER_MARGIN, _BANNER_HEIGHT
    return svg(size, metal + moved(body, _BANNER_MARGIN, _BANNER_MARGIN), view)


def _starts(text: str) -> list[int]:
    starts = [0]
    for letter, following in zip(text, text[1:] + " ", strict=True):
        tucked = letter + following in ("AT", "TA", "AV", "VA", "AW", "WA", "AY", "YA", "PA", "LY")
        starts.append(starts[-1] + _GLYPHS[letter][0] + _SPACING - 16 * tucked)
    return starts


def _width(text: str) -> int:
    return _starts(text)[-1] - _SPACING


def _written(text: str, colour: str, pen: float) -> str:
    placed = zip(text, _starts(text), strict=False)
    return "".join(moved(stroke(_GLYPHS[letter][1], colour, pen), x, 0) for letter, x in placed)
