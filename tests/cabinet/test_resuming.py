import shutil

import pytest

from ratscrew_pi.replay import replay
from ratscrew_pi.store.game_file import parse_game_file
from ratscrew_pi.store.store import Store, reading
from tests.cabinet.family import Family
from tests.store.games import fill, opened


def exported(folder):
    with reading(folder) as database:
        assert database.last_id() == 1
        return parse_game_file(database.game_file(1))


@pytest.fixture
def power_cut(tmp_path):
    """The data folder as a cut leaves it, and the game as it stood at the last pile taken."""
    with Family(data_dir=tmp_path / "before") as family:
        family.open_options()
        family.choose("Game", "Slapjack", "Players", "Computers", "3", "Back", "Play")
        family.wait_for("table")
        family.play_well({1: 450}, until=lambda: sum(family.result["piles"]) == 3)
        at_the_pile = family.result
        family.play_well({1: 450}, until=lambda: family.result["pile"])
        return shutil.copytree(tmp_path / "before", tmp_path / "after"), at_the_pile


def test_a_game_goes_on_from_its_last_pile_and_exports_whole(power_cut):
    folder, at_the_pile = power_cut
    with Family(data_dir=folder, seed=5) as family:
        family.choose("Carry on")
        family.wait_for("table")
        assert family.result == at_the_pile
        family.play_well({1: 450})
        assert family.screen == "results"
    file = exported(folder)
    assert replay(file).result() == file.expect == family.result


def test_a_recording_does_not_depend_on_the_seed(power_cut):
    folder, at_the_pile = power_cut
    with reading(folder) as database:
        text = database.game_file(1)
    assert "\nseed = 0\n" in text
    assert (
        replay(parse_game_file(text.replace("\nseed = 0\n", "\nseed = 7\n"))).result()
        == at_the_pile
    )


def test_a_declined_game_is_kept_but_not_offered_again(power_cut):
    folder, at_the_pile = power_cut
    with Family(data_dir=folder) as family:
        family.choose("New game", "Yes, new game")
    with Family(data_dir=folder) as family:
        assert family.screen == "title"
    assert exported(folder).expect == at_the_pile


def test_an_offer_that_nobody_saw_is_made_again(power_cut):
    with Family(data_dir=power_cut[0]) as family:
        family.wait_for("title")
        family.tap()
        assert family.cursor == "Carry on"


def test_a_game_whose_buttons_are_gone_says_so(power_cut):
    with Family(data_dir=power_cut[0], flip_buttons=False) as family:
        family.choose("Carry on")
        assert "flip button" in family.scene.text


def test_a_result_is_not_shown_until_it_is_on_disk(mocker):
    with Family() as family:
        busy = mocker.patch.object(type(family.app.store), "busy", new_callable=mocker.PropertyMock)
        busy.return_value = True
        family.deal("5H 2C", "5D")
        family.play_well({1: 200, 2: 300}, until=lambda: family.result["winners"])
        family.wait(10_000)
        assert (family.screen, family.scene.game.ended) == ("table", None)
        busy.return_value = False
        family.wait(100)
        assert family.screen == "results"


def test_a_result_that_could_not_wait_for_the_disk_says_so(mocker):
    mocker.patch.object(Store, "busy", True)
    with Family() as family:
        family.deal("5H 2C", "5D")
        family.play_well({1: 200, 2: 300})
        assert (family.screen, "not be saved" in family.app.frame().notice) == ("results", True)


def offered_at_the_next_start(folder):
    with opened(folder) as store:
        return store.unfinished and store.unfinished.key


@pytest.mark.parametrize("presses", [1, 2, 3])
def test_the_menu_button_keeps_the_offer(tmp_path, presses):
    fill(tmp_path)
    with Family(data_dir=tmp_path) as family:
        for _ in range(presses):
            family.menu()
            family.wait(400)
        family.tap()
        assert family.cursor == "Carry on"
    assert offered_at_the_next_start(tmp_path) == "last"


def test_a_mistimed_slap_keeps_the_offer(tmp_path):
    fill(tmp_path)
    with Family(data_dir=tmp_path) as family:
        family.choose("New game")
        assert family.cursor == "No, go back"
        family.tap()
        assert family.cursor == "Carry on"
        family.choose("New game")
        family.menu()
        family.wait(400)
        assert family.cursor == "Carry on"
    assert offered_at_the_next_start(tmp_path) == "last"


def test_games_that_are_dealt_over_it_keep_the_offer(tmp_path):
    fill(tmp_path)
    with Family(data_dir=tmp_path, pads=1) as family:
        family.choose("Carry on")
        assert "no longer has" in family.scene.text
        family.tap()
        family.wait_for("table")
        family.menu()
        family.choose("Leave the game", "Yes, leave the game")
    with Family(data_dir=tmp_path) as family:
        family.deal("5H 2C", "5D")
        family.play_well({1: 200, 2: 300})
    assert offered_at_the_next_start(tmp_path) == "last"
