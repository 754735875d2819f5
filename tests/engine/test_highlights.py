from ratscrew_pi.engine.facts import Claim, Taken
from ratscrew_pi.engine.highlights import with_pile, with_race
from ratscrew_pi.engine.ranking import Goal, RaceEntry, Ranking
from ratscrew_pi.engine.view import Finish, Highlights


def finish(seat, *margins_us, goal=Goal.FIRST, count=4):
    entries = tuple(RaceEntry(n, 300_000 + us, 0, us) for n, us in enumerate(margins_us, start=1))
    ranking, claim = (
        Ranking(goal, 0, entries, (seat,), (seat,)),
        Claim("", prize=goal is Goal.FIRST),
    )
    return Finish(Taken(0, seat, claim, (), count, ranking=ranking))


def after_each(*finishes, cards=20):
    highlights, last = Highlights(), None
    for each in finishes:
        highlights, last = with_pile(highlights, last, each.taken, cards), each
        yield with_race(highlights, last)


def test_a_streak_is_piles_running_that_are_worth_having():
    piles = [*(finish(seat, 0) for seat in (1, 1, 1, 2, 2)), finish(2, 0, goal=Goal.LAST)]
    assert [each.streak for each in after_each(*piles)] == [1, 2, 3, 1, 2, 0]


def test_a_comeback_starts_from_almost_nothing():
    piles = finish(1, 0, count=14), finish(1, 0, count=15)
    assert [each.comeback for each in after_each(*piles)] == [False, True]


def test_the_last_and_the_closest_race_outlive_piles_that_nobody_raced_for():
    close, last = finish(1, 0, 400, 90_000), finish(2, 0, 7000)
    *_, highlights = after_each(finish(1, 0, 9000), close, last, finish(1, 0))
    assert (highlights.closest_race, highlights.last_race) == (close, last)


def test_where_the_last_hand_loses_the_gap_is_between_the_last_two():
    assert finish(3, 0, 400, 90_000, goal=Goal.LAST).gap_us == 89_600
