"""The database as the window uses it: storage errors never raise here.

While the file cannot be written, changes go to a rescue file, and a stand-in in memory answers queries.
"""

from collections.abc import Callable
from contextlib import closing, suppress
from functools import partial
from pathlib import Path

from qt_solitaire.i18n import tr
from qt_solitaire.rules.catalogue import Catalogue
from qt_solitaire.store.connection import Connection
from qt_solitaire.store.database import backups, connections, revisions, schema, write_ahead_log
from qt_solitaire.store.database.changes import Changes
from qt_solitaire.store.database.connections import Query, T
from qt_solitaire.store.database.database_file import PATIENCE, DatabaseFile
from qt_solitaire.store.errors import STORAGE_ERRORS, NewerError, is_lock
from qt_solitaire.store.files import REBUILT_SUFFIX, beside, cause_of, real
from qt_solitaire.store.folders import Folders
from qt_solitaire.store.notices import StorageNotices
from qt_solitaire.store.rescue import Rescue

LAST_PATIENCE = 2.0
"""Seconds to wait for another program's lock when there may be no later try."""
_RESCUED, _NOT_SAVED = "rescued games", "unsaved games"

Reader = Callable[[Query[T]], T]


class Database:
    def __init__(self, catalogue: Catalogue, folders: Folders, notices: StorageNotices) -> None:
        self._catalogue, self._folders, self._notices = catalogue, folders, notices
        self.file = DatabaseFile(catalogue, folders, self._save_everything_again, self._recovered)
        self.rescue = Rescue(folders, ".sqlite")
        self.unsaved = rescued_changes(self._catalogue, self.rescue)
        self.trouble = ""
        """A message for the player: why saving fails, and where the changes go instead."""
        self.displaced: list[str] = []
        """The uids of unfinished games that others have replaced. `Store.take_displaced` empties it."""
        self._saved = Changes()
        """What this launch has committed, in case the file loses it."""
        self._stand_in: Connection | None = None
        self._is_newer = self._failing = self._backup_is_due = False
        self._rescue_is_due = True
        for saved in self.unsaved.games.values():
            self.file.note_revision(saved.revision)
        self.flush()

    @property
    def waiting(self) -> bool:
        """Whether a later `flush` may have work to do."""
        return bool(self.unsaved or self._failing) and not (self._is_newer and self.rescue.file)

    def read(self, query: Query[T]) -> T:
        """Runs a query. The answer includes unsaved changes."""
        if not self.unsaved and not self._is_newer:
            try:
                answer = self.file.read(query)
            except STORAGE_ERRORS as error:
                self._fail(error)
            else:
                if not self.unsaved:
                    return answer
                self.flush()  # The read has found that the file lost commits.
                return self.read(query)
        self._stand_in = self._stand_in or self._make_stand_in()
        return query(self._stand_in)

    def reader(self) -> Reader[T]:
        """A function that runs one query on another thread. Unlike `read`, it raises storage errors."""
        if not self.waiting and not self._is_newer:
            return partial(backups.read_whole, self._catalogue, self._folders)
        copy = self.read(connections.copy_in_memory)

        def read_copy(query: Query[T]) -> T:
            with closing(copy):
                return query(copy)

        return read_copy

    def add(self, changes: Changes) -> None:
        self.unsaved.absorb(changes)
        self._rescue_is_due = True
        self.flush()
        if self._stand_in:
            _merge(changes, self._stand_in)

    def flush(self, insist: bool = False) -> None:
        """Tries to write the unsaved changes. `insist`, for a last try, waits for locks and for the disk."""
        if insist:
            self.file.allow_recovery()
        try:
            if self._is_newer:
                raise NewerError
            self._write(LAST_PATIENCE if insist else 0 if self._failing else PATIENCE)
            if insist or self.rescue.merged:
                self.file.wait_for_disk()
        except STORAGE_ERRORS as error:
            self._fail(error, insist)
            return
        self._failing, self._rescue_is_due = False, True
        self._drop_stand_in()
        self._tell("", "")
        if self.rescue.merged:
            self.rescue.clear()
        if self._backup_is_due:
            self.back_up()

    def back_up(self, urgent: bool = False) -> None:
        """Starts a backup in the background. If saving is failing, it starts after the next commit."""
        self._backup_is_due = self._failing
        if not self._failing:
            self.file.backups.start(urgent)

    def forget_saved(self) -> None:
        """Drops the copy of this launch's commits. Saving them again would partly undo a reset or import."""
        self._saved = Changes()

    def close(self) -> None:
        self.rescue.wait()
        self.file.close()
        self._drop_stand_in()

    def _write(self, patience: float) -> None:
        if not self.unsaved:
            self.file.check(patience)
        if self.unsaved:
            self.displaced += self.file.write(self.unsaved, patience)
            self._saved.absorb(self.unsaved)
            self.unsaved = Changes()

    def _fail(self, error: Exception, insist: bool = False) -> None:
        is_own_lock = is_lock(error) and self.file.holds_own_lock and not insist
        was_failing, self._failing = self._failing, True
        if is_own_lock and not was_failing:
            return  # An import or a reset has usually let go by the next try.
        self._is_newer |= isinstance(error, NewerError)
        if self._rescue_is_due or not self.rescue.file:
            self._rescue_is_due = False
            snapshot = Changes()
            snapshot.absorb(self.unsaved)
            self.rescue.write(partial(_write_rescue_file, self._catalogue, snapshot))
        if insist:
            self.rescue.wait()
        if not is_own_lock:
            self._tell(_RESCUED if self.rescue.file else _NOT_SAVED, self._describe(error))

    def _describe(self, error: Exception) -> str:
        problem = (
            tr("Your saved games come from a newer Qt Solitaire, and are left as they are.")
            if self._is_newer
            else tr(
                "Games cannot be saved in {folder} ({cause}).",
                folder=self._folders.data,
                cause=cause_of(error),
            )
        )
        if file := self.rescue.file:
            return f"{problem} " + tr("What you play is kept in {folder} meanwhile.", folder=file.parent)
        return f"{problem} " + tr("No other folder can be written either, so what you play is not saved yet.")

    def _tell(self, topic: str, text: str) -> None:
        self.trouble = text
        for other in {_RESCUED, _NOT_SAVED} - {topic}:
            self._notices.withdraw(other)
        if topic:
            self._notices.tell(topic, text)

    def _make_stand_in(self) -> Connection:
        """An in-memory copy of the latest sound file, if any, with this launch's changes merged in."""
        catalogue, database = self._catalogue, self._folders.database
        rebuilt = beside(real(database), REBUILT_SUFFIX)
        paths = () if self._is_newer else (rebuilt, database, *self._folders.backups)
        copy = connections.in_memory(catalogue)
        for path in sorted(
            paths, key=lambda path: backups.latest_in(catalogue, path) or revisions.NONE, reverse=True
        ):
            with suppress(*STORAGE_ERRORS):
                # The open file was checked on connecting, and checking it again would hold up play.
                is_checked = path == database and self.file.is_open
                if path.stat().st_size:
                    if not is_checked:
                        write_ahead_log.check_log(catalogue, path)
                    candidate = connections.read(catalogue, path, connections.copy_in_memory, patience=0)
                    if not is_checked:
                        backups.verify(candidate)
                    copy = candidate
                    break
        self.file.note_revision(revisions.latest(copy).revision)
        _merge(self._saved, copy)
        _merge(self.unsaved, copy)
        return copy

    def _drop_stand_in(self) -> None:
        if self._stand_in:
            self._stand_in.close()
            self._stand_in = None

    def _recovered(self, report: str, displaced: list[str]) -> None:
        self._notices.tell("damaged games", report)
        self.displaced += displaced

    def _save_everything_again(self) -> None:
        # `unsaved` is changed in place, because the write that detected the loss is about to merge it.
        self._saved.absorb(self.unsaved)
        self.unsaved.absorb(self._saved)
        self._saved, self._rescue_is_due = Changes(), True


def rescued_changes(catalogue: Catalogue, rescue: Rescue) -> Changes:
    """The changes in earlier launches' rescue files. A damaged file is salvaged, and never deleted."""
    changes = Changes()
    for file in rescue.found():
        from qt_solitaire.store.database.salvage import changes_in, sound_copy

        with suppress(*STORAGE_ERRORS), closing(connections.open_to_read(catalogue, file)) as connection:
            schema.version_of(connection)
            with closing(sound_copy(catalogue, file)) as copy:
                changes.absorb(changes_in(copy))
            if connections.is_whole(connection):
                rescue.merged.add(file)
    return changes


def read_without_repair(catalogue: Catalogue, folders: Folders, query: Query[T]) -> T:
    """Runs a query for the command line. Changes no file, and raises rather than give a stale answer."""
    write_ahead_log.check_log(catalogue, folders.database, LAST_PATIENCE)
    if not (rescued := rescued_changes(catalogue, Rescue(folders, ".sqlite"))):
        return backups.read_whole(catalogue, folders, query)
    with closing(backups.read_whole(catalogue, folders, connections.copy_in_memory)) as copy:
        _merge(rescued, copy)
        return query(copy)


def _merge(changes: Changes, connection: Connection) -> None:
    with connection:
        connection.execute("BEGIN")
        changes.merge_into(connection)


def _write_rescue_file(catalogue: Catalogue, changes: Changes, draft: Path) -> None:
    with closing(connections.connect(catalogue, draft)) as connection:
        # Small pages make a file that fits on a disk that is nearly full.
        connection.executescript(
            "PRAGMA page_size = 512; PRAGMA journal_mode = MEMORY; PRAGMA synchronous = OFF"
        )
        schema.migrate(connection)
        with connection:
            connection.execute("BEGIN")
            changes.write_rows(connection)
        connection.execute("VACUUM")
