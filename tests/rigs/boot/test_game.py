"""Two people play Slapjack on a new cabinet. Seat 1 watches the screen, and seat 2 dozes."""

import re
import time

import pygame

from ratscrew_pi.hardware import MENU_PIN
from ratscrew_pi.testing import MockCabinet

from .machine import wait_for
from .owner import ATTRACT
from .reading import cursor_in, shows, words_in

LONGEST_GAME_S = 420


def table_with(card, size):
    with MockCabinet(size=size, flip_buttons=False) as cabinet:
        cabinet.deal(f"{card} 2C", "3C 4C", preset="slapjack")
        cabinet.wait(1500)
        return cabinet.picture


def jacks(size):
    """Where the top card lies, and how each Jack looks there."""
    jack, other = table_with("JS", size), table_with("2H", size)
    differing = pygame.mask.from_threshold(jack, 0, (1, 1, 1, 255), other)
    differing.invert()
    first, *rest = differing.get_bounding_rects()
    place = first.unionall(rest)
    return place, [table_with(f"J{suit}", size).subsurface(place) for suit in "SHDC"]


def test_people_join_by_pad_and_play_a_whole_game(cabinet):
    cabinet.switch_on()
    cabinet.see("the first hand wins")
    place, looks = jacks(cabinet.picture().size)
    cabinet.press(MENU_PIN)
    cabinet.choose("^game")
    cabinet.choose("slapjack$")
    cabinet.see("how to play")
    cabinet.type("esc")
    cabinet.see(ATTRACT)
    cabinet.slap(1)
    cabinet.slap(2)
    cabinet.see("ready.*ready")

    def jack_is_up():
        picture = cabinet.picture()
        return any(shows(picture, look, place) for look in looks)

    def watch():
        if jack_is_up():
            slapped.append(time.monotonic())
            cabinet.slap(1)
            wait_for(lambda: not jack_is_up(), "the pile to go")
        return "Rematch" in cursor_in(cabinet.picture())

    slapped = []
    wait_for(watch, "the results", LONGEST_GAME_S)
    standings = words_in(cabinet.picture())

    [game] = cabinet.stats()["games"]
    print(f"\n{game['flips']} flips in {game['seconds']} s, {len(slapped)} Jacks: {standings}")
    winner, loser = game["players"]
    assert (game["title"], game["ending"], game["winners"]) == ("Slapjack", "all the cards", [1])
    assert [(each["seat"], each["computer"]) for each in game["players"]] == [(1, 0), (2, 0)]
    assert (winner["cards"], loser["cards"], loser["piles"]) == (52, 0, 0)
    assert 0 < winner["piles"] <= len(slapped)
    assert "with every card" in standings
    assert re.search(r"Player ?1\W+52\b.*Player ?2", standings)
