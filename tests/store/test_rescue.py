"""A file that is really damaged, or empty."""

import json
import shutil
from pathlib import Path
from random import Random

import pytest

from ratscrew_pi.cli.main import main
from ratscrew_pi.store import rescue, schema
from ratscrew_pi.store.database import FILE_NAME
from tests.store.games import CALIBRATION, CHOSEN, fill, games_in, opened, snapshot

PAGE = 4096
ASIDE = f"damaged-1-{FILE_NAME}"


def wipe_page_with(data, text):
    start = data.rindex(text) // PAGE * PAGE
    return data[:start] + b"\xff" * PAGE + data[start + PAGE :]


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"X" + data[1:],
        lambda data: data[:18] + b"\x09" + data[19:],
        lambda data: bytes(PAGE) + data[PAGE:],
        lambda data: data.replace(b"TABLE games", b"TABL\xff games"),
        lambda data: data.replace(b"until_us INTEGER", b"until_ux INTEGER"),
    ],
    ids=["header", "write version", "first page", "schema", "column"],
)
def test_everything_outlives_a_damaged_first_page(tmp_path, damage):
    path = fill(tmp_path, finished=60)
    before = games_in(tmp_path)
    path.write_bytes(damaged := damage(path.read_bytes()))
    with opened(tmp_path) as store:
        assert (store.settings, store.calibration) == (CHOSEN, CALIBRATION)
        store.save_calibration(CALIBRATION)
        assert (store.unfinished.key, store.fault) == ("last", "")
        assert ASIDE in store.news
    assert games_in(tmp_path) == before
    assert (tmp_path / ASIDE).read_bytes() == damaged
    assert sorted(each.name for each in tmp_path.iterdir()) == [ASIDE, FILE_NAME]


def test_a_lost_page_costs_the_games_on_it(data_dir, capsys):
    path = fill(data_dir, finished=300)
    data = path.read_bytes()
    path.write_bytes(wipe_page_with(data, b"150" + games_in(data_dir)[0]["started"].encode()))
    assert main(["stats", "--json"]) == 0
    out, err = capsys.readouterr()
    listed = [game["id"] for game in json.loads(out)["games"]]
    assert (150 in listed, listed[0], listed[-1], len(listed) > 270) == (False, 1, 301, True)
    assert f"skipped {301 - len(listed)} damaged games" in err
    assert rescue.rescue(path).games == len(listed)
    assert [game["id"] for game in games_in(data_dir)] == listed


def test_a_game_with_a_damaged_number_hides_none_of_its_neighbours(tmp_path):
    path = fill(tmp_path, finished=15)
    data = bytearray(path.read_bytes())
    key_at = data.index(b"8" + games_in(tmp_path)[0]["started"].encode())
    data[data.rindex(8, 0, key_at - 11)] = 1  # The number comes just before the row's types.
    path.write_bytes(data)
    assert [game["id"] for game in games_in(tmp_path)] == [n for n in range(1, 17) if n != 8]


def test_a_file_that_is_cut_short_keeps_its_early_games(tmp_path):
    with opened(tmp_path) as store:
        store.save_settings(CHOSEN)
        for key in range(40):
            store.save_game(snapshot(str(key)))
    path = tmp_path / FILE_NAME
    path.write_bytes(path.read_bytes()[: -PAGE - 100])
    with opened(tmp_path) as store:
        assert (store.settings, "set aside" in store.news) == (CHOSEN, True)
    assert len(games_in(tmp_path)) >= 20


@pytest.mark.parametrize("seed", range(12))
def test_a_damaged_file_is_set_aside_whole_and_saving_goes_on(tmp_path, seed):
    path, random = fill(tmp_path), Random(seed)
    data = path.read_bytes()
    cut = random.randrange(1, len(data) - PAGE)
    path.write_bytes(damaged := data[:cut] + random.randbytes((len(data) - cut) * (seed % 2)))
    with opened(tmp_path) as store:
        store.save_game(snapshot("b", names=("Cy", "Di")))
        assert ("set aside" in store.set_aside, store.fault) == (True, "")
    assert (tmp_path / ASIDE).read_bytes() == damaged
    assert games_in(tmp_path)[-1]["players"][0]["name"] == "Cy"


def test_a_second_damaged_file_does_not_replace_the_first(tmp_path):
    for text in ("first" * 99, "second" * 99):
        (tmp_path / FILE_NAME).write_text(text)
        with opened(tmp_path):
            pass
    assert sorted(path.read_text()[:5] for path in tmp_path.glob("damaged-*")) == ["first", "secon"]


def power_cuts(folder, mocker):
    """Start a cabinet, and give the folder as it stood before each step that changed a file."""
    cuts = []

    def copy_before(owner, name):
        real = getattr(owner, name)

        def step(*args, **options):
            cuts.append(shutil.copytree(folder, folder.with_name(f"cut-{len(cuts)}")))
            return real(*args, **options)

        mocker.patch.object(owner, name, step)

    for name in ("replace", "hardlink_to", "unlink"):
        copy_before(Path, name)
    copy_before(schema, "_migrate")
    copy_before(rescue, "game_ids")
    with opened(folder):
        mocker.stopall()
    assert len(cuts) > 5
    return cuts


def test_a_power_cut_during_a_rescue_loses_nothing(tmp_path, mocker):
    path = fill(tmp_path / "data")
    path.write_bytes(damaged := b"X" + path.read_bytes()[1:])
    for folder in power_cuts(path.parent, mocker):
        with opened(folder) as store:
            assert (store.settings, len(games_in(folder))) == (CHOSEN, 3)
        assert (folder / ASIDE).read_bytes() == damaged


def test_a_power_cut_during_the_first_start_is_not_damage(tmp_path, mocker):
    for folder in power_cuts(tmp_path / "data", mocker):
        assert games_in(folder) == []
        with opened(folder) as store:
            assert (store.news, store.fault) == ("", "")


def test_an_empty_file_is_reported(data_dir, capsys):
    data_dir.mkdir()
    (path := data_dir / FILE_NAME).touch()
    for command in (["stats"], ["stats", "--json"], ["export", "last"]):
        assert main(command) == 2
        assert "0 bytes" in capsys.readouterr().err
    assert (list(data_dir.iterdir()), path.stat().st_size) == ([path], 0)
    with opened(data_dir) as store:
        store.save_game(snapshot())
        assert ("0 bytes" in store.news, store.fault) == (True, "")
