import pytest

from hardware.draw import FOLDER, PICTURES


@pytest.mark.parametrize("name", PICTURES)
def test_a_committed_picture_is_what_its_source_draws(name):
    committed = (FOLDER / name).read_text(encoding="utf-8")
    assert committed == PICTURES[name](), "redraw with: python -m hardware.draw"


def test_every_picture_has_a_source():
    assert {path.name for path in FOLDER.iterdir()} == set(PICTURES)
