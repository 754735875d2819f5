"""What the photo finish says to a hand that lost without being slower."""

from dataclasses import replace

import pytest

from ratscrew_pi.cli.replay import _timing
from ratscrew_pi.display.art import symbols
from ratscrew_pi.display.scenes import Frame, TableScene
from ratscrew_pi.engine.facts import Verdict
from ratscrew_pi.hardware import Layout
from tests.display.studio import PLAYERS, all_words, faults, still_sprites
from tests.engine.script import facts, play

CALM = {"rules": {"calm": True}}
TIME_UP = {"handicap_us": {1: 500_000}, "rules": {"time_limit_s": 4}}


def race(slaps, **setup):
    """At a double that shows at 3000 ms. Seats 1 and 2 are left with a card, and 3 with two."""
    return play("5H 9C / 5D 8S / 2C 3C", "0 flip 1, 3000 flip 2, " + slaps, until_ms=5000, **setup)


def finish(slaps, **setup):
    """The frame, and a time just after its verdict."""
    game = race(slaps, **setup).view
    players = tuple(replace(player, handicap_ms=0) for player in PLAYERS[:3])
    return Frame(TableScene(game, players, "", 0)), game.taken.at_us + 600_000


@pytest.mark.parametrize("layout", Layout)
@pytest.mark.parametrize("size", [(240, 240), (320, 240), (800, 480), (1280, 720)], ids=str)
@pytest.mark.parametrize(
    ("slaps", "setup", "said", "unsaid"),
    [
        ("3300 slap 1, 3320 slap 2 late 30", {}, {"First", "but heard too late"}, {"Beaten"}),
        ("3300 slap 1, 3320 slap 2 late 20", {}, {"Good slap", "level"}, {"First", "first"}),
        ("3900 slap 1, 4100 slap 2", TIME_UP, {"the race was over", "too late"}, {"Beaten"}),
        ("3300 slap 3, 3400 slap 1", CALM, {"First", "first", "but had more cards"}, set()),
        ("3300 slap 1, 3400 slap 3", CALM, {"Good slap", "but had more cards"}, {"Beaten"}),
        ("3300 slap 1, 3400 slap 2", CALM, {"lost by lot"}, {"but had more cards", "Beaten"}),
        (
            "3300 slap 3, 3400 slap 1, 4900 slap 2 late 1700",
            CALM,
            {"First", "but heard too late", "Good slap", "but had more cards"},
            {"first"},
        ),
    ],
)
def test_each_loser_is_told_the_truth(slaps, setup, said, unsaid, size, layout, mocker):
    mocker.patch("ratscrew_pi.display.screens.table.preload", return_value=())
    frame, now_us = finish(slaps, **setup)
    assert set(all_words(frame, size, layout, now_us)) & (said | unsaid) == said
    assert not list(faults(frame, size, layout, now_us))


def test_a_straggler_that_struck_first_is_drawn_ahead_of_the_winner():
    frame, now_us = finish("3300 slap 1, 3310 slap 3, 3320 slap 2 late 30")
    where = frame, (1280, 720), Layout.UPRIGHT, now_us
    hands = [s for s in still_sprites(*where) if getattr(s.look, "paint", None) is symbols.hand]
    across = {hand.look.details[0]: hand.box.x for hand in hands}
    assert across[2] < across[1] < across[3]
    assert {"10.0 ms sooner", "heard too late", "300 ms", "+10.0 ms"} <= set(all_words(*where))


@pytest.mark.parametrize(
    ("slaps", "setup", "words"),
    [
        ("3300 slap 1, 3320 slap 2", {}, ", 320 ms after the card and 20.0 ms behind"),
        ("3300 slap 1, 3320 slap 2 late 30", {}, ", 290 ms after the card and 10.0 ms ahead"),
        ("3300 slap 1, 3320 slap 2 late 20", {}, ", 300 ms after the card and level"),
        ("3900 slap 1, 4100 slap 2", TIME_UP, ", 1.10 s after the card"),
    ],
)
def test_the_printed_log_places_a_beaten_hand(slaps, setup, words):
    assert _timing(facts(race(slaps, **setup), Verdict)[-1]) == words
