"""All of a player's results, summed up as far as the achievements need. Nothing of it is stored."""

from datetime import date
from typing import NamedTuple

from qt_solitaire.rules.catalogue import Catalogue
from qt_solitaire.store.connection import Connection
from qt_solitaire.store.database import exercises
from qt_solitaire.store.results.attempts import Attempt, daily_wins, of_known_game


class Wins(NamedTuple):
    """A summary of the wins that share a game, scoring, grade and `assisted`."""

    game: str
    scoring: str
    grade: str | None
    assisted: bool
    times: int
    quickest_ms: int


class Solved(NamedTuple):
    """An exercise that has been solved at least once."""

    kind: str
    key: str
    topic: str


class Career(NamedTuple):
    catalogue: Catalogue
    wins: list[Wins]
    outcomes: str
    """1 for each win and 0 for each loss, in order."""
    dailies: dict[date, set[str]]
    """The games whose daily deal is won, for each day that has one."""
    solved: frozenset[Solved] = frozenset()

    def after(self, attempt: Attempt) -> "Career":
        if not attempt.won:
            return self._replace(outcomes=self.outcomes + "0")
        wins = [
            *self.wins,
            Wins(attempt.game, attempt.scoring, attempt.grade, attempt.assisted, 1, attempt.elapsed_ms),
        ]
        dailies = dict(self.dailies)
        if attempt.daily:
            day = date.fromisoformat(attempt.daily)
            dailies[day] = dailies.get(day, set()) | {attempt.game}
        return self._replace(wins=wins, outcomes=self.outcomes + "1", dailies=dailies)


def stored_career(connection: Connection) -> Career:
    wins = connection.execute(
        f"""SELECT game, scoring, grade, assisted, count(), CAST(min(elapsed_ms) AS INTEGER)
        FROM attempts WHERE {of_known_game(connection, in_turn=True)} AND won GROUP BY 1, 2, 3, 4"""
    ).fetchall()
    (outcomes,) = connection.execute(
        f"""SELECT coalesce(group_concat(won, ''), '')
        FROM (SELECT won FROM attempts WHERE {of_known_game(connection)} ORDER BY order_ms, uid)"""
    ).fetchone()
    tried = exercises.select(connection, "tries != ''")
    solved = frozenset(Solved(each.kind, each.key, each.topic) for each in tried if each.solved)
    return Career(connection.catalogue, [*map(Wins._make, wins)], outcomes, daily_wins(connection), solved)


def just_solved(connection: Connection) -> Solved | None:
    """The exercise that was tried last, if that try was the first to solve it."""
    for each in exercises.select(
        connection, "revision = (SELECT max(revision) FROM exercises WHERE tries != '')"
    ):
        if each.solved and not any(earlier.solved for earlier in each.tries[:-1]):
            return Solved(each.kind, each.key, each.topic)
    return None
