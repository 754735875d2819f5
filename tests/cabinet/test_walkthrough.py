"""From attract mode to shutdown, with nothing but pads."""

import re
from pathlib import Path

from ratscrew_pi.store.defaults import USUAL_TIME_LIMIT_S
from ratscrew_pi.store.store import reading
from tests.cabinet.family import Family


def saved_games(folder):
    with reading(folder) as database:
        return database.games()


def test_one_piezo_pad_alone(tmp_path):
    with Family(pads=1, flip_buttons=False, data_dir=tmp_path, pixels=True) as family:
        family.wait_for("table")
        assert "Demo" in family.scene.hint
        family.open_options()
        family.choose("Game", "Slapjack", "Players", "Computer speed", "Child", "Back", "Play")
        family.play_well({1: 200})
        assert (family.screen, family.result["winners"]) == ("results", [1])
        assert (family.match.setup.leader, family.match.setup.computers) == (1, {3})

        family.choose("Rematch")
        assert (family.screen, family.match.setup.leader) == ("table", 3)
        family.play_well({1: 200})
        family.choose("Options", "Quit", "Yes, quit")
        family.wait(2000)
        assert not family.running
    assert [(game["title"], game["winners"]) for game in saved_games(tmp_path)] == [
        ("Slapjack", [1])
    ] * 2


def test_four_pads_with_flip_buttons(tmp_path):
    reactions_ms = {1: 260, 2: 240, 3: 200, 4: 220}
    with Family(data_dir=tmp_path) as family:
        for seat in (3, 1, 4, 2):
            family.tap(seat)
        assert [player.computer for player in family.scene.players] == [False] * 4
        family.slap_the_lights(3)
        assert family.scene.facing == 3
        family.choose("Rules", "Slaps", "Marriage", "Back", "Penalty", "2 cards", "Back", seat=3)
        family.choose("Play", seat=3)
        family.play_well(reactions_ms)
        rules = family.match.setup.rules
        assert (rules.slaps, rules.penalty_cards) == (("double", "sandwich", "marriage"), 2)
        assert (family.screen, family.result["winners"]) == ("results", [3])

        family.choose("Rematch")
        assert family.match.setup.leader == 2
        family.play_well(reactions_ms, until=lambda: family.result["flips"] > 10)
        family.menu()
        family.choose("Quit", "Yes, quit")
        family.wait(2000)
        assert not family.running
    assert family.lamps == set()
    assert [game["finished"] for game in saved_games(tmp_path)] == [True, False]


def test_one_slap_starts_a_game_within_ten_seconds():
    with Family(flip_buttons=False) as family:
        family.slap(2)
        family.wait(10_000)
        assert family.screen == "table"
        family.wait(2500)
        assert family.result["flips"] == 1
        assert family.match.setup.rules.time_limit_s == USUAL_TIME_LIMIT_S


def test_the_example_in_the_docs_runs():
    page = Path(__file__).parents[2] / "docs" / "testing.md"
    names = {}
    exec(re.search(r"```python\n(.*?)```", page.read_text("utf-8"), re.DOTALL)[1], names)
    names["test_the_first_hand_wins"]()
