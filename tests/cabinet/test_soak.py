"""A taste of the soak. `make test-endurance` runs it for a whole day."""

from tests.cabinet.soak import Soak


def test_random_presses_and_failing_devices_neither_crash_nor_stall(tmp_path):
    with Soak(tmp_path, seed=3, flip_buttons=True) as soak:
        soak.run(hours=0.7)
    assert {"table", "menu", "lobby", "message"} <= soak.seen.keys()
    assert soak.check_saved_games() > 0
