"""Draws the chart of how races end. From the project's root, run `make race-chart HITS=DIR`."""

from pathlib import Path

COUNTS = Path(__file__).with_name("races.json")
CHART = Path(__file__).parents[1] / "images" / "races.svg"
