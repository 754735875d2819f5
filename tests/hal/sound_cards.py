"""A Pi's sound cards: simulated /proc and /sys trees, and real ALSA devices that write to pipes."""

import itertools
import os
import shutil
import threading
import time

from ratscrew_pi.hal.sound.cards import HDMI_PORTS

TV_EDID = bytes(128) + bytes([2, 3, 4, 0x40]).ljust(128, b"\0")
MONITOR_EDID = bytes(128) + bytes([2, 3, 4, 0x80]).ljust(128, b"\0")

# A card opens only while it is listed as working. As on a Pi, `hdmi` takes only stereo.
_PIPE = """
    @args [ CARD ]
    @args.CARD {{ type string default "{default}" }}
    type file
    slave.pcm {{ @func refer name {{ @func concat strings [ "working." $CARD ] }} }}
    file {{ @func concat strings [ "{root}/" $CARD "/pipe" ] }}
"""
_CONFIG = """
pcm.default {{ {pipe} }}
pcm.sysdefault {{ {pipe} }}
pcm.hdmi {{
    @args [ CARD ]
    @args.CARD {{ type string }}
    type multi
    slaves.a {{ pcm {{ @func concat strings [ "sysdefault:CARD=" $CARD ] }} channels 2 }}
    bindings [ {{ slave a channel 0 }} {{ slave a channel 1 }} ]
}}
pcm.plug {{ @args [ SLAVE ] @args.SLAVE {{ type string }} type plug slave.pcm $SLAVE }}
"""


class Ear:
    """Listens at one card's pipe, slowly enough that SDL does not spin."""

    def __init__(self, folder):
        self.folder, self.heard, self.listening = folder, bytearray(), True
        folder.mkdir()
        os.mkfifo(folder / "pipe")
        self.pipe = os.open(folder / "pipe", os.O_RDWR | os.O_NONBLOCK)
        self.thread = threading.Thread(target=self.listen, daemon=True)
        self.thread.start()

    def listen(self):
        while self.listening:
            time.sleep(0.002)
            try:
                self.heard += os.read(self.pipe, 8192)
            except BlockingIOError:
                continue

    def close(self):
        shutil.rmtree(self.folder)
        self.listening = False
        self.thread.join()
        os.close(self.pipe)


class Machine:
    def __init__(self, root):
        self.root, self.cards, self.ears = root, [], {}
        self.asound, self.drm, self.config = root / "asound", root / "drm", root / "alsa.conf"
        self._edits = itertools.count()
        self.set_default("Headphones")

    def set_default(self, card):
        self._default = card
        self._configure()

    def _configure(self):
        config = _CONFIG.format(pipe=_PIPE.format(root=self.root, default=self._default))
        config += "".join(f"working.{card} {{ type null }}\n" for card in self.ears)
        _write(self.config, config.encode())
        os.utime(self.config, (0, next(self._edits)))  # ALSA looks at whole seconds.

    def add(self, *cards, working=True):
        for card in cards:
            if working:
                self.switch_on(card)
            self.cards.append(card)
        lines = [
            f"{number:2} [{card:15}]: driver - Acme {card}\n{'':22}Acme {card} at 0x0\n"
            for number, card in enumerate(self.cards)
        ]
        _write(self.asound / "cards", "".join(lines).encode())

    def switch_on(self, card):
        self.ears[card] = Ear(self.root / card)
        self._configure()

    def switch_off(self, card):
        ear = self.ears.pop(card)
        self._configure()
        ear.close()

    def connect(self, card, edid):
        """No EDID means no cable."""
        connector = self.drm / f"card1-{HDMI_PORTS[card]}"
        _write(connector / "edid", edid)
        _write(connector / "status", b"connected\n" if edid else b"disconnected\n")

    def show_eld(self, card, formats):
        eld = f"monitor_name\t\tAcme\nsad_count\t\t{formats}\n"
        _write(self.asound / f"card{self.cards.index(card)}" / "eld#0", eld.encode())


def _write(path, content):
    path.parent.mkdir(parents=True, exist_ok=True)
    (path.parent / "new").write_bytes(content)
    (path.parent / "new").rename(path)
