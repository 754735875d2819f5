"""Shutting down from the menu, with the truth about what is saved."""

import logging
from collections.abc import Callable

from ratscrew_pi.cabinet.app import Action
from ratscrew_pi.cabinet.menu import Entry, Visit, confirmed
from ratscrew_pi.cabinet.waiting import StillMode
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
        self._app = visit.app
        self._power_off = power_off
        self._refused = refused

    def entry(self) -> Entry:
        label = "Shut down" if self._power_off else "Quit"
        return confirmed(self._visit, Entry(label, self._say_goodbye, note=self._saved))

    def _saved(self) -> str:
        unsaved = self._app.store.unsaved
        return f"Not saved: {listed(unsaved)}" if unsaved else "Everything is saved"

    def _say_goodbye(self) -> None:
        store = self._app.store
        if store.unsaved:
            store.settle()
        text = "Switch off at the wall once the screen is dark." if self._power_off else ""
        for_us = _GOODBYE_US
        if store.unsaved:
            text, for_us = f"{self._saved()}. {text}".strip(), _BAD_NEWS_US
        scene = MessageScene("Goodbye", text)
        self._app.go(StillMode(self._app, scene, then=(for_us, self._shut_down)))

    def _shut_down(self) -> None:
        try:
            if self._power_off:
                self._power_off()
        except UserError as error:
            log.error("%s", error)
            reason = str(error)
            self._refused(f"{self._saved()}. {reason[:1].upper()}{reason[1:]}.")
        else:
            self._app.stop()
