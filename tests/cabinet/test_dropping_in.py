"""Latecomers, leavers and those who come back."""

from dataclasses import replace

import pytest

from ratscrew_pi.engine.match import Match
from ratscrew_pi.games import PRESETS
from ratscrew_pi.replay import replay
from ratscrew_pi.store.game_file import parse_game_file
from ratscrew_pi.store.store import reading
from tests.cabinet.households import Household
from tests.engine.script import slappable


def seated(household, *seats, preset="classic", computers=0, speed="normal", **options):
    household.app.change_settings(lambda old: old.with_preset(preset).with_options(**options))
    household.sit(*seats, speed=speed)
    household.start(*seats, preset=preset, computers=computers)


def computers(household):
    return [player.seat for player in household.scene.players if player.computer]


def vacant(household):
    return [pad.seat for pad in household.scene.vacant]


def mid_pile(household):
    household.play_until(lambda: household.match.view.pile and not slappable(household.match.view))


@pytest.fixture
def household(tmp_path):
    with Household(flip_buttons=False, data_dir=tmp_path) as household:
        yield household


def test_a_latecomer_joins_with_no_cards_once_the_pile_is_taken_and_slaps_in(household):
    seated(household, 1, 3, speed="child")
    mid_pile(household)
    assert vacant(household) == [2, 4]
    household.tap(2)
    assert (len(household.result["hands"]), vacant(household)) == (2, [4])
    assert household.scene.hint == "In after this pile: Player 2"
    household.play_until(lambda: sum(household.result["piles"]))
    assert [player.name for player in household.scene.players] == [f"Player {n}" for n in (1, 2, 3)]
    assert household.result["hands"][1] == ""
    household.sit(2, speed="expert")
    household.play_until(lambda: household.result["hands"][1], limit_s=100)


def test_a_slap_during_the_deal_joins_too(household):
    household.start(1, 2)
    household.tap(3)
    household.wait(900)
    assert len(household.result["hands"]) == 3


@pytest.mark.parametrize("slaps", [2, 4])
def test_a_latecomer_who_drums_does_not_pause_the_game(household, slaps):
    household.start(1, 2)
    household.wait_until(lambda: household.scene.hint == "Slap twice now to pause")
    for beat in range(slaps):
        household.slap(3, after_ms=beat * 200)
    household.wait(1500)
    assert (household.screen, len(household.result["hands"])) == ("table", 3)


def test_a_dealt_game_ignores_other_pads(household):
    household.deal("5H 9C", "5D 8S")
    household.tap(3)
    assert (len(household.result["hands"]), vacant(household)) == (2, [])


def test_a_computer_keeps_its_seat_while_another_pad_is_free(household):
    household.start(1)
    assert vacant(household) == [2, 4]


def test_at_a_full_table_a_slap_on_its_pad_is_not_its_slap_but_asks_for_its_seat(household):
    seated(household, 1, 2, 4, preset="slapjack", speed="child", computers=1)
    household.wait_until(lambda: slappable(household.match.view))
    household.slap(3)
    household.wait(50)
    assert (household.result["piles"], computers(household)) == ([0, 0, 0, 0], [3])
    household.play_until(lambda: sum(household.result["piles"]))
    assert computers(household) == []
    assert {each.seat: each.piles for each in household.match.standings()}[3] == 0


@pytest.mark.parametrize("flip_buttons", [False, True])
def test_a_computer_takes_over_after_asking_and_gives_the_seat_back_at_once(flip_buttons):
    with Household(flip_buttons=flip_buttons) as household:
        seated(household, 1, 2, 3, time_limit_s=600)
        del household.people[2]
        household.play_until(lambda: household.scene.hint == "Player 2: slap to keep your seat")
        household.play_until(lambda: computers(household), limit_s=120)
        assert (computers(household), vacant(household)) == ([2], [2, 4])
        mid_pile(household)
        household.tap(2)
        assert (computers(household), household.match.view.seats[1].verdict) == ([], None)


@pytest.mark.parametrize(("dreamt_s", "replaced"), [(1, [2]), (59, [])])
def test_someone_who_has_come_back_before_is_given_longer(household, dreamt_s, replaced):
    household.deal("JC " * 99, "JD " * 99, preset="slapjack", drop_in=True)
    household.sit(1, speed="expert")
    household.slap(2, after_ms=dreamt_s * 1000)
    until_us = household.now_us + (dreamt_s + 66) * 1e6
    household.play_until(lambda: household.now_us > until_us)
    assert computers(household) == replaced


def test_the_slap_that_keeps_a_seat_is_free(household):
    seated(household, 1, 2, 3)
    del household.people[2]
    household.play_until(lambda: "keep your seat" in household.scene.hint)
    mid_pile(household)
    household.wait(450)
    household.tap(2)
    assert {each.seat: each.wrong_slaps for each in household.match.standings()}[2] == 0
    assert "keep your seat" not in household.scene.hint


def test_a_game_that_waits_for_a_leaver_goes_on_if_the_others_are_there():
    with Household() as household:
        seated(household, 1, 2, time_limit_s=0)
        del household.people[2]
        household.play_until(lambda: household.result["turn"] == 2)
        household.flip(1, after_ms=15_000)
        household.wait(31_000)
        assert computers(household) == [2]
        assert household.result["flips"] > 1


def test_the_last_person_is_not_replaced(household):
    household.start(1, 2, computers=1)
    household.wait_for("message", limit_s=170)
    assert (household.scene.title, household.match.roster.people) == ("Anyone there?", [1, 2])


def test_a_stand_ins_win_and_times_are_not_the_leavers(household, tmp_path):
    household.app.change_settings(lambda old: replace(old, speed="expert"))
    seated(household, 1, 2, speed="child", time_limit_s=1200)
    del household.people[2]
    household.play_until(lambda: household.match.view.ended)
    assert household.result["winners"] == [2]
    household.wait_for("results")
    assert computers(household) == [2]
    fame = household.app.store.fame
    assert not fame.wins
    assert "Player 2" not in [best.name for best in fame.fastest_slaps_us]


def test_nor_is_a_win_that_a_computer_handed_over_at_the_last(household):
    household.app.change_settings(lambda old: replace(old, speed="expert"))
    seated(household, 1, 2, 4, speed="child", preset="snap", time_limit_s=55, computers=1)
    household.play_until(lambda: household.now_us > 30e6 and not household.match.view.pile)
    household.tap(3)
    household.play_until(lambda: household.match.view.ended)
    assert (household.result["winners"], household.match.roster.people) == ([3], [1, 2, 3, 4])
    assert not household.app.store.fame.wins


@pytest.mark.parametrize("preset", ["classic", "beggar-my-neighbour", "irish-snap"])
def test_comings_and_goings_are_saved_resumed_and_replayed_exactly(preset, tmp_path):
    buttons = not PRESETS[preset].patterns
    with Household(flip_buttons=buttons, data_dir=tmp_path) as household:
        seated(household, 1, 2, preset=preset, computers=1, time_limit_s=600)
        household.app.seating.names.update({4: "Mary #1 100%"})
        household.start(1, 2, preset=preset, computers=1)
        mid_pile(household)
        household.tap(4)
        household.sit(4, speed="easy")
        del household.people[2]
        household.play_until(lambda: 2 in computers(household))
        household.tap(3)
        before = household.scene.players, household.match.roster.waiting, household.result
        assert household.scene.players[3].name == "Mary #1 100%"
        assert Match.resumed(household.match.record()).standings() == household.match.standings()
    with Household(flip_buttons=buttons, data_dir=tmp_path) as household:
        household.choose("Carry on")
        household.wait_for("table")
        assert household.scene.players == before[0]
        assert household.match.roster.waiting == before[1]
        assert household.result["piles"] == before[2]["piles"]
        household.tap(2)
        household.wait(20_000)
    with reading(tmp_path) as database:
        file = parse_game_file(database.game_file(database.last_id()))
        assert [each["seat"] for each in database.games()[-1]["players"]] == [1, 2, 3, 4]
    assert replay(file).result() == file.expect


@pytest.mark.parametrize("layout", ["upright", "table"])
def test_the_table_is_drawn_as_its_seats_change(layout):
    with Household(flip_buttons=False, pixels=True, layout=layout) as household:
        seated(household, 1)
        household.wait(3000)
        for seat in 2, 4, 3:
            household.tap(seat)
        household.play_until(lambda: household.match.roster.people == [1, 2, 3, 4])
        household.wait(3000)
        assert len(household.scene.game.seats) == len(household.scene.players) == 4
