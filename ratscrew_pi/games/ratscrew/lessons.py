"""The teaching round of Ratscrew and its kin."""

from collections.abc import Iterator

from ratscrew_pi.display.wording import plural
from ratscrew_pi.games.lesson import Lesson, hands_still, pattern_lessons, plain_cards
from ratscrew_pi.games.ratscrew.rules import RatscrewRules


def lessons(rules: RatscrewRules) -> Iterator[Lesson]:
    if rules.patterns:
        cost = "costs you cards" if rules.penalty_cards else "makes you sit out"
        free = not (rules.penalty_cards or rules.cards_sat_out)
        yield hands_still(rules, "Wait for your moment" if free else f"A wrong one {cost}")
        won = "A good slap" if rules.calm else "The first hand"
        yield from pattern_lessons(rules, f"{won} wins the pile. Collect the most cards!")
    if rules.chances:
        chances = rules.chances[1]
        yield Lesson(
            plain_cards(rules, chances, after="QH"),
            f"A Queen! The next player has {plural(chances, 'card')} to find J, Q, K or A",
            "None came. No need to slap...",
            "The Queen's player takes the pile",
        )
