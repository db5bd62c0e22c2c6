"""Attempts that have their result, each with its record."""

import sqlite3
import time
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from datetime import date
from typing import Any, NamedTuple

from qt_solitaire.records.packing import pack_deal, unpack_deal
from qt_solitaire.records.record import Record
from qt_solitaire.records.values import RecordError
from qt_solitaire.rules.deals import Deal
from qt_solitaire.rules.description import Rules
from qt_solitaire.rules.games import GAMES, rules_for
from qt_solitaire.rules.moves import parse_move
from qt_solitaire.store.schema import DamagedError


class Attempt(NamedTuple):
    """A row of the table of that name."""

    ended_ms: int
    uid: str
    game: str
    scoring: str
    won: bool
    assisted: bool
    elapsed_ms: int
    moves: int
    head_start: int
    """Moves that came with an opened record. The time of such a win is compared with no other."""
    score: int
    day: str
    """The local date of the result, as ISO 8601."""
    winnable: bool | None
    grade: str | None
    daily: str | None
    deal: int | None


class Result(NamedTuple):
    """An attempt with its record, as stored."""

    attempt: Attempt
    cards: bytes | None
    """None where damage has taken the record. The result still counts."""
    moves: str


def result_of(attempt: Attempt, record: Record | None) -> Result:
    if record is None:
        return Result(attempt, None, "")
    return Result(attempt, pack(record.deal), " ".join(map(str, record.moves)))


def local_day(moment_ms: int) -> str:
    return time.strftime("%Y-%m-%d", time.localtime(moment_ms // 1000))


def pack(deal: Deal) -> bytes:
    return pack_deal(deal)


def unpack(game: str, scoring: str, number: int | None, cards: bytes, moves: Iterable[str]) -> Record:
    """Raises DamagedError. Whether the moves are legal is not checked."""
    try:
        rules = rules_for(game, scoring)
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
    numbers = (attempt.ended_ms, attempt.elapsed_ms, attempt.moves, attempt.score)
    if attempt.game not in GAMES or any(type(number) is not int for number in numbers):
        raise DamagedError("a stored result cannot be read")
    return attempt


def stored_date(text: str) -> date:
    try:
        return date.fromisoformat(text)
    except (ValueError, TypeError):
        raise DamagedError("a stored date cannot be read") from None


def add(connection: sqlite3.Connection, result: Result) -> bool:
    """Whether it was new. An attempt has one result, and of two a win stands."""
    attempt = result.attempt
    if attempt.won:
        take_back(connection, attempt.uid)
    marks = ", ".join("?" * len(attempt))
    if not connection.execute(
        f"INSERT INTO attempts VALUES ({marks}) ON CONFLICT DO NOTHING", attempt
    ).rowcount:
        return False
    if result.cards:
        connection.execute("REPLACE INTO records VALUES (?, ?, ?)", (attempt.uid, result.cards, result.moves))
    return True


def take_back(connection: sqlite3.Connection, uid: str) -> None:
    """Forgets that the attempt was given up, if it was."""
    if connection.execute("DELETE FROM attempts WHERE uid = ? AND NOT won", (uid,)).rowcount:
        connection.execute("DELETE FROM records WHERE uid = ?", (uid,))


def set_winnable(connection: sqlite3.Connection, uid: str, winnable: bool) -> None:
    connection.execute("UPDATE attempts SET winnable = ? WHERE uid = ? AND NOT won", (winnable, uid))
    connection.execute("UPDATE slots SET winnable = ? WHERE uid = ?", (winnable, uid))


def with_records(
    connection: sqlite3.Connection, uid: str | None = None
) -> Iterator[tuple[Attempt, Record | None]]:
    """That attempt, or all of them, oldest first. A record that cannot be read is None."""
    query = "SELECT attempts.*, cards, records.moves FROM attempts LEFT JOIN records USING (uid)"
    query += " WHERE uid = :uid" * (uid is not None) + " ORDER BY ended_ms"
    for *row, cards, moves in connection.execute(query, {"uid": uid}):
        attempt, record = attempt_from(row), None
        if isinstance(moves, str):
            with suppress(DamagedError):
                record = unpack(attempt.game, attempt.scoring, attempt.deal, cards, moves.split())
        yield attempt, record


def record_of(connection: sqlite3.Connection, uid: str) -> Record | None:
    """None unless it can be played through."""
    for _, record in list(with_records(connection, uid)):
        with suppress(RecordError):
            if record and record.final_position():
                return record
    return None


def vegas_total(connection: sqlite3.Connection) -> int:
    return int(connection.execute("SELECT total(score) FROM attempts WHERE scoring = 'vegas'").fetchone()[0])


def daily_wins(connection: sqlite3.Connection, game_id: str) -> set[date]:
    query = "SELECT daily FROM attempts WHERE game = ? AND won = 1 AND daily IS NOT NULL"
    return {stored_date(day) for (day,) in connection.execute(query, (game_id,))}


def dealt(connection: sqlite3.Connection, rules: Rules) -> dict[int, int]:
    query = "SELECT deal, CAST(times AS INTEGER) FROM dealt WHERE game = ? AND scoring = ?"
    return dict(connection.execute(query, (rules.game, rules.scoring)))


def count_dealt(connection: sqlite3.Connection, rules: Rules, number: int, times: int) -> None:
    connection.execute(
        "INSERT INTO dealt VALUES (?, ?, ?, ?) ON CONFLICT DO UPDATE SET times = times + ?",
        (rules.game, rules.scoring, number, times, times),
    )
