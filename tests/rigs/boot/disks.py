"""Disk images of a system on which the real installer has been run."""

import os
import shutil
from functools import partial
from pathlib import Path

from tests.rigs import RELEASED
from tests.rigs.kernel.image import cached, guest_image, replace, run

from .debian import PROJECT, inside, lite

CLONE = "/home/pi/ratscrew-pi"
"""Where the owner keeps the project."""

BREAKAGES = {
    "picture": ("ratscrew_pi/display/outputs/window.py", '"SDL_RENDER_DRIVER"', '"UNUSED"'),
    "refresh": ("ratscrew_pi/display/outputs/window.py", '"SDL_RENDER_VSYNC"', '"UNUSED"'),
    "restart": ("install/ratscrew.service", "[Unit]", "[Unit]\nOnSuccess=getty@tty1.service"),
    "sync": ("ratscrew_pi/store/database.py", "synchronous = EXTRA", "synchronous = OFF"),
}
"""Faults to put into the installed copy, to see that the rig finds them."""


def disks():
    """A folder with `new.img`, and `old.img`, which has the last release installed instead."""
    release, breakage = os.environ.get("RELEASE") or "trixie", os.environ.get("BREAK", "")
    assert breakage in ("", *BREAKAGES), f"BREAK is {breakage!r}; use: {', '.join(BREAKAGES)}"
    base, kernel = lite(release), guest_image()
    files = Path(__file__), *_sources()
    recipe = f"{base}{kernel}{breakage}".encode() + b"".join(map(Path.read_bytes, files))
    name = f"{release}-{breakage or 'installed'}"
    return cached(name, recipe, partial(_installed, base, kernel, breakage))


def _installed(base, kernel, breakage, scratch):
    root, images = scratch / "root", scratch / "images"
    images.mkdir()
    run("cp", "--archive", base, root)
    run("cp", "--archive", kernel / "lib/modules", root / "usr/lib")
    clone = root / CLONE[1:]
    for path in _sources():
        (copy := clone / path.relative_to(PROJECT)).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(path, copy)
    if breakage:
        name, old, new = BREAKAGES[breakage]
        replace(clone / name, old, new)
    inside(root, f"{CLONE}/install/install.sh && apt-get clean && : > /etc/apt/sources.list")
    inside(root, "touch /etc/.updated /var/.updated")  # As a first boot would have.
    _make_image(root, images / "new.img")

    (released := root / "home/pi/released").mkdir()
    run("git", "archive", f"--output={scratch}/released.tar", RELEASED, cwd=PROJECT)
    run("tar", "-xf", scratch / "released.tar", cwd=released)
    inside(root, "rm -r /opt/ratscrew /etc/ratscrew")  # Its installer overwrites the rest.
    replace(released / "install/install.sh", "run udevadm", ": no udev is running to")
    inside(root, "/home/pi/released/install/install.sh")
    _make_image(root, images / "old.img")
    return images


def _sources():
    """What the installer reads, as it is now, committed or not."""
    wanted = "ratscrew_pi", "install", "hardware/examples", "pyproject.toml", "README.md"
    names = run("git", "ls-files", "-coz", "--exclude-standard", *wanted, cwd=PROJECT).split("\0")
    return [path for name in sorted(names) if (path := PROJECT / name).is_file()]


def _make_image(root, image):
    run("mke2fs", "-q", "-t", "ext4", "-E", "lazy_itable_init=0", "-d", root, image, "2G")


if __name__ == "__main__":
    print(disks())
