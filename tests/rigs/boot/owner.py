"""What a cabinet's owner does with it."""

import json
import re
import time

from ratscrew_pi.hardware import SLAP_PINS

from .machine import PATIENCE_S, SHARE, Machine, wait_for
from .reading import cursor_in, words_in

CONFIG = "/etc/ratscrew/config.toml"
DATA = "/var/lib/ratscrew"
ATTRACT = "slap to play"
LOGIN = "cabinet log.n"


class Cabinet(Machine):
    def see(self, pattern, patience_s=PATIENCE_S):
        """Wait for words on the screen, and return their match."""
        read = []

        def look():
            read[:] = [words_in(self.picture())]
            return re.search(pattern, read[0], re.IGNORECASE)

        try:
            return wait_for(look, repr(pattern), patience_s)
        except AssertionError as error:
            journal = self.run("journalctl -u ratscrew -n 40")
            raise AssertionError(f"{error}; the screen says {read[0]!r}\n{journal}") from None

    def slap(self, seat):
        self.press(SLAP_PINS[seat])

    def choose(self, label):
        """Step through a menu on the keyboard, which also stops its cursor from moving on."""

        def cursor():
            return cursor_in(self.picture())

        for _ in range(30):
            before = wait_for(cursor, "a menu")
            self.type("down")
            wait_for(lambda before=before: cursor() != before, "the cursor to move")
            time.sleep(0.7)  # It may have been moving on by itself just then.
            if re.search(label, cursor(), re.IGNORECASE):
                return self.type("ret")
        raise AssertionError(f"no {label!r} in the menu: {words_in(self.picture())}")

    def service(self, key, unit="ratscrew"):
        return self.run(f"systemctl show {unit} -P {key}")

    def wait_for_status(self, words):
        wait_for(lambda: words in self.service("StatusText"), f"the service to say {words!r}")

    def put(self, data, path, owner="root"):
        (self.folder / "parcel").write_bytes(data.encode() if isinstance(data, str) else data)
        self.run(f"install -m 644 -o {owner} {SHARE}/parcel {path} && sync")

    def put_saved_data(self, database):
        self.run("systemctl stop ratscrew")
        self.put(database.read_bytes(), f"{DATA}/ratscrew.db", owner="ratscrew")

    def stats(self):
        return json.loads(self.run("ratscrew stats --json"))
