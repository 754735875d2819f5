"""Small things that several screens use."""

from ratscrew_pi.display.art import cards, lettering, symbols
from ratscrew_pi.display.box import Box
from ratscrew_pi.display.scenes import Player
from ratscrew_pi.display.sheet import Stage
from ratscrew_pi.display.sprites import Panel, Sprite, Sprites, Tween, painted, steady
from ratscrew_pi.display.theme import BRONZE, GOLD, NIGHT, PANEL, PAPER, mix
from ratscrew_pi.engine.cards import Card
from ratscrew_pi.engine.view import Countdown

_DIMMED = mix(PAPER, NIGHT, 0.42)


def slab(stage: Stage, box: Box, fill: str = PANEL, edge: str = BRONZE, weight: int = 1) -> Sprite:
    return Sprite(Panel(fill, round(stage.em * 0.5), edge, max(1, stage.em // 14) * weight), box)


def emblem(seat: int, box: Box, lit: bool = True) -> Sprite:
    return painted(symbols.medallion, box.fit(), seat, lit)


def figures(digits: str, box: Box, colour: str, align: float = 0.5) -> Sprites:
    """A number made of separate digits, so that a new number needs nothing painted."""
    widths = [round(box.h * lettering.aspect(digit) * 0.95) for digit in digits]
    row = box.place(min(box.w, sum(widths)), box.h, align).columns(*widths)
    return tuple(
        painted(lettering.letters, place, digit, colour)
        for digit, place in zip(digits, row, strict=True)
    )


def fuse(box: Box, countdown: Countdown, epoch_us: int = 0, colour: str = GOLD) -> Tween:
    """A bar that burns down to its middle."""
    from_us, until_us = countdown.from_us + epoch_us, countdown.until_us + epoch_us
    step_us = 50_000 if until_us - from_us < 4_000_000 else 100_000
    look, end = Panel(colour, box.h // 2), box.place(0, box.h)
    return Tween(look, box, end, from_us, until_us, pace=steady, step_us=step_us)


def card_row(
    stage: Stage, row: tuple[Card, ...], lit: tuple[int, ...], places: list[Box]
) -> Sprites:
    """The lit cards stand up in a gold frame, and the rest are dimmed."""
    sprites: list[Sprite] = []
    for index, (card, place) in enumerate(zip(row, places, strict=True)):
        if index in lit:
            place, rim = place.moved(0, -place.h * 0.06), max(2, round(place.w * 0.05))
            sprites.append(Sprite(Panel(GOLD, round(place.w * 0.07) + rim), place.inset(-rim)))
        paper = _DIMMED if lit and index not in lit else PAPER
        sprites += cards.face(card, place, stage.four_colour, paper)
    return tuple(sprites)


def card_places(box: Box, count: int, room_for: int = 5) -> list[Box]:
    """Centred in `box`, and the same size however few they are."""
    w = int(min(box.w / room_for / 1.16, box.h / 1.18 * cards.ASPECT))
    row = box.place(w * 1.16 * count, box.h).columns(*[1] * count)
    return [each.place(w, w / cards.ASPECT, down=0.7) for each in row]


def keys(player: Player) -> str:
    named = ("Slap", player.slap_key), ("Flip", player.flip_key)
    return " · ".join(f"{action} [{key}]" for action, key in named if key)
