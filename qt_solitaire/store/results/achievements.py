"""The achievements. Each is worked out from the results, so old games and imports count.

They name shipped games by id, and their goals are fixed, so that a new game takes no achievement away.
For the same reason a family may be split, but two are never merged.
"""

from collections import Counter
from collections.abc import Callable, Iterator
from typing import NamedTuple

from qt_solitaire.i18n import mark
from qt_solitaire.play.days import Medal, days_needed, longest_streak
from qt_solitaire.rules.description import VEGAS
from qt_solitaire.rules.grades import GRADES
from qt_solitaire.store.results.bests import streaks
from qt_solitaire.store.results.career import Career, Wins

_QUICK_MS = 3 * 60_000


class Achievement(NamedTuple):
    """`name` and `task` are in English, to be translated when shown."""

    name: str
    task: str
    icon: str
    progress: Callable[[Career], int]
    goal: int = 1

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


ACHIEVEMENTS = (
    Achievement(mark("First win"), mark("Win any game."), "trophy", _wins()),
    Achievement(
        mark("Clean hands"),
        mark("Win with no undo, hint or other help."),
        "winnable",
        _wins(lambda wins: not wins.assisted),
    ),
    Achievement(mark("Regular"), mark("Win 50 games."), "trophy", _wins(), 50),
    Achievement(mark("Old hand"), mark("Win 500 games."), "trophy", _wins(), 500),
    Achievement(mark("On a run"), mark("Win five games in a row."), "flame", _best_run, 5),
    Achievement(mark("Unbroken"), mark("Win fifteen games in a row."), "flame", _best_run, 15),
    Achievement(
        mark("Three at a time"),
        mark("Win Klondike at draw 3 with no help."),
        "winnable",
        _clean_wins("klondike-3"),
    ),
    Achievement(
        mark("Quick hands"),
        mark("Win Klondike in under three minutes with no help."),
        "finish",
        _wins(_is_quick_klondike),
    ),
    Achievement(
        mark("Beat the house"),
        mark("Win Klondike under Vegas scoring."),
        "star",
        _wins(lambda wins: wins.scoring == VEGAS),
    ),
    Achievement(
        mark("Case closed"),
        mark("Win Inquisitor with no help."),
        "winnable",
        _clean_wins("inquisitor"),
    ),
    Achievement(
        mark("Clear sight"),
        mark("Win ten games of FreeCell with no help."),
        "winnable",
        _clean_wins("freecell"),
        10,
    ),
    Achievement(
        mark("Out of the web"),
        mark("Win Spider with four suits."),
        "star",
        _wins(lambda wins: wins.game == "spider-4"),
    ),
    Achievement(
        mark("Open sesame"),
        mark("Win Forty Thieves."),
        "star",
        _wins(lambda wins: wins.game == "forty-thieves"),
    ),
    Achievement(
        mark("Up the ladder"),
        mark("Win an easy, a medium and a hard deal of one game."),
        "statistics",
        _most_grades_of_a_game,
        len(GRADES),
    ),
    Achievement(
        mark("No way back"),
        mark("Win a hard deal with no undo or other help."),
        "winnable",
        _wins(lambda wins: wins.grade == "hard" and not wins.assisted),
    ),
    Achievement(
        mark("Family album"), mark("Win games of seven different families."), "games", _families_won, 7
    ),
    Achievement(mark("Explorer"), mark("Win fifteen different games."), "games", _games_won, 15),
    Achievement(mark("Collector"), mark("Win thirty different games."), "games", _games_won, 30),
    Achievement(
        mark("A good week"), mark("Win a daily deal for seven days in a row."), "flame", _daily_streak, 7
    ),
    Achievement(
        mark("Full day"),
        mark("Win one day's Klondike, Inquisitor, Spider, FreeCell, Pyramid and TriPeaks."),
        "calendar",
        _most_dailies_of_a_day,
        6,
    ),
    Achievement(
        mark("Golden month"), mark("Win a daily deal for every day of a month."), "medal", _gold_medals
    ),
)


def earned_between(before: Career, after: Career) -> Iterator[Achievement]:
    return (each for each in ACHIEVEMENTS if not each.is_earned(before) and each.is_earned(after))
