import re
import tomllib
from itertools import product

import pytest

from ratscrew_pi.errors import UserError
from ratscrew_pi.events import Control
from ratscrew_pi.hardware import Pull, Target
from ratscrew_pi.store.config import dump_config
from ratscrew_pi.store.config.read import read_config

from .advice import settings_in

JOBS = {
    "slap": Target(Control.SLAP, 1),
    "flip": Target(Control.FLIP, 1),
    "pin": Target(Control.MENU),
}
jobs = pytest.mark.parametrize("job", JOBS)


def keys(job, control, **details):
    prefix = "" if job == "pin" else f"{job}_"
    return {job: control} | {prefix + key: value for key, value in details.items() if value}


def read(job, table):
    return read_config({"menu": table} if job == "pin" else {"seat": {"1": table}})


def wiring(job, table):
    """As it comes back from `ratscrew config`."""
    config = read(job, table)
    again = read_config(tomllib.loads(dump_config(config)))
    assert repr(again.hardware) == repr(config.hardware)
    return again.hardware.bindings[JOBS[job]]


@jobs
@pytest.mark.parametrize(
    ("pull", "active", "pulled", "active_high"),
    [
        (None, None, Pull.UP, False),
        (None, "low", Pull.UP, False),
        (None, "high", Pull.DOWN, True),
        ("auto", "high", Pull.DOWN, True),
        ("up", None, Pull.UP, False),
        ("up", "high", Pull.UP, True),
        ("Down", None, Pull.DOWN, True),
        ("down", "low", Pull.DOWN, False),
        ("none", None, Pull.NONE, False),
        ("floating", "high", Pull.NONE, True),
    ],
)
def test_pull_and_active_level_are_separate(job, pull, active, pulled, active_high):
    pad = wiring(job, keys(job, 17, pull=pull, active=active))
    assert (pad.pulled, pad.active_high) == (pulled, active_high)


@jobs
def test_a_normally_closed_switch_may_be_wherever_there_is_a_pull_up(job):
    assert wiring(job, keys(job, 2, pull="up", active="high")).active_high
    assert wiring(job, keys(job, "arduino:D3", pull="up", active="high")).normally_closed
    assert not wiring(job, keys(job, "arduino:D3", pull="up")).normally_closed


def test_an_arduino_pin_has_one_job_whatever_its_polarity(mistake):
    text = 'seat.1.flip = "arduino"\nmenu = {pin = "arduino:D2", pull = "up", active = "high"}'
    assert 'are both "arduino:D2"' in mistake(text)


def test_an_unknown_pull_is_told_the_choices(mistake):
    assert "auto, up, down, none" in mistake("menu.pull = true")


def fixes(job, table, message):
    if " under [" in message:
        section, lines = settings_in(message)
        assert section == ("menu" if job == "pin" else "seat.1")
        yield table | tomllib.loads(lines)
    if removal := re.search(r"remove (\S+(?: and \S+)*)", message):
        named = {key.rstrip(".").rpartition(".")[2] for key in removal[1].split(" and ")}
        assert named <= set(table)
        yield {key: value for key, value in table.items() if key not in named}
    if free := re.search(r"such as (GPIO\d+)", message):
        yield table | {job: free[1]}


@pytest.mark.parametrize(
    ("job", "control", "kind"),
    [
        *product(JOBS, ["GPIO3", "arduino:D3", "key:F"], [None]),
        *product(["slap"], ["arduino", "arduino:A1", "key:F"], ["piezo"]),
        ("slap", "arduino:A1", None),
    ],
)
def test_every_fix_that_a_refusal_offers_is_accepted(job, control, kind):
    refusals = []
    for pull, active in product([None, *Pull], [None, "low", "high"]):
        table = keys(job, control, kind=kind, pull=pull, active=active)
        try:
            read(job, table)
        except UserError as error:
            refusals.append((table, str(error)))
    assert len(refusals) >= 8
    for table, message in refusals:
        assert [read(job, fixed) for fixed in fixes(job, table, message)]


def test_a_pin_that_is_always_pulled_up_is_not_offered_for_pulling_down(mistake):
    """Beside a HAT, these leave only GPIO3 free."""
    lamps_and_flips = {1: (4, 12), 2: (14, 16), 3: (15, 20), 4: (26, 21)}
    seats = "".join(
        f"seat.{n} = {{lamp = {a}, flip = {b}}}\n" for n, (a, b) in lamps_and_flips.items()
    )
    text = f'{seats}screen.output = "framebuffer"\nmenu = {{pin = 2, pull = "down"}}'
    assert "no pin is free" in mistake(text)
