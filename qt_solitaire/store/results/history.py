"""The rows of History: every result, and every unfinished game that has none."""

from qt_solitaire.rules.grades import GRADES
from qt_solitaire.store.connection import Connection
from qt_solitaire.store.results.attempts import COLUMNS, Attempt, attempt_from, of_known_game

_ORDERS = {
    "ended": ("order_ms",),
    "game": ("game",),
    "deal": ("deal",),
    "grade": ("CASE grade " + " ".join(f"WHEN '{g}' THEN {n}" for n, g in enumerate(GRADES)) + " END",),
    "result": ("won", "won AND NOT assisted", "winnable"),
    "time": ("elapsed_ms",),
    "moves": ("moves",),
    "score": ("scoring = 'standard'", "score"),
}
_NO_RESULT = "unfinished AND uid NOT IN (SELECT uid FROM attempts)"
_GAME_AS_ATTEMPT = """played_ms, uid, game, scoring, NULL, assisted, elapsed_ms, cursor, head_start, score,
    date(played_ms / 1000, 'unixepoch', 'localtime'), winnable, grade, daily, deal, played_ms"""


class Unfinished(Attempt):
    """A game without a result. `ended_ms` is when it was last played."""


def history(
    connection: Connection,
    game: str | None,
    order: str = "ended",
    descending: bool = False,
    start: int = 0,
    count: int = -1,
) -> list[Attempt]:
    """A `game` of None means all that this release knows."""
    scope = of_known_game(connection) if game is None else "game = :game"
    keys = dict.fromkeys((*_ORDERS[order], "order_ms", "uid"))
    ordering = ", ".join(f"{key} DESC" if descending else key for key in keys)
    reach = start + count if count >= 0 else -1  # The inner LIMIT lets SQLite use an index.
    query = f"""SELECT * FROM (
        SELECT * FROM (SELECT {COLUMNS} FROM attempts WHERE {scope} ORDER BY {ordering} LIMIT {reach:d})
        UNION ALL SELECT {_GAME_AS_ATTEMPT} FROM games WHERE {scope} AND {_NO_RESULT}
    ) ORDER BY {ordering} LIMIT {count:d} OFFSET {start:d}"""
    rows = map(attempt_from, connection.execute(query, {"game": game}))
    return [Unfinished(*row) if row.won is None else row for row in rows]


def games_unfinished(connection: Connection) -> list[str]:
    """The game ids that have an unfinished game."""
    query = f"SELECT DISTINCT game FROM games WHERE {of_known_game(connection)} AND {_NO_RESULT}"
    return [game for (game,) in connection.execute(query)]
