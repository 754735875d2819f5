"""The palette: gold, lapis, turquoise and carnelian, as on a pharaoh's mask."""

from functools import lru_cache

NIGHT = "#080f22"
PANEL = "#0e1b38"
MAT = "#0b1630"
RAISED = "#192c54"
RULE = "#34497a"
INK = "#171a2e"
PAPER = "#fffaec"
WHITE = "#fff8e6"
MUTED = "#a9b8d6"
GOLD = "#f5c451"
PALE_GOLD = "#ffeaa6"
BRONZE = "#a9772a"
LAPIS = "#1f4699"
TURQUOISE = "#2fc2b4"
CARNELIAN = "#cf3a2b"
EMBER = "#f08a3c"
ALARM = "#ff8a78"
ALARM_PANEL = "#4d1420"

SEAT_COLOURS = {1: "#ffb938", 2: "#3fdccb", 3: "#ff8fba", 4: "#a8b0ff"}

_TWO_COLOURS = {"S": INK, "H": "#cc1f2d", "D": "#cc1f2d", "C": INK, "": "#6b2fa3"}
_FOUR_COLOURS = _TWO_COLOURS | {"D": "#1560d4", "C": "#0f7d3a"}


def suit_colour(suit: str, four_colour: bool) -> str:
    return (_FOUR_COLOURS if four_colour else _TWO_COLOURS)[suit]


@lru_cache(maxsize=64)
def mix(start: str, end: str, share: float) -> str:
    pairs = zip(bytes.fromhex(start[1:]), bytes.fromhex(end[1:]), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in pairs).hex()
