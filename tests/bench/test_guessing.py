"""A small, seeded copy of the search that `ratscrew bench --long` makes."""

from dataclasses import replace

import pytest

from ratscrew_pi.bench import guessing
from ratscrew_pi.bench.guessing import Strategy, best_strategy, strategies, win_share
from ratscrew_pi.games import PRESETS
from ratscrew_pi.store.settings import Settings

HONEST = Strategy(pile=99)


def at_the_cabinet(preset):
    return Settings(preset).rules(PRESETS)


@pytest.mark.parametrize(
    ("preset", "strategy"),
    [
        *guessing.GAMES.items(),
        ("snap", Strategy("the end of a hand", pile=30, spare=0)),
        ("irish-snap", Strategy("own lead, unless behind")),
    ],
)
def test_what_wins_without_the_rule_does_not_with_it(preset, strategy):
    # In a longer game, a small edge shows in fewer deals.
    rules, seeds = replace(at_the_cabinet(preset), time_limit_s=600), range(40)
    assert win_share(replace(rules, no_guessing=False), strategy, seeds) > guessing.TARGET
    assert win_share(rules, strategy, seeds) <= guessing.TARGET


def test_the_search_finds_the_strategy_that_pays():
    rules = replace(at_the_cabinet("slapjack"), no_guessing=False)
    family = [Strategy(spare=0), HONEST, Strategy(pile=12), Strategy("no cards", spare=0)]
    assert best_strategy(rules, family, round_games=60) == Strategy(pile=12)


def test_every_strategy_can_be_played_to_the_end():
    rules = replace(at_the_cabinet("classic"), time_limit_s=30)
    assert {win_share(rules, each, range(1)) for each in strategies(rules)} <= {0, 0.5, 1}


def test_the_figures_have_their_keys(mocker):
    mocker.patch.object(guessing, "strategies", return_value=[Strategy(spare=0)])
    figures = guessing.measure("slapjack", games=20)
    assert figures["guess_wins_slapjack"] == 0 < figures["guess_baseline_slapjack"]
