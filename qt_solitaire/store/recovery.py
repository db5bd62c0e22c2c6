"""Builds a new database from everything that the old one and its backups still give."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any

from qt_solitaire.i18n import tr
from qt_solitaire.rules.games import GAMES
from qt_solitaire.store import attempts, findings, revisions, schema, slots
from qt_solitaire.store.backups import BehindError, verify
from qt_solitaire.store.connections import STORAGE_ERRORS, connect, is_damage, open_to_read
from qt_solitaire.store.files import DATABASE_SUFFIXES, beside, dated_name, real, replacing
from qt_solitaire.store.folders import Folders

_Row = tuple[Any, ...]


def recover(folders: Folders, fault: type[Exception]) -> str:
    """Returns what to tell the player. The old file stays in place until the new one is complete."""
    path = real(folders.database)
    kept = dated_name(path, "damaged")
    with replacing(path) as draft:
        restored = any(_restore(backup, draft) for backup in folders.backups)
        with closing(connect(draft)) as new:
            new.execute("PRAGMA journal_mode = MEMORY")
            schema.migrate(new)
            for source in filter(Path.is_file, (*folders.backups, path)):
                with _skipping_damage(), closing(open_to_read(source)) as old:
                    _merge(old, new)
        for suffix in DATABASE_SUFFIXES:
            with suppress(FileNotFoundError):
                beside(path, suffix).rename(beside(kept, suffix))
    if not kept.exists():
        if restored:
            return tr("The file of saved games was missing, and has been restored from its backup.")
        return tr("The file of saved games was missing, and its backup could not be read.")
    if issubclass(fault, BehindError):
        return tr(
            "The file of saved games held less than its backup, and has been restored from both. "
            "The old file is kept as {file}.",
            file=kept,
        )
    if restored:
        return tr(
            "The file of saved games was damaged, and has been restored from its backup. "
            "The damaged file is kept as {file}.",
            file=kept,
        )
    return tr(
        "The file of saved games was damaged. What could be read is in use, and the file is kept as {file}.",
        file=kept,
    )


@contextmanager
def _skipping_damage() -> Iterator[None]:
    try:
        yield
    except STORAGE_ERRORS as error:
        if not is_damage(error) and not isinstance(error, sqlite3.IntegrityError | schema.NewerError):
            raise


def _restore(backup: Path, draft: Path) -> bool:
    if backup.is_file():
        with _skipping_damage(), closing(open_to_read(backup)) as source, closing(connect(draft)) as copy:
            if schema.version_of(source):
                source.backup(copy)
                schema.migrate(copy)
                verify(copy)
                return True
    draft.unlink(missing_ok=True)
    return False


def _merge(old: sqlite3.Connection, new: sqlite3.Connection) -> None:
    """Takes over whatever is later than what `new` has, so the order of the files does not matter."""
    # Without this SQLite refuses the whole of a file that is shorter than its header says.
    old.execute("PRAGMA writable_schema = ON")
    schema.show_as_current(old)
    with _skipping_damage():
        # Format 1 gave no revision to an import, so its files are always gone through.
        if (last := revisions.latest(old)).run and revisions.holds(new, last):
            return
    with new:
        new.execute("BEGIN")
        for table in ("runs", "removed"):
            new.executemany(
                f"INSERT OR IGNORE INTO {table} VALUES (?, ?)", _rows(old, f"SELECT * FROM {table}")
            )
        attempts.apply_removals(new)
        for *row, revision in _readable_attempts(old):
            with _skipping_damage():
                _merge_attempt(old, new, attempts.attempt_from(row), revision)
        for game, is_daily in _rows(old, "SELECT game, is_daily FROM slots"):
            with _skipping_damage():
                slots.copy_if_later(old, new, slots.SlotKey(game, is_daily))
        for uid, *found, revision in _rows(old, "SELECT * FROM findings"):
            with _skipping_damage():
                findings.write(new, uid, findings.Findings(*found), revision)
        new.executemany(
            """INSERT OR IGNORE INTO dealt VALUES (?, ?, ?, ?)
            ON CONFLICT DO UPDATE SET times = max(times, excluded.times)""",
            _rows(old, "SELECT game, scoring, deal, times FROM dealt"),
        )
        new.execute("UPDATE slots SET settled = 1 WHERE uid IN (SELECT uid FROM attempts WHERE won)")


def _rows(old: sqlite3.Connection, query: str, *values: object) -> Iterator[_Row]:
    """As far as the damage."""
    with _skipping_damage():
        yield from old.execute(query, values)


def _readable_attempts(old: sqlite3.Connection) -> Iterator[_Row]:
    """From both ends as far as the damage, then one by one through the index for what lies between."""
    query, seen = f"SELECT {attempts.COLUMNS}, revision FROM attempts", set()
    for order in ("", "ORDER BY game DESC, order_ms DESC", "ORDER BY order_ms DESC"):
        with _skipping_damage():
            for row in old.execute(f"{query} {order}"):
                seen.add(row[1])
                yield row
            return
    for (uid,) in _rows(old, "SELECT uid FROM attempts ORDER BY uid"):
        if uid not in seen:
            yield from _rows(old, f"{query} WHERE uid = ?", uid)


def _merge_attempt(
    old: sqlite3.Connection, new: sqlite3.Connection, attempt: attempts.Attempt, revision: int
) -> None:
    if attempts.was_removed(new, attempt.uid, revision):
        return
    if attempts.add(new, attempts.Result(attempt, None, ""), revision):
        with _skipping_damage():
            if attempt.game not in GAMES or attempts.record_of(old, attempt.uid):
                record = old.execute("SELECT uid, cards, moves FROM records WHERE uid = ?", (attempt.uid,))
                new.executemany("REPLACE INTO records VALUES (?, ?, ?)", record)
