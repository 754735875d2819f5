"""An owner's preset keeps its name, whatever games come later."""

import pytest

from ratscrew_pi.cli.main import main
from ratscrew_pi.games import PRESETS
from ratscrew_pi.games.names import RESERVED, title_of
from ratscrew_pi.store.config import dump_config, load_config

LATER = sorted(PRESETS.keys() - RESERVED)


def load(folder, text):
    (path := folder / "config.toml").write_text(text)
    return load_config(path)


def test_only_the_first_releases_names_are_reserved():
    assert len(RESERVED) == 8
    assert LATER


@pytest.mark.parametrize("name", LATER)
def test_a_house_preset_keeps_its_name_and_the_game_gets_another(name, tmp_path):
    text = f'[preset.{name}]\nbase = "snap"\nstrikes = 7\n[preset.child]\nbase = "{name}"\n'
    config = load(tmp_path, text)
    ours = PRESETS["snap"].changed({"strikes": 7})
    assert (config.presets[name], config.presets["child"]) == (ours, ours)
    assert config.presets[f"built-in:{name}"] == PRESETS[name]
    assert len(set(map(title_of, config.presets))) == len(config.presets)
    assert load(tmp_path, dump_config(config)) == config
    for preset in name, f"built-in:{name}":
        flags = "--preset", preset, "--games", "1", "--config", str(config.path)
        assert main(["simulate", *flags]) == 0


@pytest.mark.parametrize("name", LATER)
@pytest.mark.parametrize("house", ["ours", None])
def test_a_house_preset_can_be_based_on_it(name, house, tmp_path):
    config = load(tmp_path, f'[preset.{house or name}]\nbase = "{name}"\nhold_ms = 7\n')
    assert config.presets[house or name] == PRESETS[name].changed({"hold_ms": 7})
    assert load(tmp_path, dump_config(config)) == config
