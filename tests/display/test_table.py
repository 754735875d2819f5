"""What the table says, and to whom."""

from dataclasses import replace

import pytest

from ratscrew_pi.display.scenes import Frame, TableScene
from ratscrew_pi.engine.facts import Bench, Ended, Flipped, Verdict
from ratscrew_pi.engine.ranking import Ruling
from ratscrew_pi.games.ratscrew.game import LAST_IN
from ratscrew_pi.hardware import Layout
from tests.display.studio import (
    NOW_US,
    PLAYERS,
    all_words,
    game_us,
    real_frames,
    still_sprites,
    with_game,
    words_of,
)
from tests.engine.script import play

FRAMES = real_frames()
SMALL, LARGE = (320, 240), (1280, 720)


@pytest.mark.parametrize("layout", Layout)
@pytest.mark.parametrize("size", [SMALL, LARGE])
@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("play", ["Slap [S] · Flip [A]", "To play", "handicap 50 ms", "first", "9", ":", "4", "8"]),
        ("deal", ["Flip! [A]"]),
        ("challenge", ["3 chances", "Challenging"]),
        ("hold", ["Collecting"]),
        ("photo-finish", ["SANDWICH!", "Won 5!", "in 293 ms", "by 0.412 ms", "+18.7 ms"]),
        ("dead-heat", ["DEAD HEAT!", "dead heat, by lot", "lost by lot", "no slap"]),
        ("wrong-slap", ["Wrong! \u22122", "not a match"]),
        ("too-late", ["Too late", "four in a row covered"]),
        ("calm", ["Flip to go on"]),
        ("results", ["ADA WINS!", "293 ms", "357 ms", "Rematch"]),
    ],
)
def test_each_state_is_put_into_words(name, expected, size, layout):
    frame = FRAMES[name]
    if isinstance(frame.scene, TableScene):
        # On a small plate, a hint would take the place of the notes.
        frame = replace(frame, scene=replace(frame.scene, hint=""))
    assert set(expected) <= set(all_words(frame, size, layout))


def test_the_rules_and_the_log_are_shown_where_there_is_room():
    expected = {"Top-bottom", "Wrong slap: 2 cards", "Sandwich, 5 cards", "LAST SLAP"}
    assert expected <= set(all_words(FRAMES["play"], LARGE, Layout.UPRIGHT))


def test_a_flat_plate_faces_its_seat_from_its_own_edge():
    names = {words_of(each): each for each in still_sprites(FRAMES["play"], LARGE, Layout.TABLE)}
    foot, left, top, right = (names[name] for name in ("Ada", "Grandpa", "Noor", "Sphinx"))
    assert [each.look.turns for each in (foot, left, top, right)] == [0, 1, 2, 3]
    assert foot.box.y > 540
    assert left.box.x < 180
    assert top.box.y < 180
    assert right.box.x > 1100


@pytest.mark.parametrize(("layout", "turns"), [(Layout.TABLE, 1), (Layout.UPRIGHT, 0)])
def test_a_menu_turns_to_its_user_only_on_a_flat_screen(layout, turns):
    menu = FRAMES["long-menu"]
    sprites = still_sprites(
        replace(menu, scene=replace(menu.scene, facing=2, roles=())), SMALL, layout
    )
    assert {each.look.turns for each in sprites if words_of(each)} == {turns}


def test_the_photo_finish_stays_until_the_next_flip_and_its_margins_a_little_longer():
    frame = FRAMES["photo-finish"]
    assert "SANDWICH!" in all_words(frame, SMALL, Layout.UPRIGHT, NOW_US + 60_000_000)
    flipped = with_game(frame, flight=Flipped(game_us(frame), 1, frame.scene.game.taken.pile[0]))
    words = all_words(flipped, SMALL, Layout.UPRIGHT, NOW_US + 1_000_000)
    assert "SANDWICH!" not in words
    assert "by 0.412 ms" in words


def test_a_slap_from_the_bench_does_not_hide_why_the_seat_is_there():
    frame = FRAMES["wrong-slap"]
    first, second, *others = frame.scene.game.seats
    benched = replace(second, bench=Bench(2), verdict=Verdict(game_us(frame), 2, Ruling.BENCHED))
    frame = with_game(frame, seats=(first, benched, *others))
    assert "not a match" in all_words(frame, SMALL, Layout.TABLE)
    assert "sit out 2 cards" in all_words(frame, SMALL, Layout.TABLE, NOW_US + 3_000_000)


def test_a_seat_that_is_sidelined_is_told_so():
    slaps = "0 flip 1, 100 slap 1, 200 slap 2, 300 slap 3, 800 slap 3"
    view = play("2H 3H 4H / / / 5H 6H", slaps, rules={"strikes": 2}).view
    words = all_words(Frame(TableScene(view, PLAYERS, "", 0)), LARGE, Layout.UPRIGHT)
    assert {"strike 1 of 2", "Out"} <= set(words)


def test_the_clock_stops_with_the_game():
    frame = with_game(FRAMES["play"], turn=0, ended=Ended(game_us(FRAMES["play"]), (1,), LAST_IN))
    later = all_words(frame, SMALL, Layout.UPRIGHT, NOW_US + 9_000_000)
    assert later == all_words(frame, SMALL, Layout.UPRIGHT)
    assert "Winner!" in later
