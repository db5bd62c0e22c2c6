import hashlib
from datetime import date, timedelta

import pytest

from qt_solitaire.deals.daily import NoDailyDealError, daily_deal, daily_file
from qt_solitaire.deals.number_lists import read_numbers
from qt_solitaire.play.days import streak
from qt_solitaire.rules.games import GAMES, rules_for
from qt_solitaire.solver import Verdict, solve
from tests.lines import dealt
from tests.samples import RELEASED_GAMES, grade_of
from tests.soak import scaled

DAYS = (date(2026, 12, 25), date(2028, 2, 29), date(2040, 1, 1))
# Players have these in their calendars: never update them.
PINNED = {
    "klondike-1": ("3b585e2d04e27a7b", [1005187, 1004004, 1008229]),
    "klondike-3": ("a5022abb8b479d74", [1014796, 1011389, 1023781]),
    "inquisitor": ("d98935c55f183409", [1012763, 1009744, 1020848]),
    "quizzie": ("5379b13f0fd4c2d5", [1003110, 1002396, 1004957]),
    "lady-jane": ("9e091ae076f18b04", [1003380, 1002620, 1005424]),
    "double-klondike": ("a6af626c35d75b2d", [1001192, 1000506, 1000834]),
    "easthaven": ("aad2aff000719844", [1001397, 1000610, 1000963]),
    "gypsy": ("7819740665130ad0", [1001241, 1000568, 1000887]),
    "canfield": ("1f84d29c8824aaf2", [1001472, 1000637, 1001046]),
    "spider-1": ("9df05a08ba9592c0", [1001148, 1000482, 1000789]),
    "spider-2": ("64ddae735fd2248f", [1001131, 1000510, 1000785]),
    "spider-4": ("d0794a9cb2d8498c", [1001336, 1000571, 1000902]),
    "spiderette": ("cfa377b3ab9aad90", [1001400, 1000640, 1000976]),
    "simple-simon": ("8cf78686baaf24c2", [1001264, 1000540, 1000891]),
    "scorpion": ("bdd1f276bbf7fc7b", [1009263, 1003903, 1006438]),
    "freecell": ("950ffd42023bbe6f", [1001154, 1000490, 1000779]),
    "bakers-game": ("d38bca49293e3644", [1001563, 1000660, 1001093]),
    "eight-off": ("9f530eeebc7c0324", [1001135, 1000475, 1000773]),
    "seahaven-towers": ("3422311501493909", [1001252, 1000534, 1000864]),
    "beleaguered-castle": ("84e539fc39f72eb7", [1001763, 1000762, 1001214]),
    "bakers-dozen": ("7fea6295e841f5cb", [1001179, 1000533, 1000820]),
    "pyramid": ("24b1fa8f405ecde9", [1001811, 1000802, 1001234]),
    "tripeaks": ("88c4c23229a92c11", [1001160, 1000516, 1000809]),
    "golf": ("03047153c0506a48", [1003458, 1001385, 1002326]),
    "black-hole": ("c0360756c9970639", [1002172, 1000962, 1001496]),
    "aces-up": ("176c2c9b2526474d", [1002525, 1001164, 1001829]),
    "yukon": ("4446cc01ad3fadba", [1001366, 1000576, 1000954]),
    "russian": ("64974f6ffcc9283b", [1017714, 1007983, 1012151]),
    "forty-thieves": ("1b79ec49b3ea8f2b", [1003003, 1001302, 1002081]),
    "forty-and-eight": ("f5b3eb75a5a2733f", [1001197, 1000547, 1000835]),
}
every_game = pytest.mark.parametrize("rules", [*map(GAMES.get, PINNED)], ids=PINNED)


@every_game
def test_the_daily_deals_are_frozen(rules):
    checksum = hashlib.sha256(repr(read_numbers(daily_file(rules))).encode()).hexdigest()[:16]
    assert (checksum, [daily_deal(rules, day) for day in DAYS]) == PINNED[rules.game]


LATER = [rules for game, rules in GAMES.items() if game not in PINNED][:84]


def test_the_daily_deals_of_the_later_games_are_frozen():
    lists = [(rules.game, read_numbers(daily_file(rules))) for rules in LATER]
    assert hashlib.sha256(repr(lists).encode()).hexdigest()[:16] == "8a8bc29ff150ec06"
    assert {len(set(numbers)) for game, numbers in lists if game != "british-canister"} == {730}


def test_the_later_games_have_winnable_daily_deals():
    for rules in LATER:
        for day in scaled(DAYS[:1], DAYS):
            assert solve(dealt(rules, daily_deal(rules, day)), 60, shorten=False).line, rules.game


@every_game
def test_any_date_has_a_winnable_deal_that_is_not_in_the_bank(rules):
    days = (date.min, date.max, *DAYS, *(DAYS[0] + timedelta(days) for days in range(1, 8)))
    numbers = [daily_deal(rules, day) for day in days]
    assert {grade_of(rules, number) for number in numbers} == {None}
    for number in scaled(numbers[:1], numbers):
        assert solve(dealt(rules, number), 60, shorten=False).verdict is Verdict.WINNABLE, number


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
