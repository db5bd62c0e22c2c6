"""Two rolling backups, made on a thread of their own and checked before they count."""

import sqlite3
import threading
import time
from contextlib import closing

from qt_solitaire.rules.games import GAMES
from qt_solitaire.store import schema, slots
from qt_solitaire.store.connections import STORAGE_ERRORS, check_tables, connect, is_damage
from qt_solitaire.store.files import replacing
from qt_solitaire.store.folders import Folders

_SMALL = 4_000_000
_BYTES_A_SECOND = 100_000
"""A database above the small size is copied no more often than this rate allows."""


def verify(connection: sqlite3.Connection) -> None:
    """Raises unless every page, value and saved game is sound."""
    (verdict,) = connection.execute("PRAGMA integrity_check(1)").fetchone()
    if verdict != "ok":
        raise schema.DamagedError(verdict)
    check_tables(connection)
    if any(game not in GAMES for (game,) in connection.execute("SELECT DISTINCT game FROM attempts")):
        raise schema.DamagedError("a result belongs to no game")
    for game_id in slots.by_age(connection):
        slots.load(connection, game_id)


class Backups:
    def __init__(self, folders: Folders) -> None:
        self.found_damage = False
        self._folders = folders
        self._thread: threading.Thread | None = None
        self._rests_until = 0.0

    def start(self, urgent: bool) -> None:
        if urgent:
            self.wait()
        elif time.monotonic() < self._rests_until or (self._thread and self._thread.is_alive()):
            return
        self._thread = threading.Thread(target=self._run, name="backup")
        self._thread.start()

    def wait(self) -> None:
        if self._thread:
            self._thread.join()

    def _run(self) -> None:
        newer, older = self._folders.backups
        try:
            newer.parent.mkdir(exist_ok=True)
            with replacing(newer) as draft:
                with (
                    closing(connect(f"{self._folders.database.as_uri()}?mode=ro", patience=1)) as source,
                    closing(connect(draft)) as copy,
                ):
                    source.execute("BEGIN")
                    schema.version_of(source)
                    copy.execute("PRAGMA journal_mode = OFF")
                    source.backup(copy)
                    copy.execute("PRAGMA journal_mode = DELETE")
                    verify(copy)
                size = draft.stat().st_size
                if newer.exists():
                    newer.replace(older)
            self._rests_until = time.monotonic() + (size / _BYTES_A_SECOND if size > _SMALL else 0)
        except STORAGE_ERRORS as error:
            # Any other trouble also stops saving, and the player hears of it there.
            self.found_damage = is_damage(error)
