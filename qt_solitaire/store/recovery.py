"""Builds a new database from the newest sound backup and whatever a damaged file still gives."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any

from qt_solitaire.i18n import tr
from qt_solitaire.store import attempts, schema, slots
from qt_solitaire.store.backups import verify
from qt_solitaire.store.connections import STORAGE_ERRORS, beside, connect, is_damage, open_untouched
from qt_solitaire.store.files import dated_name, replacing
from qt_solitaire.store.folders import Folders


def recover(folders: Folders, now_ms: int) -> str:
    """Returns what to tell the player. The damaged file stays in place until the new one is complete."""
    path = folders.database
    kept = dated_name(path, "damaged")
    with replacing(path) as draft:
        restored = any(_restore(backup, draft) for backup in folders.backups)
        with closing(connect(draft)) as new:
            new.execute("PRAGMA journal_mode = MEMORY")
            schema.migrate(new)
            if path.is_file():
                with _skipping_damage(), closing(open_untouched(path)) as old:
                    _salvage(old, new, now_ms)
        for suffix in ("", "-wal", "-shm", "-journal"):
            with suppress(FileNotFoundError):
                beside(path, suffix).rename(beside(kept, suffix))
    if not kept.exists():
        if restored:
            return tr("The file of saved games was missing, and has been restored from its backup.")
        return tr("The file of saved games was missing, and its backup could not be read.")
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
        with _skipping_damage(), closing(open_untouched(backup)) as source, closing(connect(draft)) as copy:
            if schema.version_of(source):
                source.backup(copy)
                schema.migrate(copy)
                verify(copy)
                return True
    draft.unlink(missing_ok=True)
    return False


def _salvage(old: sqlite3.Connection, new: sqlite3.Connection, now_ms: int) -> None:
    # Without this SQLite refuses the whole of a file that is shorter than its header says.
    old.execute("PRAGMA writable_schema = ON")
    with new:
        new.execute("BEGIN")
        for row in _readable_attempts(old):
            with _skipping_damage():
                _salvage_attempt(old, new, attempts.attempt_from(row))
        with _skipping_damage():
            new.executemany("REPLACE INTO dealt VALUES (?, ?, ?, ?)", old.execute("SELECT * FROM dealt"))
        game_ids = []
        with _skipping_damage():
            game_ids = slots.by_age(old)
        for game_id in game_ids:
            with _skipping_damage():
                if slot := slots.load(old, game_id):
                    # What became of the backup's game is not known, so no loss is made up for it.
                    new.execute("DELETE FROM slots WHERE game = ?", (game_id,))
                    slots.write(new, slot, now_ms)
        new.execute("UPDATE slots SET settled = 1 WHERE uid IN (SELECT uid FROM attempts WHERE won)")


def _readable_attempts(old: sqlite3.Connection) -> Iterator[tuple[Any, ...]]:
    """From both ends as far as the damage, then one by one through the index for what lies between."""
    seen = set()
    for order in ("ASC", "DESC"):
        with _skipping_damage():
            for row in old.execute(f"SELECT * FROM attempts ORDER BY ended_ms {order}, uid {order}"):
                seen.add(row[1])
                yield row
            return
    with _skipping_damage():
        for (uid,) in old.execute("SELECT uid FROM attempts ORDER BY uid"):
            if uid not in seen:
                with _skipping_damage():
                    yield from old.execute("SELECT * FROM attempts WHERE uid = ?", (uid,))


def _salvage_attempt(old: sqlite3.Connection, new: sqlite3.Connection, attempt: attempts.Attempt) -> None:
    if new.execute(
        "SELECT 1 FROM attempts WHERE uid = ? AND won >= ?", (attempt.uid, attempt.won)
    ).fetchone():
        return
    record = None
    with _skipping_damage():
        record = attempts.record_of(old, attempt.uid)
    attempts.add(new, attempts.result_of(attempt, record))
