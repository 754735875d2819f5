"""The build guide says what the code and the parts file say."""

import re

import pytest

from ratscrew_pi.hal.gpio.header import HEADER, PHYSICAL
from ratscrew_pi.hardware import FLIP_PINS, LAMP_PINS, MENU_PIN, SEATS, SLAP_PINS, SpiWiring
from tests.hardware.guide import FOLDER, GUIDE, PARTS, section, table

SPI = SpiWiring()
MENU = {"Menu button": MENU_PIN}


def by_seat(name, pins):
    return {f"{name} {seat}": pin for seat, pin in pins.items()}


@pytest.mark.parametrize(
    ("heading", "expected"),
    [
        ("Build 1", by_seat("Slap", SLAP_PINS) | MENU | {"Ground": "ground"}),
        ("Build 2", by_seat("Slap", SLAP_PINS) | MENU | {"Supply": "3.3 V", "Ground": "ground"}),
        ("Build 3", MENU | {"Ground": "ground"}),
        ("Flip buttons", by_seat("Flip", FLIP_PINS) | {"Ground": "ground"}),
        ("Lamps", by_seat("Lamp", LAMP_PINS) | {"Supply": "5 V", "Ground": "ground"}),
        (
            "SPI panels",
            {"VCC": "3.3 V", "GND": "ground", "SCK": 11, "MOSI": 10, "CS": 8}
            | {"DC": SPI.dc_pin, "RESET": SPI.reset_pin, "LED": SPI.backlight_pin},
        ),
    ],
)
def test_a_pin_table_gives_the_defaults_by_both_numbers(heading, expected):
    rows = table(section(heading), "BCM")
    assert {row["Wire"]: HEADER[int(row["Physical"])] for row in rows} == expected
    for row in rows:
        carries = HEADER[int(row["Physical"])]
        assert row["BCM"] == (f"GPIO{carries}" if carries in PHYSICAL else carries)


def test_the_arduinos_pin_table():
    rows = table(section("Build 3"), "Piezo")
    assert [list(row.values()) for row in rows] == [
        [str(seat), f"A{seat - 1}", f"D{seat + 1}", f"D{seat + 5}"] for seat in SEATS
    ]


def test_every_pin_named_in_words_or_pictures_has_the_right_number():
    text = GUIDE + "".join(path.read_text("utf-8") for path in FOLDER.glob("pictures/*.svg"))
    named = re.findall(r"(GPIO\d+|3\.3 V|5 V|[Gg]round) \(pin (\d+)\)", text)
    assert len(named) > 20
    for name, place in named:
        assert name.lower().removeprefix("gpio") == str(HEADER[int(place)]).lower()


@pytest.mark.parametrize(
    ("heading", "circuit"),
    [
        ("Build 2", "piezo-gpio"),
        ("Build 3", "piezo-arduino"),
        ("Lamps", "lamp"),
        ("Long leads", "button-filter"),
    ],
)
def test_a_parts_list_and_its_schematic_have_the_simulated_values(heading, circuit):
    rows = [row for row in table(section(heading), "Label") if row["Label"]]
    listed = {label: row["Value"] for row in rows for label in row["Label"].split(", ")}
    assert listed == PARTS[circuit]
    assert all(int(row["Count"]) == len(SEATS) * len(row["Label"].split(", ")) for row in rows)
    assert f"(pictures/{circuit}.svg)" in section(heading)
    drawn = re.sub(r"<[^>]*>|,", " ", (FOLDER / f"pictures/{circuit}.svg").read_text("utf-8"))
    assert all(re.search(rf"{label} +{value}", drawn) for label, value in listed.items())


@pytest.mark.parametrize("heading", ["Build 1", "Build 2", "Build 3"])
def test_every_step_of_a_build_has_a_check(heading):
    steps = re.split(r"^\d+\. ", section(heading), flags=re.M)[1:]
    assert len(steps) >= 4
    assert all("**Check:**" in step for step in steps)


def test_every_link_leads_somewhere_and_every_file_is_linked():
    files = set()
    for name, anchor in re.findall(r"\]\(([^)#]*)#?([^)]*)\)", GUIDE):
        files.add(path := FOLDER / (name or "wiring.md"))
        assert path.exists()
        if anchor:
            headings = re.findall(r"^#+ (.*)", path.read_text("utf-8"), re.M)
            assert anchor in {re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in headings}
    assert files >= {*FOLDER.glob("pictures/*"), *FOLDER.glob("examples/*")}
