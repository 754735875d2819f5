"""What the doctor calls each control: by its seat first, since that is how it is wired."""

from ratscrew_pi.events import Control
from ratscrew_pi.hardware import Hardware, Target


def name_of(hardware: Hardware, seat: int, control: Control = Control.SLAP) -> str:
    if not seat:
        return hardware.name_of(Target(control))
    name = hardware.seats[seat].name
    part = "pad" if control is Control.SLAP else "flip button"
    return f"Seat {seat}'s {part}" + (f" ({name})" if name else "")
