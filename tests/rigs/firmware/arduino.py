"""The shipped binary in simavr, as a device for a `Bench`."""

import subprocess
from pathlib import Path

from ratscrew_pi.hal.board.protocol import BAUD
from tests.hal.board.waves import SHAPES

_HERE = Path(__file__).parent
FIRMWARE = _HERE.parents[2] / "firmware"


def build_firmware(folder, source=FIRMWARE):
    """As `make` builds it for an owner."""
    make = ["make", "-s", "--no-print-directory", "-C", source, f"BUILD={folder}"]
    subprocess.run(make, check=True)
    return folder / "ratscrew.hex"


def build_harness(folder):
    gcc = ["gcc", "-O2", "-Wall", "-Werror", "-o", folder / "harness"]
    subprocess.run([*gcc, *_HERE.glob("*.c"), "-lsimavr", "-lm"], check=True)
    return folder / "harness"


class Arduino:
    def __init__(self, harness, image, drift=0.005):
        self.drift = drift
        self.image = image
        self.at_rest = 0
        """The buttons that are closed as it starts."""
        self._harness = harness
        self._process = None
        self._recordings = {}

    def reset(self, at_us):
        self.close()
        self._process = subprocess.Popen(
            [self._harness, self.image, str(at_us), str(self.drift)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        )
        self._recordings.clear()
        self.talk_at(BAUD)
        # The pull-ups are on by now, so the released buttons can rise.
        self.run(at_us + 1000)
        self.hold(self.at_rest)

    def talk_at(self, baud):
        self._tell("baud", baud)

    def run(self, until_us):
        return bytes.fromhex(self._ask("run", until_us))

    def receive(self, data):
        self._tell("send", data.hex())

    def play(self, *waves):
        for w in waves:
            shape = list(SHAPES).index(w.shape)
            self._tell(
                "wave", w.seat - 1, w.at_us, w.peak, w.rise_us, shape, w.ring, w.ring_hz, w.decay_us
            )

    def replay(self, seat, at_us, recording, gain=1):
        """A recorded hit, with its onset at `at_us`."""
        if recording not in self._recordings:
            self._recordings[recording] = len(self._recordings)
            self._tell("recording", recording.step_us, len(recording.counts))
            self._tell(*(f"{counts:.2f}" for counts in recording.counts))
        self._tell(
            "replay", seat - 1, at_us - recording.onset_us, gain, self._recordings[recording]
        )

    def hum(self, counts, hz=50, third=0):
        """On every pad. `third` is the share of its third harmonic."""
        self._tell("hum", counts, hz, third)

    def hold(self, buttons, from_us=0):
        """`buttons` has a bit for each of D2 to D9."""
        self._tell("buttons", buttons, from_us)

    def storm(self, buttons):
        self._tell("storm", buttons)

    def stall(self):
        self._tell("stall")

    def close(self):
        if self._process:
            self._process.communicate()
            self._process = None

    def _tell(self, *words):
        print(*words, file=self._process.stdin)

    def _ask(self, *words):
        self._tell(*words)
        self._process.stdin.flush()
        answer = self._process.stdout.readline()
        assert answer, "the harness stopped, and said why on standard error"
        return answer
