import json
from datetime import date

import pytest

from qt_solitaire.cli.main import main
from qt_solitaire.deals.bank import has_grades
from qt_solitaire.deals.daily import daily_deal
from qt_solitaire.records.record import parse_record
from qt_solitaire.rules.deals import numbered_deal
from qt_solitaire.rules.games import GAMES
from tests.samples import grade_of


@pytest.fixture
def deal(capsys):
    def run(*arguments):
        assert main(["deal", *arguments]) == 0
        return [json.loads(line) for line in capsys.readouterr().out.splitlines()]

    return run


def test_a_numbered_deal_is_spelled_out(deal):
    (printed,) = deal("inquisitor", "42")
    assert printed.pop("deal") == 42
    assert parse_record(printed, GAMES).deal._replace(number=42) == numbered_deal(GAMES["inquisitor"], 42)


def test_without_a_number_the_deal_is_random(deal):
    assert len({deal("klondike-1")[0]["deal"] for _ in range(3)}) > 1


@pytest.mark.parametrize(
    "rules", [*filter(has_grades, GAMES.every_scoring())], ids=lambda rules: f"{rules.game}-{rules.scoring}"
)
def test_winnable_deals_are_of_the_grade_and_do_not_repeat(deal, rules):
    printed = deal(rules.game, "--scoring", rules.scoring, "--winnable", "Medium", "--count", "15")
    records = [parse_record(line, GAMES) for line in printed]
    assert len({record.deal.number for record in records}) == 15
    assert {(record.rules, grade_of(rules, record.deal.number)) for record in records} == {(rules, "medium")}


def test_the_daily_deal_is_todays_unless_a_date_is_given(deal):
    rules, before = GAMES["quizzie"], date.today()
    assert deal("quizzie", "--daily")[0]["deal"] in {daily_deal(rules, day) for day in (before, date.today())}
    assert deal("quizzie", "--daily", "2028-02-29")[0]["deal"] == daily_deal(rules, date(2028, 2, 29))


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("klondike-1 --count 3", "--count goes with --winnable"),
        ("klondike-1 7 --winnable easy", "not allowed with"),
        ("inquisitor --scoring vegas", "inquisitor has no vegas scoring"),
        ("klondike-1 --daily --scoring vegas", "standard scoring only"),
        ("klondike-1 --daily 2027-02-29", "'2027-02-29' is not a date"),
        ("klondike-1 --daily 2027-W01-1", "is not a date"),
    ],
)
def test_wrong_usage_names_its_cause(capsys, arguments, cause):
    with pytest.raises(SystemExit) as ended:
        main(["deal", *arguments.split()])
    printed = capsys.readouterr()
    assert (ended.value.code, printed.out) == (2, "")
    assert cause in printed.err
