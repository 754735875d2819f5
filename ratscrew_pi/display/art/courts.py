"""The court: a pharaoh, a queen, Anubis and, for the joker, the rat. Busts 100 units square."""

import pygame

from ratscrew_pi.display.box import Size
from ratscrew_pi.display.theme import CARNELIAN, GOLD, INK, LAPIS, PAPER, TURQUOISE, mix
from ratscrew_pi.display.vector import band, circle, mirrored, oval, shape, stroke, svg
from ratscrew_pi.engine.cards import JACK, JOKER, KING, QUEEN

_SKIN = "#dc9a5b"
_SHADE = "#bd7942"
_JACKAL = "#2a2d47"
_FUR = "#a8a3b3"
_PINK = "#f2a3a8"


def bust(size: Size, rank: int, suit_colour: str) -> pygame.Surface:
    return svg(size, FIGURES[rank](LAPIS if suit_colour == INK else suit_colour))


def _collar(cloth: str) -> str:
    """Shoulders under a broad collar of beads."""
    body = shape("M3 101 C3 82 14 75 38 70 H62 C86 75 97 82 97 101Z", cloth, INK)
    body += shape("M16 77 L38 70 H62 L84 77 C80 106 20 106 16 77Z", GOLD, INK)
    body += band("M21.5 76.5 C27 100 73 100 78.5 76.5", TURQUOISE, 4.6, "3.4 1.2")
    body += band("M28 74.5 C33 92.5 67 92.5 72 74.5", CARNELIAN, 3.4)
    return body + band("M33.5 72.5 C38 86 62 86 66.5 72.5", LAPIS, 3.4, "2.4 1.2")


def _pharaoh(cloth: str) -> str:
    nemes = "M50 4 C37 4 28 8 24 18 L9 58 Q16 67 28 69 L30 93 H41 L42 66 H50"
    stripes = (
        "M22.5 23 L36 29 M19.5 31 L36 35 M16.5 39 L36 41 M13.5 47 L38 47.5 "
        "M10.5 55 L40 54 M16 63 L42 60.5 M28 69.5 H42 M28.7 76 H41.5 M29.3 82.5 H41.3 "
        "M29.8 89 H41 M27 13.5 L37 23 M34 7.5 L41 21 M43 4.8 L45.5 20"
    )
    features = (
        shape("M37.5 37 Q42 32.5 47 37.5 Q42 40.3 37.5 37Z", PAPER, INK, 1.3)
        + shape(circle(42.5, 36.6, 2.1), INK)
        + stroke("M38 37 L34.5 37.5 M35.5 32.5 Q41 28.5 47 32", INK, 1.5)
        + stroke("M48 39 L46.5 47 Q48 49 50 49", mix(_SHADE, INK, 0.3), 1)
    )
    return (
        _collar(cloth)
        + shape("M41 56 H59 V72 Q50 80 41 72Z", _SHADE, INK)
        + mirrored(
            shape(nemes + "Z", GOLD) + band(stripes, cloth, 3.6) + stroke(nemes[:-4], INK, 1.3)
        )
        + shape("M42 56 H58 V72 Q50 79 42 72Z", _SHADE, INK)
        + mirrored(shape(oval(32, 40, 3.2, 6), _SKIN, INK))
        + shape("M33 26 H67 V42 C67 56 58 63 50 63 S33 56 33 42Z", _SKIN, INK)
        + shape("M32 28 V23 Q50 16 68 23 V28 Q50 22 32 28Z", GOLD, INK)
        + mirrored(features)
        + shape("M44 54 Q48 51.5 50 52.8 Q52 51.5 56 54 Q50 58.5 44 54Z", "#9c3a26")
        + shape("M46.5 62.5 H53.5 L55 81 Q50 84 45 81Z", LAPIS, INK)
        + stroke("M47 67 H53 M46.6 72 H53.4 M46.2 77 H53.8", GOLD, 1.2)
        + shape("M50 25 C43 16 45 9 50 9 S57 16 50 25Z", TURQUOISE, INK)
        + shape(circle(50, 9, 2.8), CARNELIAN, INK, 1)
    )


def _queen(cloth: str) -> str:
    profile = (
        "M33 31 C32 35 32 37 31.5 39 L26 49 Q27 51 30.5 51.3 L29.3 54.5 L31 56 "
        "L30 58 L32 59.5 C30 66 36 66.5 45 63 L42 73 Q52 82 63 72 C59 62 60 52 64 43Z"
    )
    return (
        _collar(cloth)
        + shape("M64 40 C74 50 70 62 80 73 L72 74 C66 64 66 54 60 46Z", CARNELIAN, INK)
        + shape(profile, _SKIN, INK)
        + shape("M45 63 Q53 60 56 53 Q55 64 44 68Z", _SHADE)
        + shape("M32 32 L39 2 Q66 -1 90 18 L65 46 L54 41 L50 35Z", cloth, INK)
        + band("M35.8 17 Q58 17 77.5 32", GOLD, 7)
        + band("M35.8 17 Q58 17 77.5 32", TURQUOISE, 3.8, "4 2")
        + shape("M32 33 L33 28.5 Q44 29 52 32 L56 38 L67.5 43 L65 46 L54 42 L50 36Z", GOLD, INK, 1)
        + stroke("M32 32 L39 2 Q66 -1 90 18 L65 46", INK, 1.3)
        + stroke("M33 28 C25 27 32 19 28 15", INK, 4.6)
        + stroke("M33 28 C25 27 32 19 28 15", GOLD, 2.6)
        + shape("M35 42 Q39 36 47 41Z", TURQUOISE)
        + shape("M35 42.5 Q39 38.5 45 42.5 Q39 45.5 35 42.500Z", PAPER, INK, 1.3)
        + shape(circle(39, 42.2, 2), INK)
        + stroke("M45 42.5 L50 42 M34 37.5 Q40 34.5 48 38", INK, 1.4)
        + shape("M29.3 54.3 L36 56 L30 58.2 L31 56Z", CARNELIAN, CARNELIAN, 1)
        + shape(oval(56, 47, 2.8, 4.5), _SKIN, INK, 1)
        + shape(circle(56, 56, 4.4), GOLD, INK, 1)
        + shape(circle(56, 56, 2), TURQUOISE)
    )


def _anubis(cloth: str) -> str:
    wig = "M52 28 C70 24 78 38 79 54 L81 88 H63 L58 62Z"
    stripes = "M60 35 H73 M60 42 H77 M60 50 H78.5 M60 58 H79 M60 66 H79.5 M61 74 H80 M62 82 H80.5"
    head = (
        "M52 29 L61 1 Q70 18 64 36 C67 48 60 58 58 72 Q49 80 40 72 L42 58 C34 56 22 56 12 54 "
        "Q6 52 7 46 L30 38 Q35 29 44 28Z"
    )
    return (
        _collar(cloth)
        + shape("M39 33 L43 2 Q55 16 53 32Z", _JACKAL, INK)
        + shape("M43.5 27 L44.8 11 Q50 19 49 27Z", GOLD)
        + shape(wig, GOLD)
        + band(stripes, cloth, 4.2)
        + stroke(wig, INK, 1.3)
        + shape(head, _JACKAL, INK)
        + shape("M56 30 L61 10 Q65 21 61 32Z", GOLD)
        + shape("M34 40 Q39 34 47 38 Q41 43.5 34 40Z", PAPER, GOLD, 1.4)
        + shape(circle(40, 38.8, 2.1), INK)
        + stroke("M47 38 L54 37 M35 35 Q41 30.5 50 33.5", GOLD, 1.3)
        + stroke("M13 51.5 Q28 53 38 49.5", mix(_JACKAL, PAPER, 0.45), 1)
        + shape(oval(8.5, 47.5, 3.2, 2.8), INK)
        + band("M41.3 66 Q50 71 58.8 66", GOLD, 3.6)
    )


def _rat(cloth: str) -> str:
    half = (
        shape(oval(43, 44, 3.6, 4.4), INK)
        + shape(circle(44, 42.5, 1.3), PAPER)
        + stroke("M40 44 L34 42", INK, 1.4)
        + stroke("M42 60 L14 54 M42 62 L13 64 M43 64 L19 73", INK, 0.9)
    )
    return (
        _collar(cloth)
        + mirrored(shape(circle(22, 28, 17), _FUR, INK) + shape(circle(23, 29, 11), _PINK))
        + shape("M41 60 H59 L61 72 Q50 80 39 72Z", mix(_FUR, INK, 0.2), INK)
        + shape("M46 66 H54 V75 H46Z M50 66 V75", PAPER, INK, 1)
        + shape("M50 24 C70 24 76 42 68 54 Q58 69 50 69 T32 54 C24 42 30 24 50 24Z", _FUR, INK)
        + shape(oval(50, 60.5, 9, 7), mix(_FUR, PAPER, 0.6))
        + mirrored(half)
        + shape(oval(50, 59, 4.6, 3.4), _PINK, INK, 1)
        + shape("M37 29 L34 9 L43 17 L50 3 L57 17 L66 9 L63 29 Q50 24 37 29Z", GOLD, INK)
        + shape(circle(50, 19, 3), cloth)
    )


FIGURES = {KING: _pharaoh, QUEEN: _queen, JACK: _anubis, JOKER.rank: _rat}
