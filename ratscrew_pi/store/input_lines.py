"""The `inputs` of a game file: one timestamped press a line."""

import re
from dataclasses import replace
from decimal import Decimal
from urllib.parse import quote, unquote

from ratscrew_pi.engine.setup import Input
from ratscrew_pi.errors import UserError
from ratscrew_pi.events import Control, Excused, Joined, Left, Press, Resumed, SeatNews, Shown
from ratscrew_pi.section import plain_text
from ratscrew_pi.store.game_values import short
from ratscrew_pi.values import choose

LATEST_MS = 3_600_000_000
"""A thousand hours."""
MAX_DELAY_MS = 8
MAX_WORDS = 20

_CONTROLS = {"flip": Control.FLIP, "slap": Control.SLAP}
_SHOWINGS = {"shown": Shown, "resumed": Resumed}
_NEWS = {"join": Joined, "leave": Left, "excuse": Excused}
_NEWS_WORDS: dict[type[SeatNews], str] = {kind: word for word, kind in _NEWS.items()}
_JOIN_NOTES = ("name", "auto_flip", "handicap")
_NOTES = ("delivered", "within", "clock", "late", "doubtful", "bunched")
_SHAPE = "write MS flip SEAT or MS slap SEAT, as in 2300.5 slap 2"


def microseconds(ms: object, what: str) -> int:
    """Read a time that is written in milliseconds."""
    written = re.fullmatch(r"[0-9]{1,10}(\.[0-9]{0,3}0{0,20})?", str(ms))
    if not written or Decimal(written[0]) > LATEST_MS:
        raise UserError(
            f"{what} is {ms!r:.40}; use milliseconds from 0 to {LATEST_MS}, "
            "to three decimals at most, as in 2300.5"
        )
    return int(Decimal(written[0]) * 1000)


def milliseconds(us: int) -> str:
    return f"{us // 1000}.{us % 1000:03}"


def parse_line(line: str) -> tuple[Input, int] | None:
    """The input and when it was delivered, or None for a blank or a comment."""
    words = line.partition("#")[0].split(maxsplit=MAX_WORDS)
    if not words:
        return None
    if len(words) > MAX_WORDS:
        raise UserError(f"it has over {MAX_WORDS} words; give each input a line of its own")
    if len(words) < 2:
        raise UserError(f"something is missing; {_SHAPE}")
    at_us = microseconds(words[0], "the time")
    action = choose(words[1], [*_CONTROLS, *_SHOWINGS, *_NEWS], "action")
    if action in _SHOWINGS:
        if len(words) > 2:
            raise UserError(f"{action} belongs to no seat; write just MS {action}")
        return _SHOWINGS[action](at_us, token=0), at_us
    if len(words) < 3 or not re.fullmatch("[0-9]{1,9}", words[2]):
        raise UserError(f"the seat is missing or misplaced; {_SHAPE}")
    if action in _NEWS:
        news = _NEWS[action](at_us, seat=int(words[2]))
        if isinstance(news, Joined):
            return _with_particulars(news, words[3:]), at_us
        if len(words) > 3:
            raise UserError(f"there are words to spare; write just MS {action} SEAT")
        return news, at_us
    return _with_notes(Press(at_us, _CONTROLS[action], int(words[2])), words[3:])


def format_line(event: Input) -> str:
    if isinstance(event, SeatNews):
        words = [milliseconds(event.at_us), _NEWS_WORDS[type(event)], str(event.seat)]
        return " ".join(words + (_particulars(event) if isinstance(event, Joined) else []))
    if isinstance(event, Shown):
        return f"{milliseconds(event.at_us)} {'resumed' if isinstance(event, Resumed) else 'shown'}"
    words = [milliseconds(event.at_us), event.control.name.lower(), str(event.seat)]
    if event.control is Control.SLAP:
        if event.uncertainty_us:
            words += ["within", milliseconds(event.uncertainty_us)]
        if event.clock != "host":
            words += ["clock", event.clock, milliseconds(event.clock_uncertainty_us)]
        if event.late_us:
            words += ["late", milliseconds(event.late_us)]
        if event.doubtful:
            words.append("doubtful")
        if event.bunched:
            words.append("bunched")
    return " ".join(words)


def _particulars(joined: Joined) -> list[str]:
    name = re.sub(r"[\s#%]", lambda found: quote(found[0]), joined.name)
    return [
        *(["name", name] if name else []),
        *(["auto_flip"] if joined.auto_flip else []),
        *(["handicap", milliseconds(joined.handicap_us)] if joined.handicap_us else []),
    ]


def _with_particulars(joined: Joined, notes: list[str]) -> Joined:
    words = iter(notes)
    for word in words:
        match choose(word, _JOIN_NOTES, "word"):
            case "name":
                if not (name := unquote(next(words, ""))):
                    raise UserError("the name is missing; write it as in name Mary%20Ann")
                joined = replace(joined, name=short(plain_text)(name, "the name"))
            case "auto_flip":
                joined = replace(joined, auto_flip=True)
            case "handicap":
                joined = replace(joined, handicap_us=microseconds(next(words, ""), "the handicap"))
    return joined


def _with_notes(press: Press, notes: list[str]) -> tuple[Press, int]:
    delivered_us, words = press.at_us, iter(notes)

    def time_of(note: str) -> int:
        return microseconds(next(words, ""), f"the time after {note!r}")

    for word in words:
        match choose(word, _NOTES, "word"):
            case "delivered":
                delivered_us = time_of(word)
            case "within":
                press = replace(press, uncertainty_us=time_of(word))
            case "clock":
                press = replace(press, clock=next(words, ""), clock_uncertainty_us=time_of(word))
            case "late":
                press = replace(press, late_us=time_of(word))
            case "doubtful":
                press = replace(press, doubtful=True)
            case "bunched":
                press = replace(press, bunched=True)
    if not 0 <= delivered_us - press.at_us <= MAX_DELAY_MS * 1000:
        raise UserError(f"make the delivered time 0 to {MAX_DELAY_MS} ms after the press")
    return press, delivered_us
