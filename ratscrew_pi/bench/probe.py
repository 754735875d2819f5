"""Runs in a process of its own: the real command, or a bare pygame window, with a tap on it.

It imports nothing that the bare window does not need, so that the baseline stays bare.
"""

import os
import sys
import threading
import time

SETTLE_S = 5.0
"""Time for the deal to end and the sounds to be made."""
IDLE_S = 3.0


def main(subject: str, figure: str, *arguments: str) -> None:
    import pygame

    def tapped(*_: object) -> None:
        _report(time.monotonic())

    if figure == "first-frame":
        pygame.display.update = pygame.display.flip = tapped
    elif figure.startswith("idle"):
        threading.Thread(target=_report_cpu, args=[figure == "idle-typing"], daemon=True).start()
    if subject == "bare":
        _bare_window(redraw=figure == "idle")
    else:
        _cabinet(arguments, virtual=figure == "memory")
    _report(_peak_bytes())


def _bare_window(*, redraw: bool) -> None:
    import pygame

    pygame.display.init()
    window = pygame.display.set_mode((1920, 1080))
    window.fill("darkgreen")
    pygame.display.flip()
    clock, picture = pygame.time.Clock(), window.copy() if redraw else window
    while redraw:
        pygame.event.get()
        window.blit(picture)
        pygame.display.flip()
        clock.tick(60)


def _cabinet(arguments: tuple[str, ...], *, virtual: bool) -> None:
    import runpy

    from ratscrew_pi import clock

    if virtual:
        vars(clock)["HostClock"] = clock.VirtualClock
    sys.argv[1:] = "play", *arguments
    try:
        runpy.run_module("ratscrew_pi", run_name="__main__")
    except SystemExit as stop:
        if stop.code:
            raise


def _report_cpu(typing: bool) -> None:
    import pygame

    time.sleep(SETTLE_S)
    if typing:
        down = {"key": pygame.K_DOWN, "scancode": pygame.KSCAN_DOWN, "mod": 0}
        pygame.event.post(pygame.Event(pygame.KEYDOWN, down))
    start_s = time.process_time()
    time.sleep(IDLE_S)
    _report((time.process_time() - start_s) / IDLE_S)


def _peak_bytes() -> float:
    # `getrusage` would count the peak of the process that launched this one.
    with open("/proc/self/status") as status:  # noqa: PTH123
        return next(int(line.split()[1]) * 1024 for line in status if line.startswith("VmHWM"))


def _report(figure: float) -> None:
    print(figure, flush=True)
    os._exit(0)


if __name__ == "__main__":
    main(*sys.argv[1:])
