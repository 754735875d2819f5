"""A frame of every screen, and of each notable state of the table, to preview a panel with."""

from collections.abc import Iterator
from dataclasses import replace

from ratscrew_pi.display import scenes
from ratscrew_pi.display.scenes import Frame, Item, MenuScene, Player, TableScene
from ratscrew_pi.engine.cards import parse_card, parse_cards
from ratscrew_pi.engine.facts import (
    Claim,
    Dealt,
    Ending,
    Flipped,
    RaceEntry,
    Ruling,
    Taken,
    Verdict,
)
from ratscrew_pi.engine.patterns import PATTERNS
from ratscrew_pi.engine.rules import PRESETS, Rules
from ratscrew_pi.engine.view import Countdown, GameView, SeatView, Standing

NOW_US = 144_000_000
"""The moment at which to show them."""

PLAYERS = (
    Player(1, "Ada", has_flip_button=True, slap_key="S", flip_key="A"),
    Player(2, "Grandpa", has_flip_button=True, slap_key="L", flip_key="K"),
    Player(3, "Noor", handicap_ms=50),
    Player(4, "Sphinx", computer=True),
)
RULES = replace(PRESETS["five-slaps"], time_limit_s=600)
_UNDER_WAY = Countdown(NOW_US - 1_000_000, NOW_US + 2_500_000)
_CHOOSING = "Slap to choose"


def samples(players: tuple[Player, ...] = PLAYERS, rules: Rules = RULES) -> dict[str, Frame]:
    tables = dict(_tables(players, rules))
    frames = {name: Frame(scene) for name, scene in (*_screens(players), *tables.items())}
    return frames | {
        "four-colour": Frame(tables["play"], four_colour=True),
        "notice": Frame(tables["play"], notice="Pad 2 is chattering, so it is muted"),
    }


def _screens(players: tuple[Player, ...]) -> Iterator[tuple[str, scenes.Scene]]:
    yield "title", scenes.TitleScene("Slap to play", players)
    honours = (scenes.Honour(each.name, f"{212 + 17 * each.seat} ms") for each in players)
    yield "fame", scenes.FameScene("Fastest slaps", tuple(honours), "Slap to play")
    summary, hint = "Slap: double, sandwich", "Slap again for options"
    yield (
        "lobby",
        scenes.LobbyScene(
            "Egyptian Ratscrew", summary, players[:1] + players[3:], players[1:], _UNDER_WAY, hint
        ),
    )
    settings = (
        Item("Slaps"),
        Item("Penalty", "1 card"),
        Item("Time limit", "10 min"),
        Item("Pace", "Normal"),
        Item("Calm mode", ticked=False),
        Item("Back"),
    )
    note = "When time is up, the most cards win"
    yield "menu", MenuScene("Rules", settings, 2, _UNDER_WAY, note, _CHOOSING)
    slaps = [Item(each.title, ticked=name in RULES.slaps) for name, each in PATTERNS.items()]
    hoagie, sandwich = PATTERNS["hoagie"], PATTERNS["sandwich"]
    yield (
        "long-menu",
        MenuScene(
            "Slaps", (*slaps, Item("Back")), 2, None, hoagie.meaning, _CHOOSING, players[1].seat
        ),
    )
    lesson = f"{sandwich.meaning}. Slap it first, and the whole pile is yours."
    yield (
        "help",
        scenes.HelpScene(
            sandwich.title, lesson, parse_cards("2D QH 9C QS"), (1, 3), 3, 7, "Slap for more"
        ),
    )
    standings = tuple(
        Standing(
            each.seat,
            place,
            52 // 2**place,
            12 - 2 * place,
            place - 1,
            203_000 + place * 31_000,
            340_000 + place * 47_000,
        )
        for place, each in enumerate(players, start=1)
    )
    again = MenuScene(
        "", (Item("Rematch"), Item("Options"), Item("Finish")), 0, _UNDER_WAY, hint=_CHOOSING
    )
    yield (
        "results",
        scenes.ResultsScene(players, standings, Ending.TIME_UP, NOW_US - 1_800_000, again),
    )
    readings = (
        scenes.PadReading(
            each, 3 + index, index, NOW_US - 300_000 * index, 0.9 - 0.2 * index, 1_870 * index
        )
        for index, each in enumerate(players)
    )
    yield "pad-test", scenes.PadTestScene(tuple(readings), "Leave the pads alone to go back")
    yield (
        "message",
        scenes.MessageScene("Anyone there?", "Slap any pad to keep playing.", _UNDER_WAY),
    )
    yield "rest", scenes.RestScene()


def _tables(players: tuple[Player, ...], rules: Rules) -> Iterator[tuple[str, TableScene]]:
    first, second, last = players[0].seat, players[1].seat, players[-1].seat
    seats = tuple(
        SeatView(each.seat, count) for each, count in zip(players, (19, 8, 12, 6), strict=False)
    )
    margins = zip(players, (0, 412, 18_700, 64_000), strict=False)
    hands = tuple(
        RaceEntry(
            each.seat, 243_000 + late - each.handicap_ms * 1000, each.handicap_ms * 1000, late
        )
        for each, late in margins
    )
    race = Taken(
        NOW_US - 1_190_000,
        first,
        Claim.SLAP,
        parse_cards("4C 9D 7S QH 3C QS"),
        11,
        PATTERNS["sandwich"],
        hands,
    )
    earlier = replace(race, at_us=NOW_US - 20_000_000, pattern=PATTERNS["double"], count=7)
    challenge = Taken(NOW_US - 1_000_000, second, Claim.CHALLENGE, parse_cards("6H KD 2S 9C 4H"), 5)
    miss = Verdict(0, last, Ruling.WRONG, 301_000, parse_cards("10D 4S 8H JC"), paid=1)
    log = (miss, replace(challenge, at_us=1), earlier)
    game = GameView(
        rules, seats, parse_cards("KC 2H 5S 10D 4S 8H 7C"), turn=first, taken=earlier, log=log
    )

    def scene(view: GameView, epoch_us: int = 0) -> TableScene:
        return TableScene(view, players, "Five slaps", epoch_us, hint="Esc to pause")

    def taking(taken: Taken) -> TableScene:
        return scene(replace(game, pile=(), turn=taken.seat, taken=taken, log=(*log, taken)))

    yield (
        "deal",
        scene(GameView(rules, seats, turn=first, dealt=Dealt(0, first, False)), NOW_US + 500_000),
    )
    yield "play", scene(game)
    yield "flip", scene(replace(game, flight=Flipped(NOW_US - 70_000, first, parse_card("3D"))))
    yield (
        "challenge",
        scene(replace(game, pile=parse_cards("9H 5C KD"), challenger=last, chances=3, under=2)),
    )
    due = replace(game, turn=0, held=True, due_to=second, countdown=_UNDER_WAY)
    yield "hold", scene(due)
    yield "photo-finish", taking(race)
    level = (
        *(replace(hand, level=True, margin_us=hand.margin_us // 30) for hand in hands[:2]),
        *hands[2:3],
    )
    yield (
        "dead-heat",
        taking(
            replace(
                race,
                seat=second,
                pile=parse_cards("AH 6C 10S 2D 9C AS"),
                pattern=PATTERNS["top-bottom"],
                hands=level,
            )
        ),
    )
    yield "challenge-won", taking(challenge)
    wrong = replace(miss, at_us=NOW_US - 900_000, seat=second)
    yield "wrong-slap", scene(replace(game, pile=wrong.showing, under=1, log=(*log, wrong)))
    late = Verdict(NOW_US - 200_000, second, Ruling.TOO_LATE, pattern=PATTERNS["four-in-a-row"])
    sidelined = [replace(seats[0], benched=True), replace(seats[1], verdict=late)]
    sidelined += tuple(
        replace(each, cards=0, strikes=1, out=each.seat == last) for each in seats[2:]
    )
    yield (
        "too-late",
        scene(
            replace(game, seats=tuple(sidelined), pile=parse_cards("5C 6H 7S 8D QC"), turn=second)
        ),
    )
    calm = replace(game, rules=replace(rules, calm=True), pile=parse_cards("3S 9D"), turn=last)
    yield "calm", scene(replace(calm, carriers=(first,)))
    yield "calm-countdown", scene(replace(calm, countdown=_UNDER_WAY))
