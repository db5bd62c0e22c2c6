"""The database as play needs it: whatever is wrong with the storage, nothing here raises."""

import sqlite3
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from qt_solitaire.i18n import tr
from qt_solitaire.store import backups, connections, revisions
from qt_solitaire.store.connections import STORAGE_ERRORS, Query, T, is_damage, is_lock
from qt_solitaire.store.files import beside, cause_of, real
from qt_solitaire.store.folders import Folders
from qt_solitaire.store.notices import StorageNotices
from qt_solitaire.store.schema import DamagedError, NewerError

PATIENCE = 0.05
"""Seconds to wait for another program's lock, once; after that, saving only looks whether it is gone."""
LAST_PATIENCE = 2.0
"""The same, when there may be no later try."""
_MOST_RECOVERIES = 3
_REST_AFTER_FAILED_RECOVERY = 50
"""Times as long as it took."""


class Database:
    def __init__(self, folders: Folders, notices: StorageNotices, on_loss: Callable[[], None]) -> None:
        """`on_loss` is called when the file may have lost what was committed to it."""
        self.newer = False
        """A later release wrote the file, so nothing is ever saved."""
        self._folders = folders
        self._notices = notices
        self._on_loss = on_loss
        self._backups = backups.Backups(folders)
        self._connection: sqlite3.Connection | None = None
        self._files: dict[Path, object] = {}
        """The files that the connection has open, each with its identity."""
        self._last_commit = revisions.NONE
        self._failing = self._expects_lock = self._suspect = self._backup_due = False
        self._recoveries = 0
        self._next_recovery = 0.0
        self.check()

    def check(self) -> None:
        """Connects, and repairs what needs it."""
        self._run(lambda connection: None)

    def read(self, query: Query[T]) -> T:
        """From the file if at all possible, else from the latest copy that can be read, else from nothing."""
        for answer in self._run(query):
            return answer
        paths = () if self.newer else (self._folders.database, *self._folders.backups)
        for path in sorted(paths, key=lambda path: backups.latest_in(path) or revisions.NONE, reverse=True):
            with suppress(*STORAGE_ERRORS):
                if path.stat().st_size:
                    return connections.read(path, query, patience=0)
        return connections.read_empty(query)

    def write(self, change: Callable[[sqlite3.Connection, int], T], insist: bool = False) -> T | None:
        """One transaction, which is told its revision. None unless it was committed."""
        patience = LAST_PATIENCE if insist else 0 if self._failing else PATIENCE
        if insist:
            self._recoveries, self._next_recovery = min(self._recoveries, _MOST_RECOVERIES - 1), 0

        def transact(connection: sqlite3.Connection) -> T:
            connection.execute(f"PRAGMA busy_timeout = {round(patience * 1000)}")
            with connection:
                commit = revisions.begin(connection, self._last_commit)
                outcome = change(connection, commit.revision)
            self._last_commit = commit
            return outcome

        outcomes = self._run(transact, patience)
        self._failing = not outcomes
        if outcomes:
            self._notices.withdraw("unsaved games")
        if outcomes and self._backup_due:
            self.back_up()
        return outcomes[0] if outcomes else None

    @contextmanager
    def expecting_lock(self) -> Iterator[None]:
        """For any thread that writes through a connection of its own: its lock is no news."""
        self._expects_lock = True
        try:
            yield
        finally:
            self._expects_lock = False

    def back_up(self, urgent: bool = False) -> None:
        """If saving is failing, it follows the next commit."""
        self._backup_due = self._failing or not self._connection
        if not self._backup_due:
            self._backups.start(urgent)

    def wait_for_backup(self) -> None:
        self._backups.wait()

    def close(self) -> None:
        self.wait_for_backup()
        self._disconnect()

    def _run(self, work: Query[T], patience: float = 0) -> list[T]:
        """The answer, or nothing."""
        while not self.newer:
            try:
                if self._backups.fault:
                    self._recover(self._backups.fault)
                if any(_identity(path) != identity for path, identity in self._files.items()):
                    # SQLite would go on writing to a file that no later launch can find.
                    self.close()
                    self._suspect = True
                return [work(self._connection or self._connect(patience))]
            except NewerError:
                self.newer = True
                text = tr(
                    "Your saved games come from a newer Qt Solitaire and are left as they are. "
                    "You can play, but nothing will be saved until you update."
                )
                self._notices.tell("newer games", text)
            except STORAGE_ERRORS as error:
                if is_damage(error) and self._may_recover():
                    self.wait_for_backup()
                    self._backups.fault = type(error)
                    continue
                if not is_lock(error):
                    self._disconnect()
                self._tell_trouble(error)
                break
        return []

    def _connect(self, patience: float) -> sqlite3.Connection:
        self._folders.data.mkdir(parents=True, exist_ok=True)
        path = real(self._folders.database)
        emptied = not path.exists() or not path.stat().st_size
        if path.is_dir() or (emptied and any(backup.exists() for backup in self._folders.backups)):
            raise DamagedError(tr("the backup cannot be restored"))
        commits = backups.backed_up(self._folders)
        connection = connections.open_to_write(path, patience if self._failing else max(patience, PATIENCE))
        try:
            backups.check_holds(connection, commits)
            _check_writable(connection)
            if self._suspect:
                backups.verify(connection)
            if not revisions.holds(connection, self._last_commit):
                self._on_loss()
        except BaseException:
            connection.close()
            raise
        self._connection, self._suspect = connection, False
        self._files = {file: _identity(file) for file in (path, beside(path, "-wal"))}
        return connection

    def _may_recover(self) -> bool:
        """A failing disk is not filled with damaged copies, nor play held up by one try after another."""
        return self._recoveries < _MOST_RECOVERIES and time.monotonic() >= self._next_recovery

    def _recover(self, fault: type[Exception]) -> None:
        from qt_solitaire.store.recovery import recover

        self.close()
        self._backups.fault = None
        began = time.monotonic()
        self._recoveries += 1
        try:
            self._notices.tell("damaged games", recover(self._folders, fault))
        except STORAGE_ERRORS as error:
            if not is_damage(error):
                self._recoveries -= 1  # The trouble may pass, and no copy was made.
            self._next_recovery = began + (time.monotonic() - began) * _REST_AFTER_FAILED_RECOVERY
            raise
        self._on_loss()

    def _disconnect(self) -> None:
        if self._connection:
            self._connection.close()
            self._connection, self._files = None, {}

    def _tell_trouble(self, error: Exception) -> None:
        if not (self._expects_lock and is_lock(error)):
            text = tr(
                "Games cannot be saved in {folder} ({cause}). You can play on: "
                "everything is saved as soon as that is possible, if the game is still open.",
                folder=self._folders.data,
                cause=cause_of(error),
            )
            self._notices.tell("unsaved games", text)


def _check_writable(connection: sqlite3.Connection) -> None:
    """What was read-only when it was opened stays so, for the whole process, as long as it is open."""
    try:
        connection.execute("DELETE FROM runs WHERE 0")
    except sqlite3.Error as error:
        if not is_lock(error):
            raise


def _identity(path: Path) -> object:
    """Changes if the file is removed or replaced, or if the database is emptied."""
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_ino, status.st_size > 0 or path.name.endswith("-wal")
