import pytest

from ratscrew_pi.hal.usb.sysfs import plugged_in
from tests.hal.usb.fake import BUZZ, ENCODER, GAMEPAD, KEYBOARD

STICK = {"stick-left", "stick-right", "stick-up", "stick-down"}


def test_an_encoder_is_known_by_its_product_its_port_and_its_controls(kernel):
    kernel.plug(ENCODER, "3-1.4")
    [device] = plugged_in()
    assert str(device) == "Encoder (0079:0006, port 3-1.4)"
    assert device.controls == {f"button{n}" for n in range(1, 13)} | STICK


def test_a_buzz_sets_red_buttons(kernel):
    kernel.plug(BUZZ)
    keys = plugged_in()[0].nodes[0].keys
    assert [keys[code] for code in (0x2C0, 0x2C5, 0x2CA, 0x2CF)] == ["red1", "red2", "red3", "red4"]


def test_a_board_for_two_players_is_one_device(kernel):
    for _ in range(3):  # They are input8, input9 and input10.
        kernel.plug(ENCODER)
    [device] = plugged_in()
    assert [node.keys[0x120] for node in device.nodes] == ["button1", "p2-button1", "p3-button1"]
    assert [node.path for node in device.nodes] == [each.path for each in kernel.devices]


def test_built_in_devices_are_left_out_and_bluetooth_ones_go_by_their_address(kernel):
    kernel.plug(KEYBOARD, "1-1", bus="0011")
    kernel.plug(GAMEPAD, "1-2", bus="0005")
    assert [(each.port, each.nodes[0].interval_us) for each in plugged_in()] == [("aa:bb", None)]


@pytest.mark.parametrize(
    ("kind", "settings", "interval_us"),
    [
        (ENCODER, {}, 10_000),
        (ENCODER | {"interval": "125us"}, {}, 125),
        (ENCODER | {"interval": "0ms"}, {}, None),
        (ENCODER, {"jspoll": 1}, 1000),
        (ENCODER | {"speed": 480}, {"jspoll": 3}, 500),
        (ENCODER, {"kbpoll": 1}, 10_000),
        (KEYBOARD, {"kbpoll": 2, "jspoll": 1}, 2000),
        (GAMEPAD, {"jspoll": 1}, 10_000),
    ],
)
def test_the_polling_interval(kernel, kind, settings, interval_us):
    kernel.set_polling(**settings)
    kernel.plug(kind)
    assert plugged_in()[0].nodes[0].interval_us == interval_us


def test_with_no_input_folder_there_are_no_devices(kernel):
    kernel.nodes.rmdir()
    assert plugged_in() == []
