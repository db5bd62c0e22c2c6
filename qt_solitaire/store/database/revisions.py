"""Numbers the commits, so that files can be compared by which commits they hold.

A run is a series of commits by one writer, and a file lists the last revision that it has of each run. So a
file that has lost commits is known to be behind its backup, even after later commits.
"""

import os
import time
from typing import NamedTuple

from qt_solitaire.store.connection import Connection
from qt_solitaire.store.errors import DamagedError


class Commit(NamedTuple):
    revision: int
    run: int


NONE = Commit(0, 0)


def latest(connection: Connection) -> Commit:
    row = connection.execute("SELECT revision, run FROM runs ORDER BY revision DESC LIMIT 1").fetchone()
    if row and not (type(row[0]) is type(row[1]) is int and row[0] < 2**62):
        raise DamagedError("a revision cannot be read")
    return Commit(*row) if row else NONE


def holds(connection: Connection, commit: Commit) -> bool:
    query = "SELECT 1 FROM runs WHERE revision >= ? AND run = ?"
    return commit == NONE or connection.execute(query, commit).fetchone() is not None


def after(revision: int) -> int:
    """The next revision: the time in microseconds if that is higher, which also orders diverged files."""
    return max(time.time_ns() // 1000, revision + 1)


def begin(connection: Connection, previous: Commit = NONE, newest_row: int = 0) -> Commit:
    """Opens a transaction that writes. `previous` is this writer's last commit."""
    connection.execute("BEGIN IMMEDIATE")
    last = latest(connection)
    if previous == last != NONE:
        connection.execute("DELETE FROM runs WHERE revision = ? AND run = ?", last)
        run = last.run
    else:
        run = int.from_bytes(os.urandom(7))
    commit = Commit(after(max(last.revision, previous.revision, newest_row)), run)
    connection.execute("INSERT INTO runs VALUES (?, ?)", commit)
    return commit
