import pytest

from ratscrew_pi.engine.facts import Verdict
from ratscrew_pi.engine.ranking import Ruling
from ratscrew_pi.games.ratscrew.game import LAST_IN
from tests.engine.script import facts, play, position

DOUBLE = "5H 9C 2D 4C / 5D 8S 3C 7D"
TO_THE_DOUBLE = "0 flip 1, 1000 flip 2, "


def last_ruling(match):
    return facts(match, Verdict)[-1].ruling


@pytest.mark.parametrize(
    ("inputs", "ruling"),
    [
        ("0 slap 1", Ruling.NO_PILE),
        ("0 flip 1, 10 slap 1", Ruling.WRONG),
        (TO_THE_DOUBLE + "1000 slap 1", Ruling.GOOD),
        (TO_THE_DOUBLE + "700 slap 1, 1099.999 slap 1", Ruling.LOCKED_OUT),
        (TO_THE_DOUBLE + "700 slap 1, 1100 slap 1", Ruling.GOOD),
        (TO_THE_DOUBLE + "1300 slap 1, 1301 slap 2", Ruling.BEATEN),
        (TO_THE_DOUBLE + "1300 slap 1, 2300.001 slap 2", Ruling.NO_PILE),
        (TO_THE_DOUBLE + "2000 flip 1, 2399.999 slap 2", Ruling.TOO_LATE),
        (TO_THE_DOUBLE + "2000 flip 1, 2400 slap 2", Ruling.WRONG),
        ("0 flip 1, 10 slap 1 doubtful", Ruling.DOUBTFUL),
        (TO_THE_DOUBLE + "900 slap 1 doubtful, 1200 slap 1", Ruling.GOOD),
        (TO_THE_DOUBLE + "1005 slap 1 late 20 doubtful", Ruling.DOUBTFUL),
    ],
)
def test_ruling(inputs, ruling):
    assert last_ruling(play(DOUBLE, inputs)) is ruling


def test_a_verdict_carries_its_reason_and_its_times():
    match = play(DOUBLE, TO_THE_DOUBLE + "1300 slap 2, 1312.345 slap 1")
    won, lost = facts(match, Verdict)
    assert (won.pattern.name, won.reaction_us) == ("double", 300_000)
    assert (lost.reaction_us, lost.late_entry.margin_us) == (312_345, 12_345)
    view = match.view
    assert [(hand.seat, hand.margin_us) for hand in view.finish.entries] == [(2, 0), (1, 12_345)]
    assert view.log == (view.taken,)
    assert [entry.seat for entry in view.taken.ranking.entries] == [2]


def test_a_wrong_slap_at_a_pattern_that_is_off_says_so():
    verdict = facts(play("6H 2C / 9S 3C", TO_THE_DOUBLE + "1300 slap 1"), Verdict)[-1]
    assert (verdict.ruling, verdict.pattern.name, verdict.penalty.paid) == (
        Ruling.WRONG,
        "six-nine",
        1,
    )


def test_a_seat_pays_as_many_cards_as_it_has():
    match = play("5H 9C / 2D 3D", "0 flip 1, 10 slap 2", rules={"penalty_cards": 5})
    assert position(match, "under", "turn", "out") == ("3D 2D", 1, [])


def test_strikes_add_up_over_the_game():
    inputs, rules = "0 flip 1, 500 slap 1, 1000 slap 1", {"strikes": 2}
    match = play("5H / 2D 3D", inputs, rules=rules)
    assert position(match, "out", "winners") == ([1], [2])
    assert match.view.ended.ending is LAST_IN
    assert position(play("5H / 2D 3D", inputs, rules={"strikes": 0}), "out") == []


def test_under_two_holders_an_empty_hand_needs_two_holders():
    rules, inputs = {"slap_back_in": "two-holders"}, TO_THE_DOUBLE + "1200 slap 1"
    assert last_ruling(play("5H / 5D 3D", inputs, rules=rules)) is Ruling.NO_CARDS
    assert last_ruling(play("5H / 5D 3D / 8C", inputs, rules=rules)) is Ruling.GOOD


def test_a_challenge_lapses_with_its_owner_and_the_answerer_keeps_the_turn():
    view = play("KH / 2D 3D / 8C", "0 flip 1, 100 slap 1").view
    assert (view.captions, view.seats[1].remarks.prompt, view.turn) == ((), "", 2)


def test_a_hold_ends_at_once_when_its_claimant_goes_out():
    match = play("JH / 2D 3D / 8C", TO_THE_DOUBLE + "1100 slap 1", until_ms=9000)
    assert position(match, "pile", "turn", "out") == ("JH 2D", 3, [1])


def test_the_bench_outlasts_the_pile():
    inputs = TO_THE_DOUBLE + "100 slap 1, 1300 slap 2, 3000 flip 2, 3100 slap 1"
    assert last_ruling(play(DOUBLE, inputs, rules={"bench_cards": 2})) is Ruling.BENCHED


@pytest.mark.parametrize(("shuffle", "kept"), [("pile", True), ("stack", False)])
def test_shuffling_the_pile_leaves_the_hand_alone(shuffle, kept):
    hand = "2C 3C 4C 6C 7C 8C 9C"
    match = play(f"5H {hand} / 5D 8S", TO_THE_DOUBLE + "1300 slap 1", rules={"shuffle": shuffle})
    assert position(match, "hands")[0].startswith(hand) is kept


def test_a_hand_beaten_to_the_last_pile_is_still_in_the_picture():
    match = play("5H 2C / 5D", TO_THE_DOUBLE + "1300 slap 1, 1310 slap 2")
    assert position(match, "winners") == [1]
    assert [hand.seat for hand in match.view.finish.entries] == [1, 2]
