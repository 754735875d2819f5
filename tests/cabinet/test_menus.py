import pytest

from ratscrew_pi.errors import UserError
from ratscrew_pi.games import PRESETS, plugin_for
from ratscrew_pi.store.database import Database
from tests.cabinet.family import Family


@pytest.fixture
def family():
    with Family() as family:
        family.open_options()
        yield family


@pytest.mark.parametrize(
    ("path", "option", "value"),
    [
        (["Game", "Snap"], "slaps", ("double",)),
        (["Rules", "Slaps", "Double", "Back", "Back"], "slaps", ("sandwich",)),
        (["Rules", "Penalty", "Sit out", "Back"], "bench_cards", 2),
        (["Rules", "No guessing", "Back"], "no_guessing", False),
        (["Rules", "Time limit", "None", "Back"], "time_limit_s", 0),
        (["Rules", "Pace", "Gentle", "Back"], "auto_flip_ms", 2200),
        (["Rules", "Calm mode", "Back"], "calm", True),
    ],
)
def test_a_chosen_rule_is_the_next_games(family, path, option, value):
    family.choose(*path, "Play")
    family.wait_for("table")
    assert getattr(family.match.setup.rules, option) == value


def test_computers_and_handicaps(family):
    family.choose("Players", "Computers", "3", "Handicaps", "Player 1", "150 ms", "Back", "Back")
    family.choose("Play")
    family.wait_for("table")
    assert family.match.setup.computers == {2, 3, 4}
    assert family.match.setup.handicap_us[1] == 150_000


def test_the_last_slap_of_a_game_with_no_challenges_cannot_be_switched_off(family):
    family.choose("Game", "Snap", "Rules", "Slaps", "Double")
    assert [item.label for item in family.scene.items if item.ticked] == ["Double"]


def test_volume_off_is_silent(family):
    family.choose("Cabinet", "Volume", "Off")
    heard = family.sounds
    family.choose("Back", "Play")
    family.wait(10_000)
    assert family.sounds == heard


def test_settings_outlast_a_switch_off(tmp_path):
    with Family(data_dir=tmp_path) as family:
        family.open_options()
        family.choose("Game", "Slapjack", "Cabinet", "Four-colour deck")
    with Family(data_dir=tmp_path) as family:
        family.tap()
        assert (family.scene.title, family.app.frame().four_colour) == ("Slapjack", True)


def test_how_to_play_shows_the_rules_in_force(family):
    family.choose("Game", "Slapjack", "How to play")
    titles = []
    while family.screen == "help":
        titles.append(family.scene.title)
        family.tap()
    assert titles == ["Flip", "Jack", "Wrong slap", "No guessing", "Out of cards", "Time limit"]
    assert family.cursor == "How to play"


@pytest.mark.parametrize("preset", PRESETS)
def test_help_lights_only_cards_that_are_there(preset):
    for page in plugin_for(PRESETS[preset]).how_to_play(PRESETS[preset]):
        assert set(page.lit) <= set(range(len(page.cards.split())))
        assert not (page.cards and page.labels) or len(page.labels) == len(page.cards.split())


def test_the_pad_test_compares_pads_and_ends_when_they_are_left_alone(family):
    family.choose("Cabinet", "Test the pads")
    family.wait(600)
    family.slap(4)
    family.slap(2, after_ms=1.5)
    family.flip(1)
    family.wait(100)
    assert [(pad.slaps, pad.flips, pad.behind_us) for pad in family.scene.pads] == [
        (0, 1, None),
        (1, 0, 1500),
        (0, 0, None),
        (1, 0, 0),
    ]
    family.wait(8000)
    assert family.cursor == "Test the pads"


def test_drumming_chooses_nothing(family):
    family.choose("Rules")
    for beat in range(60):
        family.slap(1 + beat % 2)
        family.wait(150)
    assert family.scene.title == "Slaps"
    assert family.app.settings.options == {}


def test_stray_slaps_after_a_game_choose_nothing():
    with Family() as family:
        family.deal("5H 2C", "5D")
        family.play_well({1: 200, 2: 300})
        for _ in range(16):
            family.tap(2)
        assert (family.screen, family.cursor) == ("results", None)
        family.wait(1000)
        assert family.cursor == "Rematch"


def test_a_forgotten_menu_goes_back_to_attract_mode_and_then_rests(family):
    family.wait_for("title")
    family.wait(700_000)
    assert family.screen == "rest"
    family.tap()
    assert family.screen == "lobby"


def test_a_refused_power_off_is_explained(family):
    def refuse():
        raise UserError("the system would not power off")

    family.app.power_off = refuse
    family.choose("Game", "Snap", "Shut down", "Yes, shut down")
    family.wait(2000)
    assert family.running
    assert "would not power off" in family.scene.text


def test_the_hall_of_fame_is_in_attract_mode_and_demos_are_not_saved():
    with Family() as family:
        family.deal("5H 2C", "5D")
        family.play_well({1: 200, 2: 203})
        family.choose("Finish")
        tables = {}
        for _ in range(60):
            family.wait(1000)
            if family.screen == "fame":
                tables[family.scene.title] = [honour.name for honour in family.scene.honours]
        assert tables == {
            "Fastest slaps": ["Player 1", "Player 2"],
            "Closest finishes": ["Player 1"],
            "Most wins": ["Player 1"],
        }
        assert family.app.store._disk._database.last_id() == 1


def test_shutting_down_says_what_is_not_saved(family, mocker):
    mocker.patch.object(Database, "save_setting", side_effect=OSError(28, "Full"))
    family.choose("Game", "Snap", "Quit")
    family.wait_until(lambda: family.cursor == "Yes, quit")
    assert family.scene.note == "Not saved: the settings"
    family.tap()
    assert (family.scene.title, family.scene.text) == ("Goodbye", "Not saved: the settings.")


def test_shutting_down_says_so_when_everything_is_saved(family):
    family.choose("Game", "Snap", "Quit")
    family.wait_until(lambda: family.cursor == "Yes, quit")
    assert family.scene.note == "Everything is saved"
