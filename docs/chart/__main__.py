"""Race every kind of pad, save the counts and redraw the chart."""

import argparse
import subprocess
import sys
from pathlib import Path

from docs.chart import CHART, COUNTS, counts
from docs.chart.drawing import draw


def main(argv=None):
    parser = argparse.ArgumentParser(prog="python -m docs.chart", description=__doc__)
    saved = {"type": Path, "metavar": "FILE"}
    parser.add_argument("--hits", default="", metavar="DIR", help="recorded hits to race")
    parser.add_argument("--recorded", **saved, help="or saved output of `make race-hits HITS=DIR`")
    parser.add_argument("--synthetic", **saved, help="saved output of `make race-hits`")
    args = parser.parse_args(argv)
    if bool(args.hits) == bool(args.recorded):
        parser.error("give either HITS=DIR, a folder of recorded hits, or RECORDED=FILE")
    recorded = _rows(args.recorded, args.hits)
    every = {
        **counts.modelled(),
        "arduino_piezo_synthetic": _rows(args.synthetic, hits=""),
        "arduino_piezo_recorded": recorded,
    }
    COUNTS.write_text(counts.dumps(every), encoding="utf-8")
    CHART.write_text(draw(every), encoding="utf-8")
    print(f"Drew {CHART}")


def _rows(saved, hits):
    # HITS is given even when empty, or make would hand down the one that it was called with.
    command = ["make", "-s", "--no-print-directory", "race-hits", f"HITS={hits}"]
    try:
        output = saved.read_text("utf-8") if saved else subprocess.check_output(command, text=True)
        return counts.from_the_rig(output)
    except (OSError, ValueError, subprocess.CalledProcessError) as error:
        sys.exit(f"Cannot chart {saved or ' '.join(command)}: {error}")


if __name__ == "__main__":
    main()
