"""Imports a JSON export: all of it or nothing, and no attempt twice."""

import io
import json
import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing
from itertools import count
from pathlib import Path
from typing import NamedTuple

from qt_solitaire.i18n import tr
from qt_solitaire.records.values import RecordError, quoted
from qt_solitaire.store import attempts, connections
from qt_solitaire.store.attempts import Attempt, Result
from qt_solitaire.store.export import FORMAT, PATIENCE, VERSION, Progress
from qt_solitaire.store.folders import Folders
from qt_solitaire.store.imported import parse_attempt
from qt_solitaire.store.json_walk import JsonError, JsonWalk
from qt_solitaire.store.typed import typed

MAX_ATTEMPTS = 1_000_000


class Merged(NamedTuple):
    added: int
    known: int


def import_json(folders: Folders, path: Path, progress: Progress) -> Merged:
    """Raises JsonError for the file's content, and storage errors."""
    columns = (*Attempt._fields, "cards", "line")
    with closing(connections.open_to_write(folders.database, PATIENCE)) as connection:
        # Checking takes long, so it fills a temporary table, and play can go on saving meanwhile.
        connection.execute(f"CREATE TEMP TABLE incoming ({', '.join(columns)})")
        with connection:
            connection.execute("BEGIN")
            connection.executemany(
                f"INSERT INTO incoming VALUES ({', '.join('?' * len(columns))})",
                ((*attempt, cards, line) for attempt, cards, line in _read(path, progress)),
            )
        with connection:
            connection.execute("BEGIN IMMEDIATE")
            return _merge(connection)


def _merge(connection: sqlite3.Connection) -> Merged:
    added = known = 0
    for *row, cards, line in connection.execute("SELECT * FROM incoming"):
        attempt = Attempt(*row)
        if attempts.add(connection, Result(attempt, cards, line)):
            added += 1
        else:
            known += 1
            query = "UPDATE attempts SET winnable = ? WHERE uid = ? AND winnable IS NULL"
            connection.execute(query, (attempt.winnable, attempt.uid))
    return Merged(added, known)


def _read(path: Path, progress: Progress) -> Iterator[Result]:
    if path.exists() and not path.is_file():
        raise JsonError(tr("it is not a file"))
    with (
        path.open("rb") as file,
        io.TextIOWrapper(file, json.detect_encoding(file.peek(4)), "replace") as text,
    ):
        size = os.fstat(file.fileno()).st_size

        def report() -> None:
            progress(file.tell(), size)

        walk = JsonWalk(text, report)
        if walk.peek() != "{":
            raise _not_an_export()
        seen, fault = set(), None
        for key in (key.strip().lower() for key in walk.members()):
            seen.add(key)
            if key != "attempts":
                _check_heading(key, walk.value())
                continue
            for number, _ in zip(count(1), walk.items()):
                report()
                data = walk.value()
                if number > MAX_ATTEMPTS:
                    raise JsonError(tr("it holds more than {limit} attempts", limit=f"{MAX_ATTEMPTS:,}"))
                try:
                    if not fault:
                        yield parse_attempt(data)
                except (RecordError, RecursionError) as error:
                    # A later version, named further on, would be the better explanation.
                    fault = JsonError(tr("attempt {number}: {cause}", number=number, cause=error))
                    if "version" in seen:
                        raise fault from None
        if not seen >= {"format", "version", "attempts"}:
            raise _not_an_export()
        if fault:
            raise fault
        walk.finish()


def _check_heading(key: str, value: object) -> None:
    if key == "format" and (typed(value, str) or "").lower() != FORMAT:
        raise _not_an_export()
    if key == "version":
        version = typed(value, int) or 0
        if version < 1:
            shown = "…" if isinstance(value, list | dict) else quoted(value)
            raise JsonError(tr("version: {value} is not a version number", value=shown))
        if version > VERSION:
            raise JsonError(tr("it comes from a newer Qt Solitaire; update this one first"))


def _not_an_export() -> JsonError:
    return JsonError(tr("it is not a JSON export of Qt Solitaire's statistics"))
