from ratscrew_pi.display.outputs.offscreen import OffscreenOutput
from ratscrew_pi.events import Shown


def test_a_token_is_shown_once_when_presented_plus_the_lag(clock):
    output = OffscreenOutput((320, 240), clock, lag_us=40_000)
    output.present([], None)
    output.present([], 0)
    assert output.poll(1_000).events == [Shown(41_000, 0)]
    assert output.poll(1_000).events == []


def test_a_frame_presented_in_the_instant_of_a_poll_keeps_the_watermark(clock):
    output = OffscreenOutput((320, 240), clock)
    watermark_us = output.poll(clock.now_us()).watermark_us
    output.present([], 7)
    (shown,) = output.poll(clock.now_us()).events
    assert shown.at_us > watermark_us
