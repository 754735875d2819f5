"""Telling a saved game that kills the program from a power cut that only interrupts it.

While a resumed game is at work, a record in the file names it and the system's current boot. If the
next start finds that record in the same boot, the program died and the machine did not.
"""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from ratscrew_pi.values import whole_number

MOST_CRASHES = 3
"""One or two may have had some other cause."""


def boot_id() -> str:
    """Only Linux has one. Elsewhere, a power cut passes for a crash."""
    try:
        return Path("/proc/sys/kernel/random/boot_id").read_text().strip()
    except OSError:
        return ""


def trial_document(key: str, crashes: int, *, running: bool) -> dict[str, Any]:
    return {"key": key, "crashes": crashes, "boot": boot_id() if running else None}


def crashes_of(key: str, saved: Mapping[str, Any]) -> int:
    if saved.get("key") != key:
        return 0
    crashes = whole_number(saved["crashes"], "crashes", 0, 10**6)
    return crashes + 1 if saved["boot"] == boot_id() else crashes
