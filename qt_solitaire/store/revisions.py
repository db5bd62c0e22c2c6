"""Every commit has a rising revision, and every file knows which commits it holds.

Commits that one writer makes in a row are a run, and a file lists how far it has each run. So a file that has
lost commits stays behind its backup, however many others are made on it afterwards.
"""

import os
import sqlite3
import time
from typing import NamedTuple

from qt_solitaire.store.schema import DamagedError


class Commit(NamedTuple):
    revision: int
    run: int


NONE = Commit(0, 0)


def latest(connection: sqlite3.Connection) -> Commit:
    row = connection.execute("SELECT revision, run FROM runs ORDER BY revision DESC LIMIT 1").fetchone()
    if row and not (type(row[0]) is type(row[1]) is int and row[0] < 2**62):
        raise DamagedError("a revision cannot be read")
    return Commit(*row) if row else NONE


def holds(connection: sqlite3.Connection, commit: Commit) -> bool:
    query = "SELECT 1 FROM runs WHERE revision >= ? AND run = ?"
    return commit == NONE or connection.execute(query, commit).fetchone() is not None


def begin(connection: sqlite3.Connection, previous: Commit = NONE) -> Commit:
    """Opens a transaction that writes. `previous` is this writer's last commit."""
    connection.execute("BEGIN IMMEDIATE")
    last = latest(connection)
    if previous == last != NONE:
        connection.execute("DELETE FROM runs WHERE revision = ? AND run = ?", last)
        run = last.run
    else:
        run = int.from_bytes(os.urandom(7))
    # The time of day also orders the commits of two files that have gone separate ways.
    commit = Commit(max(time.time_ns() // 1000, last.revision + 1, previous.revision + 1), run)
    connection.execute("INSERT INTO runs VALUES (?, ?)", commit)
    return commit
