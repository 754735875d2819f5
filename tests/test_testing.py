"""`MockCabinet`, through its public members alone."""

from contextlib import closing
from random import Random

import pygame
import pytest

from ratscrew_pi.cli.main import main
from ratscrew_pi.store.store import Store
from ratscrew_pi.testing import MockCabinet, UserError


def exported(folder, capsys):
    assert main(["export", "last", "--data-dir", str(folder)]) == 0
    return capsys.readouterr().out


@pytest.mark.parametrize("preset", ["five-slaps", "irish-snap"])
@pytest.mark.parametrize("delay_ms", [0, 8])
def test_without_pixels_every_microsecond_is_the_same(preset, delay_ms, tmp_path, capsys):
    runs = []
    for pixels in True, False:
        folder, chance = tmp_path / str(pixels), Random(1)
        options = {"bounce_ms": 3, "delay_ms": delay_ms, "size": (240, 240), "data_dir": folder}
        with MockCabinet(pixels=pixels, **options) as cabinet:
            cabinet.start(1, 2, preset=preset, computers=1)
            for _ in range(40):
                cabinet.flip(chance.randint(1, 2), after_ms=chance.uniform(0, 500))
                if chance.random() < 0.2:
                    late_ms = chance.choice([0, 40])
                    cabinet.slap(
                        chance.randint(1, 2), after_ms=chance.uniform(0, 500), late_ms=late_ms
                    )
                cabinet.wait(800)
            drawn = any(pygame.image.tobytes(cabinet.picture, "RGB"))
            assert (drawn, cabinet.result["flips"] > 10) == (pixels, True)
            heard = cabinet.sounds
        runs.append((exported(folder, capsys), heard))
    assert runs[0] == runs[1]


def test_start_deals_what_the_lobby_would(tmp_path, capsys):
    def choose(cabinet, *labels):
        for label in labels:
            while cabinet.cursor != label:
                cabinet.wait(100)
            cabinet.slap(1, after_ms=400)
            cabinet.wait(800)

    with MockCabinet(pixels=False, data_dir=tmp_path) as cabinet:
        cabinet.menu()
        choose(cabinet, "Rules", "Pace", "Brisk", "Back", "Players", "Computers", "1")
        choose(cabinet, "Handicaps", "Player 2", "150 ms")
    deals = []
    for by_lobby in True, False:
        with MockCabinet(pixels=False, data_dir=tmp_path, seed=5) as cabinet:
            if by_lobby:
                cabinet.slap(2)
                cabinet.slap(3, after_ms=100)
                cabinet.wait(10_000)
            else:
                cabinet.start(3, 2, computers=1)
            assert cabinet.screen == "table"
        deals.append(exported(tmp_path, capsys))
    assert deals[0] == deals[1]
    assert "auto_flip_ms = 750" in deals[0]


@pytest.mark.parametrize(
    ("screen", "reach"),
    [
        ("title", lambda c: None),
        ("lobby", lambda c: c.slap(1)),
        ("menu", lambda c: c.menu()),
        ("table", lambda c: c.deal("5H 2C", "5D")),
        ("menu", lambda c: (c.deal("5H 2C", "5D"), c.menu(after_ms=10))),
        ("message", lambda c: (c.deal("5H 2C", "5D"), c.wait(61_000))),
        ("results", lambda c: (c.deal("5H 2C", ""), c.wait(2500))),
        ("rest", lambda c: c.wait(700_000)),
    ],
)
def test_start_works_from_any_screen(screen, reach):
    with MockCabinet(pixels=False) as cabinet:
        reach(cabinet)
        cabinet.wait(100)
        assert cabinet.screen == screen
        cabinet.start(2, preset="Slapjack", computers=3)
        assert (cabinet.screen, cabinet.result["flips"]) == ("table", 0)
        assert [len(hand.split()) for hand in cabinet.result["hands"]] == [13] * 4
        cabinet.wait(15_000)
        assert (cabinet.screen, cabinet.result["flips"] > 2) == ("table", True)


def test_the_preset_of_start_lasts_for_a_rematch_but_is_not_saved(tmp_path, capsys):
    with MockCabinet(pixels=False, data_dir=tmp_path) as cabinet:
        cabinet.start(preset="irish-snap")
        while cabinet.cursor != "Rematch":
            cabinet.wait(100)
        cabinet.slap(1, after_ms=400)
        cabinet.wait(1000)
        assert (cabinet.screen, cabinet.result["winners"]) == ("table", [])
    assert 'preset = "irish-snap"' in exported(tmp_path, capsys)
    with closing(Store(tmp_path)) as store:
        assert store.settings.preset == "classic"


@pytest.mark.parametrize(
    ("seats", "options", "words"),
    [
        ((3,), {}, "seat is 3; use a whole number from 1 to 2"),
        ((1, 1), {}, "a seat twice"),
        ((1, 2), {"computers": 3}, "computers is 3; use a whole number from 0 to 2"),
        ((1,), {"preset": "irish"}, "irish-snap"),
    ],
)
def test_a_bad_start_is_explained(seats, options, words):
    with MockCabinet(pads=2, pixels=False) as cabinet, pytest.raises(UserError, match=words):
        cabinet.start(*seats, **options)


@pytest.mark.parametrize("delay_ms", [0, 8])
@pytest.mark.parametrize(("late_ms", "piles"), [(0, [1, 0]), (50, [0, 1])])
def test_a_straggler_that_struck_first_reverses_nothing(late_ms, piles, delay_ms):
    with MockCabinet(pixels=False, delay_ms=delay_ms) as cabinet:
        cabinet.deal("5H 9C", "5D 8S")
        cabinet.flip(1)
        cabinet.flip(2, after_ms=1000)
        cabinet.slap(1, after_ms=1500, late_ms=late_ms)
        cabinet.slap(2, after_ms=1510)
        cabinet.wait(2000)
        assert cabinet.result["piles"] == piles


@pytest.mark.parametrize(("late_ms", "under"), [(0, "9C"), (0.001, "")])
def test_a_straggler_is_never_punished(late_ms, under):
    with MockCabinet(pixels=False) as cabinet:
        cabinet.deal("5H 9C 2C", "5D 8S")
        cabinet.flip(1)
        cabinet.slap(1, after_ms=500, late_ms=late_ms)
        cabinet.wait(1000)
        assert cabinet.result["under"] == under
