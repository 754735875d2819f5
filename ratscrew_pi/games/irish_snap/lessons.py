"""Irish Snap's teaching round."""

from collections.abc import Iterator

from ratscrew_pi.games.irish_snap.rules import IrishSnapRules
from ratscrew_pi.games.lesson import Lesson, hands_still, pattern_lessons


def lessons(rules: IrishSnapRules) -> Iterator[Lesson]:
    yield hands_still(rules, "A wrong one takes the pile")
    outcome = "The last hand takes the pile. Get rid of your cards!"
    yield from pattern_lessons(rules, outcome, call="Everyone slap now!")
