"""Shutting down from the menu, with the truth about what is saved."""

import logging
from collections.abc import Callable

from ratscrew_pi.cabinet.menu import Entry, Visit, confirmed
from ratscrew_pi.cabinet.stage import Action
from ratscrew_pi.cabinet.waiting import StillScreen
from ratscrew_pi.display.scenes import MessageScene
from ratscrew_pi.display.wording import listed
from ratscrew_pi.errors import UserError

log = logging.getLogger(__name__)

_GOODBYE_US = 1_500_000
_BAD_NEWS_US = 5_000_000


class Shutdown:
    def __init__(
        self, visit: Visit, power_off: Action | None, refused: Callable[[str], None]
    ) -> None:
        """With no `power_off`, it only quits."""
        self._visit = visit
        self._stage = visit.stage
        self._power_off = power_off
        self._refused = refused

    def entry(self) -> Entry:
        label = "Shut down" if self._power_off else "Quit"
        return confirmed(self._visit, Entry(label, self._say_goodbye, note=self._saved))

    def _saved(self) -> str:
        unsaved = self._stage.memory.unsaved
        return f"Not saved: {listed(unsaved)}" if unsaved else "Everything is saved"

    def _say_goodbye(self) -> None:
        memory = self._stage.memory
        if memory.unsaved:
            memory.settle()
        text = "Switch off at the wall once the screen is dark." if self._power_off else ""
        for_us = _GOODBYE_US
        if memory.unsaved:
            text, for_us = f"{self._saved()}. {text}".strip(), _BAD_NEWS_US
        scene = MessageScene("Goodbye", text)
        self._stage.go(StillScreen(self._stage, scene, then=(for_us, self._shut_down)))

    def _shut_down(self) -> None:
        try:
            if self._power_off:
                self._power_off()
        except UserError as error:
            log.error("%s", error)
            reason = str(error)
            self._refused(f"{self._saved()}. {reason[:1].upper()}{reason[1:]}.")
        else:
            self._stage.stop()
