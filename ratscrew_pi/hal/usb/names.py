"""What a config calls each key, button and direction. The codes are Linux's."""

import re

BUZZ_SETS = ("054c:0002", "054c:1000")
"""Wired and wireless."""
HANDSETS = (1, 2, 3, 4)

KEY_CODES = 0x300
_FIRST_BUTTON = 0x100


def _from(first: int, names: str, prefix: str = "") -> dict[int, str]:
    return {code: prefix + name for code, name in enumerate(names.split(), first)}


def _numbered(first: int, prefix: str, numbers: range) -> dict[int, str]:
    return {code: f"{prefix}{number}" for code, number in enumerate(numbers, first)}


_KEYS = {
    **_from(1, "esc 1 2 3 4 5 6 7 8 9 0 minus equals backspace tab", "key-"),
    **_from(16, "q w e r t y u i o p left-bracket right-bracket enter left-ctrl", "key-"),
    **_from(30, "a s d f g h j k l semicolon apostrophe grave left-shift backslash", "key-"),
    **_from(44, "z x c v b n m comma dot slash right-shift pad-star left-alt space", "key-"),
    **_from(58, "caps-lock f1 f2 f3 f4 f5 f6 f7 f8 f9 f10 num-lock scroll-lock", "key-"),
    **_from(71, "7 8 9 minus 4 5 6 plus 1 2 3 0 dot", "key-pad-"),
    **_from(87, "f11 f12", "key-"),
    **_from(96, "pad-enter right-ctrl pad-slash print right-alt", "key-"),
    **_from(102, "home up page-up left right end down page-down insert delete", "key-"),
    **_from(125, "left-meta right-meta", "key-"),
    **_numbered(183, "key-f", range(13, 25)),
    **_from(0x110, "left right middle", "mouse-"),
}
_BUTTONS = {
    **_numbered(0x120, "button", range(1, 17)),
    **_from(0x130, "south east c north west z l1 r1 l2 r2 select start mode l3 r3", "button-"),
    **_from(0x220, "up down left right", "dpad-"),
    **_numbered(0x2C0, "button", range(17, 57)),
}
_BUZZ = _from(
    0x2C0,
    " ".join(f"red{n} yellow{n} green{n} orange{n} blue{n}" for n in HANDSETS),
)
_OTHER_AXES = {
    **_from(2, "z rx ry rz throttle rudder wheel gas brake"),
    **_from(0x12, "hat2x hat2y hat3x hat3y hat4x hat4y"),
}
AXES = {
    0x00: ("stick-left", "stick-right"),
    0x01: ("stick-up", "stick-down"),
    0x10: ("hat-left", "hat-right"),
    0x11: ("hat-up", "hat-down"),
    **{code: (f"{axis}-", f"{axis}+") for code, axis in _OTHER_AXES.items()},
}
"""Each end of an axis is a button: the low end, then the high."""
TRIGGER_AXES = frozenset({0x02, 0x05, 0x09, 0x0A})
"""z, rz, gas and brake."""


def key_name(code: int, product: str = "") -> str:
    if product in BUZZ_SETS and code in _BUZZ:
        return _BUZZ[code]
    unnamed = f"{'key' if code < _FIRST_BUTTON else 'button'}-code{code}"
    return _KEYS.get(code) or _BUTTONS.get(code) or unnamed


def of_player(player: int, name: str) -> str:
    """A board for two players is two joysticks, with the same buttons."""
    return name if player == 1 else f"p{player}-{name}"


def is_typed(name: str) -> bool:
    """Whether it is a keyboard's or a mouse's, which other programs listen to."""
    return name.startswith(("key-", "mouse-"))


def is_joystick(code: int) -> bool:
    return code in _BUTTONS


def without_player(name: str) -> str:
    return re.sub(r"^p[2-8]-", "", name)


def every_name() -> set[str]:
    ends = (name for pair in AXES.values() for name in pair)
    return {*map(key_name, range(1, KEY_CODES)), *_BUZZ.values(), *ends}
