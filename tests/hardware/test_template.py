"""The drilling template, measured as a printer would."""

import math
from xml.etree import ElementTree

import pytest

from tests.hardware.guide import FOLDER

SVG = ElementTree.parse(FOLDER / "pictures/template.svg").getroot()
WIDTH_MM, HEIGHT_MM = (float(SVG.get(side).removesuffix("mm")) for side in ("width", "height"))
*_, VIEW_WIDTH, VIEW_HEIGHT = map(float, SVG.get("viewBox").split())
MM_PER_UNIT = WIDTH_MM / VIEW_WIDTH


@pytest.mark.parametrize("paper", [(210, 297), (215.9, 279.4)], ids=["A4", "Letter"])
def test_it_fits_within_the_printers_margins(paper):
    assert paper[0] - WIDTH_MM >= 2 * 10
    assert paper[1] - HEIGHT_MM >= 2 * 10
    assert pytest.approx(MM_PER_UNIT, rel=1e-4) == HEIGHT_MM / VIEW_HEIGHT


def test_each_circle_is_the_size_that_is_written():
    circles = SVG.findall(".//{*}circle")
    diameters = sorted(round(2 * float(c.get("r")) * MM_PER_UNIT, 1) for c in circles)
    assert diameters == [8, 24, 28, 100]
    assert all(f"Ø {size:.0f} mm" in "".join(SVG.itertext()) for size in diameters)


def test_both_rulers_are_100_mm():
    paths = [path.get("d").split()[1::2] for path in SVG.findall(".//{*}path")]
    (rulers,) = [points for points in paths if len(points) == 3]
    left, corner, foot = ([float(n) * MM_PER_UNIT for n in point.split(",")] for point in rulers)
    assert math.dist(left, corner) == pytest.approx(100, abs=0.05)
    assert math.dist(corner, foot) == pytest.approx(100, abs=0.05)
