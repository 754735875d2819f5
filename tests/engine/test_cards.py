import pytest

from ratscrew_pi.engine.cards import JACK, JOKER, format_cards, new_deck, parse_cards
from ratscrew_pi.engine.setup import fresh_deal
from ratscrew_pi.errors import UserError
from ratscrew_pi.games import PRESETS


def test_every_card_reads_back():
    deck = new_deck(jokers=True)
    assert len(set(deck)) == 53
    assert parse_cards(format_cards(deck)) == tuple(deck)


def test_cards_are_read_as_people_write_them():
    assert format_cards(parse_cards("T♥, th  10h a♠\ufe0f jk")) == "10H 10H 10H AS JK"


@pytest.mark.parametrize("text", ["1H", "11S", "5", "H", "5X"])
def test_an_unknown_card_is_named(text):
    with pytest.raises(UserError, match=f"unknown card '{text}'"):
        parse_cards(text)


def test_the_leader_gets_the_odd_card():
    hands = fresh_deal(PRESETS["classic"], [1, 2, 4], leader=4, seed=1)
    assert {seat: len(hand) for seat, hand in hands.items()} == {1: 17, 2: 17, 4: 18}


@pytest.mark.parametrize(("preset", "jokers"), [("classic", 0), ("bicycle", 2)])
def test_jokers_come_with_their_pattern(preset, jokers):
    hands = fresh_deal(PRESETS[preset], [1, 2], leader=1, seed=1)
    assert (hands[1] + hands[2]).count(JOKER) == jokers


@pytest.mark.parametrize(
    ("seats", "cards", "share", "tolerance"),
    [(2, 10, 0.41, 0.02), (4, 13, 0.30, 0.02), (2, 26, 0.055, 0.01)],
)
def test_the_deal_hides_jacks_as_often_as_a_fair_one(seats, cards, share, tolerance):
    deals = [fresh_deal(PRESETS["slapjack"], range(1, seats + 1), 1, seed) for seed in range(6000)]
    jackless = sum(all(card.rank != JACK for card in deal[1][:cards]) for deal in deals)
    assert jackless / len(deals) == pytest.approx(share, abs=tolerance)
