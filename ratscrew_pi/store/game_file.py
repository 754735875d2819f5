"""Reading game files: a deal, the rules and timestamped inputs."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

from ratscrew_pi.engine.cards import Card, format_cards, new_deck, parse_cards
from ratscrew_pi.engine.computer import SPEEDS
from ratscrew_pi.engine.rules import PRESETS, Rules, choose, whole_number
from ratscrew_pi.engine.setup import DEFAULT_SPEED, Input, Record, Setup
from ratscrew_pi.errors import UserError
from ratscrew_pi.events import Press
from ratscrew_pi.hardware import SEATS
from ratscrew_pi.store.config.section import Parser, Section, between, plain_text
from ratscrew_pi.store.game_length import check_length
from ratscrew_pi.store.input_lines import microseconds, parse_line
from ratscrew_pi.store.text import parse_toml, read_text

T = TypeVar("T")

VERSION = 1
RUN_ON_US = 10_000_000
"""How long a game goes on after its last input, unless the file says."""
MAX_INPUTS = 500_000
MAX_CARDS = 100_000
MAX_TEXT = 10_000

_DECK = {card: card for card in new_deck(jokers=True)}
_KEYS = (
    *("title", "version", "preset", "rules", "hands", "seed", "auto_flip", "computers"),
    *("handicap_ms", "inputs", "until_ms", "expect", "seats", "names", "leader", "speed"),
    *("recorded", "race_window_ms", "shuffles", "lots"),
)


@dataclass(frozen=True)
class GameFile:
    title: str
    names: Mapping[int, str]
    record: Record
    delivered_us: Sequence[int]
    """When each of the record's inputs reached the program."""
    expect: Mapping[str, Any]


def read_game_file(path: Path) -> GameFile:
    with _at(str(path)):
        return parse_game_file(read_text(path))


def parse_game_file(text: str) -> GameFile:
    document = parse_toml(text)
    _check_version(document)
    _check_places(document)
    top = Section("", document, lambda key: choose(key, _KEYS, "key"))
    setup = _setup(top)
    seats = list(setup.hands)
    script = list(_inputs(top.read("inputs", _lines, []), setup, text))
    last_us = max((event.at_us for event, _ in script), default=0)
    if not setup.live:
        # As at the cabinet, a press on a computer's pad does nothing.
        script = [
            (e, at) for e, at in script if isinstance(e, Press) and e.seat not in setup.computers
        ]
    record = Record(
        setup,
        [event for event, _ in script],
        until_us=top.read("until_ms", microseconds, last_us + RUN_ON_US),
        shuffles=top.read("shuffles", _list_of(_cards), []),
        lots=top.read("lots", _list_of(_one_of(seats)), []),
    )
    check_length(record)
    return GameFile(
        title=top.read("title", _short(_text), ""),
        names={seat: f"Seat {seat}" for seat in seats}
        | top.read("names", _by_seat(seats, _short(plain_text)), {}),
        record=record,
        delivered_us=[delivered_us for _, delivered_us in script],
        expect=_expectations(top),
    )


@contextmanager
def _at(place: str) -> Iterator[None]:
    try:
        yield
    except UserError as error:
        raise UserError(f"{place}: {error}") from None


def _check_version(document: Mapping[str, object]) -> None:
    """Before anything else, since a newer format may have keys that this one lacks."""
    for key, value in document.items():
        if key.casefold() == "version" and (version := between(1, 10**6)(value, key)) > VERSION:
            raise UserError(
                f"version {version} is newer than this program's, {VERSION}; update Ratscrew Pi"
            )


def _check_places(document: Mapping[str, object]) -> None:
    """In TOML a key belongs to the heading above it, which is easy to forget."""
    for key, value in document.items():
        if key.casefold() in vars(Rules()):
            raise UserError(f"{key} is an option of the rules; move it below a [rules] heading")
        if key.casefold() in ("rules", "expect") and isinstance(value, dict):
            for inner in value:
                if inner.casefold() in _KEYS and f"{key}.{inner}".casefold() != "expect.hands":
                    raise UserError(f"{inner} is below [{key}]; move it above every heading")


def _setup(top: Section) -> Setup:
    if "hands" not in top.values:
        raise UserError('hands is missing; give each seat\'s cards, as in hands = ["5H 9C", "5D"]')
    written = _list_of(_text)(top.values["hands"], "hands")
    _check_card_count(" ".join(written), "hands")
    hands = _list_of(_cards)(written, "hands")
    if not 2 <= len(hands) <= len(SEATS) or not any(hands):
        raise UserError("hands needs two to four strings, one a seat, and at least one card")
    seats = top.read("seats", _list_of(_one_of(SEATS)), list(SEATS[: len(hands)]))
    if seats != sorted(set(seats)) or len(seats) != len(hands):
        raise UserError(f"seats is {seats!r:.60}; give one seat for each hand, in rising order")
    some_seats = _list_of(_one_of(seats))
    return Setup(
        rules=_rules(top),
        hands=dict(zip(seats, hands, strict=True)),
        leader=top.read("leader", _one_of(seats), seats[0]),
        seed=top.read("seed", between(-(2**63), 2**63 - 1), 0),
        auto_flip=frozenset(top.read("auto_flip", some_seats, ())),
        computers=frozenset(top.read("computers", some_seats, ())),
        speed=choose(top.values.get("speed", DEFAULT_SPEED), SPEEDS, "speed"),
        handicap_us=top.read("handicap_ms", _by_seat(seats, microseconds), {}),
        live=top.read("recorded", _switch, False),
        race_window_us=top.read("race_window_ms", microseconds, 0),
    )


def _rules(top: Section) -> Rules:
    preset = PRESETS[choose(top.values.get("preset", "classic"), PRESETS, "preset")]
    options = top.section("rules", vars(preset)).values
    with _at("[rules]"):
        return preset.changed(options)


def _inputs(lines: Sequence[str], setup: Setup, source: str) -> Iterator[tuple[Input, int]]:
    for number, line in enumerate(lines, start=1):
        try:
            if parsed := parse_line(line):
                _check_input(parsed[0], setup)
                yield parsed
        except UserError as error:
            in_file = [each.strip() for each in source.split("\n")]
            found = line.strip() in in_file
            place = f"line {in_file.index(line.strip()) + 1}" if found else f"entry {number}"
            raise UserError(f"inputs, {place} ({line.strip()!r:.60}): {error}") from None


def _check_input(event: Input, setup: Setup) -> None:
    if isinstance(event, Press):
        _one_of(list(setup.hands))(event.seat, "it")
    elif not setup.live:
        raise UserError("cards show at once in this game; add recorded = true, or drop the line")


def _expectations(top: Section) -> dict[str, Any]:
    def spelt(value: object, key: str) -> str:
        return format_cards(_cards(value, key))

    def number(value: object, key: str) -> int:
        return whole_number(value, key, 0, 10**12)

    def seats(value: object, key: str) -> list[int]:
        return sorted(_list_of(number)(value, key))

    parsers: dict[str, Parser[Any]] = {
        "hands": _list_of(spelt),
        "pile": spelt,
        "under": spelt,
        "turn": number,
        "out": seats,
        "winners": seats,
        "flips": number,
        "piles": _list_of(number),
    }
    expect = top.section("expect", parsers)
    return {key: expect.read(key, parsers[key], None) for key in expect.values}


def _text(value: object, key: str) -> str:
    if not isinstance(value, str):
        raise UserError(f"{key} is {value!r:.60}; use text, in quotes")
    return value


def _switch(value: object, key: str) -> bool:
    if not isinstance(value, bool):
        raise UserError(f"{key} is {value!r:.60}; use true or false, without quotes")
    return value


def _short(parse: Parser[str]) -> Parser[str]:
    def parse_short(value: object, key: str) -> str:
        if len(_text(value, key)) > MAX_TEXT:
            raise UserError(f"{key} has over {MAX_TEXT:,} characters; shorten it")
        return parse(value, key)

    return parse_short


def _lines(value: object, key: str) -> list[str]:
    if isinstance(value, list):
        lines = _list_of(_text)(value, key)
    else:
        lines = _text(value, key).removesuffix("\n").split("\n", MAX_INPUTS)
    if len(lines) > MAX_INPUTS:
        raise UserError(f"{key} has over {MAX_INPUTS:,} lines; keep only the start of the game")
    return lines


def _cards(value: object, key: str) -> tuple[Card, ...]:
    text = _text(value, key)
    _check_card_count(text, key)
    with _at(key):
        # Shared, since a long game's shuffles name the same few cards a million times.
        return tuple(_DECK[card] for card in parse_cards(text))


def _check_card_count(text: str, key: str) -> None:
    if len(text.replace(",", " ").split(maxsplit=MAX_CARDS)) > MAX_CARDS:
        raise UserError(f"{key} has over {MAX_CARDS:,} cards; use fewer")


def _one_of(seats: Sequence[int]) -> Parser[int]:
    def parse(value: object, key: str) -> int:
        if type(value) is not int or value not in seats:
            known = ", ".join(map(str, seats))
            raise UserError(f"{key} names unknown seat {value!r:.20}; use one of: {known}")
        return value

    return parse


def _list_of(parse: Parser[T]) -> Parser[list[T]]:
    def parse_list(value: object, key: str) -> list[T]:
        if not isinstance(value, list):
            raise UserError(f"{key} is {value!r:.60}; use a list, in square brackets")
        return [parse(each, f"{key} entry {n}") for n, each in enumerate(value, start=1)]

    return parse_list


def _by_seat(seats: Sequence[int], parse: Parser[T]) -> Callable[[object, str], dict[int, T]]:
    def parse_each(value: object, key: str) -> dict[int, T]:
        values = _list_of(parse)(value, key)
        if len(values) != len(seats):
            raise UserError(f"{key} has {len(values)} entries; give {len(seats)}, one a seat")
        return dict(zip(seats, values, strict=True))

    return parse_each
