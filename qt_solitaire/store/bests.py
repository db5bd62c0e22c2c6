"""Which personal bests a win sets."""

import sqlite3
from collections.abc import Sequence

from qt_solitaire.i18n import tr
from qt_solitaire.store.attempts import Attempt


def streaks(outcomes: str) -> tuple[int, int]:
    """The current and the best run of wins in a string with 1 for each win and 0 for each loss."""
    runs = outcomes.split("0")
    return len(runs[-1]), max(map(len, runs))


def new_bests(connection: sqlite3.Connection, win: Attempt, unsaved: Sequence[Attempt]) -> list[str]:
    """Against the stored and `unsaved` attempts at that game. A first win has nothing to beat."""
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
        return []
    beaten = (
        # Times are shown in whole seconds, so a best must show as one.
        (tr("Best time"), times and not win.head_start and win.elapsed_ms // 1000 < min(times) // 1000),
        (tr("Fewest moves"), moves and win.moves < min(moves)),
        (tr("Best score"), scores and win.score > max(scores)),
        (tr("Best streak"), streak == best_streak),
    )
    return [name for name, is_new in beaten if is_new]
