"""Shows frames through the installed product at random moments, and prints when each was shown."""

import json
import random
import sys
import threading
import time

from ratscrew_pi.clock import HostClock
from ratscrew_pi.display.outputs import open_output
from ratscrew_pi.hardware import ScreenConfig

FRAMES = 80


def tick(times_us):
    """Stands for the threads that hear the pads."""
    while True:
        time.sleep(0.002)
        times_us.append(clock.now_us())


clock, lots, ticks_us, frames = HostClock(), random.Random(0), [], []
output = open_output(ScreenConfig(size=(int(sys.argv[1]), int(sys.argv[2]))), clock, None)
threading.Thread(target=tick, args=[ticks_us], daemon=True).start()
for token in range(FRAMES):
    time.sleep(lots.uniform(0, 0.04))
    changed, start_us = output.canvas.fill((token, 0, 0), (0, 0, 8, 8)), clock.now_us()
    output.present([changed], token)
    [shown] = output.poll(clock.now_us()).events
    ticks = sum(start_us < at_us < shown.at_us for at_us in ticks_us)
    frames.append({"start_us": start_us, "shown_us": shown.at_us, "ticks": ticks})
output.close()
print(json.dumps(frames))
