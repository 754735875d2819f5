"""Debian's kernel with the GPIO simulator added, and an initramfs. Nothing is installed."""

import hashlib
import lzma
import re
import shutil
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

from platformdirs import user_cache_path

SERIES = "6.12"
INIT = Path(__file__).with_name("init")
STOCK_MODULES = ("configfs", "netfs", "9pnet", "9pnet_virtio", "9p")


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, **options)
    assert done.returncode == 0, f"{command} failed:\n{done.stdout}{done.stderr}"
    return done.stdout


def guest_image():
    """A directory that holds `vmlinuz` and `initramfs`."""
    release = _newest_release()
    recipe = hashlib.sha256(Path(__file__).read_bytes() + INIT.read_bytes()).hexdigest()[:12]
    image = user_cache_path("ratscrew-kernel-rig", ensure_exists=True) / f"{release}-{recipe}"
    if not image.exists():
        with TemporaryDirectory(dir=image.parent) as scratch:
            _build(release, Path(scratch)).rename(image)
    return image


def _newest_release():
    meta = f"linux-headers-{SERIES}-amd64"
    depends = subprocess.run(["apt-cache", "depends", meta], capture_output=True, text=True).stdout
    found = re.search(r"linux-headers-(\d+\.\d+\.\d\S*)-amd64", depends)
    assert found, f"apt knows no {meta}; enable bookworm-security and run `apt-get update`"
    return found[1]


def _build(release, scratch):
    tree = _unpack(release, scratch)
    root = scratch / "root"
    root.mkdir()
    shutil.copy(INIT, root)
    shutil.copy(next(tree.glob("**/bin/busybox")), root)
    for name in STOCK_MODULES:
        packed = next(tree.rglob(f"{name}.ko.xz"))
        (root / f"{name}.ko").write_bytes(lzma.decompress(packed.read_bytes()))
    for module in _build_simulator(release, tree, scratch / "simulator"):
        shutil.copy(module, root)

    image = scratch / "image"
    image.mkdir()
    shutil.copy(next(tree.glob("boot/vmlinuz-*")), image / "vmlinuz")
    names = "\n".join(path.name for path in root.iterdir())
    run("cpio", "-o", "-H", "newc", "-O", image / "initramfs", input=names, cwd=root)
    return image


def _unpack(release, scratch):
    packages = (
        f"linux-image-{release}-amd64-unsigned",
        f"linux-headers-{release}-amd64",
        f"linux-headers-{release}-common",
        f"linux-kbuild-{release}",
        f"linux-source-{SERIES}",
        "busybox-static",
    )
    run("apt-get", "-o", "Acquire::Retries=3", "download", *packages, cwd=scratch)
    for package in scratch.glob("*.deb"):
        run("dpkg", "-x", package, scratch / "tree")
    return scratch / "tree"


def _build_simulator(release, tree, folder):
    """Debian builds neither gpio-sim nor the interrupt simulator that it needs."""
    folder.mkdir()
    src = tree / "usr/src"
    wanted = ("drivers/gpio/gpio-sim.c", "kernel/irq/irq_sim.c")
    members = [f"linux-source-{SERIES}/{path}" for path in wanted]
    archive = src / f"linux-source-{SERIES}.tar.xz"
    run("tar", "-xf", archive, "--occurrence", "--strip-components=3", *members, cwd=folder)

    # irq_sim was written to be built in, and calls a function that modules are not offered.
    irq_sim = folder / "irq_sim.c"
    _replace(irq_sim, "handle_simple_irq(irq_to_desc(irqnum))", "generic_handle_irq(irqnum)")
    irq_sim.write_text(irq_sim.read_text() + '#include <linux/module.h>\nMODULE_LICENSE("GPL");\n')
    (folder / "Kbuild").write_text("obj-m := irq_sim.o gpio-sim.o\n")

    headers = src / f"linux-headers-{release}-amd64"
    _replace(headers / "Makefile", "/usr/src", str(src))
    (headers / "vmlinux").unlink()  # With it there, the build wants pahole.
    run("make", "-j2", "-C", headers, f"M={folder}", "modules")
    return folder.glob("*.ko")


def _replace(path, old, new):
    text = path.read_text()
    assert old in text, f"{path.name} no longer contains {old!r}"
    path.write_text(text.replace(old, new))
