"""What a wrong slap costs at the cabinet, and what the seat is told."""

from dataclasses import replace

import pytest

from ratscrew_pi.cli.main import main
from ratscrew_pi.display.screens.status import plate_for
from ratscrew_pi.games import PRESETS
from ratscrew_pi.store.settings import Settings
from tests.cabinet.family import Family
from tests.engine.script import slappable

BEGGAR = PRESETS["beggar-my-neighbour"]
DOUBLES = {"slaps": ["double"]}


def slap_wrongly(family, seat=1):
    flips = family.result["flips"]
    family.wait_until(
        lambda: (
            (view := family.match.view).flips > flips
            and view.pile
            and not (slappable(view) or view.seats[seat - 1].bench)
        )
    )
    family.slap(seat, after_ms=450)
    family.wait(500)


def plate(family, seat=1):
    scene = family.scene
    game, now_us = scene.game, family.now_us - scene.epoch_us
    status = plate_for(game, game.seats[seat - 1], scene.players[seat - 1], now_us.__lt__).status
    return status.headline, status.detail


@pytest.mark.parametrize("preset", PRESETS)
def test_the_cabinet_switches_it_on_and_the_preset_does_not(preset):
    with Family() as family:
        family.start(1, 2, preset=preset)
        assert family.match.setup.rules.no_guessing
    assert not PRESETS[preset].no_guessing


def test_switching_it_off_outlasts_a_change_of_game():
    settings = Settings().with_options(no_guessing=False).with_preset("irish-snap")
    assert not settings.rules(PRESETS).no_guessing


def test_the_seat_is_told_why_it_sits_out_and_until_when():
    with Family() as family:
        family.deal("2C 4C 6C 8C 10C 3H", "3D 5D 7D 9D 2D 4S", no_guessing=True)
        seen = []
        for seat, slaps in (1, True), (2, False), (1, False), (2, True), (1, False):
            family.flip(seat)
            if slaps:
                family.slap(1, after_ms=400)
            family.wait(2000)
            seen.append(plate(family))
        family.tap(1)
        assert [*seen, plate(family)] == [
            ("Wrong slap", "sit out 2 cards"),
            ("Flip!", "no slaps: 1 card"),
            ("Wrong slap", "sit out this card"),
            ("Flip!", "no slaps: this pile"),
            ("Wrong twice", "sit out this pile"),
            ("Wrong twice", "sit out this pile"),
        ]


def test_a_resumed_game_keeps_its_own_rules_and_replays_exactly(tmp_path, capsys):
    with Family(data_dir=tmp_path, flip_buttons=False) as family:
        family.start(1, preset="snap")
        slap_wrongly(family)
        family.wait_until(lambda: sum(family.result["piles"]))
        slap_wrongly(family)
        before = family.match.view.seats
        family.app.change_settings(lambda settings: settings.with_options(no_guessing=False))
    with Family(data_dir=tmp_path, flip_buttons=False) as family:
        family.choose("Carry on")
        assert family.match.view.seats == before
        family.wait(30_000)
    main(["export", "last", "--data-dir", str(tmp_path)])
    (path := tmp_path / "game.toml").write_text(capsys.readouterr().out)
    assert "no_guessing = true" in path.read_text()
    assert main(["replay", "--json", str(path)]) == 0


def test_slaps_added_to_beggar_my_neighbour_cost_a_card():
    with Family(flip_buttons=False) as family:
        family.open_options()
        family.choose("Game", "Beggar My Neighbour", "Rules", "No guessing")
        family.choose("Slaps", "Double", "Back", "Back", "Play")
        family.wait_for("table")
        slap_wrongly(family)
        assert len(family.result["under"].split()) == 1


@pytest.mark.parametrize(
    ("house", "options", "cards_strikes_bench"),
    [
        (BEGGAR, {}, (0, 0, 0)),
        (BEGGAR, DOUBLES | {"calm": True}, (1, 1, 0)),
        (BEGGAR, DOUBLES | {"penalty_cards": 3}, (3, 1, 0)),
        (BEGGAR, DOUBLES | {"penalty_cards": 0, "bench_cards": 2}, (0, 1, 2)),
        (BEGGAR.changed(DOUBLES), {}, (1, 1, 0)),
        (BEGGAR.changed(DOUBLES | {"bench_cards": 1}), {}, (0, 0, 1)),
        (replace(PRESETS["classic"], slaps=(), penalty_cards=0), DOUBLES, (1, 1, 0)),
        (replace(PRESETS["classic"], penalty_cards=0), {}, (0, 1, 0)),
        (replace(PRESETS["slapjack-kids"], bench_cards=0), {}, (0, 0, 0)),
    ],
)
def test_wrong_slaps_are_free_only_when_that_was_asked_for(house, options, cards_strikes_bench):
    rules = Settings("house", options).rules({"house": house})
    assert (rules.penalty_cards, rules.strikes, rules.bench_cards) == cards_strikes_bench
