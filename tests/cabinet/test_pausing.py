import pytest

from ratscrew_pi.engine.facts import Verdict
from ratscrew_pi.events import Recovered, Trouble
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
