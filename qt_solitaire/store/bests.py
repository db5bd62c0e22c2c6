"""How a win stands among the other attempts at its game."""

import sqlite3
from collections.abc import Sequence
from typing import NamedTuple

from qt_solitaire.store.attempts import COLUMNS, Attempt, attempt_from

_PLACES = 10


class Bests(NamedTuple):
    """None where no win has set one."""

    score: int | None = None
    moves: int | None = None
    time_ms: int | None = None
    streak: int | None = None


class Standing(NamedTuple):
    before: Bests
    beaten: list[str]
    """The fields of `before` that the win improves on. A first win has nothing to beat."""
    streak: int
    """With this win."""


def streaks(outcomes: str) -> tuple[int, int]:
    """The current and the best run of wins in a string with 1 for each win and 0 for each loss."""
    runs = outcomes.split("0")
    return len(runs[-1]), max(map(len, runs))


def standing(connection: sqlite3.Connection, win: Attempt, unsaved: Sequence[Attempt]) -> Standing:
    """Against the stored and `unsaved` attempts, which do not yet include it."""
    outcomes, *stored = connection.execute(
        """SELECT coalesce(group_concat(won, ''), ''), min(elapsed_ms) FILTER (WHERE won AND NOT head_start),
            min(moves) FILTER (WHERE won), max(score) FILTER (WHERE scoring = ?)
        FROM (SELECT * FROM attempts WHERE game = ? ORDER BY order_ms)""",
        (win.scoring, win.game),
    ).fetchone()
    times, moves, scores = ([best] if isinstance(best, int) else [] for best in stored)
    for attempt in unsaved:
        if attempt.game == win.game:
            outcomes += "1" if attempt.won else "0"
            if attempt.won:
                moves.append(attempt.moves)
            if attempt.won and not attempt.head_start:
                times.append(attempt.elapsed_ms)
            if attempt.scoring == win.scoring:
                scores.append(attempt.score)
    streak, best_streak = streaks(outcomes)
    if not best_streak:
        return Standing(Bests(), [], 1)
    before = Bests(max(scores, default=None), min(moves, default=None), min(times, default=None), best_streak)
    is_beaten = (
        scores and win.score > max(scores),
        moves and win.moves < min(moves),
        # Times are shown in whole seconds, so a best must show as one.
        times and not win.head_start and win.elapsed_ms // 1000 < min(times) // 1000,
        streak == best_streak,
    )
    beaten = [field for field, is_new in zip(Bests._fields, is_beaten, strict=True) if is_new]
    return Standing(before, beaten, streak + 1)


def top_ten(
    connection: sqlite3.Connection, game: str, scoring: str, unsaved: Sequence[Attempt]
) -> list[Attempt]:
    """The wins that were played from the deal, by score and then by time. Of equals, the first leads."""
    rows = connection.execute(
        f"""SELECT {COLUMNS} FROM attempts WHERE game = ? AND scoring = ? AND won AND NOT head_start
        ORDER BY score DESC, elapsed_ms, order_ms LIMIT {_PLACES}""",
        (game, scoring),
    )
    wins = {each.uid: each for each in map(attempt_from, rows)} | {
        each.uid: each
        for each in unsaved
        if (each.game, each.scoring) == (game, scoring) and each.won and not each.head_start
    }
    return sorted(wins.values(), key=lambda each: (-each.score, each.elapsed_ms))[:_PLACES]
