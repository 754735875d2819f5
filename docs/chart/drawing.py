"""A grid of bars: a row for each kind of pad, and a column for each gap."""

from xml.etree.ElementTree import Element, SubElement, tostring

from docs.chart.counts import OUTCOMES
from ratscrew_pi.bench.outcomes import GAPS_US

TITLE = "Does the first hand win?"
ROWS = {
    "gpio_button": ("Buttons on GPIO", "modelled"),
    "arduino_button": ("Buttons on the Arduino", "modelled"),
    "arduino_piezo_synthetic": ("Piezos on the Arduino", "synthetic hits, simulated board"),
    "arduino_piezo_recorded": ("Piezos on the Arduino", "recorded hits, simulated board"),
    "gpio_piezo": ("Piezos on GPIO", "modelled"),
    "usb_1ms": ("USB buttons, 1 ms", "modelled"),
    "usb_10ms": ("USB buttons, 10 ms", "modelled"),
    "keyboard": ("Keyboard", "modelled, pessimistic"),
}

INK, GREY, RULE = "#1b1b1b", "#5c6269", "#e4e7eb"
# Pale, striped and dark, so that they differ without their colours too.
FILLS = {"right": "#b5d6f0", "dead_heats": "url(#stripes)", "wrong": "#a51d16"}
FIGURES = {
    "right": {"fill": "#0b5cad"},
    "dead_heats": {"fill": "#8a5a00"},
    "wrong": {"fill": FILLS["wrong"], "font_weight": "bold"},
}
KEY = {
    "right": "Right",
    "dead_heats": "Dead heat, settled by lot",
    "wrong": "Wrong: the later hand won outright",
}

MARGIN, LEFT, TOP = 20, 200, 112
COLUMN, ROW = 76, 41
BAR, BAR_HEIGHT, THINNEST = 68, 14, 2
WIDTH = LEFT + COLUMN * (len(GAPS_US) - 1) + BAR + MARGIN
HEIGHT = TOP + ROW * len(ROWS) + 32


def draw(counts):
    svg = _paper()
    _heading(svg)
    for number, (kind, (name, evidence)) in enumerate(ROWS.items()):
        y = TOP + number * ROW
        _add(svg, "path", d=f"M{MARGIN} {y}H{WIDTH - MARGIN}", stroke=RULE)
        _add(svg, "text", name, x=MARGIN, y=y + 19, font_size=13, font_weight="bold", fill=INK)
        _add(svg, "text", evidence, x=MARGIN, y=y + 34)
        rows = {row["gap_us"]: row for row in counts[kind]}
        for column, gap_us in enumerate(GAPS_US):
            x = LEFT + column * COLUMN
            if gap_us in rows:
                _cell(svg, x, y + 7, rows[gap_us])
            else:
                _add(svg, "text", "not raced", x=x + BAR / 2, y=y + 18, text_anchor="middle")
    foot = (
        "Figures are percentages: right · dead heat · wrong. None was measured on a real cabinet."
    )
    _add(svg, "text", foot, x=MARGIN, y=HEIGHT - 14)
    for element in svg:
        element.tail = "\n"
    return tostring(svg, encoding="unicode") + "\n"


def percent(count, races):
    """Never rounded to none or to all."""
    share = 100 * count / races
    if 0 < share < 1 or 99 < share < 100:
        return f"{min(max(share, 0.1), 99.9):.1f}"
    return f"{share:.0f}"


def widths(row):
    """In proportion, but even one race in a thousand can be seen."""
    shares = {each: row[each] / row["races"] for each in OUTCOMES if row[each]}
    widths = {each: max(THINNEST, BAR * share) for each, share in shares.items()}
    widths[max(widths, key=widths.get)] -= sum(widths.values()) - BAR
    return widths


def _paper():
    """White, so that it reads on a dark page too."""
    svg = Element("svg", xmlns="http://www.w3.org/2000/svg", viewBox=f"0 0 {WIDTH} {HEIGHT}")
    font = "Helvetica, Arial, sans-serif"
    _set(svg, width=WIDTH, height=HEIGHT, font_family=font, font_size=11, fill=GREY)
    _add(svg, "title", TITLE)
    stripes = _add(_add(svg, "defs"), "pattern", id="stripes", width=5, height=5)
    _set(stripes, patternUnits="userSpaceOnUse", patternTransform="rotate(45)")
    _add(stripes, "rect", width=5, height=5, fill="#fbdf9d")
    _add(stripes, "rect", width=2, height=5, fill="#dd9a1c")
    size = {"width": WIDTH - 1, "height": HEIGHT - 1}
    _add(svg, "rect", x=0.5, y=0.5, **size, rx=8, fill="white", stroke=RULE)
    return svg


def _heading(svg):
    _add(svg, "text", TITLE, x=MARGIN, y=37, font_size=19, font_weight="bold", fill=INK)
    for x, (outcome, words) in zip((MARGIN, 100, 285), KEY.items(), strict=True):
        _add(svg, "rect", x=x, y=52, width=22, height=BAR_HEIGHT, fill=FILLS[outcome])
        _add(svg, "text", words, x=x + 28, y=63, font_size=12, fill=INK)
    y = TOP - 9
    _add(svg, "text", "The first hand led by", x=MARGIN, y=y, font_size=12)
    for column, gap_us in enumerate(GAPS_US):
        gap = _add(svg, "text", f"{gap_us / 1000:g} ms", x=LEFT + column * COLUMN + BAR / 2, y=y)
        _set(gap, font_size=12, font_weight="bold", fill=INK, text_anchor="middle")


def _cell(svg, x, y, row):
    left = x
    for outcome, width in widths(row).items():
        _add(svg, "rect", x=left, y=y, width=width, height=BAR_HEIGHT, fill=FILLS[outcome])
        left += width
    figures = _add(svg, "text", x=x + BAR / 2, y=y + 27, text_anchor="middle")
    shown = OUTCOMES if row["right"] < row["races"] else OUTCOMES[:1]
    for outcome in shown:
        style = FIGURES[outcome] if row[outcome] else {}
        figure = _add(figures, "tspan", percent(row[outcome], row["races"]), **style)
        figure.tail = "" if outcome == shown[-1] else " · "


def _add(parent, tag, text=None, **attributes):
    element = SubElement(parent, tag)
    element.text = text
    _set(element, **attributes)
    return element


def _set(element, **attributes):
    for name, value in attributes.items():
        text = value if isinstance(value, str) else f"{round(value, 2):g}"
        element.set(name.replace("_", "-"), text)
