"""The one game that each game id keeps, ready to resume."""

import sqlite3
from typing import NamedTuple

from qt_solitaire.play.clock import Clock
from qt_solitaire.play.game import Game
from qt_solitaire.rules.engine import IllegalMoveError
from qt_solitaire.rules.games import GAMES
from qt_solitaire.rules.grades import GRADES
from qt_solitaire.store import attempts
from qt_solitaire.store.attempts import Attempt, Result
from qt_solitaire.store.schema import DamagedError

_SAVED = """scoring, uid, deal, cards, length, cursor, jumped_from, head_start, elapsed_ms,
    started, assisted, settled, grade, daily, winnable"""


class Slot(NamedTuple):
    game: Game
    head_start: int
    """Moves that were on the table before the player's first."""

    def result(self, ended_ms: int) -> Result:
        """Won or given up, as the game stands."""
        game = self.game
        won = game.position.won
        attempt = Attempt(
            ended_ms=ended_ms,
            uid=game.uid,
            game=game.rules.game,
            scoring=game.rules.scoring,
            won=won,
            assisted=game.assisted,
            elapsed_ms=game.clock.elapsed_ms,
            moves=game.cursor,
            head_start=self.head_start,
            score=game.position.score,
            day=attempts.local_day(ended_ms),
            winnable=won or game.winnable,
            grade=game.grade,
            daily=game.daily,
            deal=game.deal.number,
        )
        return attempts.result_of(attempt, game.record())


def by_age(connection: sqlite3.Connection) -> list[str]:
    """The game ids that have a slot, the one saved last at the end."""
    return [game for (game,) in connection.execute("SELECT game FROM slots ORDER BY turn") if game in GAMES]


def current(connection: sqlite3.Connection) -> str | None:
    return next(reversed(by_age(connection)), None)


def in_progress(connection: sqlite3.Connection) -> set[str]:
    rows = connection.execute("SELECT game FROM slots WHERE started AND NOT settled")
    return {game for (game,) in rows if game in GAMES}


def load(connection: sqlite3.Connection, game_id: str) -> Slot | None:
    """Raises DamagedError."""
    cursor = connection.cursor()
    cursor.row_factory = sqlite3.Row
    row = cursor.execute(f"SELECT {_SAVED} FROM slots WHERE game = ?", (game_id,)).fetchone()
    if row is None:
        return None
    moves = connection.execute("SELECT move FROM moves WHERE game = ? ORDER BY number", (game_id,))
    try:
        game = Game(
            *attempts.unpack(game_id, row["scoring"], row["deal"], row["cards"], [m for (m,) in moves])
        )
        _check(row, len(game.moves))
    except IllegalMoveError as error:
        raise DamagedError(f"a saved game cannot be read: {error}") from None
    game.uid, game.cursor, game.jumped_from = row["uid"], row["cursor"], row["jumped_from"]
    game.first_unsaved = len(game.moves)
    game.clock = Clock(row["elapsed_ms"])
    game.started, game.assisted, game.settled = (bool(row[key]) for key in ("started", "assisted", "settled"))
    game.grade, game.daily = row["grade"], row["daily"]
    game.winnable = None if row["winnable"] is None else bool(row["winnable"])
    return Slot(game, row["head_start"])


def _check(row: sqlite3.Row, length: int) -> None:
    if row["daily"] is not None and attempts.stored_date(row["daily"]).isoformat() != row["daily"]:
        raise DamagedError("a stored date cannot be read")
    jumped_from = 0 if row["jumped_from"] is None else row["jumped_from"]
    counts = (row["cursor"], jumped_from, row["head_start"], row["elapsed_ms"])
    if not (
        all(type(count) is int and 0 <= count < 2**48 for count in counts)
        and max(row["cursor"], jumped_from) <= length == row["length"]
        and isinstance(row["uid"], str)
        and row["grade"] in (None, *GRADES)
    ):
        raise DamagedError("a saved game does not agree with its moves")


def write(connection: sqlite3.Connection, slot: Slot, now_ms: int) -> None:
    """Inside the caller's transaction. Makes this game the current one."""
    game, game_id = slot.game, slot.game.rules.game
    query = "SELECT uid, length, started AND NOT settled FROM slots WHERE game = ?"
    uid, length, unfinished = connection.execute(query, (game_id,)).fetchone() or (None, 0, False)
    if uid == game.uid and isinstance(length, int):
        first = min(game.first_unsaved, length)
    else:
        first = 0
        counted = connection.execute("SELECT 1 FROM attempts WHERE uid = ?", (uid,)).fetchone()
        if unfinished and not counted and (replaced := load(connection, game_id)):
            attempts.add(connection, replaced.result(now_ms))
        if game.in_progress:
            attempts.take_back(connection, game.uid)
    connection.execute("DELETE FROM moves WHERE game = ? AND number >= ?", (game_id, first))
    connection.executemany(
        "INSERT INTO moves VALUES (?, ?, ?)",
        ((game_id, number, str(move)) for number, move in enumerate(game.moves[first:], first)),
    )
    values = {
        "game": game_id,
        "scoring": game.rules.scoring,
        "uid": game.uid,
        "deal": game.deal.number,
        "cards": attempts.pack(game.deal),
        "length": len(game.moves),
        "cursor": game.cursor,
        "jumped_from": game.jumped_from,
        "head_start": slot.head_start,
        "elapsed_ms": game.clock.elapsed_ms,
        "started": game.started,
        "assisted": game.assisted,
        "settled": game.settled,
        "grade": game.grade,
        "daily": game.daily,
        "winnable": game.winnable,
    }
    connection.execute(
        f"REPLACE INTO slots ({', '.join(values)}, turn)"
        f" VALUES ({'?, ' * len(values)} (SELECT coalesce(max(turn), 0) + 1 FROM slots))",
        tuple(values.values()),
    )
