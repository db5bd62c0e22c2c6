"""Syncs and checkpoints SQLite's write-ahead log, and checks that a log belongs to its database."""

from contextlib import closing, suppress
from pathlib import Path
from threading import Lock

from qt_solitaire.rules.catalogue import Catalogue
from qt_solitaire.store.connection import Connection
from qt_solitaire.store.database import connections, revisions, schema
from qt_solitaire.store.database.revisions import Commit
from qt_solitaire.store.errors import STORAGE_ERRORS, DamagedError, ForeignLogError, is_damage
from qt_solitaire.store.files import beside, real, sync

CHECKPOINT_BYTES = 4_000_000


def sync_log(database: Path) -> int:
    """Syncs the log to the disk, and returns its size."""
    log = beside(database, "-wal")
    with suppress(FileNotFoundError):
        sync(log)
        return log.stat().st_size
    return 0


def checkpoint(catalogue: Catalogue, database: Path, turn: Lock) -> None:
    """Copies the log into the database file, and starts it afresh.

    The first commit after a checkpoint waits for the disk, so it is made here and not left to the next move.
    """
    with closing(connections.open_to_write(catalogue, database, patience=0)) as connection:
        last = revisions.latest(connection)
        is_busy, frames, copied = connection.execute("PRAGMA wal_checkpoint(PASSIVE)").fetchone()
        if not is_busy and frames == copied:
            with turn, connection:
                connection.execute("BEGIN IMMEDIATE")
                connection.execute("DELETE FROM checkpoint")
                connection.execute("INSERT INTO checkpoint VALUES (?, ?)", last)


def check_log(catalogue: Catalogue, database: Path, patience: float = 0) -> None:
    """Raises ForeignLogError if the database file has been replaced while its log stayed.

    SQLite would silently apply the log to the wrong file. Call this before the process opens the database to
    write: closing the file again drops all of the process's POSIX locks on it.
    """
    if not connections.has_log(real(database)) or not database.is_file():
        return
    base = connections.read(catalogue, database, _last_checkpoint, patience)
    with closing(connections.open_to_read(catalogue, database, ignore_log=True)) as alone:
        in_file = _latest_in_file(alone, base)
    if not connections.read(catalogue, database, lambda whole: revisions.holds(whole, in_file), patience):
        raise ForeignLogError("its log belongs to another copy of it")
    if not in_file.run and not connections.read(catalogue, database, connections.is_whole, patience):
        # The commits of format 1 belong to no run, and so cannot tell one copy from another.
        raise DamagedError("it does not agree with its log")


def _last_checkpoint(connection: Connection) -> Commit:
    row = connection.execute("SELECT revision, run FROM checkpoint").fetchone()
    return Commit(*row) if row else revisions.NONE


def _latest_in_file(alone: Connection, base: Commit) -> Commit:
    try:
        with schema.checking_tables(alone):
            schema.show_as_current(alone)
            last, has_base = revisions.latest(alone), revisions.holds(alone, base)
    except STORAGE_ERRORS as error:
        if not is_damage(error):
            raise
        # Before its first checkpoint, or in the middle of one, the file makes no sense without its log.
        return revisions.NONE
    if not has_base:
        raise ForeignLogError("its log belongs to a later copy of it")
    return last
