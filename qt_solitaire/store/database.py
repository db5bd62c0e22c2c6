"""The database as play needs it: whatever is wrong with the storage, nothing here raises."""

import sqlite3
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from qt_solitaire.i18n import tr
from qt_solitaire.store import connections
from qt_solitaire.store.backups import Backups
from qt_solitaire.store.connections import STORAGE_ERRORS, Query, T, is_damage, is_lock
from qt_solitaire.store.files import cause_of
from qt_solitaire.store.folders import Folders
from qt_solitaire.store.notices import StorageNotices
from qt_solitaire.store.schema import NewerError

PATIENCE = 0.05
"""Seconds to wait for another program's lock, once; after that, saving only looks whether it is gone."""
_MOST_RECOVERIES = 3
_SECONDS_BETWEEN_RECOVERIES = 30


class Database:
    def __init__(self, folders: Folders, notices: StorageNotices, on_recovery: Callable[[], None]) -> None:
        self._folders = folders
        self._notices = notices
        self._on_recovery = on_recovery
        self._backups = Backups(folders)
        self._connection: sqlite3.Connection | None = None
        self._newer = self._failing = self._expects_lock = False
        self._recoveries = 0
        self._next_recovery = 0.0
        self._run(lambda connection: None)

    def read(self, query: Query[T]) -> T:
        """From the file if at all possible, else from a backup, else from an empty database."""
        for answer in self._run(query):
            return answer
        for path in () if self._newer else (self._folders.database, *self._folders.backups):
            with suppress(*STORAGE_ERRORS):
                if path.stat().st_size:
                    return connections.read(path, query, patience=0)
        return connections.read_empty(query)

    def write(self, change: Query[None], patience: float | None = None) -> bool:
        """One transaction. Returns whether it was committed."""
        if patience is None:
            patience = 0 if self._failing else PATIENCE

        def transact(connection: sqlite3.Connection) -> None:
            connection.execute(f"PRAGMA busy_timeout = {round(patience * 1000)}")
            with connection:
                connection.execute("BEGIN IMMEDIATE")
                change(connection)

        self._failing = not self._run(transact)
        return not self._failing

    @contextmanager
    def expecting_lock(self) -> Iterator[None]:
        """For any thread that writes through a connection of its own: its lock is no news."""
        self._expects_lock = True
        try:
            yield
        finally:
            self._expects_lock = False

    def back_up(self, urgent: bool = False) -> None:
        if self._connection:
            self._backups.start(urgent)

    def close(self) -> None:
        self._backups.wait()
        self._disconnect()

    def _run(self, work: Query[T]) -> list[T]:
        """The answer, or nothing."""
        while not self._newer:
            try:
                if self._backups.found_damage:
                    self._recover()
                return [work(self._connection or self._connect())]
            except NewerError:
                self._newer = True
                text = tr(
                    "Your saved games come from a newer Qt Solitaire and are left as they are. "
                    "You can play, but nothing will be saved until you update."
                )
                self._notices.tell("newer games", text)
            except STORAGE_ERRORS as error:
                if is_damage(error) and self._may_recover():
                    self._backups.wait()
                    self._backups.found_damage = True
                    continue
                if not is_lock(error):
                    # A file that was read-only when opened stays so for that connection.
                    self._disconnect()
                self._tell_trouble(error)
                break
        return []

    def _connect(self) -> sqlite3.Connection:
        path = self._folders.database
        path.parent.mkdir(parents=True, exist_ok=True)
        emptied = not path.exists() or not path.stat().st_size
        if path.is_dir() or (emptied and any(backup.exists() for backup in self._folders.backups)):
            if not self._may_recover():
                raise OSError(tr("the backup cannot be restored"))
            self._recover()
        self._connection = connections.open_to_write(path, 0 if self._failing else PATIENCE)
        return self._connection

    def _may_recover(self) -> bool:
        """A failing disk is not filled with damaged copies, nor play held up by one try after another."""
        return self._recoveries < _MOST_RECOVERIES and time.monotonic() >= self._next_recovery

    def _recover(self) -> None:
        from qt_solitaire.store.recovery import recover

        self.close()
        self._backups.found_damage = False
        self._next_recovery = time.monotonic() + _SECONDS_BETWEEN_RECOVERIES
        self._notices.tell("damaged games", recover(self._folders, time.time_ns() // 1_000_000))
        self._next_recovery = 0
        self._recoveries += 1
        self._on_recovery()

    def _disconnect(self) -> None:
        if self._connection:
            self._connection.close()
            self._connection = None

    def _tell_trouble(self, error: Exception) -> None:
        if not (self._expects_lock and is_lock(error)):
            text = tr(
                "Games cannot be saved in {folder} ({cause}). You can play on: "
                "everything is saved as soon as that is possible, if the game is still open.",
                folder=self._folders.data,
                cause=cause_of(error),
            )
            self._notices.tell("unsaved games", text)
