import hashlib
import random
import statistics
from collections import Counter
from itertools import chain, islice

import pytest

from qt_solitaire.cli.main import main
from qt_solitaire.deals.bank import deals_of, has_grades, next_deal
from qt_solitaire.deals.measures import rules_id
from qt_solitaire.deals.number_lists import read_numbers, write_numbers
from qt_solitaire.rules.games import GAMES
from qt_solitaire.rules.grades import GRADES
from qt_solitaire.solver import Verdict, solve
from resources.generators.deals.effort import effort, grades_by_effort, winnable_deals
from resources.generators.deals.grades import graded_deals
from tests.lines import dealt
from tests.samples import RELEASED_GAMES
from tests.soak import scaled

KLONDIKE = GAMES["klondike-1"]


BANKED = [*filter(has_grades, GAMES.every_scoring())]
every_bank = pytest.mark.parametrize("rules", BANKED, ids=rules_id)
RELEASED = [rules for rules in BANKED if rules.game in RELEASED_GAMES]
SIZES = (
    dict.fromkeys(RELEASED_GAMES, 1500)
    | dict.fromkeys(("freecell", "spider-1", "pyramid", "tripeaks"), 1000)
    | {"british-canister": 16}
)


def test_the_released_lists_have_not_changed():
    assert len(BANKED) >= 32
    lists = [deals_of(rules, grade) for rules in RELEASED for grade in GRADES]
    assert hashlib.sha256(repr(sorted(lists)).encode()).hexdigest()[:16] == "4e65d4ab6758be83"


@every_bank
def test_each_grade_has_enough_deals_of_its_own(rules):
    grades = [deals_of(rules, grade) for grade in GRADES]
    assert min(map(len, grades)) >= SIZES.get(rules.game, 200)
    assert len(set().union(*grades)) == sum(map(len, grades))


@every_bank
def test_a_sample_is_proved_again(rules):
    samples = (
        random.Random(8).sample(deals_of(rules, grade), scaled(1, 4)) for grade in scaled(["easy"], GRADES)
    )
    for number in chain(*samples):
        assert solve(dealt(rules, number), 60, shorten=False).verdict is Verdict.WINNABLE, number


@pytest.mark.parametrize("rules", scaled([KLONDIKE], [*RELEASED, GAMES["double-klondike"]]), ids=rules_id)
@pytest.mark.parametrize("grade", ["easy", "medium"])
def test_the_generator_still_finds_the_shipped_deals(rules, grade):
    assert tuple(islice(graded_deals(rules, grade), 3)) == deals_of(rules, grade)[:3]


@pytest.mark.parametrize("game", scaled(["freecell"], ["freecell", "spider-2", "tripeaks", "yukon"]))
def test_further_tries_find_each_grade_more_work_than_the_last(game):
    def usual_effort(grade):
        return statistics.median(
            effort(dealt(GAMES[game], n), seeds=[7]) for n in deals_of(GAMES[game], grade)[:40]
        )

    assert usual_effort("easy") < usual_effort("medium") < usual_effort("hard")


def test_grading_by_effort_takes_three_quarters_of_the_winnable_deals():
    rules = GAMES["russian"]
    grades = grades_by_effort(winnable_deals(rules, first=1), size=2)
    efforts = [effort(dealt(rules, number)) for grade in GRADES for number in grades[grade]]
    assert max(efforts[:2]) <= min(efforts[2:4]) <= max(efforts[2:4]) <= min(efforts[4:])
    assert all(solve(dealt(rules, number)).line for numbers in grades.values() for number in numbers)


def test_no_deal_repeats_until_the_grade_is_used_up():
    rules = GAMES["yukon"]
    numbers, used = deals_of(rules, "hard"), Counter()
    for _ in numbers:
        used[next_deal(rules, "hard", used)] += 1
    assert used == Counter(numbers)
    used.update(numbers[1:])
    assert next_deal(rules, "hard", used) == numbers[0]


def test_a_game_without_lists_says_so(capsys, tmp_path):
    (tmp_path / "own.toml").write_text('name = "Own"\nbased_on = "fortress"\ncells.count = 1')
    with pytest.raises(SystemExit):
        main(["deal", str(tmp_path / "own.toml"), "--daily"])
    output = capsys.readouterr()
    assert not output.out and output.err.endswith("has no daily deal\n")
    with pytest.raises(ValueError, match="fortress has no graded deals"):
        next_deal(GAMES["fortress"], "easy", {})


def test_an_unknown_grade_is_named():
    with pytest.raises(ValueError, match="easy, medium, hard, not 'brutal'"):
        next_deal(KLONDIKE, "brutal", {})


def test_a_list_reads_back_as_written(tmp_path):
    numbers = tuple(number * number for number in range(1, 80))
    write_numbers(tmp_path / "list.txt", numbers)
    assert read_numbers(tmp_path / "list.txt") == numbers
