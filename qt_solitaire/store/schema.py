"""The database's tables, as the migrations that build them. A released migration never changes."""

import sqlite3

APPLICATION_ID = int.from_bytes(b"QSol")

# The checks let SQLite's own integrity check find wrong-typed values, and keep them out of a salvage.
_FORMAT_1 = (
    """CREATE TABLE slots (
        game TEXT PRIMARY KEY,
        scoring TEXT NOT NULL,
        uid TEXT NOT NULL,
        deal INTEGER,
        cards BLOB NOT NULL,
        length INTEGER NOT NULL,
        cursor INTEGER NOT NULL,
        jumped_from INTEGER,
        head_start INTEGER NOT NULL,
        elapsed_ms INTEGER NOT NULL,
        started INTEGER NOT NULL,
        assisted INTEGER NOT NULL,
        settled INTEGER NOT NULL,
        grade TEXT,
        daily TEXT,
        winnable INTEGER,
        turn INTEGER NOT NULL
    ) WITHOUT ROWID""",
    """CREATE TABLE moves (
        game TEXT NOT NULL,
        number INTEGER NOT NULL,
        move TEXT NOT NULL,
        PRIMARY KEY (game, number)
    ) WITHOUT ROWID""",
    # Narrow, and kept in order of time: every figure is one quick pass over it.
    """CREATE TABLE attempts (
        ended_ms INTEGER NOT NULL CHECK (typeof(ended_ms) = 'integer' AND ended_ms BETWEEN 0 AND 25e13),
        uid TEXT NOT NULL UNIQUE CHECK (typeof(uid) = 'text'),
        game TEXT NOT NULL CHECK (typeof(game) = 'text'),
        scoring TEXT NOT NULL CHECK (typeof(scoring) = 'text'),
        won INTEGER NOT NULL CHECK (won IN (0, 1)),
        assisted INTEGER NOT NULL CHECK (assisted IN (0, 1)),
        elapsed_ms INTEGER NOT NULL CHECK (typeof(elapsed_ms) = 'integer' AND elapsed_ms >= 0),
        moves INTEGER NOT NULL CHECK (typeof(moves) = 'integer'),
        head_start INTEGER NOT NULL CHECK (typeof(head_start) = 'integer'),
        score INTEGER NOT NULL CHECK (typeof(score) = 'integer'),
        day TEXT NOT NULL CHECK (day IS date(day, '+0 days') AND day > '1'),
        winnable INTEGER CHECK (winnable IN (0, 1)),
        grade TEXT CHECK (typeof(grade) IN ('text', 'null')),
        daily TEXT CHECK (daily IS date(daily, '+0 days') AND daily > '0001'),
        deal INTEGER CHECK (typeof(deal) IN ('integer', 'null')),
        PRIMARY KEY (ended_ms, uid)
    ) WITHOUT ROWID""",
    "CREATE INDEX vegas_scores ON attempts (scoring, score) WHERE scoring = 'vegas'",
    "CREATE INDEX daily_results ON attempts (game, won, daily) WHERE daily IS NOT NULL",
    """CREATE TABLE records (
        uid TEXT NOT NULL UNIQUE,
        cards BLOB NOT NULL CHECK (typeof(cards) = 'blob'),
        moves TEXT NOT NULL CHECK (typeof(moves) = 'text')
    )""",
    """CREATE TABLE dealt (
        game TEXT NOT NULL,
        scoring TEXT NOT NULL,
        deal INTEGER NOT NULL CHECK (typeof(deal) = 'integer'),
        times INTEGER NOT NULL CHECK (typeof(times) = 'integer'),
        PRIMARY KEY (game, scoring, deal)
    ) WITHOUT ROWID""",
)
MIGRATIONS = [_FORMAT_1]


class DamagedError(sqlite3.DatabaseError):
    """SQLite can read the file, but what it holds makes no sense."""


class NewerError(sqlite3.DatabaseError):
    """A later release wrote the file."""


def version_of(connection: sqlite3.Connection) -> int:
    """0 for an empty database. Raises unless this release can read it."""
    version, owner, tables = connection.execute(
        "SELECT *, (SELECT count(*) FROM sqlite_master) FROM pragma_user_version, pragma_application_id"
    ).fetchone()
    if version > len(MIGRATIONS):
        raise NewerError(f"format {version} is newer than this program reads; update Qt Solitaire")
    if (version or tables) and (owner != APPLICATION_ID or version < 1):
        raise DamagedError("not a database of Qt Solitaire")
    return int(version)


def definitions(connection: sqlite3.Connection) -> list[list[str]]:
    """The words that define our tables. Whatever a curious player has added is left out."""
    query = "SELECT CAST(sql AS TEXT) FROM sqlite_master WHERE name = ?"
    tables = ("slots", "moves", "attempts", "records", "dealt")
    return [(sql or "").split() for table in tables for (sql,) in connection.execute(query, (table,))]


def migrate(connection: sqlite3.Connection) -> None:
    """All steps or none."""
    if version_of(connection) == len(MIGRATIONS):
        return
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        for migration in MIGRATIONS[version_of(connection) :]:
            for statement in migration:
                connection.execute(statement)
        connection.execute(f"PRAGMA application_id = {APPLICATION_ID}")
        connection.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")
