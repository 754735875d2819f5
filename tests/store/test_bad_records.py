"""One bad record, or one bug of ours, costs that and no more."""

import json
import sqlite3

import pytest

from ratscrew_pi.cli.main import main
from ratscrew_pi.errors import UserError
from ratscrew_pi.hardware import Calibration
from ratscrew_pi.store.database import FILE_NAME, Database
from ratscrew_pi.store.settings import Settings
from ratscrew_pi.store.store import read_calibration
from tests.store.games import CALIBRATION, CHOSEN, fill, games_in, opened, run_sql, snapshot

NOT_UTF8 = "CAST(x'41ff' AS TEXT)"
RUBBISH = (NOT_UTF8, "x'00'", "'{\"a\": 1'", "'[]'", "-1.5")
LISTED = {
    "games": ("started", "title", "ending", "until_us", "result"),
    "players": ("name", "computer", "won", "cards", "fastest_us", "closest_us"),
}


def files_in(folder):
    return [path.name for path in folder.iterdir()]


def spoil(path, table, column, value, game):
    key = "id" if table == "games" else "game"
    run_sql(path, f"UPDATE {table} SET {column} = {value} WHERE {key} = {game}")


@pytest.mark.parametrize(("table", "column"), [(t, c) for t in LISTED for c in LISTED[t]])
def test_stats_skips_the_one_game_and_says_so(data_dir, capsys, table, column):
    path = fill(data_dir)
    for value in RUBBISH[:2] if column in ("title", "name") else RUBBISH:
        spoil(path, table, column, value, game=2)
        assert main(["stats", "--json"]) == 0
        out, err = capsys.readouterr()
        assert [game["id"] for game in json.loads(out)["games"]] == [1, 3]
        assert json.loads(out)["wins"][0]["name"] == "Ann"
        assert err == "ratscrew: skipped 1 damaged game: 2\n"
        assert (main(["stats"]), main(["export", "1"])) == (0, 0)
        assert "2 games saved" in capsys.readouterr().out
    with opened(data_dir) as store:
        assert (store.fault, store.unfinished.key, store.fame.wins[0].name) == (
            "",
            "last",
            "Ann",
        )
    assert files_in(data_dir) == [FILE_NAME]


@pytest.mark.parametrize("value", RUBBISH)
@pytest.mark.parametrize(
    ("table", "column"), [("moves", "moves"), ("openings", "opening"), ("games", "inputs")]
)
def test_a_bad_unfinished_game_is_reported_once(data_dir, capsys, table, column, value):
    spoil(fill(data_dir), table, column, value, game=3)
    with opened(data_dir) as store:
        assert (store.unfinished, store.settings, store.fault) == (None, CHOSEN, "")
        assert store.news == "Game 3 is damaged, and cannot be carried on"
    with opened(data_dir) as store:
        assert store.news == ""
    assert (main(["export", "last"]), main(["export", "2"])) == (2, 0)
    assert "game 3 is damaged" in capsys.readouterr().err
    assert files_in(data_dir) == [FILE_NAME]


@pytest.mark.parametrize("change", [*(f"value = {each}" for each in RUBBISH), "name = 'settinGs'"])
def test_bad_settings_cost_only_the_settings(data_dir, change):
    run_sql(fill(data_dir), f"UPDATE settings SET {change} WHERE name = 'settings'")
    with opened(data_dir) as store:
        assert (store.settings, store.calibration) == (Settings(), CALIBRATION)
        assert ("settings are damaged" in store.news, store.unfinished.key) == (True, "last")
        store.save_settings(CHOSEN)
    with opened(data_dir) as store:
        assert (store.settings, store.news) == (CHOSEN, "")


@pytest.mark.parametrize("value", [NOT_UTF8, "replace(value, '0.05', '9.05')", "'{\"x\": 1}'"])
def test_a_bad_calibration_costs_only_the_calibration(data_dir, value):
    run_sql(fill(data_dir), f"UPDATE settings SET value = {value} WHERE name = 'calibration'")
    with opened(data_dir) as store:
        assert (store.settings, store.calibration) == (CHOSEN, Calibration())
        assert "--calibrate" in store.news
    with pytest.raises(UserError, match="--calibrate"):
        read_calibration(data_dir)


def test_a_game_whose_row_has_gone_is_reported(data_dir, capsys):
    run_sql(fill(data_dir), "DELETE FROM games WHERE id = 2")
    assert main(["stats"]) == 0
    assert "skipped 1 damaged game: 2" in capsys.readouterr().err


def test_stray_rows_do_not_get_in_the_way_of_the_next_game(data_dir):
    run_sql(fill(data_dir), "UPDATE openings SET game = 4 WHERE game = 1")
    with opened(data_dir) as store:
        store.save_game(snapshot("next"))
        assert (store.fault, store.news) == ("", "")
    assert main(["export", "4"]) == 0


def wrong_query(*_):
    sqlite3.connect(":memory:").execute("SELECT nonesuch")


@pytest.mark.parametrize("bug", [KeyError, TypeError, ValueError, AttributeError, wrong_query])
@pytest.mark.parametrize("method", ["save_game", "fame", "unfinished"])
def test_a_bug_of_ours_sets_nothing_aside_and_holds_nothing_else_up(data_dir, mocker, method, bug):
    fill(data_dir)
    broken = mocker.patch.object(Database, method, side_effect=bug)
    with opened(data_dir) as store:
        store.save_game(snapshot("next"))
        store.save_settings(Settings(volume=5))
        assert "a bug in Ratscrew Pi" in store.fault
        assert store.unsaved == ["the game"] * (method == "save_game")
    mocker.stop(broken)
    with opened(data_dir) as store:
        assert (store.settings.volume, store.unfinished.key) == (5, "last")
    assert (files_in(data_dir), len(games_in(data_dir)) >= 3) == ([FILE_NAME], True)
