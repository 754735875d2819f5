from ratscrew_pi.events import Control
from ratscrew_pi.hal.mock import MockPads


def test_bouncing_late_pads_give_one_exact_press_each_though_out_of_order():
    pads = MockPads(bounce_us=8000, delay_us=8000, seed=1)
    pressed = [(race * 200_000 + seat, seat) for race in range(50) for seat in (1, 2)]
    for at_us, seat in pressed:
        pads.press(Control.SLAP, seat, at_us)
    heard, now_us, watermark_us = [], 0, -1
    while now_us is not None:
        batch = pads.poll(now_us)
        assert all(press.at_us > watermark_us for press in batch.events)
        heard += [(press.at_us, press.seat) for press in batch.events]
        now_us, watermark_us = batch.poll_again_us, batch.watermark_us
    assert heard != pressed
    assert sorted(heard) == pressed
