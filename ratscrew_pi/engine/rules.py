"""The options of a game, their limits, and the presets."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, fields, replace
from typing import Any, Literal, get_args

from ratscrew_pi.engine.patterns import PATTERNS, Pattern
from ratscrew_pi.errors import UserError, suggest


@dataclass(frozen=True)
class Rules:
    slaps: tuple[str, ...] = ("double", "sandwich")
    chances: tuple[int, ...] = (1, 2, 3, 4)
    short_hand: Literal["passes", "fails"] = "passes"
    penalty_cards: int = 1
    penalty_to: Literal["under", "player"] = "under"
    strikes: int = 1
    bench_cards: int = 0
    slap_back_in: Literal["always", "two-holders", "this-pile"] = "always"
    lead: Literal["winner", "left"] = "winner"
    shuffle: Literal["none", "pile", "stack"] = "none"
    time_limit_s: int = 0
    calm: bool = False
    calm_wait_ms: int = 5000
    card_ms: int = 500
    grace_ms: int = 400
    lockout_ms: int = 400
    hold_ms: int = 1500
    collect_ms: int = 1200
    auto_flip_ms: int = 1100

    @property
    def patterns(self) -> tuple[Pattern, ...]:
        return tuple(pattern for name, pattern in PATTERNS.items() if name in self.slaps)

    def changed(self, options: Mapping[str, object]) -> "Rules":
        """These rules with options that came from a person, so each is checked."""
        named = {choose(key, _OPTIONS, "option"): value for key, value in options.items()}
        rules = replace(self, **{name: _checked(name, value) for name, value in named.items()})
        if not rules.slaps and not rules.chances:
            raise UserError(
                "with no slaps and no chances nobody can take a pile; switch one of them on"
            )
        return rules

    def differences_from(self, base: "Rules") -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if value != getattr(base, name)}


_OPTIONS = {option.name: option.type for option in fields(Rules)}
_DAY_S = 24 * 3600
_LIMITS = {
    "penalty_cards": (0, 5),
    "strikes": (0, 1000),
    "bench_cards": (0, 1000),
    "time_limit_s": (0, _DAY_S),
    # At zero, self-flipping seats could play for ever without time passing.
    "auto_flip_ms": (1, _DAY_S * 1000),
    "calm_wait_ms": (1, _DAY_S * 1000),
}


def choose(value: object, choices: Iterable[str], what: str) -> str:
    """The choice that `value` names, in any letter case and with any word separator."""
    by_spelling = {_spelling(choice): choice for choice in choices}
    if isinstance(value, str) and _spelling(value) in by_spelling:
        return by_spelling[_spelling(value)]
    raise UserError(f"unknown {what} {value!r:.60}; {suggest(str(value), by_spelling.values())}")


def whole_number(value: object, what: str, low: int, high: int) -> int:
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    if type(value) is not int or not low <= value <= high:
        raise UserError(f"{what} is {value!r:.60}; use a whole number from {low} to {high}")
    return value


def _spelling(name: str) -> str:
    return name.strip().casefold().replace("_", "-").replace(" ", "-")


def _checked(name: str, value: object) -> Any:
    if name == "slaps":
        patterns = _as_list(value, name, '["double", "sandwich"]')
        return tuple(dict.fromkeys(choose(each, PATTERNS, "slaps pattern") for each in patterns))
    if name == "chances":
        chances = _as_list(value, name, "[1, 2, 3, 4]")
        if len(chances) not in (0, 4):
            raise UserError("chances needs four numbers, for J, Q, K and A, or [] for none")
        return tuple(whole_number(each, "a number in chances", 1, 52) for each in chances)
    if name == "calm":
        if not isinstance(value, bool):
            raise UserError(f"calm is {value!r:.60}; use true or false, without quotes")
        return value
    if choices := get_args(_OPTIONS[name]):
        return choose(value, choices, f"{name} value")
    return whole_number(value, name, *_LIMITS.get(name, (0, _DAY_S * 1000)))


def _as_list(value: object, name: str, example: str) -> list[object]:
    if not isinstance(value, list | tuple):
        raise UserError(f"{name} is {value!r:.60}; use a list, such as {example}")
    return list(value)


_SLAPJACK = Rules(
    slaps=("jack",),
    chances=(),
    penalty_to="player",
    slap_back_in="this-pile",
    lead="left",
    shuffle="pile",
)
_FIVE = ("double", "sandwich", "top-bottom", "four-in-a-row", "marriage")

PRESETS: Mapping[str, Rules] = {
    "classic": Rules(),
    "five-slaps": Rules(slaps=_FIVE, penalty_cards=2),
    "bicycle": Rules(
        slaps=(*_FIVE, "tens", "tens-over-face", "joker"), chances=(1, 1, 1, 1), bench_cards=2
    ),
    "wikipedia": Rules(
        slaps=(*_FIVE, "hoagie", "tens", "joker", "six-nine", "flush"),
        strikes=3,
        slap_back_in="two-holders",
        bench_cards=2,
    ),
    "slapjack": _SLAPJACK,
    "slapjack-kids": replace(
        _SLAPJACK,
        penalty_cards=0,
        strikes=0,
        slap_back_in="always",
        time_limit_s=300,
        bench_cards=2,
    ),
    "snap": Rules(slaps=("double",), chances=()),
    "beggar-my-neighbour": Rules(slaps=(), penalty_cards=0, strikes=0, slap_back_in="two-holders"),
}
