"""The pad, the table top and the drilling template. Lengths are millimetres."""

from hardware.draw.sheet import BLUE, GREY, RED, Sheet
from ratscrew_pi.hardware import SEATS

TOP_SIDE = 600
PAD_DIAMETER = 100
PAD_FROM_EDGE = 70
SLAP_HOLE = 24
LEAD_HOLE = 8
FLIP_HOLE = 28
FLIP_FROM_EDGE = 40
FLIP_FROM_PAD = 95

_WOOD = "#f0dcb8"
_FOAM = "#b0bec5"


def pad():
    sheet = Sheet(200, 76)
    for x in (6, 64):
        sheet.box(x, 16, 50, 18, fill=_WOOD)
    for x in (10, 90):
        sheet.box(x, 34, 20, 10, fill=_FOAM)
    sheet.box(10, 44, PAD_DIAMETER, 6, fill=_WOOD)
    sheet.box(10, 50, PAD_DIAMETER, 3, fill="#455a64")
    sheet.box(46.5, 42.8, 27, 1.2, fill="#d4a017", lw=0.5)
    sheet.box(50, 41.8, 20, 1, fill="white", lw=0.5)
    sheet.line((60, 41.8), (53, 39), (53, 37), (59, 35), (59, 7), color=RED)
    sheet.line((72, 42.8), (70, 38), (61, 35), (61, 7))
    sheet.dimension((10, 58), (110, 58))
    sheet.text((60, 70), "A pad, cut through its middle", size=12)
    for tip, y, words in (
        ((110, 51.5), 54, "Rubber or mouse mat, 3 mm"),
        ((110, 47), 46, "Plywood or acrylic plate, 6 mm"),
        ((110, 38), 38, "Soft foam ring, 10 mm; no screws"),
        ((114, 25), 25, "Table top, 18 mm"),
        ((62, 10), 10, f"Slack leads, through an {LEAD_HOLE} mm hole"),
    ):
        sheet.arrow((126, y), tip)
        sheet.text((128, y), words, "left")
    sheet.arrow((40, 10), (47.5, 42.6))
    sheet.text((30, 6), "Piezo, glued by its brass side")
    return sheet.svg("A piezo pad in cross-section")


def table_top():
    scale, margin = 0.22, 12
    side = TOP_SIDE * scale
    middle = margin + side / 2
    sheet = Sheet(side + margin + 24, side + margin + 14)
    sheet.box(margin, margin, side, side, fill=_WOOD)
    sheet.box(middle - 34, middle - 25, 68, 50, fill="white", ls="--")
    sheet.text((middle, middle + 2), "Screen\ncut the opening to fit", size=11)
    sheet.text((middle, middle - 21), "foot of the picture", color=GREY)

    def place(seat, right, from_edge):
        """Where a point lies, as that seat's player would measure it."""
        spot = complex(right * scale, from_edge * scale - side / 2) * (-1j) ** (seat - 1)
        return middle + spot.real, middle + spot.imag

    for seat in SEATS:
        sheet.circle(place(seat, 0, PAD_FROM_EDGE), PAD_DIAMETER * scale, fill="#ffd54f")
        sheet.text(place(seat, 0, PAD_FROM_EDGE), f"Seat {seat}", size=11)
        sheet.circle(place(seat, FLIP_FROM_PAD, FLIP_FROM_EDGE), FLIP_HOLE * scale, fill="#a5d6a7")
        sheet.text(place(seat, FLIP_FROM_PAD, FLIP_FROM_EDGE + 34), "Flip")
    sheet.circle(place(1, -250, 50), FLIP_HOLE * scale, fill="#ffccbc")
    sheet.text(place(1, -250, 80), "Menu")
    far = margin + side
    sheet.dimension((margin, far + 4), (far, far + 4), scale)
    sheet.dimension((far + 4, margin), (far + 4, far), scale)
    sheet.dimension((margin, margin - 7), (middle, margin - 7), scale)
    sheet.line((middle, margin - 9), (middle, margin + 3), color=BLUE, lw=0.5)
    return sheet.svg("The table top from above")


def template():
    """One seat, full size, within what both A4 and Letter can print."""
    sheet = Sheet(186, 246)
    edge = 18
    slap = (64, edge + PAD_FROM_EDGE)
    flip = (slap[0] + FLIP_FROM_PAD, edge + FLIP_FROM_EDGE)
    sheet.line((2, edge), (184, edge), lw=2)
    sheet.text(
        (93, edge - 6), "Fold on this line, and lay it on the table's edge. The player sits here."
    )
    sheet.line((slap[0], edge), (slap[0], 150), lw=0.5, ls="-.", color=GREY)
    sheet.text((slap[0], 153), "Middle of the table's side", color=GREY)

    sheet.circle(slap, PAD_DIAMETER, ls="--", color=GREY)
    sheet.text(
        (slap[0] + 40, slap[1] + 40),
        f"Pad outline, Ø {PAD_DIAMETER} mm: do not cut",
        "left",
        color=GREY,
    )
    _hole(sheet, slap, SLAP_HOLE)
    sheet.circle(slap, LEAD_HOLE)
    sheet.arrow((68, 110), (67, 99.8))
    sheet.text((66, 115), f"Slap button\nØ {SLAP_HOLE} mm", "left")
    sheet.arrow((47, 107), (61, 91))
    sheet.text((44, 112), f"Piezo leads\nØ {LEAD_HOLE} mm")
    _hole(sheet, flip, FLIP_HOLE)
    sheet.text((flip[0], flip[1] + 24), f"Flip button\nØ {FLIP_HOLE} mm")

    sheet.line((4, slap[1]), slap, lw=0.3, color=BLUE)
    sheet.dimension((6, edge), (6, slap[1]))
    sheet.line((126, flip[1]), flip, lw=0.3, color=BLUE)
    sheet.dimension((128, edge), (128, flip[1]))
    sheet.line((flip[0], edge + 5), flip, lw=0.3, color=BLUE)
    sheet.dimension((slap[0], edge + 7), (flip[0], edge + 7))
    _scale_check(sheet)
    return sheet.svg("Drilling template for one seat, full size")


def _hole(sheet, centre, diameter):
    (x, y), reach = centre, diameter / 2 + 3
    sheet.circle(centre, diameter, lw=1.5)
    sheet.line((x - reach, y), (x + reach, y), lw=0.5)
    sheet.line((x, y - reach), (x, y + reach), lw=0.5)


def _scale_check(sheet):
    x, y = 182, 242
    sheet.line((x - 100, y), (x, y), (x, y - 100))
    for mm in range(10, 101, 10):
        tick = 4 if mm % 50 == 0 else 2
        sheet.line((x - mm, y), (x - mm, y - tick), lw=0.5)
        sheet.line((x, y - mm), (x - tick, y - mm), lw=0.5)
    sheet.text((x - 50, y - 8), "Scale check: 100 mm (3 15/16 in)", color=BLUE)
    sheet.text((x - 6, y - 97), "100 mm", "right", color=BLUE)
    sheet.text((6, 218), "Ratscrew Pi: drilling template for one seat", "left", size=16)
    steps = (
        "1. Print on A4 or Letter at 100% (actual size), not fitted to the page.",
        "2. Measure both rulers. Each must be 100 mm long.",
        "3. Measure your buttons too: their barrels vary from 24 to 30 mm.",
        "4. Tape the sheet down, and punch through each cross.",
        "5. Drill the slap hole at one size: for a button, or for a piezo's leads.",
    )
    for row, step in enumerate(steps):
        sheet.text((6, 206 - 7 * row), step, "left", size=11)
