"""What the coach found when it reviewed an attempt."""

from typing import NamedTuple

from qt_solitaire.records.record import Record
from qt_solitaire.store.connection import Connection
from qt_solitaire.store.results.attempts import with_records


class Findings(NamedTuple):
    moves: int
    """How many moves were reviewed."""
    mistakes: int
    details: str
    """The coach's serialised review. The store does not parse it."""


def load(connection: Connection, uid: str) -> Findings | None:
    row = connection.execute("SELECT moves, mistakes, details FROM findings WHERE uid = ?", (uid,)).fetchone()
    return Findings(*row) if row else None


def latest(connection: Connection, game_id: str, most: int) -> list[tuple[Record, Findings]]:
    """A game's reviewed results, the latest first. A record's moves are not checked."""
    query = "SELECT uid FROM findings JOIN attempts USING (uid) WHERE game = ? ORDER BY order_ms DESC LIMIT ?"
    return [
        (record, found)
        for (uid,) in connection.execute(query, (game_id, most)).fetchall()
        for _, record in with_records(connection, uid)
        if record and (found := load(connection, uid))
    ]


def write(connection: Connection, uid: str, found: Findings, revision: int) -> None:
    """Stores the findings, unless the stored ones are at least as new."""
    later = "SELECT 1 FROM findings WHERE uid = ? AND revision >= ?"
    if not connection.execute(later, (uid, revision)).fetchone():
        connection.execute("REPLACE INTO findings VALUES (?, ?, ?, ?, ?)", (uid, *found, revision))
