"""Screens that are mostly words: how to play, and messages."""

from ratscrew_pi.display import text
from ratscrew_pi.display.art import scenery
from ratscrew_pi.display.scenes import HelpScene, MessageScene
from ratscrew_pi.display.screens.widgets import card_places, card_row, figures, fuse, slab
from ratscrew_pi.display.sheet import Sheet
from ratscrew_pi.display.sprites import painted
from ratscrew_pi.display.theme import GOLD, MUTED


def how_to_play(sheet: Sheet, scene: HelpScene) -> None:
    stage, em = sheet.stage, sheet.stage.em
    head, body = stage.area.at_most(44 * em, 30 * em).split_y(
        em * (2.2 if stage.compact else 4), stage.gap
    )
    words, number = body.inset(stage.gap * 2, stage.gap).split_y(-em * 1.1)
    sheet.add(text.heading(scene.title, head), [slab(stage, body)])
    if scene.cards:
        row, words = words.split_y(min(words.h * (0.45 if stage.compact else 0.6), words.w * 0.42))
        places = card_places(row, len(scene.cards), room_for=max(4, len(scene.cards)))
        sheet.add(card_row(stage, scene.cards, scene.lit, places))
    sheet.add(
        text.paragraph(scene.text, words, em * (1.1 if stage.compact else 1.35)),
        text.line(f"{scene.page} of {scene.pages}", number, em * 0.8, MUTED),
    )


def message(sheet: Sheet, scene: MessageScene) -> None:
    stage, em, gap = sheet.stage, sheet.stage.em, sheet.stage.gap
    size = text.nearest_size(em * 1.2)
    room = min(stage.area.w, 38 * em) - 4 * gap
    words_h = len(text.wrap(scene.text, room, size)) * round(size * text.LEADING)
    head_h, clock_h = em * (2.4 if stage.compact else 3.8), 4 * em * bool(scene.countdown)
    wings_h = 0 if stage.compact else 3 * em
    box = stage.area.at_most(38 * em, wings_h + head_h + words_h + clock_h + 6 * gap)
    wings, rest = box.inset(2 * gap).split_y(wings_h)
    head, rest = rest.split_y(head_h, gap)
    words, clock = rest.split_y(rest.h - clock_h)
    sheet.add(
        [slab(stage, box)], text.heading(scene.title, head), text.paragraph(scene.text, words, size)
    )
    if wings_h:
        sheet.add([painted(scenery.winged_sun, wings.inset(0, gap / 2).fit(400 / 66))])
    if scene.countdown:
        number, bar = clock.split_y(-max(2, em // 4))
        seconds = sheet.seconds_until(scene.countdown.until_us)
        sheet.add(figures(str(seconds), number.inset(0, gap), GOLD), [fuse(bar, scene.countdown)])
