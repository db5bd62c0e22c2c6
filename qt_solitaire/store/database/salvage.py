"""Reads every row that can still be read from a damaged database file."""

import sqlite3
from collections.abc import Container, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any

from qt_solitaire.rules.catalogue import Catalogue
from qt_solitaire.store.connection import Connection
from qt_solitaire.store.database import connections, exercises, games, schema
from qt_solitaire.store.database.changes import Changes
from qt_solitaire.store.errors import STORAGE_ERRORS, DamagedError, NewerError, is_damage, primary_code
from qt_solitaire.store.files import beside
from qt_solitaire.store.results import attempts
from qt_solitaire.store.results.attempts import Dealt
from qt_solitaire.store.results.findings import Findings

_BACKWARDS = {
    "attempts": "game DESC, order_ms DESC",
    "records": "uid DESC",
    "games": "uid DESC",
    "findings": "uid DESC",
    "exercises": "uid DESC",
    "removed": "uid DESC",
    "dealt": "game DESC, scoring DESC, deal DESC",
    "runs": "revision DESC",
}
"""For each table, an order that reaches its rows from the other side of a damaged page."""
_INDEXED_BY_UID = ("attempts", "records", "games", "findings", "exercises")
_STEPS_A_BYTE, _STEPS_A_CHECK = 2, 10_000
"""Limits a scan, in SQLite VM steps. A sound table takes less than one for each byte of its file."""


@contextmanager
def skipping_damage(connection: Connection) -> Iterator[None]:
    try:
        with schema.checking_tables(connection):
            yield
    except STORAGE_ERRORS as error:
        went_in_circles = primary_code(error) == sqlite3.SQLITE_INTERRUPT
        if not (is_damage(error) or went_in_circles or isinstance(error, NewerError)):
            raise


def sound_copy(catalogue: Catalogue, path: Path, ignore_log: bool = False) -> Connection:
    """An in-memory copy with every row that can be read and that passes its table's checks."""
    copy = connections.in_memory(catalogue)
    size = sum(file.stat().st_size for file in (path, beside(path, "-wal")) if file.is_file())
    with closing(connections.open_to_read(catalogue, path, ignore_log=ignore_log)) as old, copy:
        with skipping_damage(old):
            # Without this SQLite refuses the whole of a file that is shorter than its header says.
            old.execute("PRAGMA writable_schema = ON")
            schema.show_as_current(old)
        copy.execute("BEGIN")
        for table in _BACKWARDS:
            columns = [name for _, name, *_ in copy.execute(f"PRAGMA table_info({table})")]
            rows = _readable_rows(old, table, f"SELECT {', '.join(columns)} FROM {table}", size)
            copy.executemany(f"INSERT OR IGNORE INTO {table} VALUES ({', '.join('?' * len(columns))})", rows)
    return copy


def _readable_rows(old: Connection, table: str, query: str, size: int) -> Iterator[tuple[Any, ...]]:
    """Scans from both ends up to the damage, then looks rows up by the index. A row may come twice."""

    def rows(statement: str, *values: object) -> Iterator[tuple[Any, ...]]:
        # Damaged pages can point at one another, and then a scan has no end.
        allowance = iter(range(size * _STEPS_A_BYTE // _STEPS_A_CHECK + 1))
        old.set_progress_handler(lambda: next(allowance, None) is None, _STEPS_A_CHECK)
        return old.execute(statement, values)

    for order in ("", f"ORDER BY {_BACKWARDS[table]}"):
        with skipping_damage(old):
            yield from rows(f"{query} {order}")
            return
    uids: set[tuple[str]] = set()
    if table in _INDEXED_BY_UID:
        with skipping_damage(old):
            uids.update(rows(f"SELECT uid FROM {table} ORDER BY uid"))
    for row in uids:
        with skipping_damage(old):
            yield from rows(f"{query} WHERE uid = ?", *row)


def changes_in(copy: Connection, known: Container[tuple[str, int]] = ()) -> Changes:
    """A sound copy as `Changes`, without games and records that do not replay, or `known` records."""
    changes = Changes()
    for saved in games.select(copy, "1"):
        with suppress(DamagedError):
            changes.games[saved.uid] = (
                saved.replayed(copy.catalogue) if saved.game in copy.catalogue else saved
            )
    for uid, game, revision in copy.execute("SELECT uid, game, revision FROM attempts"):
        if result := attempts.by_uid(copy, uid):
            keeps_record = (uid, revision) not in known and (
                game not in copy.catalogue or attempts.record_of(copy, uid)
            )
            changes.results[uid] = result if keeps_record else result._replace(cards=None, moves="")
    for uid, *found, revision in copy.execute("SELECT * FROM findings"):
        changes.findings[uid] = Findings(*found), revision
    for exercise in exercises.select(copy, "1"):
        with suppress(DamagedError):
            if exercise.game in copy.catalogue:
                exercise.record(copy.catalogue)
            changes.exercises[exercise.uid] = exercise
    query = "SELECT uid, max(revision) FROM removed WHERE typeof(revision) = 'integer' GROUP BY uid"
    changes.removed = dict(copy.execute(query))
    changes.dealt = {Dealt(*dealt): times for *dealt, times in copy.execute("SELECT * FROM dealt")}
    return changes
