"""Attempts that have their result, each with its record."""

import time
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from datetime import date
from typing import Any, NamedTuple

from qt_solitaire.records.packing import pack_deal, unpack_deal
from qt_solitaire.records.record import Record
from qt_solitaire.records.values import RecordError
from qt_solitaire.rules.catalogue import Catalogue
from qt_solitaire.rules.deals import Deal
from qt_solitaire.rules.description import Rules
from qt_solitaire.rules.moves import parse_move
from qt_solitaire.store.connection import Connection
from qt_solitaire.store.errors import DamagedError


class Attempt(NamedTuple):
    """A row of the table `attempts`."""

    ended_ms: int
    uid: str
    game: str
    scoring: str
    won: bool
    assisted: bool
    elapsed_ms: int
    moves: int
    head_start: int
    """Moves that came with an opened record, or that the program played. Such an attempt sets no best."""
    score: int
    day: str
    """The local date of the result, as ISO 8601."""
    winnable: bool | None
    grade: str | None
    daily: str | None
    deal: int | None
    order_ms: int
    """The sort key of results: the end time, or later if the system clock had been set back."""


COLUMNS = ", ".join(f"attempts.{name}" for name in Attempt._fields)


def of_known_game(connection: Connection, in_turn: bool = False) -> str:
    """An SQL condition that selects the games that this release knows.

    With `in_turn`, SQLite looks each game up by the primary key, which is quicker unless the query needs
    another index.
    """
    return f"{'' if in_turn else '+'}game IN ({', '.join(map(repr, connection.catalogue.every_id))})"


class Result(NamedTuple):
    """An attempt with its record, as stored."""

    attempt: Attempt
    cards: bytes | None
    """None where damage has taken the record. The result still counts."""
    moves: str
    revision: int = 0

    @property
    def revision_or_time(self) -> int:
        """The revision, or for format 1, which had none, the end time in the same unit (microseconds)."""
        return self.revision or self.attempt.ended_ms * 1000


class Dealt(NamedTuple):
    """A graded deal. How often each has been dealt decides which comes next."""

    game: str
    scoring: str
    deal: int


def result_of(attempt: Attempt, record: Record | None) -> Result:
    if record is None:
        return Result(attempt, None, "")
    return Result(attempt, pack(record.deal), " ".join(map(str, record.moves)))


def local_day(moment_ms: int) -> str:
    return time.strftime("%Y-%m-%d", time.localtime(moment_ms // 1000))


def pack(deal: Deal) -> bytes:
    return pack_deal(deal)


def unpack(
    catalogue: Catalogue, game: str, scoring: str, number: int | None, cards: bytes, moves: Iterable[str]
) -> Record:
    """Raises DamagedError. Whether the moves are legal is not checked."""
    try:
        rules = catalogue.rules_for(game, scoring)
        if rules.scoring != scoring:
            raise ValueError("not a deal of this game")
        if number is not None and (not isinstance(number, int) or number < 1):
            raise ValueError("not a deal number")
        return Record(rules, unpack_deal(rules, cards, number), tuple(map(parse_move, moves)))
    except (KeyError, ValueError, TypeError, AttributeError) as error:
        raise DamagedError(f"a stored game cannot be read: {error}") from None


def attempt_from(row: Sequence[Any]) -> Attempt:
    """Raises DamagedError."""
    attempt = Attempt(*row)
    numbers = (attempt.ended_ms, attempt.elapsed_ms, attempt.moves, attempt.score, attempt.order_ms)
    if any(type(number) is not int for number in numbers):
        raise DamagedError("a stored result cannot be read")
    return attempt


def stored_date(text: str) -> date:
    try:
        return date.fromisoformat(text)
    except (ValueError, TypeError):
        raise DamagedError("a stored date cannot be read") from None


def last_order(connection: Connection) -> int:
    query = "SELECT coalesce(CAST(max(order_ms) AS INTEGER), 0) FROM attempts"
    return int(connection.execute(query).fetchone()[0])


def by_uid(connection: Connection, uid: str) -> Result | None:
    query = f"""SELECT {COLUMNS}, cards, coalesce(records.moves, ''), revision
        FROM attempts LEFT JOIN records USING (uid) WHERE uid = ?"""
    row = connection.execute(query, (uid,)).fetchone()
    return Result(attempt_from(row[:-3]), *row[-3:]) if row else None


def add(connection: Connection, result: Result) -> tuple[Result, Result | None]:
    """Stores a result. The first win, or else the latest loss, is kept. Returns (kept, dropped)."""
    attempt, stored = result.attempt, by_uid(connection, result.attempt.uid)
    if not stored or (not stored.attempt.won and (attempt.won or result.revision > stored.revision)):
        delete(connection, attempt.uid)
        connection.execute(
            f"INSERT INTO attempts VALUES ({'?, ' * len(attempt)}?)", (*attempt, result.revision)
        )
    else:
        connection.execute(
            """UPDATE attempts SET winnable = coalesce(winnable, ?), assisted = assisted OR ?
            WHERE uid = ? AND NOT won""",
            (attempt.winnable, attempt.assisted, attempt.uid),
        )
        if result.revision != stored.revision:
            return stored, result
        stored = None  # It is the same result, whose record may have been lost here.
    if result.cards:
        connection.execute("REPLACE INTO records VALUES (?, ?, ?)", (attempt.uid, result.cards, result.moves))
    return result, stored


def delete(connection: Connection, uid: str) -> None:
    for table in ("attempts", "records"):
        connection.execute(f"DELETE FROM {table} WHERE uid = ?", (uid,))


def was_won(connection: Connection, game_id: str, cards: bytes) -> bool:
    query = "SELECT 1 FROM records CROSS JOIN attempts USING (uid) WHERE cards = ? AND game = ? AND won"
    return connection.execute(query, (cards, game_id)).fetchone() is not None


def daily_was_won(connection: Connection, game_id: str, day: str) -> bool:
    query = "SELECT 1 FROM attempts WHERE game = ? AND won = 1 AND daily = ?"
    return connection.execute(query, (game_id, day)).fetchone() is not None


def with_records(connection: Connection, uid: str | None = None) -> Iterator[tuple[Attempt, Record | None]]:
    """The attempt `uid`, or all attempts oldest first, each with its record or None if that is damaged."""
    query = f"SELECT {COLUMNS}, cards, records.moves FROM attempts LEFT JOIN records USING (uid)"
    query += " ORDER BY order_ms, uid" if uid is None else " WHERE uid = :uid"
    for *row, cards, moves in connection.execute(query, {"uid": uid}):
        attempt, record = attempt_from(row), None
        if isinstance(moves, str):
            with suppress(DamagedError):
                record = unpack(
                    connection.catalogue, attempt.game, attempt.scoring, attempt.deal, cards, moves.split()
                )
        yield attempt, record


def record_of(connection: Connection, uid: str) -> Record | None:
    """The attempt's record, or None if it is missing or does not replay."""
    for _, record in list(with_records(connection, uid)):
        with suppress(RecordError):
            if record and record.final_position():
                return record
    return None


def vegas_total(connection: Connection) -> int:
    query = f"SELECT total(score) FROM attempts WHERE scoring = 'vegas' AND {of_known_game(connection)}"
    return int(connection.execute(query).fetchone()[0])


def daily_wins(connection: Connection) -> dict[date, set[str]]:
    query = f"""SELECT daily, group_concat(game) FROM attempts
        WHERE daily IS NOT NULL AND won = 1 AND {of_known_game(connection)} GROUP BY 1"""
    return {stored_date(day): set(games.split(",")) for day, games in connection.execute(query)}


def dealt(connection: Connection, rules: Rules) -> dict[int, int]:
    query = "SELECT deal, CAST(times AS INTEGER) FROM dealt WHERE game = ? AND scoring = ?"
    return dict(connection.execute(query, (rules.game, rules.scoring)))


def count_dealt(connection: Connection, dealt: Dealt, times: int) -> None:
    connection.execute(
        """INSERT INTO dealt VALUES (?, ?, ?, ?)
        ON CONFLICT (game, scoring, deal) DO UPDATE SET times = max(times, excluded.times)""",
        (*dealt, times),
    )
