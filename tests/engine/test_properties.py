from collections import Counter
from dataclasses import replace
from itertools import chain

from hypothesis import given
from hypothesis import strategies as st

from ratscrew_pi.engine.cards import parse_cards
from ratscrew_pi.engine.match import Match
from ratscrew_pi.events import Control, Excused, Joined, Left, Press, in_order
from tests.engine.script import start
from tests.engine.strategies import games, ratscrew_rules


def cards_on(result):
    return Counter(parse_cards(" ".join([result["pile"], result["under"], *result["hands"]])))


@given(games())
def test_no_card_is_ever_lost_or_doubled(game):
    setup, presses = game
    match, dealt = Match(setup), Counter(chain(*setup.hands.values()))
    for press in presses:
        match.play(press)
        assert cards_on(match.result()) == dealt


_news = st.builds(
    lambda kind, tick, seat: kind(tick * 100_000, seat=seat),
    st.sampled_from([Joined, Left, Excused]),
    st.integers(0, 120),
    st.integers(1, 4),
)


@given(games(), st.lists(_news, min_size=5, max_size=20), st.booleans())
def test_coming_going_and_excuses_lose_no_card_and_resume_exactly(game, news, way_back):
    setup, presses = game
    setup = replace(setup, rules=replace(setup.rules, way_back=way_back, play_on=False))
    match, dealt = Match(setup), Counter(chain(*setup.hands.values()))
    for event in sorted([*presses, *news], key=in_order):
        match.play(event)
        assert cards_on(match.result()) == dealt
    resumed = Match.resumed(match.record())
    for each in match, resumed:
        each.stop(30_000_000)
    assert (resumed.view, resumed.standings()) == (match.view, match.standings())


@given(games())
def test_a_game_never_stalls(game):
    """At any moment a timer is running, or some flip button starts one or plays a card."""
    setup, presses = game
    match = Match(setup)
    for press in presses:
        match.play(press)
        if match.view.ended or match.deadline_us is not None:
            continue
        probe = Match.resumed(match.record())
        probe.advance(later_us := press.at_us + 5_000_000)
        for seat in setup.hands.keys() - setup.auto_flip - setup.computers:
            probe.play(Press(later_us, Control.FLIP, seat))
        assert probe.take_facts()


@given(games(rules=ratscrew_rules))
def test_a_winner_has_every_card_or_is_alone_or_led_at_time(game):
    setup, presses = game
    match = Match(setup)
    for press in presses:
        match.play(press)
    match.stop(60_000_000)
    seats, ended = {each.seat: each for each in match.view.seats}, match.view.ended
    assert ended or not setup.rules.time_limit_s
    for seat in ended.winners if ended else ():
        assert not seats[seat].out
        assert seats[seat].cards == max(each.cards for each in seats.values())


@given(games())
def test_the_same_inputs_give_the_same_game_however_often_it_is_advanced(game):
    setup, presses = game
    rarely, often = Match(setup), Match(setup)
    for press in presses:
        rarely.play(press)
        for at_us in range(often.now_us, press.at_us, 77_777):
            often.advance(at_us)
        often.play(press)
    assert often.take_facts() == rarely.take_facts()


@given(ratscrew_rules, st.integers(0, 999), st.permutations([1, 2, 3]))
def test_a_dead_heat_does_not_depend_on_which_slap_was_handled_first(rules, seed, order):
    options = vars(replace(rules, slaps=("jack",), calm=False, hold_ms=900))

    def winner(seats):
        match = start("JH 2C / 3C / 4C", rules=options, seed=seed)
        match.play(Press(0, Control.FLIP, 1))
        for seat in seats:
            match.play(Press(300_000, Control.SLAP, seat))
        match.stop(300_000)
        assert match.view.taken.dead_heat
        return match.view.taken.seat

    assert winner(order) == winner([1, 2, 3])
