"""The product as a newcomer installs it, run from somewhere else."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[3]


def run(*command, cwd):
    done = subprocess.run(list(map(str, command)), cwd=cwd, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def built_wheel(folder):
    run(sys.executable, "-m", "build", "--outdir", folder, ROOT, cwd=folder)
    return next(folder.glob("*.whl"))


@pytest.mark.parametrize(
    "source", [built_wheel, lambda _: f"git+{ROOT.as_uri()}"], ids=["wheel", "git"]
)
def test_it_installs_and_plays_outside_the_checkout(source, tmp_path):
    run(sys.executable, "-m", "venv", "venv", cwd=tmp_path)
    python, ratscrew = tmp_path / "venv/bin/python", tmp_path / "venv/bin/ratscrew"
    run(python, "-m", "pip", "install", source(tmp_path), cwd=tmp_path)

    flags = "--humans 0 --headless --seconds 4 --screenshot last.png"
    run(ratscrew, "play", *flags.split(), cwd=tmp_path)
    assert (tmp_path / "last.png").read_bytes().startswith(b"\x89PNG")
    (tmp_path / "game.toml").write_text(run(ratscrew, "export", "last", cwd=tmp_path))
    replayed = run(python, "-m", "ratscrew_pi", "replay", "game.toml", "--json", cwd=tmp_path)
    assert json.loads(replayed)["flips"] > 0


def test_make_play_works_in_a_fresh_clone(tmp_path, monkeypatch):
    for inherited in ("MAKEFLAGS", "VENV"):
        monkeypatch.delenv(inherited, raising=False)
    run("git", "clone", ROOT, "clone", cwd=tmp_path)
    run("make", "play", "ARGS=--seconds 1 --screenshot ../title.png", cwd=tmp_path / "clone")
    assert (tmp_path / "title.png").read_bytes().startswith(b"\x89PNG")
