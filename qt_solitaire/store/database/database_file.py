"""The connection to games.sqlite. It checks the file, repairs it, syncs it and backs it up."""

import sqlite3
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from qt_solitaire.i18n import tr
from qt_solitaire.rules.catalogue import Catalogue
from qt_solitaire.store.chore import Chore
from qt_solitaire.store.connection import Connection
from qt_solitaire.store.database import backups, connections, revisions, schema, write_ahead_log
from qt_solitaire.store.database.changes import Changes
from qt_solitaire.store.database.connections import Query, T
from qt_solitaire.store.errors import STORAGE_ERRORS, DamagedError, is_damage, is_lock, is_out_of_room
from qt_solitaire.store.files import REBUILT_SUFFIX, beside, real
from qt_solitaire.store.folders import Folders

PATIENCE = 0.05
"""Seconds to wait for another program's lock on the first try. Retries do not wait."""
SYNC_DELAY = 1.0
"""Seconds from a move to the start of its sync. A result is synced at once."""
_MOST_RECOVERIES = 3
_REST_AFTER_FAILED_RECOVERY = 50
"""The pause after a failed recovery, as a multiple of the time that it took."""


class DatabaseFile:
    """`read` and `write` try to repair damage, and raise storage errors if that fails."""

    def __init__(
        self,
        catalogue: Catalogue,
        folders: Folders,
        on_loss: Callable[[], None],
        on_recovery: Callable[[str, list[str]], None],
    ) -> None:
        """`on_loss` is called when the file may have lost commits, `on_recovery` with `recover`'s result."""
        self.backups = backups.Backups(catalogue, folders)
        self.last_commit = revisions.NONE
        """The last commit that this launch made."""
        self._last_revision = 0
        self._catalogue, self._folders = catalogue, folders
        self._on_loss, self._on_recovery = on_loss, on_recovery
        self._connection: Connection | None = None
        self._files: dict[Path, object] = {}
        """The files that the connection has open, each with its identity."""
        self._sync = Chore("sync", self._sync_log)
        self._sync_error: OSError | None = None
        self._turn = threading.Lock()
        """Held for each commit here and the checkpoint's, so that neither finds the other's lock."""
        self._own_locks: list[object] = []
        self._suspect = self._checkpoint_is_due = False
        self._recoveries = 0
        self._next_recovery = 0.0

    @property
    def is_open(self) -> bool:
        return self._connection is not None

    @property
    def holds_own_lock(self) -> bool:
        return bool(self._own_locks)

    @contextmanager
    def own_lock(self) -> Iterator[None]:
        """Marks an import or a reset, whose lock is too long to wait for but is no fault."""
        self._own_locks.append(None)
        try:
            yield
        finally:
            self._own_locks.pop()

    def read(self, query: Query[T], patience: float = 0) -> T:
        while True:
            try:
                connection = self._checked_connection(patience)
                with schema.checking_tables(connection):
                    return query(connection)
            except STORAGE_ERRORS as error:
                if not is_damage(error) or not self._may_recover():
                    if self._connection and is_out_of_room(error):
                        # Reconnecting would wait for the disk at every move. A checkpoint may make room.
                        self._checkpoint_is_due = True
                        self._sync.request(SYNC_DELAY)
                    elif not is_lock(error):
                        self._checkpoint_is_due = False
                        self._disconnect()
                    raise
                self._checkpoint_is_due = False  # The file is to be set aside as it was found.
                self.backups.wait()
                self.backups.fault = type(error)

    def write(self, changes: Changes, patience: float) -> list[str]:
        """Merges the changes in one transaction. Returns the uids of the games that were displaced."""

        def transact(connection: Connection) -> list[str]:
            connection.execute(f"PRAGMA busy_timeout = {round(patience * 1000)}")
            with self._turn, connection:
                commit = revisions.begin(connection, self.last_commit, self._last_revision)
                displaced = changes.merge_into(connection)
            self.last_commit, self._last_revision = commit, commit.revision
            return displaced

        displaced = self.read(transact, patience)
        self._sync.request(0 if changes.results or changes.removed else SYNC_DELAY)
        return displaced

    def check(self, patience: float = 0) -> None:
        """Connects to the file, and repairs it if needed."""
        self.read(lambda connection: None, patience)

    def wait_for_disk(self) -> None:
        """Waits until all commits are synced to the disk. Raises if the sync failed."""
        self._sync.finish()
        self.check()

    def next_revision(self, after: int = 0) -> int:
        self.note_revision(revisions.after(max(after, self._last_revision)))
        return self._last_revision

    def note_revision(self, revision: int) -> None:
        """Keeps new revisions above one seen in a file, even if the clock has been set back."""
        self._last_revision = max(self._last_revision, revision)

    def allow_recovery(self) -> None:
        """Allows one more recovery at once, for a last try at saving."""
        self._recoveries, self._next_recovery = min(self._recoveries, _MOST_RECOVERIES - 1), 0

    def wait(self) -> None:
        """Waits for the sync and backup threads."""
        self._sync.finish()
        self.backups.wait()

    def close(self) -> None:
        self.wait()
        self._disconnect()

    def _checked_connection(self, patience: float) -> Connection:
        if self.backups.fault:
            self._recover(self.backups.fault)
        if error := self._sync_error:
            self._sync_error, self._suspect = None, True
            self._on_loss()
            raise error
        if self._has_moved():
            # SQLite would go on writing to a file that no later launch can find.
            self.close()
            self._suspect = True
        return self._connection or self._connect(patience)

    def _has_moved(self) -> bool:
        return any(_identity(path) != identity for path, identity in self._files.items())

    def _connect(self, patience: float) -> Connection:
        self._folders.data.mkdir(parents=True, exist_ok=True)
        path = real(self._folders.database)
        if beside(path, REBUILT_SUFFIX).exists():
            from qt_solitaire.store.database.recovery import put_rebuilt_in_place

            put_rebuilt_in_place(path)
        emptied = not path.exists() or not path.stat().st_size
        left_behind = connections.has_log(path) or any(backup.exists() for backup in self._folders.backups)
        if path.is_dir() or (emptied and left_behind):
            raise DamagedError(tr("the backup cannot be restored"))
        commits = backups.backed_up(self._catalogue, self._folders)
        write_ahead_log.check_log(self._catalogue, path, patience)
        connection = connections.open_to_write(self._catalogue, path, patience)
        try:
            backups.check_holds(connection, commits)
            _check_writable(connection)
            if self._suspect:
                backups.verify(connection)
            if not revisions.holds(connection, self.last_commit):
                self._on_loss()
            self.note_revision(revisions.latest(connection).revision)
        except BaseException:
            connection.close()
            raise
        self._connection, self._suspect, self._checkpoint_is_due = connection, False, True
        self._files = {file: _identity(file) for file in (path, beside(path, "-wal"))}
        self._sync.request(SYNC_DELAY / 4)
        return connection

    def _sync_log(self) -> None:
        """Syncs the log, and checkpoints it when due. Runs on the sync thread."""
        path = real(self._folders.database)
        try:
            size = write_ahead_log.sync_log(path)
        except OSError as error:
            self._sync_error = error
            return
        if (self._checkpoint_is_due or size > write_ahead_log.CHECKPOINT_BYTES) and not self._has_moved():
            self._checkpoint_is_due = False
            # The log is safe on the disk, so a checkpoint that fails can wait for another time.
            with suppress(*STORAGE_ERRORS):
                write_ahead_log.checkpoint(self._catalogue, path, self._turn)

    def _may_recover(self) -> bool:
        """Limits recoveries, which on a failing disk would pile up damaged copies and hold up play."""
        return self._recoveries < _MOST_RECOVERIES and time.monotonic() >= self._next_recovery

    def _recover(self, fault: type[Exception]) -> None:
        from qt_solitaire.store.database.recovery import recover

        self.close()
        self.backups.fault = None
        began = time.monotonic()
        self._recoveries += 1
        try:
            self._on_recovery(*recover(self._catalogue, self._folders, fault))
        except STORAGE_ERRORS as error:
            if not is_damage(error):
                self._recoveries -= 1  # This try does not count: it left no damaged copy.
            self._next_recovery = began + (time.monotonic() - began) * _REST_AFTER_FAILED_RECOVERY
            raise
        self._on_loss()

    def _disconnect(self) -> None:
        if self._connection:
            self._sync.finish()
            self._connection.close()
            self._connection, self._files = None, {}


def _check_writable(connection: Connection) -> None:
    """Raises if the file opened read-only. It would stay so for the whole process until it is closed."""
    try:
        connection.execute("DELETE FROM runs WHERE 0")
    except sqlite3.Error as error:
        if not is_lock(error):
            raise


def _identity(path: Path) -> object:
    """A value that changes if the file is removed or replaced, or if the database is emptied."""
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_ino, status.st_size > 0 or path.name.endswith("-wal")
