"""Screens that talk to each pad's seat: the lobby and the pad test."""

from ratscrew_pi.display import text, wording
from ratscrew_pi.display.art import scenery, symbols
from ratscrew_pi.display.box import Box
from ratscrew_pi.display.scenes import LobbyScene, PadReading, PadTestScene, Player
from ratscrew_pi.display.screens.plates import Plate, Status, Tone, plate
from ratscrew_pi.display.screens.seating import seating
from ratscrew_pi.display.screens.widgets import emblem, figures, fuse, keys, slab
from ratscrew_pi.display.sheet import Sheet
from ratscrew_pi.display.sprites import Panel, Sprite, painted
from ratscrew_pi.display.theme import GOLD, MUTED, RULE, SEAT_COLOURS, WHITE

_GLOW_US = 400_000


def lobby(sheet: Sheet, scene: LobbyScene) -> None:
    sheet.backdrop = scenery.felt
    stage, em = sheet.stage, sheet.stage.em
    contents = {player.seat: _joined(player) for player in scene.players}
    contents |= {player.seat: _vacant(player, contents.get(player.seat)) for player in scene.vacant}
    places = seating(stage, tuple(sorted(contents)))
    for seat, content in contents.items():
        sheet.add(plate(stage, places.plate(seat), content))
    box = places.centre.at_most(26 * em, 17 * em)
    wings, head, summary, clock, bar = box.inset(stage.gap * 1.5).rows(
        1.7, 2.2, 3, 2.6, 0.6, gap=stage.gap / 2
    )
    seconds = sheet.seconds_until(scene.countdown.until_us)
    sheet.add(
        [slab(stage, box), painted(scenery.winged_sun, wings.fit(400 / 66))],
        text.heading(scene.title, head),
        text.paragraph(scene.summary, summary, em),
        figures(str(seconds), clock, GOLD),
        [fuse(bar.place(bar.w, max(2, em // 4)), scene.countdown)],
    )


def _joined(player: Player) -> Plate:
    handicap = f"handicap {player.handicap_ms} ms" if player.handicap_ms else ""
    status = Status("Computer") if player.computer else Status("Ready!", tone=Tone.LIT)
    return Plate(
        player.seat, player.name, status, notes=tuple(filter(None, (keys(player), handicap)))
    )


def _vacant(player: Player, computer: Plate | None) -> Plate:
    invitation = f"[{player.slap_key}] to join" if player.slap_key else "Slap to join"
    if computer:
        return computer._replace(status=Status(invitation), notes=("or a computer plays",))
    return Plate(player.seat, player.name, Status(invitation), notes=("empty seat",))


def pad_test(sheet: Sheet, scene: PadTestScene) -> None:
    sheet.backdrop = scenery.felt
    stage, em = sheet.stage, sheet.stage.em
    places = seating(stage, tuple(pad.player.seat for pad in scene.pads))
    box = places.centre.at_most(28 * em, (4 + 3 * len(scene.pads)) * em)
    head, *rows = box.inset(stage.gap * 1.5).rows(*[1] * (1 + len(scene.pads)), gap=stage.gap)
    sheet.add([slab(stage, box)], text.heading("Pad test", head))
    for pad, row in zip(scene.pads, rows, strict=True):
        struck = pad.last_us is not None and sheet.before(pad.last_us + _GLOW_US)
        counts = f"{wording.plural(pad.slaps, 'slap')}, {wording.plural(pad.flips, 'flip')}"
        status = Status(counts, tone=Tone.LIT if struck else Tone.PLAIN)
        content = Plate(pad.player.seat, pad.player.name, status, notes=(keys(pad.player),))
        sheet.add(plate(stage, places.plate(pad.player.seat), content))
        _reading(sheet, row, pad, struck)


def _reading(sheet: Sheet, row: Box, pad: PadReading, struck: bool) -> None:
    em, seat = sheet.stage.em, pad.player.seat
    badge, rest = row.split_x(min(row.h, 2 * em), em * 0.5)
    meter, timing = rest.columns(1, 1, gap=em * 0.5)
    rail = meter.place(meter.w, em * 0.6)
    level = rail.part(0, 0, min(1, (1 if pad.strength is None else pad.strength)), 1)
    words = (
        f"+{wording.duration(pad.behind_us)}"
        if pad.behind_us
        else "first"
        if pad.slaps
        else "slap it"
    )
    sheet.add(
        [painted(symbols.hand, badge.fit(), seat) if struck else emblem(seat, badge)],
        [Sprite(Panel(RULE, rail.h // 2), rail)],
        [Sprite(Panel(SEAT_COLOURS[seat], rail.h // 2), level)] * bool(pad.slaps),
        text.line(words, timing, em * 1.2, WHITE if pad.slaps else MUTED, text.RIGHT),
    )
