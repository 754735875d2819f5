"""The cabinet as an appliance: systemd's watchdog, memory, powering off, and one copy at a time."""

import ctypes
import os
import socket
import sys
import zlib
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path

from ratscrew_pi.errors import UserError

POWER_OFF_WAIT_S = 5
UNITS = Path("/etc/systemd/system")
_UNIT = "ratscrew.service"
_LOCK_PREFIX = "ratscrew-pi"


def hand_back_large_blocks() -> None:
    """Once glibc has freed one large block, it holds on to later ones, unless told a size."""
    mmap_threshold = -3
    if sys.platform == "linux":
        with suppress(AttributeError):
            ctypes.CDLL(None).mallopt(mmap_threshold, 128 * 1024)


class Watchdog:
    """Tells systemd that the loop is turning. Outside systemd it does nothing."""

    def __init__(self) -> None:
        address = os.environ.get("NOTIFY_SOCKET", "")
        self._address = "\0" + address[1:] if address.startswith("@") else address
        timeout = os.environ.get("WATCHDOG_USEC", "")
        ours = os.environ.get("WATCHDOG_PID") in (None, str(os.getpid()))
        self._period_us = int(timeout) // 4 if address and ours and timeout.isdecimal() else 0
        self._due_us = 0

    def ready(self, status: str) -> None:
        """`systemctl status` shows `status`."""
        if self._address:
            line = " ".join(status.split())
            self._notify(f"READY=1\nSTATUS={line}".encode(errors="replace"))

    def feed(self, now_us: int) -> int | None:
        """Call on every turn of the loop, and again by the time returned."""
        if not self._period_us:
            return None
        if now_us >= self._due_us:
            self._notify(b"WATCHDOG=1")
            self._due_us = now_us + self._period_us
        return self._due_us

    def _notify(self, message: bytes) -> None:
        # A lost message is made good by the next, whereas waiting would hold up play.
        with suppress(OSError), socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as link:
            link.sendto(message, socket.MSG_DONTWAIT, self._address)


def is_service() -> bool:
    """Only the installed service sets this, so the menu never switches off someone's laptop."""
    return os.environ.get("RATSCREW_POWER_OFF") == "1"


def starts_at_boot() -> bool | None:
    """None if the service is not installed."""
    if not (UNITS / _UNIT).exists():
        return None
    return (UNITS / "multi-user.target.wants" / _UNIT).exists()


def power_off() -> None:
    import subprocess

    if not is_service():
        raise UserError("only an installed cabinet can switch itself off")
    try:
        subprocess.run(
            ["systemctl", "--no-ask-password", "poweroff"],
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            errors="replace",
            timeout=POWER_OFF_WAIT_S,
            check=True,
        )
    except (OSError, subprocess.SubprocessError) as error:
        said = error.stderr if isinstance(error, subprocess.CalledProcessError) else ""
        raise UserError(
            f"the system would not power off ({' '.join(said.split()) or error}); "
            "run `sudo install/install.sh` again to restore the permission"
        ) from error


@contextmanager
def single_instance(data_dir: Path, devices: bool) -> Iterator[None]:
    """Hold the data folder and, if `devices`, this machine's pads, or say who has them."""
    folder = os.path.realpath(data_dir)
    claims = {f"{zlib.crc32(os.fsencode(folder)):08x}": f"the data folder {folder}"}
    if devices:
        claims["pads"] = "the pads"
    hold = _hold_socket if sys.platform == "linux" else _hold_file
    with ExitStack() as held:
        for name, what in claims.items():
            held.enter_context(hold(f"{_LOCK_PREFIX}-{name}", what))
        yield


@contextmanager
def _hold_socket(name: str, what: str) -> Iterator[None]:
    """An abstract socket needs no disk, is seen by every user, and dies with its process."""
    address = f"\0{name}"
    with socket.socket(socket.AF_UNIX) as lock:
        try:
            lock.bind(address)
        except OSError:
            raise _already_running(what, _holder(address)) from None
        lock.listen(socket.SOMAXCONN)
        yield


def _holder(address: str) -> int | None:
    with suppress(OSError), socket.socket(socket.AF_UNIX) as probe:
        probe.setblocking(False)
        probe.connect(address)
        # The pid is the first field of the credentials.
        return probe.getsockopt(socket.SOL_SOCKET, socket.SO_PEERCRED)
    return None


@contextmanager
def _hold_file(name: str, what: str) -> Iterator[None]:
    """SQLite's is the one file lock that Python has on both macOS and Windows."""
    import sqlite3
    import tempfile

    with closing(sqlite3.connect(Path(tempfile.gettempdir(), f"{name}.lock"), timeout=0)) as lock:
        try:
            lock.execute("BEGIN EXCLUSIVE")
        except sqlite3.OperationalError:
            raise _already_running(what, None) from None
        yield


def _already_running(what: str, pid: int | None) -> UserError:
    return UserError(
        f"a copy is already running{f' (pid {pid})' if pid else ''} and has {what}; quit it, or "
        "if it is the cabinet's service, stop it with `sudo systemctl stop ratscrew`"
    )
