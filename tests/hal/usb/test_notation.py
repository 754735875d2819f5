import pytest

from ratscrew_pi.hal.usb import names
from ratscrew_pi.hal.usb.notation import UsbInput, parse, shortest
from ratscrew_pi.hal.usb.sysfs import plugged_in
from tests.hal.usb.fake import BUZZ, ENCODER, KEYBOARD


@pytest.mark.parametrize(
    ("text", "meaning"),
    [
        ("usb:button1", UsbInput("button1")),
        ("usb: Red4 ", UsbInput("red4")),
        ("usb: port 1-1.2  p2-hat-up", UsbInput("p2-hat-up", port="1-1.2")),
        ("usb:D209:0301 key-left-ctrl", UsbInput("key-left-ctrl", "d209:0301")),
        ("usb:045e:028e port aa:bb rz+", UsbInput("rz+", "045e:028e", "aa:bb")),
    ],
)
def test_a_button_is_read_and_written_back(text, meaning):
    assert parse(text[4:]) == meaning == parse(str(meaning)[4:])


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        ("usb:", '"usb:button1"'),
        ("usb:1-1.2 button1", '"usb:port 1-1.2 button1"'),
        ("usb:buton1", 'did you mean "button1"'),
        ("usb:d209:0301 space", 'did you mean "key-space"'),
        ("usb:key-a", '"usb:d209:0301 key-a"'),
    ],
)
def test_a_mistake_is_explained(text, advice):
    with pytest.raises(ValueError, match=advice):
        parse(text[4:])


def test_every_code_has_a_name_of_its_own():
    assert len({names.key_name(code) for code in range(names.KEY_CODES)}) == names.KEY_CODES
    landmarks = {29: "left-ctrl", 57: "space", 70: "scroll-lock", 83: "pad-dot", 111: "delete"}
    assert {code: names.key_name(code).removeprefix("key-") for code in landmarks} == landmarks


def test_the_shortest_name_says_only_what_tells_devices_apart(kernel):
    kinds = (BUZZ, KEYBOARD, ENCODER, ENCODER, ENCODER | {"product": "16c0:05e1"})
    for number, kind in enumerate(kinds, 1):
        kernel.plug(kind, f"1-{number}")
    devices = plugged_in()
    controls = ("red1", "key-a", "button1", "button1", "button1")
    assert [str(shortest(*pair, devices)) for pair in zip(controls, devices, strict=True)] == [
        "usb:red1",
        "usb:d209:0301 key-a",
        "usb:port 1-3 button1",
        "usb:port 1-4 button1",
        "usb:16c0:05e1 button1",
    ]
