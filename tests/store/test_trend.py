import random

from qt_solitaire.store.results.trend import trend_of


def noisy(chance, count, mean):
    """As real games are: many cost nothing, and a few a great deal."""
    return [chance.expovariate(0.6 / mean) if chance.random() < 0.6 else 0.0 for _ in range(count)]


def of_one_kind(values):
    return trend_of(values, [None] * len(values))


def test_it_needs_twenty_games_and_compares_equal_halves():
    assert of_one_kind([1.0] * 9 + [0.0] * 10) is None
    assert of_one_kind([9.0] + [1.0] * 10 + [0.0] * 10) == (10, 1.0, 0.0, True)
    assert of_one_kind([0.0] * 10 + [1.0] * 10) == (10, 0.0, 1.0, True)


def test_equal_games_or_one_disaster_make_no_trend():
    assert not of_one_kind([0.1] * 20).is_clear
    assert not of_one_kind([9.0] + [0.0] * 19).is_clear


def test_luck_alone_seldom_makes_a_trend_and_a_large_change_mostly_does():
    chance = random.Random(1)
    assert sum(of_one_kind(noisy(chance, 20, 0.4)).is_clear for _ in range(100)) <= 8
    better = (noisy(chance, 50, 0.6) + noisy(chance, 50, 0.15) for _ in range(10))
    assert sum(of_one_kind(games).is_clear for games in better) >= 9


def test_a_move_to_other_deals_is_no_trend():
    values = [0.9] * 10 + [0.1] * 10
    assert not trend_of(values, ["easy"] * 10 + ["hard"] * 10).is_clear
    assert trend_of(values, ["easy", "hard"] * 10).is_clear
