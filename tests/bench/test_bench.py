"""That each measurement runs and counts truly. The figures themselves are the benchmark's job."""

import json
import sys

import pytest

from ratscrew_pi.bench import frames, races, simulation, verdicts
from ratscrew_pi.bench.launches import Launcher
from ratscrew_pi.bench.tools import p99
from ratscrew_pi.cli import bench
from ratscrew_pi.cli.main import main
from ratscrew_pi.hal import merge

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="the benchmark reads /proc")


def test_the_loop_gets_every_race_right_where_simpler_ways_do_not():
    figures = races.measure(1500)
    assert figures.pop("wrong_winners") == 0
    assert min(figures.values()) > 400


def test_a_loop_that_went_by_arrival_would_be_caught(mocker):
    mocker.patch.object(merge, "in_order", return_value=0)
    assert races.measure(300)["wrong_winners"] > 0


def test_p99_is_a_sample_that_only_one_in_a_hundred_exceeds():
    assert p99(range(1, 201)) == 198


@on_linux
def test_the_measurements_give_their_figures(tmp_path):
    launcher = Launcher(tmp_path)
    figures = verdicts.measure(3, tmp_path) | frames.measure(2) | simulation.measure(5)
    figures |= launcher.startup(times=1) | launcher.memory(seconds=1)
    assert bench.TARGETS.keys() - figures.keys() == {
        "wrong_winners",
        "idle_cpu_ratio",
        "idle_cpu_ratio_keyboard",
        "guess_wins_slapjack",
        "guess_wins_snap",
        "guess_wins_classic",
    }
    assert min(figures.values()) > 0


def test_the_long_game_draws_frames_to_its_end():
    assert frames.measure_long_game(usual_s=2)["long_game_ratio"] > 0


@on_linux
def test_a_missed_target_is_said_plainly(mocker, capsys):
    mocker.patch.object(bench, "_steps", return_value=[lambda: {"startup_ratio": 4.25}])
    main(["bench"])
    assert "MISSES 4 or less" in capsys.readouterr().out
    main(["bench", "--json"])
    assert json.loads(capsys.readouterr().out)["startup_ratio"] == 4.25
