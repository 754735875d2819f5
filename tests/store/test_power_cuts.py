"""A few cuts. `make test-endurance` makes two hundred."""

from tests.store.power_cuts import cut_the_power


def test_the_store_survives_being_killed(tmp_path):
    *_, resumed = cut_the_power(tmp_path, times=8)
    assert resumed > 0
