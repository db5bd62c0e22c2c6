"""Writes the attempts out as CSV or JSON, and clears them. docs/data.md gives the formats."""

import csv
import json
import sqlite3
from collections.abc import Callable, Iterable
from contextlib import closing
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import TextIO

from qt_solitaire.i18n import tr
from qt_solitaire.store import attempts, connections, figures
from qt_solitaire.store.attempts import Attempt
from qt_solitaire.store.files import dated_name, replacing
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


def export_csv(folders: Folders, path: Path, progress: Progress) -> list[str]:
    """Returns the uids of the attempts."""
    _spare_own_files(folders, path)
    rows = connections.read(folders.database, lambda db: figures.history(db, None))

    def watched() -> Iterable[Attempt]:
        for done, attempt in enumerate(rows):
            progress(done, len(rows))
            yield attempt

    with replacing(path) as draft, draft.open("w", encoding="utf-8") as stream:
        write_csv(stream, watched())
    return [attempt.uid for attempt in rows]


def export_json(folders: Folders, path: Path, progress: Progress) -> list[str]:
    """Returns the uids of the attempts."""
    _spare_own_files(folders, path)

    def write(connection: sqlite3.Connection) -> list[str]:
        uids: list[str] = []
        (total,) = connection.execute("SELECT count() FROM attempts").fetchone()
        with draft.open("w", encoding="utf-8") as stream:
            stream.write(f'{{"format": "{FORMAT}", "version": {VERSION}, "attempts": [')
            for attempt, record in attempts.with_records(connection):
                progress(len(uids), total)
                fields = fields_of(attempt) | {"record": record and record.to_json()}
                stream.write((",\n" if uids else "\n") + json.dumps(fields, default=str))
                uids.append(attempt.uid)
            stream.write("\n]}\n")
        return uids

    with replacing(path) as draft:
        return connections.read(folders.database, write)


def reset(folders: Folders, progress: Progress) -> Path:
    """Removes the attempts that it has first exported, and returns that export."""
    with closing(connections.open_to_write(folders.database, PATIENCE)) as connection:
        backup = dated_name(folders.backups[0].with_name("statistics.json"), "before-reset")
        backup.parent.mkdir(exist_ok=True)
        exported = json.dumps(export_json(folders, backup, progress))
        with connection:
            connection.execute("BEGIN IMMEDIATE")
            for table in ("attempts", "records"):
                connection.execute(
                    f"DELETE FROM {table} WHERE uid IN (SELECT value FROM json_each(?))", (exported,)
                )
    return backup


def _spare_own_files(folders: Folders, path: Path) -> None:
    """In a portable folder, settings.json is one slip of the hand away in the file dialog."""
    own = (folders.settings, folders.database, *folders.backups)
    if path.exists() and any(file.exists() and file.samefile(path) for file in own):
        raise OSError(tr("Qt Solitaire keeps its own data in this file"))
