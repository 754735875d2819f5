"""Debian's kernel with simulated devices added, and an initramfs. Nothing is installed."""

import fcntl
import hashlib
import lzma
import re
import shutil
import subprocess
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from platformdirs import user_cache_path

SERIES = "6.12"
INIT = Path(__file__).with_name("init")
STOCK_MODULES = (
    *("configfs", "netfs", "9pnet", "9pnet_virtio", "9p"),
    *("virtio_blk", "crc16", "crc32c_generic", "mbcache", "jbd2", "ext4"),
)
BOOT_TRIES = 3
"""The emulator now and then kills a kernel as it boots. Nothing later is ever tried again."""

TV_MODES = {30: (320, 240), 50: (336, 240), 60: (352, 240)}
"""Each refresh rate of the simulated screen has a size of its own, by which to choose it."""


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, **options)
    assert done.returncode == 0, f"{command} failed:\n{done.stdout}{done.stderr}"
    return done.stdout


def cached(name, recipe, build):
    """The folder that `build(scratch)` returns, kept until the bytes of `recipe` change."""
    shelf = user_cache_path("ratscrew-rigs") / name
    shelf.mkdir(parents=True, exist_ok=True)
    folder = shelf / hashlib.sha256(recipe).hexdigest()[:12]
    with shelf.with_suffix(".lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not folder.exists():
            for outdated in shelf.iterdir():
                shutil.rmtree(outdated)
            with TemporaryDirectory(dir=shelf) as scratch:
                build(Path(scratch)).rename(folder)
    return folder


def guest_image():
    """A directory that holds `vmlinuz`, `initramfs` and `lib/modules`."""
    release = _newest_release()
    recipe = release.encode() + Path(__file__).read_bytes() + INIT.read_bytes()
    return cached("kernel", recipe, partial(_build, release))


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
    simulators = _build_simulators(release, tree, scratch / "simulators")
    for name in ("irq_sim", "gpio-sim"):
        shutil.copy(simulators / f"{name}.ko", root)

    image = scratch / "image"
    modules = next(tree.glob("**/lib/modules/*/kernel")).parent
    shutil.copy(simulators / "vkms.ko", modules / "kernel")
    shutil.move(modules, image / "lib/modules" / modules.name)
    run("depmod", "--basedir", image, modules.name)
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


def _build_simulators(release, tree, folder):
    """Debian builds neither gpio-sim, nor the interrupt simulator that it needs, nor vkms."""
    folder.mkdir()
    src = tree / "usr/src"
    wanted = ("drivers/gpio/gpio-sim.c", "kernel/irq/irq_sim.c", "drivers/gpu/drm/vkms/*.[ch]")
    members = [f"linux-source-{SERIES}/{path}" for path in wanted]
    archive = src / f"linux-source-{SERIES}.tar.xz"
    run("tar", "-xf", archive, "--wildcards", "--transform=s,.*/,,", *members, cwd=folder)

    # irq_sim was written to be built in, and calls a function that modules are not offered.
    irq_sim = folder / "irq_sim.c"
    replace(irq_sim, "handle_simple_irq(irq_to_desc(irqnum))", "generic_handle_irq(irqnum)")
    irq_sim.write_text(irq_sim.read_text() + '#include <linux/module.h>\nMODULE_LICENSE("GPL");\n')
    _make_vkms_a_tv(folder)
    vkms = " ".join(path.with_suffix(".o").name for path in folder.glob("vkms_*.c"))
    (folder / "Kbuild").write_text(f"obj-m := irq_sim.o gpio-sim.o vkms.o\nvkms-y := {vkms}\n")

    headers = src / f"linux-headers-{release}-amd64"
    replace(headers / "Makefile", "/usr/src", str(src))
    (headers / "vmlinux").unlink()  # With it there, the build wants pahole.
    run("make", "-j2", "-C", headers, f"M={folder}", "modules")
    return folder


def _make_vkms_a_tv(folder):
    """QEMU's screens have no refresh. This one has, and like a Pi's it lets a flip ignore it."""
    modes = "".join(
        f"{{ struct drm_display_mode *m = drm_cvt_mode(connector->dev, {w}, {h}, {hz}, 1, 0, 0);"
        f"m->clock = m->htotal * m->vtotal * {hz} / 1000; drm_mode_probed_add(connector, m); }}"
        for hz, (w, h) in TV_MODES.items()
    )
    replace(folder / "vkms_output.c", "return count;", f"{modes} return count + {len(TV_MODES)};")
    depth = "dev->mode_config.preferred_depth = 0;"
    replace(folder / "vkms_drv.c", depth, f"{depth} dev->mode_config.async_page_flip = true;")
    no_refresh = "drm_crtc_vblank_get(crtc) != 0"
    replace(folder / "vkms_crtc.c", no_refresh, f"crtc->state->async_flip || {no_refresh}")


def replace(path, old, new):
    text = path.read_text()
    assert old in text, f"{path.name} no longer contains {old!r}"
    path.write_text(text.replace(old, new))
