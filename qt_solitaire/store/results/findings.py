"""What the coach found when it reviewed an attempt."""

from typing import NamedTuple

from qt_solitaire.store.connection import Connection


class Findings(NamedTuple):
    moves: int
    """How many moves were reviewed."""
    mistakes: int
    details: str
    """The coach's serialised review. The store does not parse it."""


def load(connection: Connection, uid: str) -> Findings | None:
    row = connection.execute("SELECT moves, mistakes, details FROM findings WHERE uid = ?", (uid,)).fetchone()
    return Findings(*row) if row else None


def write(connection: Connection, uid: str, found: Findings, revision: int) -> None:
    """Stores the findings, unless the stored ones are at least as new."""
    later = "SELECT 1 FROM findings WHERE uid = ? AND revision >= ?"
    if not connection.execute(later, (uid, revision)).fetchone():
        connection.execute("REPLACE INTO findings VALUES (?, ?, ?, ?, ?)", (uid, *found, revision))
