"""Two rolling backups, made on a background thread and verified before they replace older ones."""

import time
from contextlib import closing
from pathlib import Path

from qt_solitaire.rules.catalogue import Catalogue
from qt_solitaire.store.chore import Chore
from qt_solitaire.store.connection import Connection
from qt_solitaire.store.database import connections, games, revisions, schema
from qt_solitaire.store.database.connections import Query, T, connect
from qt_solitaire.store.database.revisions import Commit
from qt_solitaire.store.errors import STORAGE_ERRORS, BehindError, DamagedError, is_damage
from qt_solitaire.store.files import replacing
from qt_solitaire.store.folders import Folders

_SMALL = 4_000_000
_BYTES_A_SECOND = 100_000
"""Limits how often a database larger than `_SMALL` is backed up."""


def verify(connection: Connection) -> None:
    """Raises unless every page, value and waiting game is sound."""
    with schema.checking_tables(connection):
        (verdict,) = connection.execute("PRAGMA integrity_check(1)").fetchone()
        if verdict != "ok":
            raise DamagedError(verdict)
        schema.check_tables(connection)
        for saved in games.all_waiting(connection):
            saved.to_game(connection.catalogue)


def latest_in(catalogue: Catalogue, path: Path) -> Commit | None:
    """The file's last commit: `NONE` if it is missing or damaged, None if it cannot be read just now."""
    try:
        return connections.read(catalogue, path, revisions.latest, 0) if path.exists() else revisions.NONE
    except STORAGE_ERRORS as error:
        return revisions.NONE if is_damage(error) else None


def backed_up(catalogue: Catalogue, folders: Folders) -> list[Commit | None]:
    return [latest_in(catalogue, backup) for backup in folders.backups]


def check_holds(connection: Connection, commits: list[Commit | None]) -> None:
    if not all(revisions.holds(connection, commit) for commit in commits if commit):
        raise BehindError("it is behind its backup")


def read_whole(catalogue: Catalogue, folders: Folders, query: Query[T]) -> T:
    """Runs a query without repairing anything. Raises if the database is behind its backups."""
    commits = backed_up(catalogue, folders)  # Read first: the window may back up at any time.

    def checked(connection: Connection) -> T:
        check_holds(connection, commits)
        return query(connection)

    return connections.read(catalogue, folders.database, checked)


class Backups:
    def __init__(self, catalogue: Catalogue, folders: Folders) -> None:
        self.fault: type[Exception] | None = None
        """The type of the damage that the last backup found in the database.

        An exception's traceback would keep the file open, and Windows cannot rename an open file.
        """
        self._catalogue, self._folders = catalogue, folders
        self._chore = Chore("backup", self._back_up)
        self._rests_until = 0.0

    def start(self, urgent: bool) -> None:
        if urgent or time.monotonic() >= self._rests_until:
            self._chore.request()

    def wait(self) -> None:
        self._chore.finish()

    def _back_up(self) -> None:
        newer, older = self._folders.backups
        if None in backed_up(self._catalogue, self._folders):
            return  # Keep a backup that cannot be read just now: it may hold more than the database.
        try:
            newer.parent.mkdir(exist_ok=True)
            with replacing(newer) as draft:
                with closing(connect(self._catalogue, draft)) as copy:
                    copy.execute("PRAGMA journal_mode = OFF")
                    read_whole(self._catalogue, self._folders, lambda source: source.backup(copy))
                    copy.execute("PRAGMA journal_mode = DELETE")
                    verify(copy)
                size = draft.stat().st_size
                if newer.exists():
                    newer.replace(older)
            self._rests_until = time.monotonic() + (size / _BYTES_A_SECOND if size > _SMALL else 0)
        except STORAGE_ERRORS as error:
            # Other errors also make saving fail, and are reported there.
            self.fault = type(error) if is_damage(error) else None
