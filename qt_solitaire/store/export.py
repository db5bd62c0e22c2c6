"""Writes the attempts out as CSV or JSON, and clears them. docs/data.md gives the formats."""

import csv
import json
import sqlite3
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import TextIO

from qt_solitaire.records.record import Record
from qt_solitaire.rules.games import GAMES
from qt_solitaire.store import attempts, connections, findings, revisions
from qt_solitaire.store.attempts import Attempt, Result
from qt_solitaire.store.backups import read_whole
from qt_solitaire.store.files import dated_name, writing
from qt_solitaire.store.folders import Folders

FORMAT = "qt-solitaire-statistics"
VERSION = 1
EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
WON, GIVEN_UP = "won", "given up"
PATIENCE = 5.0
KEYS = (
    *("id", "ended", "day", "game", "scoring", "deal", "grade", "daily"),
    *("result", "assisted", "winnable", "time_ms", "moves", "head_start", "score"),
)

Progress = Callable[[int, int], None]
"""Told how much of how much is done. It stops the work, with nothing changed, by raising."""
_Entry = tuple[Attempt, Record | None]


class BadExportError(Exception):
    """One line that says why a file cannot be imported."""


def fields_of(attempt: Attempt) -> dict[str, object]:
    ended = EPOCH + timedelta(milliseconds=attempt.ended_ms)
    values = attempt._asdict() | {
        "id": attempt.uid,
        "ended": ended.isoformat(timespec="milliseconds").replace("+00:00", "Z"),
        "result": WON if attempt.won else GIVEN_UP,
        "assisted": bool(attempt.assisted),
        "winnable": None if attempt.winnable is None else bool(attempt.winnable),
        "time_ms": attempt.elapsed_ms,
    }
    return {key: values[key] for key in KEYS}


def write_csv(stream: TextIO, rows: Iterable[Attempt]) -> None:
    writer = csv.writer(stream, lineterminator="\n")
    writer.writerow(KEYS)
    writer.writerows(map(_cell, fields_of(attempt).values()) for attempt in rows)


def _cell(value: object) -> object:
    if isinstance(value, bool):
        return str(value).lower()
    # A spreadsheet would run such a text as a formula.
    if isinstance(value, str) and (value[:1].isspace() or value.startswith(("=", "+", "-", "@"))):
        return "'" + value
    return value


def every_attempt(connection: sqlite3.Connection) -> list[Attempt]:
    """In order, with those of a later release's games."""
    rows = connection.execute(f"SELECT {attempts.COLUMNS} FROM attempts ORDER BY order_ms, uid")
    return [attempts.attempt_from(row) for row in rows]


def export_csv(folders: Folders, path: Path, progress: Progress, unsaved: Sequence[Result] = ()) -> int:
    """The stored attempts and the `unsaved` ones. Returns how many."""
    stored = read_whole(folders, every_attempt)
    by_uid = {attempt.uid: attempt for attempt in (*stored, *(result.attempt for result in unsaved))}

    def watched() -> Iterable[Attempt]:
        for done, attempt in enumerate(by_uid.values()):
            progress(done, len(by_uid))
            yield attempt

    with writing(folders, path) as stream:
        write_csv(stream, watched())
    return len(by_uid)


def export_json(folders: Folders, path: Path, progress: Progress, unsaved: Sequence[Result] = ()) -> int:
    """The stored attempts and the `unsaved` ones. Returns how many."""
    with writing(folders, path) as stream:
        return len(read_whole(folders, lambda db: _write_json(db, stream, _entries(db, unsaved), progress)))


def reset(folders: Folders, progress: Progress) -> Path:
    """Removes the attempts that it has first exported, and returns that export.

    Those of a later release's games stay, as their records cannot be exported.
    """
    with closing(connections.open_to_write(folders.database, PATIENCE)) as connection:
        backup = dated_name(folders.backups[0].with_name("statistics.json"), "before-reset")
        backup.parent.mkdir(exist_ok=True)
        with writing(folders, backup) as stream, connection:
            connection.execute("BEGIN")
            known = (entry for entry in attempts.with_records(connection) if entry[0].game in GAMES)
            exported = _write_json(connection, stream, known, progress)
        with connection:
            revisions.begin(connection)
            attempts.remove(connection, exported)
            findings.drop_orphans(connection)
    return backup


def _entries(connection: sqlite3.Connection, unsaved: Sequence[Result]) -> Iterator[_Entry]:
    uids = {result.attempt.uid for result in unsaved}
    yield from (entry for entry in attempts.with_records(connection) if entry[0].uid not in uids)
    order_ms = attempts.last_order(connection)
    for result in unsaved:
        attempt, cards, moves = attempts.placed_after(order_ms, result)
        order_ms = attempt.order_ms
        yield (
            attempt,
            attempts.unpack(attempt.game, attempt.scoring, attempt.deal, cards or b"", moves.split()),
        )


def _write_json(
    connection: sqlite3.Connection, stream: TextIO, entries: Iterable[_Entry], progress: Progress
) -> list[str]:
    """Returns the uids of the attempts."""
    uids: list[str] = []
    (total,) = connection.execute("SELECT count() FROM attempts").fetchone()
    stream.seek(0)  # A read that a writer has disturbed starts again.
    stream.truncate()
    stream.write(f'{{"format": "{FORMAT}", "version": {VERSION}, "attempts": [')
    for attempt, record in entries:
        progress(min(len(uids), total), total)
        fields = fields_of(attempt)
        if attempt.order_ms != attempt.ended_ms:
            fields["order_ms"] = attempt.order_ms
        if found := findings.load(connection, attempt.uid):
            fields["findings"] = found._asdict()
        fields["record"] = record and record.to_json()
        stream.write((",\n" if uids else "\n") + json.dumps(fields, default=str))
        uids.append(attempt.uid)
    stream.write("\n]}\n")
    return uids
