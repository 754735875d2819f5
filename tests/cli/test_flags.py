"""No flag of `play` reaches the saved settings, whatever is then chosen in the menus."""

import argparse

import pytest

from ratscrew_pi.cli import play
from ratscrew_pi.store.config import Config
from ratscrew_pi.store.settings import Settings
from tests.cabinet.family import Family

SAVED = Settings(options={"slaps": ["double", "tens"]})


def with_flags(*flags):
    parser, family = argparse.ArgumentParser(), Family()
    play.configure(parser)
    family.app.change_settings(lambda _: SAVED)
    family.app.settings = play._settings(parser.parse_args(flags), Config(), SAVED)
    family.menu()
    return family


@pytest.mark.parametrize("preset", ["slapjack", "classic"])
def test_the_rules_of_a_flags_game_last_for_the_run(preset):
    with with_flags("--preset", preset, "--calm", "--speed=fast") as family:
        family.choose("Rules", "Slaps", "Marriage", "Back", "Penalty", "3 cards", "No guessing")
        rules = family.app.settings.rules(family.app.seating.presets)
        assert ("marriage" in rules.slaps, rules.penalty_cards, rules.calm) == (True, 3, True)
        assert family.app.store.settings == SAVED.with_options(no_guessing=False)


def test_a_game_chosen_in_the_menu_is_saved_with_its_rules():
    with with_flags("--preset=slapjack", "--calm") as family:
        family.choose("Game", "Snap", "Rules", "Slaps", "Jack")
        assert family.app.store.settings == Settings("snap", {"slaps": ["double", "jack"]})
