import pytest

from ratscrew_pi.engine.facts import Dealt, Landed
from ratscrew_pi.games.ratscrew.game import CHALLENGE, LAST_HOLDER, Ratscrew
from tests.engine.script import facts, play, position


def flip_times(match):
    return [fact.at_us / 1000 for fact in facts(match, Landed)]


def test_only_the_seat_whose_turn_it_is_flips():
    assert position(play("2H 3H / 7S 9S", "10 flip 2"), "pile", "turn") == ("", 1)


def test_one_early_flip_waits_for_the_card_to_have_had_its_time():
    match = play("2H 3H / 7S 9S", "0 flip 1, 10 flip 2, 20 flip 2", until_ms=5000)
    assert flip_times(match) == [0, 500]


def test_a_waiting_flip_is_dropped_when_a_penalty_moves_the_turn():
    match = play("2H 3H / 7S / 9S", "0 flip 1, 10 flip 2, 20 slap 2", until_ms=5000)
    assert position(match, "pile", "under", "turn") == ("2H", "7S", 3)


def test_seats_flip_themselves_after_a_card_and_after_the_collect_pause():
    match = play("2H 3H / 2S 9S", "2500 slap 1", auto_flip=[1, 2], until_ms=5000)
    assert flip_times(match) == [1100, 2200, 2500 + 1200 + 1100]


def test_a_quick_pace_still_gives_each_card_its_time():
    match = play("2H 3H / 7S", "", auto_flip=[1, 2], rules={"auto_flip_ms": 100}, until_ms=700)
    assert flip_times(match) == [100, 600]


@pytest.mark.parametrize(("flip_ms", "pile"), [("2399.999", ""), ("2400", "3H")])
def test_flips_in_the_collect_pause_are_dropped(flip_ms, pile):
    match = play("2H 3H / 2S 9S", f"0 flip 1, 1000 flip 2, 1200 slap 1, {flip_ms} flip 1")
    assert position(match, "pile") == pile


def test_a_flip_goes_before_a_slap_at_the_same_time():
    match = play("2H 3H / 2S 9S", "0 flip 1, 1000 slap 1, 1000 flip 2")
    assert position(match, "piles") == [1, 0]


@pytest.mark.parametrize(("card", "chances"), [("JH", 1), ("QH", 2), ("KH", 3), ("AH", 4)])
def test_a_challenge_gives_its_chances(card, chances):
    match = play(
        f"{card} 3H / 2S JK 6S 8S 10S", "", auto_flip=[1, 2], until_ms=1100 * chances + 2600
    )
    assert match.view.taken.claim is CHALLENGE
    assert match.view.taken.count == 1 + chances


def test_a_face_card_turns_a_challenge_round():
    view = play("KH 3H / 2S JS 4S", "0 flip 1, 1000 flip 2, 2000 flip 2").view
    assert [seat.remarks[:2] for seat in view.seats] == [("1 chance", ""), ("", "Challenging")]
    assert view.turn == 1


@pytest.mark.parametrize(("short_hand", "turn"), [("passes", 3), ("fails", 0)])
def test_running_out_while_answering(short_hand, turn):
    match = play("KH 3H / 2S / 8C", "0 flip 1, 1000 flip 2", rules={"short_hand": short_hand})
    assert position(match, "turn") == turn


@pytest.mark.parametrize(("slap_ms", "piles"), [("3499.999", [0, 1]), ("3500", [1, 0])])
def test_a_held_pile_can_be_slapped_until_the_hold_ends(slap_ms, piles):
    match = play("QH 3H / 2S 2C 9S", f"0 flip 1, 1000 flip 2, 2000 flip 2, {slap_ms} slap 2")
    assert position(match, "piles") == piles


def test_under_two_holders_the_last_holder_is_due_the_pile():
    match = play("2H / 7S 9S", "0 flip 1, 1000 flip 2", preset="beggar-my-neighbour", until_ms=2500)
    assert match.view.taken.claim is LAST_HOLDER
    assert position(match, "winners") == [2]


def test_when_nobody_holds_a_card_the_pile_is_dealt_again():
    match = play("2H 4H / 7S", "0 flip 1, 1000 flip 2, 2000 flip 1", until_ms=3500)
    assert facts(match, Dealt)[-1] == Dealt(3_500_000, leader=2, again=True)
    assert [len(hand.split()) for hand in position(match, "hands")] == [1, 2]


def test_time_up_settles_a_hold_and_level_seats_share():
    match = play("JH / 7S 9S 4C", "0 flip 1, 500 flip 2", rules={"time_limit_s": 1}, until_ms=1000)
    assert position(match, "hands", "winners") == (["JH 7S", "9S 4C"], [1, 2])
    assert match.view.ended.ending is Ratscrew.time_up


def test_a_card_in_flight_is_not_on_the_pile_until_it_is_shown():
    match = play("2H 3H / 7S", "0 flip 1", live=True, until_ms=9000)
    assert (match.view.pile, match.view.seats[0].cards) == ((), 1)
    assert position(play("2H 3H / 7S", "0 flip 1, 150 shown", live=True), "pile") == "2H"


def test_a_card_in_flight_goes_back_if_the_pile_is_won_first():
    inputs = "0 flip 1, 100 shown, 700 flip 2, 800 shown, 1400 flip 1, 1450 slap 2, 1500 shown"
    match = play("2H 3H / 2S 9S", inputs, live=True)
    assert position(match, "hands", "pile", "flips") == (["3H", "9S 2H 2S"], "", 2)


def test_a_penalty_spares_the_card_in_flight():
    inputs = "0 flip 1, 100 shown, 700 flip 2, 750 slap 2, 800 shown"
    match = play("2H 3H / 7S 9S", inputs, live=True)
    assert position(match, "pile", "under") == ("2H 7S", "9S")
