"""The shipped binary in simavr, as a device for a `Bench`."""

import subprocess

from ratscrew_pi.hal.board.protocol import BAUD
from tests.hal.board.waves import SHAPES


class Arduino:
    def __init__(self, harness, image, drift=0.005):
        self.drift = drift
        self._command = [harness, image]
        self._process = None

    def reset(self, at_us):
        self.close()
        self._process = subprocess.Popen(
            [*self._command, str(at_us), str(self.drift)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        )
        self.talk_at(BAUD)
        # The pull-ups are on by now, so the released buttons can rise.
        self.run(at_us + 1000)
        self.hold(0)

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
