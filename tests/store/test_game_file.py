from contextlib import suppress
from pathlib import Path

import pytest
import tomli_w
from hypothesis import given
from hypothesis import strategies as st

from ratscrew_pi.errors import UserError
from ratscrew_pi.events import Control, Press, Shown
from ratscrew_pi.store.game_file import _KEYS, parse_game_file, read_game_file
from ratscrew_pi.store.input_lines import format_line, parse_line

CLEAN = (Path(__file__).parents[1] / "scenarios" / "time-limit.toml").read_text()
HANDS = 'hands = ["5H 10H", "5D"]\n'


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        CLEAN.encode("utf-16-be"),
        CLEAN.replace("\n", "\r\n").encode(),
        CLEAN.upper().encode(),
        CLEAN.lower().encode(),
        CLEAN.replace("4H", "4♥").replace("      ", "\t").encode(),
    ],
)
def test_a_file_as_people_save_it_means_the_same(tmp_path, saved):
    (path := tmp_path / "game.toml").write_bytes(saved)
    file, clean = read_game_file(path), parse_game_file(CLEAN)
    assert (file.record, file.expect) == (clean.record, clean.expect)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "hands is missing"),
        ('hands = ["5H"', "not valid TOML"),
        ('hands = ["5H"]', "two to four"),
        ('hands = ["", ""]', "at least one card"),
        ('hands = ["5H", "5X"]', "hands entry 2: unknown card '5X'"),
        (HANDS + 'preset = "slapjak"', "did you mean 'slapjack'"),
        (HANDS + "input = ''", "did you mean 'inputs'"),
        (HANDS + "version = 2\nnovelty = 1", "version 2 is newer"),
        (HANDS + "computers = [3]", "computers entry 1 names unknown seat 3"),
        (HANDS + "handicap_ms = [1]", "give 2, one a seat"),
        (HANDS + "seats = [2, 1]", "rising order"),
        ("[rules]\n" + HANDS, "hands is below .*move it above"),
        (HANDS + "calm = true", "move it below"),
        (HANDS + "until_ms = -1", "until_ms is -1"),
        (HANDS + "until_ms = inf", "until_ms is inf"),
        (HANDS + "[rules]\npenalty = 1", "did you mean 'penalty_to'"),
        (HANDS + "[rules]\nstrikes = -1", r"\[rules\]: strikes is -1"),
        (HANDS + "[expect]\nwinner = [1]", "did you mean 'winners'"),
        (HANDS + 'inputs = """\n1 flip 1\n2 flip 3\n"""', "line 4 .*unknown seat 3"),
        (HANDS + 'inputs = "1 slip 1"', "unknown action 'slip'"),
        (HANDS + 'inputs = "1.0005 flip 1"', "three decimals"),
        (HANDS + 'inputs = "1,5 flip 1"', "three decimals"),
        (HANDS + 'inputs = "1 flip"', "seat is missing"),
        (HANDS + 'inputs = "1 slap 1 delivered 9.001"', "0 to 8 ms"),
        (HANDS + 'inputs = "1 slap 1 delivered"', "after 'delivered'"),
        (HANDS + 'inputs = "1 shown"', "recorded = true"),
        (f"```toml\n{HANDS}```", "delete the lines that start with ```"),
    ],
)
def test_a_mistake_names_the_file_and_the_cause(tmp_path, text, message):
    (path := tmp_path / "game.toml").write_text(text)
    with pytest.raises(UserError, match=f"game.toml: .*{message}"):
        read_game_file(path)


def test_a_file_over_ten_megabytes_is_refused(tmp_path):
    (path := tmp_path / "game.toml").write_text(HANDS + "#" * 10_000_000)
    with pytest.raises(UserError, match="over 10 MB"):
        read_game_file(path)


def test_an_expected_number_may_be_in_quotes():
    assert parse_game_file(HANDS + 'expect.turn = "2"').expect == {"turn": 2}


def test_it_stops_ten_seconds_after_the_last_input_in_any_order():
    file = parse_game_file(HANDS + 'inputs = """\n9 flip 2 # late\n\n1 flip 1"""')
    assert file.record.until_us == 10_009_000


def test_a_press_on_a_computers_pad_does_nothing():
    file = parse_game_file(HANDS + 'computers = [2]\ninputs = ["1 flip 1", "9 slap 2"]')
    assert ([press.seat for press in file.record.inputs], file.record.until_us) == ([1], 10_009_000)


_values = st.recursive(
    st.booleans() | st.integers(-9, 9) | st.floats() | st.text("15 HJflipsa.\n", max_size=9),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.just("pile"), inner),
    max_leaves=4,
)


@given(st.dictionaries(st.sampled_from(_KEYS), _values, min_size=1, max_size=2))
def test_any_value_is_read_or_refused_in_words(changes):
    with suppress(UserError):
        file = parse_game_file(tomli_w.dumps({"hands": ["5H", "5D"], **changes}))
        assert file.record.setup.leader in file.record.setup.hands


@pytest.mark.parametrize(
    "event",
    [
        Shown(1_234_567, 0),
        Press(5, Control.FLIP, 4),
        Press(2_300_001, Control.SLAP, 1, 75, None, True, 1200, "board", 2050),
    ],
)
def test_an_input_reads_back_exactly(event):
    assert parse_line(format_line(event)) == (event, event.at_us)
