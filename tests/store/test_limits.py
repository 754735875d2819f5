"""Where each limit on a file lies. tests/cli/test_big_files.py has files far beyond them."""

import tomllib
from dataclasses import replace

import pytest
import tomli_w
from hypothesis import example, given
from hypothesis import strategies as st

from ratscrew_pi.engine.setup import fresh_deal
from ratscrew_pi.errors import UserError
from ratscrew_pi.games import PRESETS
from ratscrew_pi.store.game_export import game_file_text, opening
from ratscrew_pi.store.game_file import parse_game_file
from ratscrew_pi.store.text import parse_toml
from tests.engine.script import setup_for

# Nobody can take a pile of these, so they are dealt again for ever.
ENDLESS = 'hands = ["2H 3H", "5H 6H"]\n'
ONE_SIDED = 'hands = ["JH", "2H"]\n'
HURRIED = "[rules]\nauto_flip_ms = 1\ncard_ms = 0\nhold_ms = 0\ncollect_ms = 0\n"
FOR_EVER = "auto_flip = [1, 2]\nuntil_ms = 3600000000\n"


@pytest.mark.parametrize(
    ("write", "limit", "message"),
    [
        (lambda n: ".".join("a" * n) + " = 1.5", 8, "at most 8 dotted parts"),
        (lambda n: "[" + " . ".join(["'a'"] * n) + "]", 8, "at most 8 dotted parts"),
        (lambda n: "a = " + "[" * n + "]" * n, 8, "at most 8 levels"),
        (lambda n: "a = " + "{a = " * n + "1" + "}" * n, 8, "at most 8 levels"),
        (lambda n: "a = " + "1" * n, 200, "over 200 characters"),
        (lambda n: "".join(f"k{i} = 1\n" for i in range(n)), 10_000, "over 10,000 keys"),
    ],
)
def test_toml_at_a_limit_is_read_and_beyond_it_is_refused(write, limit, message):
    assert parse_toml(write(limit))
    with pytest.raises(UserError, match=message):
        parse_toml(write(limit + 1))


_DEEP = "[" * 9 + "]" * 9
_pieces = st.sampled_from(['"', "'", '"""', "'''", "\\", "#", "\n", "[" * 9, "a." * 9, "1" * 201])


@given(st.lists(_pieces, max_size=6).map("".join), st.booleans())
@example("\n\\", True)
@example('\n"""', True)
def test_strings_and_comments_neither_count_nor_hide_what_follows(text, multiline):
    literal = "" if "'''" in text else f"b = '''{text}'''\n"
    comment = text.replace("\n", " ")
    toml = f"{tomli_w.dumps({'a': text}, multiline_strings=multiline)}{literal}# {comment}\n"
    assert parse_toml(toml) == tomllib.loads(toml)
    with pytest.raises(UserError, match="nested too deeply"):
        parse_toml(f"{toml}c = {_DEEP}")


@pytest.mark.parametrize(
    ("write", "limit", "message"),
    [
        (lambda n: f'hands = ["5H", "{"5D," * (n - 1)}"]', 100_000, "over 100,000 cards"),
        (lambda n: f'{ENDLESS}inputs = """\n' + "\n" * n + '"""', 500_000, "over 500,000 lines"),
        (lambda n: f'{ENDLESS}inputs = "1 slap 1{" doubtful" * (n - 3)}"', 20, "over 20 words"),
        (lambda n: f'{ENDLESS}title = "{"a" * n}"', 10_000, "title has over 10,000 char"),
        (lambda n: f'{ENDLESS}names = ["", "{"a" * n}"]', 10_000, "entry 2 has over 10,000 char"),
        (lambda n: f"{ENDLESS}auto_flip = [1, 2]\nuntil_ms = {n}\n{HURRIED}", 500_000, "500,000"),
    ],
)
def test_a_game_at_a_limit_is_read_and_beyond_it_is_refused(write, limit, message):
    assert parse_game_file(write(limit)).record.setup.hands
    with pytest.raises(UserError, match=message):
        parse_game_file(write(limit + 1))


@pytest.mark.parametrize(
    "text",
    [
        ONE_SIDED + FOR_EVER + HURRIED,
        ENDLESS + FOR_EVER + HURRIED + "time_limit_s = 300",
        ENDLESS + FOR_EVER + "recorded = true\n" + HURRIED,
        ENDLESS + FOR_EVER.replace("1, 2", "1") + HURRIED,
        'hands = ["5H", "5D"]\ninputs = "1000 slap 1"\n' + FOR_EVER + "rules.auto_flip_ms = 1",
    ],
    ids=["won", "time up", "recorded", "waits for a person", "ended by its inputs"],
)
def test_a_far_end_is_no_mistake_if_play_stops_sooner(text):
    assert parse_game_file(text).record.until_us == 3_600_000_000_000


def test_calm_waits_count_as_flips_too():
    text = f"{ENDLESS}{FOR_EVER}[rules]\ncalm = true\ncalm_wait_ms = 1\nauto_flip_ms = 9000"
    with pytest.raises(UserError, match="more than the limit, 500,000"):
        parse_game_file(text)


def test_the_export_of_a_day_long_game_is_read():
    rules = replace(PRESETS["classic"], shuffle="stack")
    hands = fresh_deal(rules, [1, 2], leader=1, seed=0)
    setup = setup_for(rules, hands, auto_flip=frozenset(hands), live=True)
    inputs = [f"{ms}.123 shown" for ms in range(0, 24 * 3_600_000, 1500)]
    text = game_file_text(
        opening("classic", {1: "Ada", 2: "Bo"}, setup),
        inputs=inputs,
        shuffles=["5H 5D"] * 12_000,
        lots=[1] * 12_000,
        until_us=24 * 3_600_000_000,
        result={},
    )
    assert len(parse_game_file(text).record.inputs) == len(inputs)
