"""A minimal Debian that passes for Raspberry Pi OS Lite."""

import os
import shutil
import sys
import zipfile
from functools import partial
from pathlib import Path

from tests.rigs.kernel.image import cached, run

PROJECT = Path(__file__).parents[3]

# For each release, its Python and the Python of the lgpio wheel that it takes. PyPI has none for
# 3.13, but that for 3.12 calls nothing that has changed.
PYTHONS = {"bookworm": ("3.11", "3.11"), "trixie": ("3.13", "3.12")}
# Nothing here may bring a library that Lite lacks: one too many can hide a black screen.
BASE = "systemd,systemd-sysv,libpam-systemd,udev,dbus,kmod,login,procps,python3"

_STAND_INS = {
    "usr/local/bin/dpkg": '#!/bin/sh\n[ "$*" != --print-architecture ] || exec echo arm64\n'
    'exec /usr/bin/dpkg "$@"\n',
    "etc/udev/rules.d/99-gpio.rules": 'SUBSYSTEM=="gpio", GROUP="gpio", MODE="0660"\n',
    # The machine has no network, so PyPI is a folder, and apt has nothing to update from.
    "etc/pip.conf": "[global]\nno-index = true\nfind-links = /var/wheels\n",
    # The TV's sound card is there only when a test switches it on.
    "etc/modprobe.d/tv.conf": "blacklist snd_hda_intel\noptions snd_hda_intel index=1 id=vc4hdmi0\n"
    "options snd_dummy index=0 id=Headphones\n",
    "etc/modules-load.d/headphones.conf": "snd_dummy\n",
    "etc/hostname": "cabinet\n",
    "etc/hosts": "127.0.0.1 localhost cabinet\n",
}


def lite(release):
    """Its root folder, to be copied."""
    assert release in PYTHONS, f"RELEASE is {release!r}; use one of: {', '.join(PYTHONS)}"
    assert os.geteuid() == 0, "debootstrap and the installer need root; run this with sudo"
    recipe = Path(__file__).read_bytes() + (PROJECT / "pyproject.toml").read_bytes()
    return cached(f"{release}-lite", recipe, partial(_build, release))


def inside(root, script):
    """In a mount namespace of its own, so that nothing stays mounted."""
    for name in "etc/resolv.conf", "etc/hosts":
        shutil.copy(f"/{name}", root / name)
    enter = 'mount -t proc proc "$0/proc" && mount --rbind /dev "$0/dev" && chroot "$0" sh -c "$1"'
    path = "/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin"
    proxies = {name: value for name, value in os.environ.items() if name.endswith("_proxy")}
    environment = {"PATH": path, "DEBIAN_FRONTEND": "noninteractive", "SYSTEMD_OFFLINE": "1"}
    run("unshare", "--mount", "sh", "-c", enter, root, script, env=environment | proxies)
    (root / "etc/hosts").write_text(_STAND_INS["etc/hosts"])


def _build(release, scratch):
    root = scratch / "root"
    run("debootstrap", "--variant=minbase", f"--include={BASE}", release, root)
    python, lgpio_python = PYTHONS[release]
    _download(python, root / "var/wheels", f"{PROJECT}[spi]", "hatchling")
    _download(lgpio_python, scratch, "lgpio>=0.2")
    _package_lgpio(next(scratch.glob("lgpio*.whl")), root / "var/lgpio.deb")
    inside(root, "dpkg -i /var/lgpio.deb && groupadd --system gpio && groupadd --system spi")
    for name, text in _STAND_INS.items():
        (root / name).write_text(text)
    (root / "usr/local/bin/dpkg").chmod(0o755)
    return root


def _download(python, folder, *requirements):
    platforms = ["manylinux2014", *(f"manylinux_2_{minor}" for minor in range(5, 37))]
    run(
        *(sys.executable, "-m", "pip", "download", "--only-binary=:all:", f"--dest={folder}"),
        *(f"--python-version={python}", *(f"--platform={each}_x86_64" for each in platforms)),
        *requirements,
    )


def _package_lgpio(wheel, deb):
    """Pi OS has a `python3-lgpio`, and Debian has not."""
    package = wheel.with_suffix("")
    modules = package / "usr/lib/python3/dist-packages"
    zipfile.ZipFile(wheel).extractall(modules)
    next(modules.glob("_lgpio*.so")).rename(modules / "_lgpio.so")
    (package / "DEBIAN").mkdir()
    (package / "DEBIAN/control").write_text(
        "Package: python3-lgpio\nVersion: 0.2\nArchitecture: all\n"
        "Maintainer: Ratscrew Pi\nDescription: lgpio, from its wheel\n"
    )
    run("dpkg-deb", "--build", package, deb)
