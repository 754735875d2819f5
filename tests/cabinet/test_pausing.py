from itertools import product
from random import Random

import pytest

from ratscrew_pi.engine.facts import Verdict
from ratscrew_pi.engine.match import Match
from ratscrew_pi.events import Recovered, Shown, Trouble
from tests.cabinet.family import Family
from tests.engine.script import slappable

HANDS = "5H 9C 2D 7C 4S", "5D 8S 3C 6H 10S"


@pytest.fixture
def family():
    """Two seats with pads alone, just after a double has shown."""
    with Family(flip_buttons=False) as family:
        family.deal(*HANDS, time_limit_s=600)
        family.wait_until(lambda: family.result["pile"] == "5H 5D")
        yield family


def test_a_pause_hides_the_pile_and_stops_the_clock(family):
    family.menu()
    family.wait(50)
    paused_us = family.match.now_us
    family.wait(30_000)
    assert family.scene.title == "Paused"
    family.choose("Carry on")
    assert family.scene.title == "Get ready"
    family.tap(2)
    family.wait_for("table")
    assert family.now_us - family.scene.epoch_us - paused_us < 100_000
    assert (family.result["pile"], family.result["piles"]) == ("5H 5D", [0, 0])


def test_a_card_in_flight_at_a_pause_is_shown_afterwards(family):
    family.wait_until(lambda: family.match.view.flight)
    family.menu()
    family.choose("Carry on")
    family.wait_for("table")
    family.wait(300)
    assert family.result["pile"] == "5H 5D 9C"


def test_two_slaps_between_piles_pause(family):
    family.slap(1)
    family.wait(800)
    assert "twice" in family.scene.hint
    family.slap(2)
    family.slap(2, after_ms=250)
    family.wait(300)
    assert (family.scene.title, family.scene.facing) == ("Paused", 2)


@pytest.mark.parametrize("beats_ms", [range(0, 2200, 150), [0, 300, 600], [0, 900], [0, 900, 1500]])
def test_drumming_and_late_hands_do_not_pause(family, beats_ms):
    for ms in beats_ms:
        family.slap(1, after_ms=ms)
    family.wait(2250)
    assert family.screen == "table"


def knock(family, seat=1, times=4, gap_ms=250):
    for beat in range(times):
        family.slap(seat, after_ms=beat * gap_ms)
    family.wait((times - 1) * gap_ms + 750)


def test_the_knocks_are_suggested_only_while_one_slap_would_cost_nothing():
    with Family() as family:
        family.deal("9C 4C", "3D 5D")
        family.wait(3100)
        assert family.scene.hint == "To pause, any time: 4 quick slaps"
        family.flip(1)
        family.wait(50)
        assert not family.scene.hint


@pytest.mark.parametrize("preset", ["classic", "slapjack", "irish-snap"])
@pytest.mark.parametrize("after_ms", [3350, 3900, 4300])
def test_four_knocks_pause_in_the_middle_of_a_pile_and_cost_no_cards(preset, after_ms):
    with Family(flip_buttons=False) as family:
        family.deal("9C 4C 6C 8C 10C 3H", "3D 5D 7D 2D 2S 4S", preset=preset, no_guessing=True)
        family.wait(after_ms)
        assert not family.scene.hint
        knock(family, seat=2)
        assert (family.scene.title, family.scene.facing) == ("Paused", 2)
        flipped = sum(type(each) is Shown for each in family.match.record().inputs) // 2
        assert len(family.result["hands"][1].split()) == 6 - flipped
        assert [each.wrong_slaps for each in family.match.standings()] == [0, 0]
        assert Match.resumed(family.match.record()).result() == family.result


@pytest.mark.parametrize(("times", "gap_ms"), [(3, 250), (4, 450), (9, 250)])
def test_other_rhythms_do_not(times, gap_ms):
    with Family() as family:
        family.deal(*HANDS)
        family.wait(4000)
        knock(family, times=times, gap_ms=gap_ms)
        assert family.screen == "table"


def test_nor_does_drumming_on_a_good_pile():
    with Family() as family:
        family.deal("JH 2C", "3D 4D", preset="slapjack")
        family.flip(1, after_ms=4000)
        family.wait(4500)
        knock(family)
        assert (family.screen, family.result["piles"]) == ("table", [1, 0])


def mashed(seed, pads, rate, *, steady):
    """Whether a minute of it paused the game, and whether it put anyone out."""
    chance = Random(seed)
    with Family(flip_buttons=False, seed=seed) as family:
        family.start(*range(1, pads + 1))
        at_s = 0
        while at_s < 60:
            at_s += chance.uniform(0.8, 1.2) / rate if steady else chance.expovariate(rate)
            family.slap(chance.randint(1, pads), after_ms=at_s * 1000)
        screens = set()
        for _ in range(120):
            family.wait(500)
            screens.add("table" if family.match.view.ended else family.screen)
        return screens != {"table"}, bool(family.result["out"])


def test_mashing_neither_pauses_nor_puts_anyone_out():
    runs = product([1, 4], [0.6, 2.5], [False, True])
    for seed, (pads, rate, steady) in enumerate(runs):
        assert mashed(seed, pads, rate, steady=steady) == (False, False)


def test_someone_who_has_nothing_to_slap_is_not_asked_if_they_are_there():
    with Family(flip_buttons=False) as family:
        family.deal("2C 3C " * 40, "4D 5D " * 40)
        family.wait(150_000)
        assert family.screen == "table"


@pytest.mark.parametrize("seed", range(3))
def test_an_abandoned_game_pauses_but_never_as_a_card_shows(seed):
    with Family(seed=seed, flip_buttons=False) as family:
        family.start(1, 2, preset="slapjack")
        family.wait_for("message", limit_s=170)
        assert family.scene.title == "Anyone there?"
        assert family.match.view.flight or not family.match.view.pile


def test_an_untouched_game_asks_then_rests_and_can_be_taken_up_again():
    with Family() as family:
        family.deal(*HANDS)
        family.wait(61_000)
        assert family.scene.title == "Anyone there?"
        family.wait(300_000)
        assert (family.screen, family.lamps) == ("rest", set())
        family.tap()
        family.choose("Carry on")
        family.wait_for("table")
        assert family.result["hands"] == list(HANDS)


def test_an_unplugged_board_pauses_until_it_is_back(family):
    family.send(Trouble(family.now_us, "board", "Plug the Arduino in", pauses=True))
    family.slap(2, after_ms=1)
    family.wait(20_000)
    assert family.scene.text == "Plug the Arduino in"
    family.send(Recovered(family.now_us, "board"))
    family.wait_for("table", limit_s=4)
    assert (family.result["pile"], family.app.frame().notice) == ("5H 5D", "")


def test_a_lost_frame_gives_the_pile_to_nobody_and_is_announced(family):
    family.send(Trouble(family.now_us, "board", "A slap may have been lost", pauses=True))
    family.send(Recovered(family.now_us + 500, "board"))
    family.slap(2, after_ms=2)
    family.wait(2000)
    assert (family.scene.text, family.result["piles"]) == ("A slap may have been lost", [0, 0])


def test_a_muted_pad_is_named_while_play_goes_on(family):
    family.send(Trouble(family.now_us, "pad 2", "Seat 2's pad is stuck"))
    family.tap(1)
    assert family.app.frame().notice == "Seat 2's pad is stuck"
    assert family.result["piles"] == [1, 0]


def test_a_computers_pending_slap_does_not_land_in_the_next_game():
    with Family(pads=2) as family:
        family.tap()
        family.play_well({1: 5000}, until=lambda: slappable(family.match.view))
        assert family.match._intents
        family.deal(*HANDS)
        family.flip(1)
        family.wait(5000)
        assert not any(isinstance(seat.verdict, Verdict) for seat in family.scene.game.seats)
        assert len(family.match.record().inputs) == 2
