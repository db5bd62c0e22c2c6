"""Imports a JSON export: every sound attempt in one transaction, and none twice."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from qt_solitaire.i18n import tr
from qt_solitaire.records.values import RecordError
from qt_solitaire.store import attempts, connections, findings, revisions, slots
from qt_solitaire.store.attempts import Attempt, Result
from qt_solitaire.store.export import PATIENCE, Progress
from qt_solitaire.store.findings import Findings
from qt_solitaire.store.folders import Folders

_COLUMNS = (*Attempt._fields, "cards", "line", "reviewed", "mistakes", "details")


class Merged(NamedTuple):
    added: int
    known: int
    refused: list[str]
    """For each attempt that was left out, its number and the cause."""


def import_json(folders: Folders, path: Path, progress: Progress) -> Merged:
    """Raises BadExportError for a file that cannot be used at all, and storage errors."""
    refused: list[str] = []
    with closing(connections.open_to_write(folders.database, PATIENCE)) as connection:
        # Checking takes long, so it fills a temporary table, and play can go on saving meanwhile.
        connection.execute(f"CREATE TEMP TABLE incoming ({', '.join(_COLUMNS)})")
        with connection:
            connection.execute("BEGIN")
            marks = ", ".join("?" * len(_COLUMNS))
            connection.executemany(f"INSERT INTO incoming VALUES ({marks})", _rows(path, progress, refused))
        with connection:
            return Merged(*_merge(connection, revisions.begin(connection).revision), refused)


def _rows(path: Path, progress: Progress, refused: list[str]) -> Iterator[tuple[object, ...]]:
    from qt_solitaire.store.exported import attempts_in, parse_attempt

    texts = attempts_in(path)
    for number, text in enumerate(texts, 1):
        progress(number, len(texts))
        try:
            (attempt, cards, line), found = parse_attempt(text)
        except (RecordError, RecursionError) as error:
            refused.append(tr("attempt {number}: {cause}", number=number, cause=error))
        else:
            yield (*attempt, cards, line, *(found or (None, None, None)))


def _merge(connection: sqlite3.Connection, revision: int) -> tuple[int, int]:
    added = known = 0
    being_played = slots.uids_in_progress(connection)
    for *row, cards, line, reviewed, mistakes, details in connection.execute("SELECT * FROM incoming"):
        attempt = Attempt(*row)
        # What was given up elsewhere and is still being played here gets its one result here.
        undecided = attempt.uid in being_played and not attempt.won
        if not undecided and attempts.add(connection, Result(attempt, cards, line), revision):
            added += 1
        else:
            known += 1
        if details is not None and not findings.load(connection, attempt.uid):
            findings.write(connection, attempt.uid, Findings(reviewed, mistakes, details), revision)
    return added, known
