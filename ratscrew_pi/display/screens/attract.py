"""The title and the hall of fame, which take turns while nobody is playing."""

import math

import pygame

from ratscrew_pi.display import text, wording
from ratscrew_pi.display.art import cards, scenery
from ratscrew_pi.display.box import Box, Size
from ratscrew_pi.display.scenes import FameScene, TitleScene
from ratscrew_pi.display.screens.widgets import emblem, keys, slab
from ratscrew_pi.display.sheet import Sheet
from ratscrew_pi.display.sprites import Panel, Sprite, flatten, painted
from ratscrew_pi.display.theme import GOLD, MUTED, PALE_GOLD, RAISED, TURQUOISE, WHITE
from ratscrew_pi.engine.cards import Card, parse_cards

_HAND = parse_cards("AS JC KH QD JK")
_PULSE_US = 700_000


def title(sheet: Sheet, scene: TitleScene) -> None:
    sheet.backdrop = scenery.desert
    em, area = sheet.stage.em, sheet.stage.area
    area = area.at_most(area.w, area.w * 1.25)
    logo, hand, prompt, seats = area.rows(4.2, 4, 1.15, 0.85, gap=sheet.stage.gap / 2)
    wings, name, motto = logo.at_most(logo.w * 0.96, logo.w * 0.42).rows(1.6, 2.1, 0.6)
    sheet.add(
        [painted(scenery.winged_sun, wings.fit(400 / 66))],
        text.heading("Ratscrew Pi", name),
        text.line("THE FIRST HAND WINS", motto, em * 1.25, TURQUOISE),
    )
    _fan(sheet, hand)
    _prompt(sheet, prompt, scene.prompt)
    typists = [player for player in scene.players if player.slap_key]
    rows = seats.at_most(len(typists) * 12 * em, em * 1.7).columns(*[1] * len(typists), gap=2)
    for player, box in zip(typists, rows, strict=True):
        badge, words = box.split_x(min(box.h, em * 1.4), em * 0.3)
        label = keys(player) if words.w > 8 * em else player.slap_key
        sheet.add(
            [emblem(player.seat, badge)], text.line(label, words, em * 0.85, WHITE, text.LEFT)
        )


def fame(sheet: Sheet, scene: FameScene) -> None:
    sheet.backdrop = scenery.desert
    stage, em = sheet.stage, sheet.stage.em
    wings, head, board, prompt = stage.area.at_most(34 * em, 31 * em).rows(
        1.1, 1.3, 6, 1.2, gap=stage.gap
    )
    sheet.add(
        [painted(scenery.winged_sun, wings.fit(400 / 66)), slab(stage, board)],
        text.heading(scene.title, head),
    )
    rows = board.inset(stage.gap).rows(*[1] * 5, gap=stage.gap / 2)
    size = min(em * 1.6, rows[0].h * 0.6)
    for place, (honour, row) in enumerate(zip(scene.honours, rows, strict=False), start=1):
        rank, name, figure = row.inset(stage.gap, 0).columns(1, 3.8, 2.6, gap=stage.gap)
        colour = GOLD if place == 1 else WHITE
        sheet.add(
            [Sprite(Panel(RAISED, em // 3), row)] * (place % 2),
            text.line(wording.ordinal(place), rank, size * 0.8, MUTED, text.LEFT),
            text.line(honour.name, name, size, colour, text.LEFT),
            text.line(honour.figure, figure, size, colour, text.RIGHT),
        )
    if not scene.honours:
        sheet.add(text.line("No records yet. Be the first!", board.inset(em), size, MUTED))
    _prompt(sheet, prompt, scene.prompt)


def _prompt(sheet: Sheet, box: Box, words: str) -> None:
    if not words:
        return
    em, bright = sheet.stage.em, sheet.beat(_PULSE_US) % 2
    size = text.nearest_size(min(em * 1.5, box.h * 0.6))
    pill = box.at_most(text.width(text.plain(words), size) + 3 * em, size * 1.9)
    sheet.add(
        [slab(sheet.stage, pill, edge=PALE_GOLD if bright else GOLD, weight=1 + bright)],
        text.line(words, pill.inset(em * 0.5, 0), size, WHITE if bright else GOLD),
    )


def _fan(sheet: Sheet, box: Box) -> None:
    h = min(box.h * 0.8, box.w * 0.28)
    for index in 0, 4, 1, 3, 2:
        degrees = (index - 2) * 8
        radius, angle = h * 4.7, math.radians(degrees)
        place = box.place(h * 1.05, h * 1.25, down=0.1).moved(
            radius * math.sin(angle), radius * (1 - math.cos(angle)) - h * 0.05
        )
        sheet.add([painted(_tilted, place, _HAND[index], degrees, sheet.stage.four_colour)])


def _tilted(size: Size, card: Card, degrees: float, four_colour: bool) -> pygame.Surface:
    # Small cards are drawn large and shrunk, which keeps their pictures.
    zoom = max(1, 240 / size[1])
    page, h = Box(0, 0, round(size[0] * zoom), round(size[1] * zoom)), size[1] * zoom / 1.25
    upright = flatten(page.size, cards.face(card, page.place(h * cards.ASPECT, h), four_colour))
    leaning = pygame.transform.rotozoom(upright, -degrees, 1) if degrees else upright
    return pygame.transform.smoothscale(
        leaning.subsurface(Box(0, 0, *leaning.size).at_most(*page.size)), size
    )
