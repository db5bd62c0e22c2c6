"""Personal bests, and how a win compares with them. An attempt with a head start sets no best."""

from typing import NamedTuple

from qt_solitaire.play.boards import board_of
from qt_solitaire.store.connection import Connection
from qt_solitaire.store.results.attempts import COLUMNS, Attempt, attempt_from

OWN_WIN = "won AND NOT head_start"
_PLACES = 10


class Bests(NamedTuple):
    """A game's personal bests. A field is None if no attempt has set it."""

    score: int | None = None
    moves: int | None = None
    time_ms: int | None = None
    streak: int | None = None


class Standing(NamedTuple):
    before: Bests
    beaten: list[str]
    """The fields of `before` that the win improves on. A first win has nothing to beat."""
    streak: int
    """The winning streak, including this win."""


class BestRun(NamedTuple):
    score: int
    board: int
    """The number of its last board."""


def best_run(connection: Connection, game: str, without: str = "") -> BestRun | None:
    """The run of boards with the highest score. `without` is the uid of a result to leave out."""
    query = (
        "SELECT uid, score FROM attempts WHERE game = ? AND uid GLOB '*n*s*' AND uid != ? AND NOT head_start"
    )
    boards = ((board_of(uid), score) for uid, score in connection.execute(query, (game, without)))
    return max((BestRun(board.total(score), board.number) for board, score in boards if board), default=None)


def streaks(outcomes: str) -> tuple[int, int]:
    """The current and the best run of wins in a string with 1 for each win and 0 for each loss."""
    runs = outcomes.split("0")
    return len(runs[-1]), max(map(len, runs))


def standing(connection: Connection, win: Attempt) -> Standing:
    """Compares a win that is not stored yet with the stored attempts."""
    outcomes, *stored = connection.execute(
        f"""SELECT coalesce(group_concat(won, ''), ''),
            max(score) FILTER (WHERE scoring = ? AND NOT head_start),
            min(moves) FILTER (WHERE {OWN_WIN}), min(elapsed_ms) FILTER (WHERE {OWN_WIN})
        FROM (SELECT * FROM attempts WHERE game = ? ORDER BY order_ms)""",
        (win.scoring, win.game),
    ).fetchone()
    streak, best_streak = streaks(outcomes)
    if not best_streak:
        return Standing(Bests(), [], 1)
    score, moves, time_ms = (best if isinstance(best, int) else None for best in stored)
    is_beaten = (
        score is not None and win.score > score,
        moves is not None and win.moves < moves,
        # Compare whole seconds, as shown, so that a new best never looks like a tie.
        time_ms is not None and win.elapsed_ms // 1000 < time_ms // 1000,
        streak == best_streak,
    )
    beaten = [field for field, is_new in zip(Bests._fields, is_beaten, strict=True) if is_new]
    return Standing(Bests(score, moves, time_ms, best_streak), [] if win.head_start else beaten, streak + 1)


def top_ten(connection: Connection, game: str, scoring: str) -> list[Attempt]:
    """The ten best wins, by score and then by time. The earlier win breaks a tie."""
    rows = connection.execute(
        f"""SELECT {COLUMNS} FROM attempts WHERE game = ? AND scoring = ? AND {OWN_WIN}
        ORDER BY score DESC, elapsed_ms, order_ms LIMIT {_PLACES}""",
        (game, scoring),
    )
    return [attempt_from(row) for row in rows]
