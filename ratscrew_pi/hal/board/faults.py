"""What can go wrong with the link, in words that give the fix."""

from ratscrew_pi.hal.board.protocol import COUNTS, SLOWEST_SCAN_US, VERSION, Hello

FLASH = "make -C firmware flash"

CONNECTING = "Connecting to the Arduino..."
ABSENT = "The Arduino is not plugged in. Plug it into any USB socket, with a data cable."
UNPLUGGED = "The Arduino was unplugged. Plug it into any USB socket."
SILENT = "The Arduino has gone silent. If it stays so, unplug it and plug it in again."
RESTARTED = "The Arduino restarted, so a slap may have been missed. Check its cable and power."
GARBLED = "A slap may have been lost on its way from the Arduino. Try a shorter USB cable."
STUCK = "The Arduino's clock is stuck. If it stays so, unplug it and plug it in again."
CLOCK_JUMPED = "The Arduino's clock lost step. If it happens again, check that it is a 16 MHz one."


class LinkError(Exception):
    """The connection is no use any more. Its message is for the screen."""


def no_hello(port: str) -> str:
    return f"Nothing answers on {port}. If that is the Arduino, give it the firmware: {FLASH}"


def other_version(version: int) -> str:
    return f"The Arduino speaks protocol {version}, not {VERSION}. Update its firmware: {FLASH}"


def too_coarse(hello: Hello) -> str:
    return (
        f"The Arduino scans every {hello.scan_us} µs over {hello.counts} counts. It must take at"
        f" most {SLOWEST_SCAN_US} µs, over at least {COUNTS}. Give it the firmware: {FLASH}"
    )


def not_permitted(port: str) -> str:
    return f"No permission to use {port}. Run: sudo usermod -aG dialout $USER, then log in again."


def busy(port: str) -> str:
    return f"Another program is using {port}. Close it."


def unusable(port: str) -> str:
    return f"{port} does not work as a serial port. Check the port's name and the USB cable."
