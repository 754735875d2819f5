"""USB buttons on a real kernel's evdev, and a Buzz set through its usbhid and hid-sony."""

import pytest

from .image import guest_image


@pytest.fixture(scope="module")
def seen(guest):
    (guest._folder / "image").symlink_to(guest_image())  # For its modules.
    return guest.run("usb")


def test_presses_on_three_boards_keep_their_order_and_the_kernels_stamps(seen):
    assert len(seen["races"]) == 40
    for race in seen["races"]:
        assert [seat for seat, _ in race["pressed"]] == race["seats"]
        for (before_us, after_us), (_, at_us) in zip(race["written"], race["pressed"], strict=True):
            assert before_us <= at_us <= after_us


def test_presses_in_one_report_share_a_stamp(seen):
    one, other = seen["one_report"]
    assert (one["seat"], other["seat"]) == (1, 2)
    assert one["at_us"] == other["at_us"]
    assert one["uncertainty_us"] + other["uncertainty_us"] == 10_000


def test_a_stick_is_a_button(seen):
    assert seen["stick"] == ["MENU"]


def test_a_bound_keyboard_types_nowhere_else_and_an_ordinary_one_is_left_alone(seen):
    assert seen["typing"] == {"seats": [4], "overheard": [False, True]}


def test_an_overflow_is_noticed(seen):
    assert seen["overflow"] == ["Trouble", "Recovered"]


def test_one_of_twin_boards_is_unplugged_and_put_back(seen):
    assert seen["replugging"] == {
        "notice": "Seat 1's pad (usb:port a button1) is unplugged. Plug it in to port a.",
        "pauses": True,
        "seats": [3, 2],
    }


def test_a_buzz_set_plays_with_no_config(seen):
    buzz = seen["buzz"]
    assert (buzz["status"], buzz["interval_us"]) == (0, 10_000)
    assert buzz["alone"] == {"seat": 3, "dead heat": False, "lamps": [3]}
    assert buzz["together"]["dead heat"]
    assert buzz["notice"] == "The Buzz set is unplugged. Plug it back in."
    assert buzz["after"] == {"seat": 4, "dead heat": False, "lamps": [4]}
