import random

from qt_solitaire.coach.bisection import Bisection
from qt_solitaire.solver import Verdict


def bisected(count, first_lost, undecided=()):
    bisection, looks = Bisection(count), []
    while (index := bisection.next_index()) is not None:
        assert index not in looks
        looks.append(index)
        truth = Verdict.WINNABLE if index < first_lost else Verdict.UNWINNABLE
        bisection.learn(index, Verdict.UNKNOWN if index in undecided else truth)
    assert bisection.progress == 1
    return bisection.boundary(), looks


def test_every_losing_move_is_found_in_few_looks():
    for first_lost in range(1, 200):
        review, looks = bisected(200, first_lost)
        assert review == (first_lost - 1, first_lost, Verdict.WINNABLE)
        assert len(looks) <= 9


def test_a_game_that_is_still_winnable_takes_one_look():
    assert bisected(50, 50) == ((49, None, Verdict.WINNABLE), [49])


def test_undecided_positions_lie_between_the_two():
    review, _ = bisected(100, 42, undecided=range(40, 45))
    assert review == (39, 45, Verdict.WINNABLE)
    review, _ = bisected(100, 0, undecided=range(10))
    assert review == (None, 10, Verdict.UNKNOWN)


def test_whatever_is_undecided_nothing_false_is_said():
    chance = random.Random(7)
    for _ in range(500):
        count = chance.randint(1, 60)
        first_lost, undecided = chance.randint(0, count), chance.sample(range(count), count // 2)
        review, _ = bisected(count, first_lost, undecided)
        assert review.last_winnable is None or review.last_winnable < first_lost
        assert review.first_lost is None or review.first_lost >= first_lost
