"""Keys by their place, which is SDL's scancode, and named as on a US keyboard."""

from dataclasses import dataclass
from string import ascii_uppercase


def _run(first: int, names: str) -> dict[int, str]:
    return dict(enumerate(names.split(), start=first))


NAMES = {
    **dict(enumerate(ascii_uppercase + "1234567890", start=4)),
    **_run(40, "Enter Esc Backspace Tab Space - = [ ] \\"),
    **_run(51, "; ' ` , . / Caps-Lock F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 F11 F12"),
    **_run(70, "Print-Screen Scroll-Lock Pause Insert Home Page-Up Delete End Page-Down"),
    **_run(79, "Right Left Down Up Num-Lock Num/ Num* Num- Num+ Num-Enter"),
    **_run(89, "Num1 Num2 Num3 Num4 Num5 Num6 Num7 Num8 Num9 Num0 Num. < Menu"),
    **_run(224, "Left-Ctrl Left-Shift Left-Alt Left-Super"),
    **_run(228, "Right-Ctrl Right-Shift Right-Alt Right-Super"),
}
SCANCODES = {name: scancode for scancode, name in NAMES.items()}
PLACES = 512
"""How many scancodes there are. Those with no name here go by number, as in "#104"."""


@dataclass(frozen=True)
class KeyInput:
    scancode: int

    @property
    def name(self) -> str:
        return NAMES.get(self.scancode, f"#{self.scancode}")


def key(name: str) -> KeyInput:
    return KeyInput(SCANCODES[name])
