"""A bad saved game never traps the cabinet, and a good one is never taken for bad."""

import shutil
from itertools import count

import pytest

from ratscrew_pi.cli.main import main
from ratscrew_pi.clock import VirtualClock
from ratscrew_pi.display.screens import table
from ratscrew_pi.engine.match import Match
from ratscrew_pi.store import trial
from ratscrew_pi.store.database import FILE_NAME
from tests.cabinet.family import Family
from tests.store.games import run_sql

_lives = count()


@pytest.fixture
def folder(tmp_path):
    with Family(data_dir=tmp_path / "data") as family:
        family.open_options()
        family.choose("Game", "Slapjack", "Play")
        family.wait_for("table")
    return tmp_path / "data"


def killed_now(folder):
    """What the next start finds, if the program gets no further."""
    return shutil.copytree(folder, folder.with_name(f"life-{next(_lives)}"))


def carry_on_and_die(folder, until="table", piles=0):
    with Family(data_dir=folder) as family:
        assert family.cursor == "Carry on"
        family.choose("Carry on")
        family.wait_for(until)
        if piles:
            family.play_well({1: 450}, until=lambda: sum(family.result["piles"]) == piles)
        return killed_now(folder)


def check_way_out(folder):
    with Family(data_dir=folder) as family:
        assert (family.scene.title, family.cursor) == ("That game crashes", "New game")
        assert "kept as game 1" in family.scene.note
        family.choose("New game", "Yes, new game")
        family.tap()
        family.wait_for("table")
    with Family(data_dir=folder) as family:
        assert (family.cursor, family.app.store.unfinished.id) == ("Carry on", 2)
    assert main(["export", "1", "--data-dir", str(folder)]) == 0


def test_a_game_that_cannot_be_drawn(folder, mocker):
    """Through the real command, whose way of unwinding is what tells of the exception."""
    mocker.patch("ratscrew_pi.cli.play.HostClock", return_value=VirtualClock())
    mocker.patch(
        "ratscrew_pi.cabinet.modes.resuming.OfferMode.enter", lambda offer: offer._carry_on()
    )
    mocker.patch("ratscrew_pi.cabinet.seating.Seating.reseat", lambda seating, players: players)
    mocker.patch.object(table, "table", side_effect=IndexError)
    with pytest.raises(IndexError):
        main(["--headless", "--size=320x240", "--seconds=9", "--data-dir", str(folder)])
    mocker.stopall()
    check_way_out(folder)


@pytest.mark.parametrize("fault", ["parsing", "replaying"])
def test_a_game_that_cannot_be_read_back(folder, mocker, fault):
    if fault == "parsing":
        run_sql(folder / FILE_NAME, "UPDATE openings SET opening = replace(opening, 'JH', 'JX')")
    else:
        mocker.patch.object(Match, "resumed", side_effect=KeyError)
    with Family(data_dir=folder) as family:
        family.choose("Carry on")
        assert "kept as game 1" in family.scene.text
        assert main(["export", "1", "--data-dir", str(folder)]) == 0
        after = killed_now(folder)
        family.tap()
        family.wait_for("table")
    with Family(data_dir=after) as family:
        assert family.screen == "title"


def test_a_game_that_hangs_at_the_table(folder):
    for _ in range(trial.MOST_CRASHES):
        folder = carry_on_and_die(folder)
    check_way_out(folder)


def test_a_game_that_hangs_while_it_is_replayed(folder, mocker):
    lives, resumed = [folder], Match.resumed

    def hang(record):
        lives.append(killed_now(lives[-1]))
        return resumed(record)

    mocker.patch.object(Match, "resumed", hang)
    for _ in range(trial.MOST_CRASHES):
        with Family(data_dir=lives[-1]) as family:
            family.choose("Carry on")
    check_way_out(lives[-1])


def test_power_cuts_never_count_against_a_game(folder, mocker):
    for boot in range(trial.MOST_CRASHES + 2):
        mocker.patch.object(trial, "boot_id", return_value=f"boot {boot}")
        folder = carry_on_and_die(folder)


def test_restarts_never_count_against_a_game(folder):
    for _ in range(trial.MOST_CRASHES + 2):
        carry_on_and_die(folder)  # The folder itself sees an orderly stop.


def test_dying_during_the_countdown_is_not_the_games_doing(folder):
    for _ in range(trial.MOST_CRASHES + 2):
        folder = carry_on_and_die(folder, until="message")


def test_a_game_that_plays_on_is_forgiven(folder):
    folder = carry_on_and_die(carry_on_and_die(carry_on_and_die(folder)), piles=3)
    with Family(data_dir=folder) as family:
        assert family.app.store.unfinished.crashes == 0


def test_a_suspect_game_can_be_tried_again(folder):
    for _ in range(trial.MOST_CRASHES):
        folder = carry_on_and_die(folder)
    with Family(data_dir=folder) as family:
        key = family.app.store.unfinished.key
        family.choose("Try it again")
        family.wait_for("table")
        assert family.app.mode.key == key
