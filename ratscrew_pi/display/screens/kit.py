"""Everything a game may need to show at a moment's notice, so that it can be painted in advance."""

from collections.abc import Iterator
from functools import lru_cache

from ratscrew_pi.display import text
from ratscrew_pi.display.art import cards
from ratscrew_pi.display.pictures import Picture
from ratscrew_pi.display.screens import finish, motion
from ratscrew_pi.display.screens.pile import Pile, Spread
from ratscrew_pi.display.screens.plates import Plate, Status, plate
from ratscrew_pi.display.screens.seating import Seating
from ratscrew_pi.display.screens.widgets import card_places, card_row
from ratscrew_pi.display.sheet import Stage
from ratscrew_pi.display.sprites import Sprite, Tween
from ratscrew_pi.engine.cards import new_deck
from ratscrew_pi.engine.rules import Rules


@lru_cache(maxsize=1)
def kit(
    stage: Stage,
    seating: Seating,
    spread: Spread,
    photo: finish.Parts,
    rules: Rules,
    seats: tuple[int, ...],
) -> tuple[Picture, ...]:
    items = [*_cards(stage, spread, photo, rules), *_seats(stage, seating, photo, seats)]
    titles = [f"{pattern.title}!" for pattern in rules.patterns] + [*finish.CLAIMS.values()][:1]
    items += [sprite for title in titles for sprite in text.heading(title, photo.heading)]
    pictures = [item.look for item in items if isinstance(item.look, Picture)]
    return *dict.fromkeys(pictures), Picture(cards.back, spread.loose_card.size)


def _cards(stage: Stage, spread: Spread, photo: finish.Parts, rules: Rules) -> Iterator[Sprite]:
    for card in new_deck(jokers="joker" in rules.slaps):
        yield from spread.sprites(Pile((card,) * 4, card, under=1))
        yield from card_row(stage, (card, card), (0,), card_places(photo.cards, 2))


def _seats(
    stage: Stage, seating: Seating, photo: finish.Parts, seats: tuple[int, ...]
) -> Iterator[Sprite | Tween]:
    for seat in seats:
        for count in range(10):
            yield from plate(stage, seating.plate(seat), Plate(seat, "", Status(), count))
        if photo.stamp.w:
            yield from motion.stamp(photo.stamp, seat, 0)
