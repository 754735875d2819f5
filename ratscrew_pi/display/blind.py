"""A display that draws nothing, but reports each card shown just when the renderer would."""

from typing import TYPE_CHECKING

from ratscrew_pi.display.scenes import Frame

if TYPE_CHECKING:
    from ratscrew_pi.display.output import Output


class BlindDisplay:
    def __init__(self, output: "Output") -> None:
        self._output = output
        self._token: int | None = None

    def show(self, frame: Frame, now_us: int) -> None:
        if frame.token != self._token and self._output.ready:
            self._token = frame.token
            self._output.present([], frame.token)
