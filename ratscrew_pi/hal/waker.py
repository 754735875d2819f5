"""Waking the loop when a device has something to say."""

import os
import select
import sys
import threading

from ratscrew_pi.clock import Clock


class Waker:
    """Its thread reads nothing. The loop does, so no event is ever on its way between the two."""

    def __init__(self, clock: Clock) -> None:
        assert sys.platform == "linux"
        self._clock = clock
        self._files = select.epoll()
        self._stop = os.eventfd(0)
        self._files.register(self._stop, select.EPOLLIN)
        self._thread = threading.Thread(target=self._run, name="waker", daemon=True)
        self._thread.start()

    def watch(self, fd: int) -> None:
        """Until it is closed."""
        self._files.register(fd, select.EPOLLIN | select.EPOLLET)

    def close(self) -> None:
        os.eventfd_write(self._stop, 1)
        self._thread.join()
        self._files.close()
        os.close(self._stop)

    def _run(self) -> None:
        while self._stop not in dict(self._files.poll()):
            self._clock.wake()
