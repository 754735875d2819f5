"""Files that would take minutes or gigabytes, given to a command that has neither."""

import subprocess
import sys

import pytest

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's ulimit")

# The cap on processor time is there to end a failure, not to time a success.
CAPPED = ["sh", "-c", 'ulimit -v 300000; ulimit -t 20; exec "$@"', "sh", sys.executable]
HANDS = 'hands = ["2H 3H", "5H 6H"]\n'
STACKS = f'hands = ["{"JH 2H " * 13_000}", "{"2H JH " * 13_000}"]\nrules.shuffle = "stack"\n'

# What starts each file, what is then repeated and how often, what ends it, and the limit named.
CONFIGS = {
    "dotted key": ("", "a.", 200_000, "a = 1", "8 dotted parts"),
    "heading": ("[", "a.", 200_000, "a]", "8 dotted parts"),
    "brackets": ("a = ", "[{a = ", 100_000, "", "8 levels"),
    "number": ("a = 0x", "f", 4_000_000, "", "200 characters"),
    "tables": ("", "[[a]]\n", 900_000, "", "10,000 keys"),
    "list": ("a = [", "1,", 600_000, "]", "500,000 entries"),
    "strings": ("a = [", '"", ', 1_100_000, "]", "1,000,000 strings"),
    "lines": ("", "##\r", 3_300_000, "", "1,000,000 lines"),
    "escapes": ('a = "', r"\t", 1_100_000, '"', "1,000,000 backslashes"),
}
GAMES = {
    "cards": ('hands = ["5D", "', "5H ", 3_000_000, '"]', "100,000 cards"),
    "shuffle": (f'{HANDS}shuffles = ["', "5H ", 200_000, '"]', "100,000 cards"),
    "inputs": (f"{HANDS}inputs = '''", "1 flip 1\n", 900_000, "'''", "500,000 lines"),
    "word": (f"{HANDS}preset = '", "a", 9_000_000, "'", "unknown preset"),
    "shuffling": (f"{STACKS}auto_flip = [1, 2]\nuntil_ms = 36", "0", 6, "", '"stack", 500;'),
}


@pytest.mark.parametrize("name", [*CONFIGS, *GAMES])
def test_it_is_refused_with_the_limit_named(tmp_path, name):
    start, middle, count, end, limit = (CONFIGS | GAMES)[name]
    (path := tmp_path / "big.toml").write_text(start + middle * count + end)
    words = ["config", "--config"] if name in CONFIGS else ["replay"]
    done = subprocess.run(
        [*CAPPED, "-m", "ratscrew_pi", *words, path], capture_output=True, text=True
    )
    path.unlink()
    assert (done.returncode, done.stderr.count("\n")) == (2, 1), done.stderr[-300:]
    assert limit in done.stderr
