from tests.cabinet.family import Family

PLAIN = ["2C 4C 6C 8C 10C 3D 5D 7D", "3C 5C 7C 9C 2D 4D 6D 7S"]


def heard(family, *names):
    return [sound for sound in family.sounds if sound[0] in names]


def flip(family, cards):
    for _ in range(cards):
        family.flip(family.result["turn"])
        family.wait(700)


def test_a_big_pile_has_a_heartbeat_and_then_a_flourish():
    with Family() as family:
        family.deal(*(f"{hand} 2H 3H 4H 5H 6H 8H" for hand in PLAIN))
        flip(family, 11)
        assert not heard(family, "heartbeat")
        flip(family, 5)
        family.tap(2)
        assert len(heard(family, "heartbeat")) == 5
        assert family.sounds[-2:] == [("slap_won", 2), ("big_pile", 2)]


def test_three_piles_running_are_a_streak():
    with Family() as family:
        family.deal("2C 3C 4C 5C 6C 7C 8C 9C 10C", "2D 3D 4D 5D")
        for streaks in ([], [], [("streak", 1)]):
            flip(family, 2)
            family.tap(1)
            family.wait(1500)
            assert heard(family, "streak") == streaks


def test_a_pile_won_with_no_cards_left_is_a_comeback():
    with Family() as family:
        family.deal("2C 4C 6C 9H", "3C 5C 6D")
        flip(family, 6)
        family.tap(2)
        assert heard(family, "comeback", "big_pile") == [("comeback", 2)]


def test_the_last_ten_seconds_are_counted_and_a_pause_stops_the_count():
    with Family() as family:
        family.deal(*PLAIN, time_limit_s=15)
        family.wait(4900)
        assert not heard(family, "countdown")
        family.wait(2500)
        family.menu()
        family.wait(500)
        family.menu()
        family.wait(2000)
        assert len(heard(family, "countdown")) == 3
        family.wait_for("results")
        names = [name for name, _ in heard(family, "countdown", "time_up", "victory", "win_music")]
        assert names == [*["countdown"] * 10, "time_up", "victory", "win_music"]


def test_the_title_has_its_tune_once_and_then_keeps_quiet():
    with Family() as family:
        family.wait(120_000)
        assert family.sounds == [("title_music", 0)]
