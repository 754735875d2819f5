"""The installed `ratscrew play`, rendering, with its pads on a real kernel's GPIO chip."""

import pytest


@pytest.fixture(scope="module")
def seen(guest):
    seen = guest.run("games")
    assert "/site-packages/" in seen["package"]
    return seen


def test_300_races_have_no_wrong_winner_and_no_lost_press(seen):
    raced = seen["raced"]
    races = raced["races"]
    wrong = [race for race in races if race["winner"] != race["seats"][0] or race["dead heat"]]
    lost = [race for race in races if [seat for seat, _ in race["hands"]] != race["seats"]]
    gaps_us = sorted(race["hands"][-1][1] - race["hands"][0][1] for race in races)
    print(
        f"\n{len(races)} races, {len(wrong)} wrong winners, {len(lost)} lost presses; gaps from "
        f"{gaps_us[0]} µs, median {gaps_us[len(races) // 2]} µs; {raced['frames']} frames drawn; "
        f"{raced['stragglers']} events came behind their watermark"
    )
    assert (len(races), wrong, lost, raced["status"]) == (300, [], [], 0)
    for race in races:
        assert race["frames"] > 0
        assert set(race["rulings"]) <= {"good", "beaten"}
        for (before_us, after_us), (_, at_us) in zip(race["written"], race["hands"], strict=True):
            assert before_us <= at_us <= after_us


def test_a_scripted_game_is_played_to_its_end_and_saved(seen):
    game = seen["game"]
    saved = game["saved"]
    print(f"\nSlapjack: won by {saved['winners']}, {game['flips']} flips, {game['jacks']} Jacks")
    assert (game["status"], game["mistake"]) == (0, ["wrong", 1])
    assert saved["winners"] == [1]
    assert [len(hand.split()) for hand in saved["hands"]] == [52, 0]
    assert (saved["flips"], saved["piles"]) == (game["flips"], [game["jacks"], 0])
