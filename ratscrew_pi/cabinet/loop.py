"""The one loop: merge the sources, run the program up to what is certain, draw, and sleep."""

from collections.abc import Callable, Sequence

from ratscrew_pi.cabinet.app import App
from ratscrew_pi.clock import Clock, earliest
from ratscrew_pi.display.scenes import Display
from ratscrew_pi.events import Source
from ratscrew_pi.hal.merge import Merger

_LONGEST_SLEEP_US = 3_600_000_000


class Loop:
    def __init__(
        self,
        app: App,
        clock: Clock,
        sources: Sequence[Source],
        display: Display | None,
        feed_watchdog: Callable[[int], int | None],
    ) -> None:
        self.merger = Merger(sources)
        self.display = display
        self._app = app
        self._clock = clock
        self._feed_watchdog = feed_watchdog
        self._token: int | None = None

    def run(self, until_us: int | None = None) -> None:
        """Turn until the app stops, or until `until_us`."""
        while True:
            wake_us, now_us = self._turn(), self._clock.now_us()
            if not self._app.running or (until_us is not None and now_us >= until_us):
                return
            self._clock.sleep_until(earliest(wake_us, until_us, now_us + _LONGEST_SLEEP_US) or 0)

    def _turn(self) -> int | None:
        app, now_us = self._app, self._clock.now_us()
        batch = self.merger.poll(now_us)
        for event in batch.events:
            app.handle(event)
        # Timers wait for the watermark too, or one could overtake a slap that is still on its way.
        app.advance(batch.watermark_us)
        deadline_us = app.deadline_us
        return earliest(
            batch.poll_again_us,
            None if deadline_us is None else self.merger.watermark_reaches(deadline_us, now_us),
            self._draw(now_us),
            self._feed_watchdog(now_us),
        )

    def _draw(self, now_us: int) -> int | None:
        if not self.display:
            return None
        frame = self._app.frame()
        redraw_us = self.display.show(frame, now_us)
        revealing, self._token = frame.token not in (None, self._token), frame.token
        # The display may have the news of that card already.
        return now_us if revealing else redraw_us
