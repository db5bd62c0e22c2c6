"""The achievements. Each is worked out from the results, so old games and imports count.

They name shipped games by id, and their goals are fixed, so that a new game takes no achievement away.
For the same reason a family may be split, but two are never merged.
"""

from collections import Counter
from collections.abc import Callable, Iterator
from enum import StrEnum
from functools import partial
from typing import NamedTuple

from qt_solitaire.i18n import mark
from qt_solitaire.play.days import Medal, days_needed, longest_streak
from qt_solitaire.rules.description import VEGAS
from qt_solitaire.rules.grades import GRADES
from qt_solitaire.store.database.exercises import CHALLENGE, MISTAKE, PUZZLE
from qt_solitaire.store.results.bests import streaks
from qt_solitaire.store.results.career import Career, Wins

_QUICK_MS = 3 * 60_000
_EXPERT = "4"


class Group(StrEnum):
    WINNING = mark("Winning")
    SKILL = mark("Skill")
    GAMES = mark("Many games")
    DAYS = mark("Daily deals and challenges")
    LEARNING = mark("Practice and puzzles")


class Achievement(NamedTuple):
    """`name` and `task` are in English, to be translated when shown."""

    group: Group
    name: str
    task: str
    progress: Callable[[Career], int]
    goal: int = 1

    @property
    def key(self) -> str:
        """The name of its picture."""
        return self.name.lower().replace(" ", "-")

    def is_earned(self, career: Career) -> bool:
        return self.progress(career) >= self.goal


def _wins(test: Callable[[Wins], bool] = lambda _: True) -> Callable[[Career], int]:
    return lambda career: sum(wins.times for wins in career.wins if test(wins))


def _clean_wins(game: str) -> Callable[[Career], int]:
    return _wins(lambda wins: wins.game == game and not wins.assisted)


def _is_quick_klondike(wins: Wins) -> bool:
    return wins.game in ("klondike-1", "klondike-3") and not wins.assisted and wins.quickest_ms < _QUICK_MS


def _games_won(career: Career) -> int:
    """A player's own games do not count, since any number of them can be made."""
    return len({wins.game for wins in career.wins} - career.catalogue.own.keys())


def _families_won(career: Career) -> int:
    shipped = {wins.game for wins in career.wins} - career.catalogue.own.keys()
    return len({career.catalogue.outline(game).family for game in shipped})


def _most_grades_of_a_game(career: Career) -> int:
    won = {(wins.game, wins.grade) for wins in career.wins}
    return max(sum((game, grade) in won for grade in GRADES) for game in career.catalogue)


def _best_run(career: Career) -> int:
    return streaks(career.outcomes)[1]


def _daily_streak(career: Career) -> int:
    return longest_streak(career.dailies.keys())


def _most_dailies_of_a_day(career: Career) -> int:
    usual = {outline.key for outline in career.catalogue.outlines() if outline.daily}
    days = ({career.catalogue.outline(game).key for game in games} for games in career.dailies.values())
    return max((len(usual & keys) for keys in days), default=0)


def _gold_medals(career: Career) -> int:
    months = Counter(day.replace(day=1) for day in career.dailies)
    return sum(won >= days_needed(Medal.GOLD, month) for month, won in months.items())


def _own_wins(career: Career) -> int:
    return _wins(lambda wins: wins.game in career.catalogue.own)(career)


def _solved(kind: str, topic: str | None = None) -> Callable[[Career], int]:
    return lambda career: sum(each.kind == kind and topic in (None, each.topic) for each in career.solved)


def _most_challenges_of_a_day(career: Career) -> int:
    days = Counter(each.key.partition(":")[0] for each in career.solved if each.kind == CHALLENGE)
    return max(days.values(), default=0)


_winning, _skill, _games, _days, _learning = (partial(Achievement, group) for group in Group)

ACHIEVEMENTS = (
    _winning(mark("First win"), mark("Win any game."), _wins()),
    _winning(
        mark("Clean hands"),
        mark("Win with no undo, hint or other help."),
        _wins(lambda wins: not wins.assisted),
    ),
    _winning(mark("On a run"), mark("Win five games in a row."), _best_run, 5),
    _winning(mark("Unbroken"), mark("Win fifteen games in a row."), _best_run, 15),
    _winning(mark("Regular"), mark("Win 50 games."), _wins(), 50),
    _winning(mark("Old hand"), mark("Win 500 games."), _wins(), 500),
    _skill(mark("Three at a time"), mark("Win Klondike at draw 3 with no help."), _clean_wins("klondike-3")),
    _skill(
        mark("Quick hands"),
        mark("Win Klondike in under three minutes with no help."),
        _wins(_is_quick_klondike),
    ),
    _skill(
        mark("Beat the house"),
        mark("Win Klondike under Vegas scoring."),
        _wins(lambda wins: wins.scoring == VEGAS),
    ),
    _skill(mark("Case closed"), mark("Win Inquisitor with no help."), _clean_wins("inquisitor")),
    _skill(mark("Clear sight"), mark("Win ten games of FreeCell with no help."), _clean_wins("freecell"), 10),
    _skill(
        mark("Out of the web"),
        mark("Win Spider with four suits."),
        _wins(lambda wins: wins.game == "spider-4"),
    ),
    _skill(mark("Open sesame"), mark("Win Forty Thieves."), _wins(lambda wins: wins.game == "forty-thieves")),
    _skill(
        mark("Up the ladder"),
        mark("Win an easy, a medium and a hard deal of one game."),
        _most_grades_of_a_game,
        len(GRADES),
    ),
    _skill(
        mark("No way back"),
        mark("Win a hard deal with no undo or other help."),
        _wins(lambda wins: wins.grade == "hard" and not wins.assisted),
    ),
    _games(mark("Family album"), mark("Win games of seven different families."), _families_won, 7),
    _games(mark("Explorer"), mark("Win fifteen different games."), _games_won, 15),
    _games(mark("Collector"), mark("Win thirty different games."), _games_won, 30),
    _games(mark("Librarian"), mark("Win sixty different games."), _games_won, 60),
    _games(mark("Grand tour"), mark("Win a hundred different games."), _games_won, 100),
    _games(mark("Inventor"), mark("Win a game with rules of your own."), _own_wins),
    _days(mark("A good week"), mark("Win a daily deal for seven days in a row."), _daily_streak, 7),
    _days(
        mark("Full day"),
        mark("Win one day's Klondike, Inquisitor, Spider, FreeCell, Pyramid and TriPeaks."),
        _most_dailies_of_a_day,
        6,
    ),
    _days(mark("Golden month"), mark("Win a daily deal for every day of a month."), _gold_medals),
    _days(mark("On target"), mark("Finish a challenge."), _solved(CHALLENGE)),
    _days(mark("Summit"), mark("Finish an expert challenge."), _solved(CHALLENGE, _EXPERT)),
    _days(mark("High five"), mark("Finish all five challenges of one day."), _most_challenges_of_a_day, 5),
    _days(mark("Stalwart"), mark("Finish a hundred challenges."), _solved(CHALLENGE), 100),
    _learning(mark("Lesson learned"), mark("Put one of your mistakes right in practice."), _solved(MISTAKE)),
    _learning(mark("Wise owl"), mark("Put 25 of your mistakes right in practice."), _solved(MISTAKE), 25),
    _learning(mark("Puzzler"), mark("Solve five puzzles."), _solved(PUZZLE), 5),
    _learning(mark("Master key"), mark("Solve fifty puzzles."), _solved(PUZZLE), 50),
)


def earned_between(before: Career, after: Career) -> Iterator[Achievement]:
    return (each for each in ACHIEVEMENTS if not each.is_earned(before) and each.is_earned(after))
