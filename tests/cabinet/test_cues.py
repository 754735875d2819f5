from itertools import pairwise

from tests.cabinet.family import Family


def watch(family, ms):
    """What the lamps and the speaker do, every 10 ms."""
    trace = []
    for _ in range(ms // 10):
        family.wait(10)
        trace.append((family.lamps, family.sounds))
    return trace


def test_nothing_but_the_cards_reveals_a_slappable_pile():
    def trace(hands):
        with Family(flip_buttons=False) as family:
            family.deal(*hands)
            return watch(family, 8000), family.result["flips"]

    slappable, plain = trace(["5H 9C 9D 2S", "5D 5S 3C"]), trace(["5H 9C 8D 2S", "6D 7S 3C"])
    assert slappable == plain
    assert slappable[1] == 6


def test_lamps_and_voices_show_turn_penalty_and_win():
    with Family() as family:
        family.deal("5H 9C 2D", "5D 8S 3C", lead="left")
        assert family.lamps == {1}
        family.flip(1)
        family.wait(600)
        assert family.lamps == {2}

        family.slap(1)
        lit = [1 in lamps for lamps, _ in watch(family, 1000)]
        assert sum(now and not before for before, now in pairwise([False, *lit])) == 2

        family.flip(2)
        family.wait(400)
        family.tap(2)
        assert family.lamps == {2}
        family.wait(1000)
        assert family.lamps == {1}
        assert family.sounds[1:] == [("flip", 1), ("wrong", 1), ("flip", 2), ("slap_won", 2)]


def test_a_pad_with_no_flip_button_is_not_lit_while_a_slap_would_be_wrong():
    with Family(flip_buttons=False) as family:
        family.deal("5H 9C 2D", "6D 8S 3C")
        assert family.lamps == {1}
        family.wait(1500)
        assert not any(lamps for lamps, _ in watch(family, 3000))
