"""The latest results of one game, and what their reviews add up to.

docs/contributing/coach.md says what is counted.
"""

from collections.abc import Sequence
from itertools import takewhile
from typing import NamedTuple

from qt_solitaire.coach.chances import are_rough
from qt_solitaire.coach.ideas import Idea
from qt_solitaire.coach.mistake_reasons import why_worse
from qt_solitaire.play.game import Game
from qt_solitaire.rules.deals import numbered_deal
from qt_solitaire.rules.engine import IllegalMoveError
from qt_solitaire.rules.position import opening
from qt_solitaire.store.results import attempts
from qt_solitaire.store.results.attempts import Attempt
from qt_solitaire.store.results.figures import latest_own_games
from qt_solitaire.store.results.findings import Findings
from qt_solitaire.store.results.trend import FEWEST_GAMES, Trend, trend_of
from qt_solitaire.store.store import Store
from qt_solitaire.window.coach.kept_findings import kept

MOST_GAMES = 100


class Fault(NamedTuple):
    idea: Idea
    cost: float


class Played(NamedTuple):
    attempt: Attempt
    faults: tuple[Fault, ...] | None = None
    """None until it has been reviewed."""
    given_up: float = 0.0
    """The chance that was left when the player stopped."""

    @property
    def by_mistakes(self) -> float:
        return sum(fault.cost for fault in self.faults or ())


class Kind(NamedTuple):
    idea: Idea
    times: int
    cost: float


class Reviews(NamedTuple):
    games: Sequence[Played]
    """The oldest first."""
    is_rough: bool
    """The coach's chances are no figures in this game, so each fault costs 1 and giving up nothing."""

    @property
    def reviewed(self) -> list[Played]:
        return [each for each in self.games if each.faults is not None]

    @property
    def waiting(self) -> list[str]:
        """The uids of the games with no review, the latest first."""
        return [each.attempt.uid for each in reversed(self.games) if each.faults is None]

    @property
    def games_missing(self) -> int:
        """For a trend."""
        return max(0, FEWEST_GAMES - len(self.games))

    @property
    def reviews_missing(self) -> int:
        """For a trend."""
        return sum(each.faults is None for each in self.games[-FEWEST_GAMES:])

    def trend(self) -> Trend | None:
        """Only of the latest games with no gap, since players pick which games to review."""
        run = [*takewhile(lambda each: each.faults is not None, reversed(self.games))][::-1]
        deals = [(each.attempt.scoring, each.attempt.grade, bool(each.attempt.daily)) for each in run]
        return None if self.is_rough else trend_of([each.by_mistakes + each.given_up for each in run], deals)

    def kinds(self) -> list[Kind]:
        """The costliest first."""
        costs: dict[Idea, list[float]] = {}
        for each in self.games:
            for idea, cost in each.faults or ():
                costs.setdefault(idea, []).append(cost)
        kinds = (Kind(idea, len(each), sum(each)) for idea, each in costs.items())
        return sorted(kinds, key=lambda kind: -kind.cost)


Known = dict[tuple[Attempt, Findings | None, bool], Played | None]


def reviews_of(store: Store, game_id: str, known: Known) -> Reviews:
    """`known` is filled in, and spares later calls the replay of each game."""
    latest = store.database.read(lambda db: latest_own_games(db, game_id, MOST_GAMES))
    all_rules = [store.catalogue.rules_for(game_id, scoring) for scoring in {each.scoring for each in latest}]
    is_rough = any(are_rough(opening(rules, numbered_deal(rules, 1))) for rules in all_rules)
    games = []
    for attempt in reversed(latest):
        key = attempt, store.findings(attempt.uid), is_rough
        if key not in known:
            known[key] = _played(store, attempt, is_rough)
        games.append(known[key])
    return Reviews([each for each in games if each], is_rough)


def _played(store: Store, attempt: Attempt, is_rough: bool) -> Played | None:
    """None if it cannot be judged."""
    _, record = store.database.read(lambda db: list(attempts.with_records(db, attempt.uid)))[0]
    if not record:
        return None
    try:
        game = Game(*record)
    except IllegalMoveError:
        return None
    findings = kept(store, attempt.uid, game)
    if not findings or findings.is_outdated:
        return Played(attempt)
    points = [point for point in findings.turning_points if point.is_fault]
    if not points and 2 * findings.unjudged > len(game.moves):  # It would pass for a faultless game.
        return None
    faults = (
        Fault(
            why_worse(game.positions[point.at], game.moves[point.at], point.better).idea,
            1.0 if is_rough else max(0.0, point.cost),
        )
        for point in points
    )
    return Played(attempt, tuple(faults), 0.0 if attempt.won or is_rough else findings.chances[-1] or 0.0)
