"""The chart in the docs shows the saved counts, and those are the product's."""

import json

import pytest

from docs.chart import CHART, COUNTS, counts, drawing
from docs.chart import __main__ as command
from ratscrew_pi.bench.outcomes import at_gap
from ratscrew_pi.bench.pads import MODELS

SAVED = json.loads(COUNTS.read_text(encoding="utf-8"))
REDRAW = "redraw with: make race-chart HITS=DIR"
ROW = {"gap_us": 100, "races": 180, "right": 30, "dead_heats": 149, "wrong": 1}


def rig_output(*rows):
    return f"building the firmware\n{json.dumps({'missed': 0, 'by_gap': rows})}\n"


@pytest.fixture
def scratch(mocker, tmp_path):
    mocker.patch.multiple(command, CHART=tmp_path / "races.svg", COUNTS=tmp_path / "races.json")
    mocker.patch.object(counts, "modelled", return_value={kind: SAVED[kind] for kind in MODELS})
    return tmp_path


def test_the_committed_chart_is_what_its_counts_draw():
    assert list(SAVED.keys() ^ drawing.ROWS.keys()) == []
    assert CHART.read_text(encoding="utf-8") == drawing.draw(SAVED), REDRAW


@pytest.mark.parametrize("kind", MODELS)
def test_the_committed_counts_are_current_at_the_most_evenly_split_gap(kind):
    row = min(SAVED[kind], key=lambda row: abs(row["right"] - row["races"] / 2))
    assert row == at_gap(kind, row["gap_us"]), REDRAW


def test_a_rare_outcome_is_never_rounded_away():
    shown = [drawing.percent(count, 10_000) for count in (0, 1, 60, 5000, 9999, 10_000)]
    assert shown == ["0", "0.1", "0.6", "50", "99.9", "100"]
    widths = drawing.widths(ROW)
    assert widths["wrong"] == drawing.THINNEST
    assert sum(widths.values()) == pytest.approx(drawing.BAR)


def test_the_rig_is_run_with_the_recordings_and_without(mocker, scratch):
    rows = {"HITS=": ROW, "HITS=my hits": {**ROW, "right": 29, "wrong": 2}}
    mocker.patch("subprocess.check_output", lambda words, **_: rig_output(rows[words[-1]]))
    command.main(["--hits", "my hits"])
    saved = json.loads((scratch / "races.json").read_text())
    assert saved["arduino_piezo_synthetic"] == [rows["HITS="]]
    assert saved["arduino_piezo_recorded"] == [rows["HITS=my hits"]]
    assert (scratch / "races.svg").read_text(encoding="utf-8") == drawing.draw(saved)


@pytest.mark.parametrize(
    ("output", "said"),
    [
        ("", "last line is not the JSON"),
        ('{"races": 1080}', "last line is not the JSON"),
        (rig_output(), "no races"),
        (rig_output({**ROW, "gap_us": 300}), "no column for 300 µs"),
        (rig_output({**ROW, "wrong": 0}), "179 of its 180 races at 100 µs were judged"),
    ],
)
def test_bad_output_is_named_and_draws_nothing(scratch, output, said):
    (saved := scratch / "saved.txt").write_text(output)
    with pytest.raises(SystemExit, match=rf"saved\.txt: .*{said}"):
        command.main([f"--recorded={saved}", f"--synthetic={saved}"])
    assert list(scratch.iterdir()) == [saved]
