from datetime import date, timedelta
from functools import reduce

import pytest

from qt_solitaire.play.days import Medal, longest_streak, medal_of
from qt_solitaire.rules.games import GAMES
from qt_solitaire.store.database.exercises import CHALLENGE, MISTAKE, PUZZLE, Exercise
from qt_solitaire.store.exchange import importing
from qt_solitaire.store.results.achievements import ACHIEVEMENTS, earned_between
from qt_solitaire.store.results.attempts import Attempt
from qt_solitaire.store.results.career import Career, Solved, just_solved
from qt_solitaire.store.store import Store
from tests.samples import winning_record
from tests.store.playing import deal, export_json, ignore, win

NEW = Career(GAMES.with_own({"own": None}), [], "", {})
FIRST_FAMILIES = [
    line.split()
    for line in (
        "klondike-1 klondike-3 double-klondike easthaven gypsy canfield whitehead thumb-and-pouch",
        "inquisitor quizzie lady-jane",
        "spider-1 spider-2 spider-4 spiderette simple-simon scorpion",
        "freecell bakers-game eight-off seahaven-towers beleaguered-castle bakers-dozen fortress shamrocks",
        "pyramid tripeaks golf black-hole aces-up",
        "yukon russian alaska",
        "forty-thieves forty-and-eight indian",
    )
]
"""The seven families in which players may have earned the Family album."""
PLAIN_WIN = Attempt(0, "", "golf", "standard", True, True, 600_000, 9, 0, 9, "", True, None, None, None, 0)


def won(game="golf", **details):
    return PLAIN_WIN._replace(game=game, **details)


def clean(game="golf", **details):
    return won(game, assisted=False, **details)


def dailies(count):
    return [won(daily=str(date(2028, 2, 1) + timedelta(day))) for day in range(count)]


def solved(kind, count):
    return [Solved(kind, f"2028-01-{number:03}:0", "0") for number in range(count)]


def after(career, news):
    return career._replace(solved=career.solved | {news}) if isinstance(news, Solved) else career.after(news)


LOSS = won(won=False)
# Results that come close, and the one that then earns it.
STORIES = {
    "First win": [LOSS, won()],
    "Clean hands": [won(), clean(won=False), clean()],
    "Regular": [LOSS, *[won()] * 50],
    "Old hand": [won()] * 500,
    "On a run": [*[won()] * 4, LOSS, *[won()] * 5],
    "Unbroken": [won(), LOSS, *[won()] * 15],
    "Three at a time": [won("klondike-3"), clean("klondike-1"), clean("klondike-3")],
    "Quick hands": [
        won("klondike-1", elapsed_ms=1),
        clean(elapsed_ms=1),
        clean("klondike-1", elapsed_ms=180_000),
        clean("klondike-3", elapsed_ms=179_999),
    ],
    "Beat the house": [won("klondike-1"), won("klondike-1", scoring="vegas")],
    "Case closed": [won("inquisitor"), clean("quizzie"), clean("inquisitor")],
    "Clear sight": [won("freecell"), *[clean("freecell")] * 10],
    "Out of the web": [won("spider-2"), won("spider-4")],
    "Open sesame": [won("forty-and-eight"), won("forty-thieves")],
    "Up the ladder": [
        won(grade="easy"),
        won(grade="hard"),
        won("yukon", grade="medium"),
        won(grade="medium"),
    ],
    "No way back": [won(grade="hard"), clean(grade="medium"), clean(grade="hard")],
    "Family album": [won("yukon"), *(won(games[0]) for games in FIRST_FAMILIES)],
    "Explorer": [won(game) for game in list(GAMES)[:15]],
    "Collector": [won(game) for game in list(GAMES)[:30]],
    "A good week": [won(daily="2028-01-30"), *dailies(7)],
    "Full day": [
        won("tripeaks", daily="2028-01-01"),
        *(won(game, daily="2028-01-02") for game in ("golf", "klondike-3", *(r.game for r in GAMES.daily()))),
    ],
    "Golden month": dailies(29),
    "Librarian": [won("own"), *(won(game) for game in list(GAMES)[:60])],
    "Grand tour": [won(game) for game in list(GAMES)[:100]],
    "Inventor": [won(), won("own", won=False), won("own")],
    "On target": [won(daily="2028-01-01"), *solved(PUZZLE, 1), *solved(CHALLENGE, 1)],
    "Summit": [Solved(CHALLENGE, f"2028-01-01:{tier}", tier) for tier in "34"],
    "High five": [
        *solved(CHALLENGE, 5),
        *(Solved(CHALLENGE, f"2028-02-01:{tier}", tier) for tier in "01234"),
    ],
    "Stalwart": solved(CHALLENGE, 100),
    "Lesson learned": [*solved(PUZZLE, 1), *solved(MISTAKE, 1)],
    "Wise owl": solved(MISTAKE, 25),
    "Puzzler": [*solved(MISTAKE, 5), *solved(PUZZLE, 5)],
    "Master key": solved(PUZZLE, 50),
}


@pytest.mark.parametrize("achievement", ACHIEVEMENTS, ids=lambda each: each.name)
def test_each_is_earned_by_what_it_asks_and_no_sooner(achievement):
    *before, last = STORIES[achievement.name]
    career = reduce(after, before, NEW)
    assert achievement in earned_between(career, after(career, last))
    assert achievement not in earned_between(after(career, last), after(after(career, last), last))


def test_an_exercise_counts_from_the_try_that_first_solves_it_and_for_good(store):
    one, other = (Exercise.of(MISTAKE, key, winning_record("golf")._replace(moves=()), "dig") for key in "ab")
    seen = []
    for exercise, is_right in ((one, False), (other, True), (one, True), (one, False), (one, True)):
        store.exercises.add_try(exercise, is_right)
        first = store.database.read(just_solved)
        seen.append((first and first.key, len(store.career().solved)))
    assert seen == [(None, 0), ("b", 1), ("a", 2), (None, 2), (None, 2)]


def test_games_that_were_of_different_families_still_are():
    now = [{GAMES.outline(game).family for game in games} for games in FIRST_FAMILIES]
    assert sum(map(len, now)) == len(set().union(*now))


def test_stored_and_imported_results_count_as_the_win_did(store, tmp_path):
    def earned(career):
        return [achievement.name for achievement in earned_between(NEW, career)]

    win(store, "klondike-3", seconds=170, grade="hard", daily="2026-02-01")
    deal(store, draws=1)
    outcome = win(store, assisted=True)[1]
    expected = ["First win", "Clean hands", "Three at a time", "Quick hands", "No way back"]
    assert earned(outcome.after) == earned(store.career()) == expected
    assert outcome.after.outcomes == store.career().outcomes == "101"
    export_json(store, tmp_path / "export.json")
    elsewhere = Store(GAMES, tmp_path / "elsewhere")
    importing.import_json(GAMES, elsewhere.folders, tmp_path / "export.json", ignore)
    assert earned(elsewhere.career()) == expected
    assert elsewhere.daily_wins() == {date(2026, 2, 1): {"klondike-3"}}
    elsewhere.close()


@pytest.mark.parametrize(
    ("days", "medal"),
    [(9, None), (10, Medal.BRONZE), (20, Medal.SILVER), (28, Medal.SILVER), (29, Medal.GOLD)],
)
def test_a_months_medal_goes_by_its_days_won(days, medal):
    won_days = {date(2028, 2, day + 1) for day in range(days)} | {date(2028, 1, 31), date(2027, 2, 27)}
    assert medal_of(date(2028, 2, 14), won_days) is medal
    assert longest_streak(won_days) == days + 1


def test_the_top_ten_goes_by_score_then_time_and_keeps_ten(store):
    games = {seconds: win(store, seconds=seconds)[0] for seconds in range(120, 108, -1)}
    win(store, "inquisitor", seconds=1)
    deal(store, draws=1)
    deal(store, draws=1)
    assert [each.uid for each in store.top_ten(GAMES["klondike-1"])] == [
        games[s].uid for s in range(109, 119)
    ]
