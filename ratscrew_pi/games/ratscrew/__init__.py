"""Egyptian Ratscrew, and the games that are rows of its options: Slapjack, Snap and the rest."""

from ratscrew_pi.engine.game import NO_PEOPLE
from ratscrew_pi.games.plugin import Plugin
from ratscrew_pi.games.ratscrew import game, lessons, rules, words

RATSCREW = Plugin(
    game=game.Ratscrew,
    presets=rules.PRESETS,
    titles={
        "classic": "Egyptian Ratscrew",
        "bicycle": "Bicycle Rules",
        "wikipedia": "Wikipedia Rules",
        "slapjack-kids": "Slapjack for Kids",
    },
    endings=(game.ALL_CARDS, game.LAST_IN, game.Ratscrew.time_up, NO_PEOPLE),
    summary=words.what_to_slap,
    how_to_play=words.how_to_play,
    lessons=lessons.lessons,
    menu=words.MENU,
)
