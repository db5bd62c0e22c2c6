import hashlib
from datetime import date, timedelta

import pytest

from qt_solitaire.coach.daily import NoDailyDealError, daily_deal, daily_file, streak
from qt_solitaire.coach.deal_lists import read_numbers
from qt_solitaire.rules.games import GAMES, rules_for
from qt_solitaire.solver import Verdict, solve
from tests.lines import dealt
from tests.samples import RELEASED_GAMES, grade_of

DAYS = (date(2026, 12, 25), date(2028, 2, 29), date(2040, 1, 1))
# Players have these in their calendars: never update them.
PINNED = {
    "klondike-1": ("3b585e2d04e27a7b", [1005187, 1004004, 1008229]),
    "klondike-3": ("a5022abb8b479d74", [1014796, 1011389, 1023781]),
    "inquisitor": ("d98935c55f183409", [1012763, 1009744, 1020848]),
    "quizzie": ("5379b13f0fd4c2d5", [1003110, 1002396, 1004957]),
    "lady-jane": ("9e091ae076f18b04", [1003380, 1002620, 1005424]),
}
every_game = pytest.mark.parametrize("rules", GAMES.values(), ids=GAMES)


@every_game
def test_the_daily_deals_are_frozen(rules):
    checksum = hashlib.sha256(repr(read_numbers(daily_file(rules))).encode()).hexdigest()[:16]
    assert (checksum, [daily_deal(rules, day) for day in DAYS]) == PINNED[rules.game]


@every_game
def test_any_date_has_a_winnable_deal_that_is_not_in_the_bank(rules):
    for day in (date.min, date.max, *DAYS, *(DAYS[0] + timedelta(days) for days in range(1, 8))):
        number = daily_deal(rules, day)
        assert solve(dealt(rules, number), 60, shorten=False).verdict is Verdict.WINNABLE, day
        assert grade_of(rules, number) is None


@every_game
def test_no_deal_returns_for_years(rules):
    span = 13 * 366 if rules.game in RELEASED_GAMES else 730
    days = [DAYS[0] + timedelta(days) for days in range(span)]
    assert len({daily_deal(rules, day) for day in days}) == len(days)


def test_there_is_none_for_vegas():
    with pytest.raises(NoDailyDealError, match="standard scoring"):
        daily_deal(rules_for("klondike-1", "vegas"), DAYS[0])


@pytest.mark.parametrize(
    ("days_ago", "length"),
    [([], 0), ([0], 1), ([1, 2], 2), ([0, 1, 2, 4], 3), ([2, 3], 0), ([-1, 0], 1), (range(400), 400)],
)
def test_a_streak_lasts_until_a_whole_day_is_missed(days_ago, length):
    today = date(2028, 3, 1)
    assert streak({today - timedelta(days) for days in days_ago}, today) == length


def test_a_streak_may_start_on_the_first_day_there_is():
    assert streak({date.min}, date.min) == 1
