import random
from collections import Counter
from itertools import islice

import pytest

from qt_solitaire.coach.bank import deals_of, next_deal
from qt_solitaire.coach.deal_lists import read_numbers, write_numbers
from qt_solitaire.rules.games import GAMES
from qt_solitaire.rules.grades import GRADES
from qt_solitaire.solver import Verdict, solve
from resources.generators.deals.grades import graded_deals
from tests.lines import dealt, every_solved_rules

KLONDIKE = GAMES["klondike-1"]


@every_solved_rules
def test_each_grade_has_1500_deals_of_its_own(rules):
    grades = [deals_of(rules, grade) for grade in GRADES]
    assert min(map(len, grades)) >= 1500
    assert len(set().union(*grades)) == sum(map(len, grades))


@every_solved_rules
@pytest.mark.parametrize("grade", GRADES)
def test_a_sample_is_proved_again(rules, grade):
    for number in random.Random(8).sample(deals_of(rules, grade), 6):
        assert solve(dealt(rules, number), 60, shorten=False).verdict is Verdict.WINNABLE, number


@every_solved_rules
@pytest.mark.parametrize("grade", ["easy", "medium"])
def test_the_generator_still_finds_the_shipped_deals(rules, grade):
    assert tuple(islice(graded_deals(rules, grade), 3)) == deals_of(rules, grade)[:3]


def test_no_deal_repeats_until_the_grade_is_used_up():
    numbers, used = deals_of(KLONDIKE, "hard"), Counter()
    for _ in numbers:
        used[next_deal(KLONDIKE, "hard", used)] += 1
    assert used == Counter(numbers)
    used.update(numbers[1:])
    assert next_deal(KLONDIKE, "hard", used) == numbers[0]


def test_an_unknown_grade_is_named():
    with pytest.raises(ValueError, match="easy, medium, hard, not 'brutal'"):
        next_deal(KLONDIKE, "brutal", {})


def test_a_list_reads_back_as_written(tmp_path):
    numbers = tuple(number * number for number in range(1, 80))
    write_numbers(tmp_path / "list.txt", numbers)
    assert read_numbers(tmp_path / "list.txt") == numbers
