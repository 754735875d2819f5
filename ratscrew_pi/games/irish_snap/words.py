"""How to play Irish Snap, and its part of the menus."""

from collections.abc import Iterator

from ratscrew_pi.engine.patterns import PATTERNS
from ratscrew_pi.games.irish_snap.rules import SNAP, IrishSnapRules
from ratscrew_pi.games.plugin import (
    DROP_IN,
    NO_GUESSING,
    PACE,
    TIME_LIMITS,
    OneOf,
    Page,
    pattern_page,
    time_limit_page,
)

MENU = (
    OneOf(
        "Time to slap",
        "How long the others have, once someone has slapped",
        {f"{seconds} s": {"race_ms": seconds * 1000} for seconds in (1, 2, 3, 5)},
    ),
    OneOf("Time limit", "When time is up, the fewest cards win", TIME_LIMITS),
    NO_GUESSING._replace(note="A wrong slap also loses the lead"),
    PACE,
    DROP_IN,
)

_CALLS = tuple(f"\u201c{call}\u201d" for call in "A234")


def how_to_play(rules: IrishSnapRules) -> Iterator[Page]:
    yield Page(
        "The call",
        "Take turns to flip. With each card a rank is called: A, 2, 3 and on up to K.",
        "8C 5H JD 9S",
        labels=_CALLS,
    )
    yield pattern_page(SNAP)._replace(labels=_CALLS[:3])
    yield pattern_page(PATTERNS["double"])
    yield Page(
        "Last hand",
        "Everyone must slap. The last hand takes the pile, and nobody wants it!",
        labels=("safe", "safe", "last!"),
    )
    lead = " The next player leads." * rules.deters_guessing
    text = f"Slap at the wrong time, and you take the pile.{lead}"
    yield Page("Wrong slap", text, "4C 7H", labels=_CALLS[:2])
    yield Page(
        "Winning", "Get rid of your cards, then keep slapping. You win when another takes a pile."
    )
    if rules.time_limit_s:
        yield time_limit_page(rules.time_limit_s, "whoever has the fewest cards")
