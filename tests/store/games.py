"""Finished and unfinished games to save."""

from ratscrew_pi.store.snapshot import Snapshot
from tests.engine.script import play


def snapshot(key="a", *, reaction_ms=300, names=("Ann", "Bo"), finished=True, **setup):
    inputs = "0 flip 1, 9 shown, 900 flip 2, 1000 shown"
    if finished:
        inputs += f", {1000 + reaction_ms} slap 1, {1004 + reaction_ms} slap 2"
    match = play("5H 2C / 5D", inputs, live=True, **setup)
    return Snapshot.of(match, key, "Snap", dict(enumerate(names, start=1)))
