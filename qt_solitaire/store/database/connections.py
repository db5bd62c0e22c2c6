"""Opens a database file for writing or for reading."""

import os
import sqlite3
import time
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path, PurePath
from typing import TypeVar

from qt_solitaire.rules.catalogue import Catalogue
from qt_solitaire.store.connection import Connection
from qt_solitaire.store.database import schema
from qt_solitaire.store.errors import STORAGE_ERRORS
from qt_solitaire.store.files import beside, real

T = TypeVar("T")
Query = Callable[[Connection], T]

_CAUGHT_MID_COMMIT = (sqlite3.SQLITE_READONLY_RECOVERY, sqlite3.SQLITE_READONLY_CANTINIT)
"""The errors that a read-only connection gets while a writer is updating the WAL index."""
_COMMIT_SECONDS = 0.002
_LOG_MAGIC, _LOG_HEADER_BYTES = b"\x37\x7f\x06", 32


def uri(path: PurePath) -> str:
    """A file URI for SQLite. `as_uri` would make a Windows share's server the host, which SQLite rejects."""
    name = path.as_posix().replace("%", "%25").replace("?", "%3F").replace("#", "%23")
    return f"file://{name}" if name.startswith("/") else f"file:///{name}"


def connect(catalogue: Catalogue, target: Path | str, patience: float = 0) -> Connection:
    """Transactions are explicit. One thread may hand the connection to another."""
    connection = sqlite3.connect(
        target,
        timeout=patience,
        isolation_level=None,
        check_same_thread=False,
        uri=isinstance(target, str),
        factory=Connection,
    )
    connection.catalogue = catalogue
    connection.text_factory = lambda text: text.decode(errors="replace")
    return connection


def open_to_write(catalogue: Catalogue, path: Path, patience: float) -> Connection:
    path = real(path)
    # SQLite copies the database's permissions to these only when it creates them, so they may be stale.
    for companion in (beside(path, "-wal"), beside(path, "-shm")):
        with suppress(OSError):
            companion.chmod(companion.stat().st_mode | path.stat().st_mode & 0o600)
    connection = connect(catalogue, path, patience)
    try:
        with schema.checking_tables(connection):
            schema.version_of(connection)
            # Commits are not synced here. `write_ahead_log` syncs them in the background.
            connection.execute("PRAGMA journal_mode = WAL")
            connection.execute("PRAGMA synchronous = NORMAL")
            connection.execute("PRAGMA wal_autocheckpoint = 0")
            connection.execute("PRAGMA checkpoint_fullfsync = ON")  # macOS's plain fsync may reorder writes.
            connection.execute("PRAGMA journal_size_limit = 1000000")
        schema.migrate(connection)
    except BaseException:
        connection.close()
        raise
    return connection


def open_to_read(
    catalogue: Catalogue, path: Path, patience: float = 0, ignore_log: bool = False
) -> Connection:
    """Opens without changing any file. Plain read-only mode would create a log and rewrite its index."""
    path = real(path)
    immutable, has_index = ignore_log or not has_log(path), beside(path, "-shm").exists()
    return connect(
        catalogue, f"{uri(path)}?mode=ro&immutable={immutable:d}&readonly_shm={has_index:d}", patience
    )


def read(catalogue: Catalogue, path: Path, query: Query[T], patience: float = 2) -> T:
    """Runs a query on a consistent snapshot, even during a write. A missing file reads as empty."""
    for _ in range(3):
        # Without a log the read takes no lock, so retry if the file changed meanwhile.
        before = _unlogged_state(path)
        try:
            answer = _read_once(catalogue, path, query, patience)
        except STORAGE_ERRORS as error:
            if getattr(error, "sqlite_errorcode", 0) in _CAUGHT_MID_COMMIT:
                time.sleep(_COMMIT_SECONDS)
            elif _unlogged_state(path) == before:
                raise
        else:
            if before is None or _unlogged_state(path) == before:
                return answer
    return _read_once(catalogue, path, query, patience)


def in_memory(catalogue: Catalogue) -> Connection:
    """An empty database."""
    empty = connect(catalogue, ":memory:")
    schema.migrate(empty)
    return empty


def copy_in_memory(original: Connection) -> Connection:
    """A copy of the database, migrated to the current format."""
    copy = connect(original.catalogue, ":memory:")
    original.backup(copy)
    schema.migrate(copy)
    return copy


def is_whole(connection: Connection) -> bool:
    return bool(connection.execute("PRAGMA integrity_check(1)").fetchone() == ("ok",))


def _read_once(catalogue: Catalogue, path: Path, query: Query[T], patience: float) -> T:
    if path.exists():
        with (
            closing(open_to_read(catalogue, path, patience)) as connection,
            schema.checking_tables(connection),
        ):
            connection.execute("PRAGMA temp_store = MEMORY")
            connection.execute("BEGIN")
            if schema.version_of(connection):
                schema.show_as_current(connection)
                return query(connection)
    with closing(in_memory(catalogue)) as empty:
        return query(empty)


def has_log(path: Path) -> bool:
    try:
        with beside(path, "-wal").open("rb") as log:
            start = log.read(_LOG_HEADER_BYTES + 1)
    except (FileNotFoundError, NotADirectoryError):
        return False
    return len(start) > _LOG_HEADER_BYTES and start.startswith(_LOG_MAGIC)


def _unlogged_state(path: Path) -> tuple[int, int] | None:
    with suppress(OSError):
        if not has_log(real(path)):
            status = os.stat(path)
            return status.st_size, status.st_mtime_ns
    return None
