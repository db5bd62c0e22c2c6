"""Opens the database file, to write it or to leave it exactly as it is."""

import os
import sqlite3
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path
from typing import TypeVar

from qt_solitaire.store import schema

T = TypeVar("T")
Query = Callable[[sqlite3.Connection], T]

STORAGE_ERRORS = (sqlite3.Error, OSError, UnicodeDecodeError)
"""The last is how Python reports an SQLite message that quotes damaged bytes."""

_DAMAGE = (
    sqlite3.SQLITE_CORRUPT,
    sqlite3.SQLITE_NOTADB,
    sqlite3.SQLITE_ERROR,  # A table or column is missing.
)


def is_damage(error: Exception) -> bool:
    return isinstance(error, schema.DamagedError | UnicodeDecodeError) or _code(error) in _DAMAGE


def is_lock(error: Exception) -> bool:
    return _code(error) in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED)


def _code(error: Exception) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def beside(path: Path, suffix: str) -> Path:
    return path.with_name(path.name + suffix)


def connect(target: Path | str, patience: float = 0) -> sqlite3.Connection:
    """To a file, or to an SQLite URI. Transactions are explicit."""
    uri = target if isinstance(target, str) else target.as_uri()
    connection = sqlite3.connect(uri, timeout=patience, isolation_level=None, uri=True)
    connection.text_factory = lambda text: text.decode(errors="replace")
    return connection


def check_tables(connection: sqlite3.Connection) -> None:
    if schema.definitions(connection) != read_empty(schema.definitions):
        raise schema.DamagedError("the tables are not those of this format")


def open_to_write(path: Path, patience: float) -> sqlite3.Connection:
    connection = connect(path, patience)
    try:
        schema.version_of(connection)
        # A commit reaches the operating system at once, and the disk a little later, in order.
        connection.execute("PRAGMA journal_mode = WAL")
        connection.execute("PRAGMA synchronous = NORMAL")
        connection.execute("PRAGMA journal_size_limit = 8000000")
        schema.migrate(connection)
        check_tables(connection)
    except BaseException:
        connection.close()
        raise
    return connection


def open_untouched(path: Path, patience: float = 0) -> sqlite3.Connection:
    """Creates and changes no file, which SQLite's plain read-only mode would."""
    if not beside(path, "-wal").exists():
        return connect(f"{path.as_uri()}?immutable=1")
    if beside(path, "-shm").exists():
        connection = connect(f"{path.as_uri()}?mode=ro&readonly_shm=1", patience)
        try:
            connection.execute("PRAGMA schema_version")
        except STORAGE_ERRORS as error:
            connection.close()
            if is_lock(error):
                raise
        else:
            return connection
    # A log without a usable index has no writer. This way SQLite builds the index in memory.
    connection = connect(f"{path.as_uri()}?mode=ro&vfs={'win32' if os.name == 'nt' else 'unix'}-none")
    connection.execute("PRAGMA locking_mode = EXCLUSIVE")
    return connection


def read(path: Path, query: Query[T], patience: float = 2) -> T:
    """Answers from one moment's state, whoever is writing. A missing file reads as an empty one."""
    for _ in range(3):
        # With no log there are no locks to take, so look whether a writer came by meanwhile.
        before = _unlogged_state(path)
        try:
            answer = _read_once(path, query, patience)
        except STORAGE_ERRORS:
            if _unlogged_state(path) == before:
                raise
        else:
            if before is None or _unlogged_state(path) == before:
                return answer
    return _read_once(path, query, patience)


def read_empty(query: Query[T]) -> T:
    with closing(connect(":memory:")) as connection:
        schema.migrate(connection)
        return query(connection)


def _read_once(path: Path, query: Query[T], patience: float) -> T:
    if not path.exists():
        return read_empty(query)
    with closing(open_untouched(path, patience)) as connection:
        connection.execute("BEGIN")
        if schema.version_of(connection) == len(schema.MIGRATIONS):
            return query(connection)
        with closing(connect(":memory:")) as copy:
            connection.backup(copy)
            schema.migrate(copy)
            return query(copy)


def _unlogged_state(path: Path) -> tuple[int, int] | None:
    with suppress(OSError):
        if not beside(path, "-wal").exists():
            status = path.stat()
            return status.st_size, status.st_mtime_ns
    return None
