"""How well the gap between two hands is measured while the main thread is busy."""

from statistics import median, quantiles


def error_us(race):
    """An edge's true time is taken as midway between the readings either side of its write."""
    first_us, second_us = (sum(readings) / 2 for readings in race["written"])
    return abs(race["stamps"][1] - race["stamps"][0] - (second_us - first_us))


def writing_us(race):
    return sum(after_us - before_us for before_us, after_us in race["written"])


def p95(values):
    return quantiles(values, n=20)[-1]


def test_kernel_stamps_measure_the_gap_30_times_better_than_when_pressed(guest):
    methods = guest.run("gaps")
    # Where the emulator stalled in mid-write the true gap is unknown, whichever method timed it.
    stall_us = 2 * median(writing_us(race) for races in methods.values() for race in races)
    errors = {}
    for method, races in methods.items():
        errors[method] = [error_us(race) for race in races if writing_us(race) < stall_us]
        print(
            f"\n{method}: error of the gap, median {median(errors[method]):.0f} µs, "
            f"p95 {p95(errors[method]):.0f} µs, in the {len(errors[method])} races without a "
            f"stalled write (p95 {p95(map(error_us, races)):.0f} µs in all {len(races)})",
            end="",
        )
    ratio = p95(errors["when_pressed"]) / p95(errors["driver"])
    print(f"\nthe driver's p95 is {ratio:.0f} times smaller")

    assert len(methods["driver"]) == 200
    for race in methods["driver"]:
        for (before_us, after_us), at_us in zip(race["written"], race["stamps"], strict=True):
            assert before_us <= at_us <= after_us
    assert ratio >= 30
