"""The statistics, as queries over attempts. A `game` of None means all that this release knows."""

from datetime import date
from typing import Any, NamedTuple

from qt_solitaire.store.connection import Connection
from qt_solitaire.store.results.attempts import COLUMNS, Attempt, attempt_from, of_known_game, stored_date
from qt_solitaire.store.results.bests import OWN_WIN, streaks

TIME_STEP_MS = 15_000


class Figures(NamedTuple):
    """The names are the keys of `stats --json`. None stands where there is nothing to measure."""

    played: int
    won: int
    won_clean: int
    won_assisted: int
    current_streak: int
    best_streak: int
    best_time_ms: int | None
    average_time_ms: int | None
    fewest_moves: int | None
    best_score: int | None
    best_vegas_score: int | None
    vegas_balance: int | None
    time_played_ms: int
    winnable: int
    unwinnable: int
    unchecked: int
    current_clean_streak: int
    best_clean_streak: int


class Tally(NamedTuple):
    played: int
    won: int


class Verdicts(NamedTuple):
    won: int
    winnable: int
    unwinnable: int
    unchecked: int


def _select(
    connection: Connection, game: str | None, columns: str, where: str = "1", tail: str = ""
) -> list[Any]:
    scope = _scope(connection, game, in_turn="ORDER BY" not in tail)
    query = f"SELECT {columns} FROM attempts WHERE {scope} AND {where} {tail}"
    return connection.execute(query, {"game": game}).fetchall()


def _scope(connection: Connection, game: str | None, in_turn: bool = False) -> str:
    return of_known_game(connection, in_turn) if game is None else "game = :game"


def figures(connection: Connection, game: str | None) -> Figures:
    outcomes = _in_order(connection, game, "won")
    ((clean, best_time, average_time, fewest, best_score, time_played, winnable, unwinnable),) = _select(
        connection,
        game,
        f"""count() FILTER (WHERE won AND NOT assisted), min(elapsed_ms) FILTER (WHERE {OWN_WIN}),
        CAST(round(avg(elapsed_ms) FILTER (WHERE {OWN_WIN})) AS INTEGER),
        min(moves) FILTER (WHERE {OWN_WIN}),
        max(score) FILTER (WHERE scoring = 'standard' AND NOT head_start),
        CAST(total(elapsed_ms) AS INTEGER),
        count() FILTER (WHERE winnable), count() FILTER (WHERE NOT winnable)""",
    )
    ((best_vegas, balance),) = _select(
        connection, game, "max(score) FILTER (WHERE NOT head_start), sum(score)", "scoring = 'vegas'"
    )
    played, won = len(outcomes), outcomes.count("1")
    return Figures(
        *(played, won, clean, won - clean),
        *streaks(outcomes),
        *(best_time, average_time, fewest, best_score, best_vegas, balance, time_played),
        *(winnable, unwinnable, played - winnable - unwinnable),
        *clean_streaks(connection, game),
    )


def clean_streaks(connection: Connection, game: str | None) -> tuple[int, int]:
    """The current and the best streak of clean wins. Any other result ends one."""
    return streaks(_in_order(connection, game, "won AND NOT assisted"))


def _in_order(connection: Connection, game: str | None, condition: str) -> str:
    """For each result, 1 if it meets the SQL condition and 0 if not."""
    rows = f"SELECT {condition} AS met FROM attempts WHERE {_scope(connection, game)} ORDER BY order_ms, uid"
    query = f"SELECT coalesce(group_concat(met, ''), '') FROM ({rows})"
    return str(connection.execute(query, {"game": game}).fetchone()[0])


def _tallies(connection: Connection, game: str | None, key: str) -> dict[Any, Tally]:
    rows = _select(connection, game, f"{key}, count(), total(won)", tail="GROUP BY 1")
    return {value: Tally(played, int(won)) for value, played, won in rows}


def by_day(connection: Connection, game: str | None) -> dict[date, Tally]:
    """The earliest day first."""
    return {stored_date(day): tally for day, tally in _tallies(connection, game, "day").items()}


def by_grade(connection: Connection, game: str | None) -> dict[str | None, Tally]:
    return _tallies(connection, game, "grade")


def by_game(connection: Connection) -> dict[str, Tally]:
    """The games that have results, the most played first."""
    return dict(sorted(_tallies(connection, None, "game").items(), key=lambda item: -item[1].played))


def verdicts(connection: Connection, game: str | None) -> Verdicts:
    counts = "won", "winnable", "NOT winnable", "winnable IS NULL"
    columns = ", ".join(f"count() FILTER (WHERE {condition})" for condition in counts)
    query = f"SELECT {columns} FROM attempts NOT INDEXED WHERE {_scope(connection, game)}"
    return Verdicts(*connection.execute(query, {"game": game}).fetchone())


def winning_times(connection: Connection, game: str | None) -> dict[int, int]:
    """A histogram of winning times: the start of each bin, in milliseconds, to its number of wins."""
    step = f"CAST(elapsed_ms AS INTEGER) / {TIME_STEP_MS} * {TIME_STEP_MS}"
    return dict(_select(connection, game, f"{step}, count()", OWN_WIN, "GROUP BY 1"))


def latest_results(connection: Connection, game: str | None, count: int, where: str = "1") -> list[Attempt]:
    """The latest first."""
    rows = _select(connection, game, COLUMNS, where, f"ORDER BY order_ms DESC, uid DESC LIMIT {count:d}")
    return [attempt_from(row) for row in rows]


def latest_own_games(connection: Connection, game: str, count: int) -> list[Attempt]:
    """The latest results in which every move was the player's."""
    return latest_results(connection, game, count, "NOT head_start")


def unchecked(connection: Connection, game: str | None) -> list[str]:
    """The attempts whose deal has no verdict, the latest first."""
    return [uid for (uid,) in _select(connection, game, "uid", "winnable IS NULL", "ORDER BY order_ms DESC")]
