import pytest

from ratscrew_pi.errors import UserError
from ratscrew_pi.games.ratscrew.rules import PRESETS, RatscrewRules


def test_options_may_be_spelt_loosely():
    rules = RatscrewRules().changed({"Penalty-Cards": 2.0, "SLAPS": ["Top Bottom"], "lead": "LEFT"})
    assert (rules.penalty_cards, rules.slaps, rules.lead) == (2, ("top-bottom",), "left")


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"penalty_card": 1}, "did you mean 'penalty_cards'"),
        ({"penalty_cards": 6}, "from 0 to 5"),
        ({"penalty_cards": True}, "whole number"),
        ({"slaps": ["sandwhich"]}, "did you mean 'sandwich'"),
        ({"slaps": "double"}, "use a list"),
        ({"slaps": [], "chances": []}, "nobody can take a pile"),
        ({"chances": [1, 2]}, "four numbers"),
        ({"calm": "yes"}, "true or false"),
        ({"shuffle": 3}, "none, pile, stack"),
        ({"auto_flip_ms": 0}, "from 1 to"),
    ],
)
def test_a_bad_option_names_the_fix(options, message):
    with pytest.raises(UserError, match=message):
        RatscrewRules().changed(options)


@pytest.mark.parametrize("name", PRESETS)
def test_presets_keep_within_the_limits(name):
    assert RatscrewRules().changed(vars(PRESETS[name])) == PRESETS[name]
