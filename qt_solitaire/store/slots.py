"""The games that are kept ready to resume: for each game id an ordinary one, and a daily one beside it."""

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
    started, assisted, settled, grade, daily, winnable, revision"""
_IN_SLOT = "game = ? AND is_daily = ?"
_IN_PROGRESS = "started AND NOT settled"


class SlotKey(NamedTuple):
    game: str
    is_daily: bool = False


class Slot(NamedTuple):
    game: Game
    head_start: int
    """Moves that were on the table before the player's first."""
    revision: int = 0
    """At which it was read."""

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
            order_ms=ended_ms,
        )
        return attempts.result_of(attempt, game.record())


def by_age(connection: sqlite3.Connection) -> list[SlotKey]:
    """The slots of the games that this release knows, the one saved last at the end."""
    return _keys(connection, "ORDER BY revision, turn")


def current(connection: sqlite3.Connection) -> SlotKey | None:
    return next(reversed(by_age(connection)), None)


def in_progress(connection: sqlite3.Connection) -> set[SlotKey]:
    return set(_keys(connection, f"WHERE {_IN_PROGRESS}"))


def uids_in_progress(connection: sqlite3.Connection) -> set[str]:
    return {uid for (uid,) in connection.execute(f"SELECT uid FROM slots WHERE {_IN_PROGRESS}")}


def _keys(connection: sqlite3.Connection, tail: str) -> list[SlotKey]:
    rows = connection.execute(f"SELECT game, is_daily FROM slots {tail}")
    return [SlotKey(game, bool(is_daily)) for game, is_daily in rows if game in GAMES]


def revision_of(connection: sqlite3.Connection, key: SlotKey) -> int:
    """0 for an empty slot."""
    row = connection.execute(f"SELECT CAST(revision AS INTEGER) FROM slots WHERE {_IN_SLOT}", key).fetchone()
    return int(row[0] or 0) if row else 0


def load(connection: sqlite3.Connection, key: SlotKey) -> Slot | None:
    """Raises DamagedError."""
    cursor = connection.cursor()
    cursor.row_factory = sqlite3.Row
    row = cursor.execute(f"SELECT {_SAVED} FROM slots WHERE {_IN_SLOT}", key).fetchone()
    if row is None:
        return None
    moves = connection.execute(f"SELECT move FROM moves WHERE {_IN_SLOT} ORDER BY number", key)
    try:
        game = Game(
            *attempts.unpack(key.game, row["scoring"], row["deal"], row["cards"], [m for (m,) in moves])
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
    return Slot(game, row["head_start"], row["revision"])


def _check(row: sqlite3.Row, length: int) -> None:
    if row["daily"] is not None and attempts.stored_date(row["daily"]).isoformat() != row["daily"]:
        raise DamagedError("a stored date cannot be read")
    jumped_from = 0 if row["jumped_from"] is None else row["jumped_from"]
    counts = (row["cursor"], jumped_from, row["head_start"], row["elapsed_ms"])
    if not (
        all(type(count) is int and 0 <= count < 2**48 for count in counts)
        and max(row["cursor"], jumped_from) <= length == row["length"]
        and isinstance(row["uid"], str)
        and isinstance(row["revision"], int)
        and row["grade"] in (None, *GRADES)
    ):
        raise DamagedError("a saved game does not agree with its moves")


def copy_if_later(old: sqlite3.Connection, new: sqlite3.Connection, key: SlotKey) -> None:
    """Row by row, so that the game of a later release goes along. Raises DamagedError."""
    if revision_of(old, key) <= revision_of(new, key):
        return
    if key.game in GAMES:
        load(old, key)
    row = old.execute(f"SELECT * FROM slots WHERE {_IN_SLOT}", key).fetchone()
    moves = old.execute(f"SELECT game, is_daily, number, move FROM moves WHERE {_IN_SLOT}", key).fetchall()
    new.execute(f"REPLACE INTO slots VALUES ({', '.join('?' * len(row))})", row)
    new.execute(f"DELETE FROM moves WHERE {_IN_SLOT}", key)
    new.executemany("INSERT INTO moves VALUES (?, ?, ?, ?)", moves)


def write(connection: sqlite3.Connection, key: SlotKey, slot: Slot, revision: int, turn: int) -> None:
    """Inside the caller's transaction. Over the slot's own revision, only the new moves are written."""
    game = slot.game
    query = f"SELECT CAST(length AS INTEGER) FROM slots WHERE {_IN_SLOT} AND uid = ? AND revision = ?"
    stored = connection.execute(query, (*key, game.uid, slot.revision)).fetchone()
    first = min(game.first_unsaved, stored[0] or 0) if stored else 0
    connection.execute(f"DELETE FROM moves WHERE {_IN_SLOT} AND number >= ?", (*key, first))
    connection.executemany(
        "INSERT INTO moves VALUES (?, ?, ?, ?)",
        ((*key, number, str(move)) for number, move in enumerate(game.moves[first:], first)),
    )
    values = {
        "game": key.game,
        "is_daily": key.is_daily,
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
        "revision": revision,
        "turn": turn,
    }
    marks = ", ".join("?" * len(values))
    connection.execute(f"REPLACE INTO slots ({', '.join(values)}) VALUES ({marks})", tuple(values.values()))
