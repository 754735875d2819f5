"""The benchmark's model of a piezo on GPIO is what the circuit does."""

import pytest

from ratscrew_pi.bench.pads import HARDEST_VOLTS, RISES_US, SOFTEST_VOLTS, threshold_delay_us
from tests.rigs.circuits.spice import Hit, circuit, simulate
from tests.rigs.circuits.test_front_ends import PI_LOW


@pytest.mark.parametrize("volts", [SOFTEST_VOLTS, 2, 4, HARDEST_VOLTS])
@pytest.mark.parametrize("rise_us", [*RISES_US, 500])
def test_the_modelled_delay_is_within_15_us_of_the_circuits(volts, rise_us):
    samples = simulate(circuit("piezo-gpio") + Hit(volts, rise_us / 1000).netlist(), 3.3)
    fell_us = 1e6 * next(at for at, pin in samples if pin < PI_LOW)
    assert threshold_delay_us(volts, rise_us) == pytest.approx(fell_us, abs=15)
