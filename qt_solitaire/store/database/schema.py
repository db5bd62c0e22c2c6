"""The database's tables, as the migrations that build them. A released migration never changes."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager

from qt_solitaire.store.connection import Connection
from qt_solitaire.store.database import games
from qt_solitaire.store.database.exercises import Exercise
from qt_solitaire.store.errors import DamagedError, NewerError, primary_code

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

# Format 1's rows in the shape of format 2. Its save counter, `turn`, becomes the revision of a single run.
_FORMAT_1_ROWS = {
    "slots": """SELECT game, daily IS NOT NULL AS is_daily, scoring, uid, deal, cards, length, cursor,
        jumped_from, head_start, elapsed_ms, started, assisted, settled, grade, daily, winnable,
        turn AS revision, 0 AS turn FROM {slots}""",
    "moves": """SELECT game, daily IS NOT NULL AS is_daily, number, move
        FROM {moves} LEFT JOIN {slots} USING (game)""",
    "attempts": "SELECT *, ended_ms AS order_ms, 0 AS revision FROM {attempts}",
    "runs": "SELECT turn AS revision, 0 AS run FROM {slots} ORDER BY turn DESC LIMIT 1",
    "removed": "SELECT '' AS uid, 0 AS revision WHERE 0",
    "findings": "SELECT '' AS uid, 0 AS moves, 0 AS mistakes, '' AS details, 0 AS revision WHERE 0",
}
_REBUILT = ("slots", "moves", "attempts")
_FORMAT_2 = (
    *(f"ALTER TABLE {table} RENAME TO old_{table}" for table in _REBUILT),
    # A slot's `turn` orders those that one commit wrote.
    """CREATE TABLE slots (
        game TEXT NOT NULL,
        is_daily INTEGER NOT NULL CHECK (is_daily IN (0, 1)),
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
        revision INTEGER NOT NULL CHECK (typeof(revision) = 'integer'),
        turn INTEGER NOT NULL,
        PRIMARY KEY (game, is_daily)
    ) WITHOUT ROWID""",
    """CREATE TABLE moves (
        game TEXT NOT NULL,
        is_daily INTEGER NOT NULL,
        number INTEGER NOT NULL,
        move TEXT NOT NULL,
        PRIMARY KEY (game, is_daily, number)
    ) WITHOUT ROWID""",
    # Small rows, clustered by game and order, so that a game's statistics take one scan of its own rows.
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
        order_ms INTEGER NOT NULL CHECK (typeof(order_ms) = 'integer' AND order_ms BETWEEN 0 AND 26e13),
        revision INTEGER NOT NULL CHECK (typeof(revision) = 'integer'),
        PRIMARY KEY (game, order_ms, uid)
    ) WITHOUT ROWID""",
    """CREATE TABLE runs (
        revision INTEGER NOT NULL CHECK (typeof(revision) = 'integer' AND revision < 4e18),
        run INTEGER NOT NULL CHECK (typeof(run) = 'integer'),
        PRIMARY KEY (revision, run)
    ) WITHOUT ROWID""",
    # Results that were reset or taken back, so that no older file brings them back.
    """CREATE TABLE removed (
        uid TEXT NOT NULL,
        revision INTEGER NOT NULL,
        PRIMARY KEY (uid, revision)
    ) WITHOUT ROWID""",
    """CREATE TABLE findings (
        uid TEXT NOT NULL UNIQUE CHECK (typeof(uid) = 'text'),
        moves INTEGER NOT NULL CHECK (typeof(moves) = 'integer'),
        mistakes INTEGER NOT NULL CHECK (typeof(mistakes) = 'integer'),
        details TEXT NOT NULL CHECK (typeof(details) = 'text'),
        revision INTEGER NOT NULL CHECK (typeof(revision) = 'integer')
    )""",
    *(
        f"INSERT INTO {table} " + rows.format_map({name: f"old_{name}" for name in _REBUILT})
        for table, rows in _FORMAT_1_ROWS.items()
    ),
    *(f"DROP TABLE old_{table}" for table in _REBUILT),
    "CREATE INDEX results_in_order ON attempts (order_ms, uid, won)",
    "CREATE INDEX vegas_scores ON attempts (scoring, game, score) WHERE scoring = 'vegas'",
    "CREATE INDEX daily_results ON attempts (game, won, daily) WHERE daily IS NOT NULL",
    "CREATE INDEX deals_played ON records (cards)",
)

# The slots of format 2 as the games of format 3. `games.replay_all` fills in the three fields left at 0.
_FORMAT_2_GAMES = """SELECT uid, game, daily, scoring, deal, cards,
    (SELECT CASE count() WHEN length THEN coalesce(group_concat(move, ' '), '') END FROM (
        SELECT move FROM moves WHERE (game, is_daily) = (slots.game, slots.is_daily) ORDER BY number LIMIT -1
    )) AS line,
    cursor, jumped_from, head_start, elapsed_ms, started, assisted, settled, grade, winnable,
    0 AS score, 0 AS won, 0 AS unfinished, 0 AS replaced,
    CASE WHEN revision > 1e15 THEN revision / 1000 ELSE strftime('%s', 'now') * 1000 END AS played_ms,
    0 AS follows, revision + turn AS revision FROM slots"""
_FORMAT_3 = (
    """CREATE TABLE games (
        uid TEXT NOT NULL UNIQUE CHECK (typeof(uid) = 'text'),
        game TEXT NOT NULL CHECK (typeof(game) = 'text'),
        daily TEXT CHECK (daily IS date(daily, '+0 days') AND daily > '0001'),
        scoring TEXT NOT NULL CHECK (typeof(scoring) = 'text'),
        deal INTEGER CHECK (typeof(deal) IN ('integer', 'null')),
        cards BLOB NOT NULL CHECK (typeof(cards) = 'blob'),
        line TEXT NOT NULL CHECK (typeof(line) = 'text'),
        cursor INTEGER NOT NULL CHECK (typeof(cursor) = 'integer'),
        jumped_from INTEGER,
        head_start INTEGER NOT NULL CHECK (typeof(head_start) = 'integer'),
        elapsed_ms INTEGER NOT NULL CHECK (typeof(elapsed_ms) = 'integer' AND elapsed_ms >= 0),
        started INTEGER NOT NULL CHECK (started IN (0, 1)),
        assisted INTEGER NOT NULL CHECK (assisted IN (0, 1)),
        settled INTEGER NOT NULL CHECK (settled IN (0, 1)),
        grade TEXT CHECK (typeof(grade) IN ('text', 'null')),
        winnable INTEGER CHECK (winnable IN (0, 1)),
        score INTEGER NOT NULL CHECK (typeof(score) = 'integer'),
        won INTEGER NOT NULL CHECK (won IN (0, 1)),
        unfinished INTEGER NOT NULL CHECK (unfinished IN (0, 1)),
        replaced INTEGER NOT NULL CHECK (replaced IN (0, 1)),
        played_ms INTEGER NOT NULL CHECK (typeof(played_ms) = 'integer' AND played_ms BETWEEN 0 AND 25e13),
        follows INTEGER NOT NULL CHECK (typeof(follows) = 'integer'),
        revision INTEGER NOT NULL CHECK (typeof(revision) = 'integer' AND revision < 4e18)
    )""",
    # The last commit known to be in the database file itself. The write-ahead log builds on it.
    """CREATE TABLE checkpoint (
        revision INTEGER NOT NULL,
        run INTEGER NOT NULL
    )""",
    """CREATE TABLE exercises (
        uid TEXT NOT NULL UNIQUE CHECK (typeof(uid) = 'text'),
        topic TEXT NOT NULL CHECK (typeof(topic) = 'text'),
        game TEXT NOT NULL CHECK (typeof(game) = 'text'),
        scoring TEXT NOT NULL CHECK (typeof(scoring) = 'text'),
        deal INTEGER CHECK (typeof(deal) IN ('integer', 'null')),
        cards BLOB NOT NULL CHECK (typeof(cards) = 'blob'),
        setup TEXT NOT NULL CHECK (typeof(setup) = 'text'),
        details TEXT NOT NULL CHECK (typeof(details) = 'text'),
        added_ms INTEGER NOT NULL CHECK (typeof(added_ms) = 'integer' AND added_ms BETWEEN 0 AND 25e13),
        tries TEXT NOT NULL CHECK (typeof(tries) = 'text'),
        line TEXT NOT NULL CHECK (typeof(line) = 'text'),
        cursor INTEGER NOT NULL CHECK (typeof(cursor) = 'integer' AND cursor >= 0),
        played_ms INTEGER NOT NULL CHECK (typeof(played_ms) = 'integer' AND played_ms BETWEEN 0 AND 25e13),
        revision INTEGER NOT NULL CHECK (typeof(revision) = 'integer' AND revision < 4e18)
    )""",
    f"REPLACE INTO games {_FORMAT_2_GAMES} ORDER BY slots.revision",
    "DROP TABLE slots",
    "DROP TABLE moves",
    "CREATE INDEX waiting_games ON games (game, daily) WHERE NOT replaced",
)
MIGRATIONS = [_FORMAT_1, _FORMAT_2, _FORMAT_3]


def version_of(connection: Connection) -> int:
    """0 for an empty database. Raises unless this release can read it."""
    version, owner, tables = connection.execute(
        "SELECT *, (SELECT count(*) FROM sqlite_master) FROM pragma_user_version, pragma_application_id"
    ).fetchone()
    if version > len(MIGRATIONS):
        raise NewerError(f"format {version} is newer than this program reads; update Qt Solitaire")
    if (version or tables) and (owner != APPLICATION_ID or version < 1):
        raise DamagedError("not a database of Qt Solitaire")
    return int(version)


def check_tables(connection: Connection) -> None:
    """Raises DamagedError unless the tables match the file's format. Extra tables are ignored."""
    wanted = {}
    for migration in MIGRATIONS[: version_of(connection)]:
        for words in map(str.split, migration):
            if words[:2] == ["CREATE", "TABLE"]:
                wanted[words[2]] = words
            elif words[:2] == ["DROP", "TABLE"]:
                wanted.pop(words[2], None)
    found = dict(connection.execute("SELECT name, CAST(sql AS TEXT) FROM sqlite_master"))
    if not wanted or any((found.get(table) or "").split() != words for table, words in wanted.items()):
        raise DamagedError("the tables are not those of this format")


@contextmanager
def checking_tables(connection: Connection) -> Iterator[None]:
    """Turns an SQL error into DamagedError if the file's tables are at fault, and not the statement."""
    try:
        yield
    except sqlite3.Error as error:
        if primary_code(error) == sqlite3.SQLITE_ERROR:
            try:
                check_tables(connection)
            except sqlite3.OperationalError as unreadable:
                if primary_code(unreadable) == sqlite3.SQLITE_ERROR:
                    raise DamagedError(str(unreadable)) from None
                raise
        raise


def show_as_current(connection: Connection) -> None:
    """Lets this connection read an older format without changing the file, even if its header is damaged."""
    tables = {name for (name,) in connection.execute("SELECT name FROM sqlite_master")}
    if not tables & {"runs", "removed", "findings"}:
        for table, rows in _FORMAT_1_ROWS.items():
            query = rows.format_map({name: f"main.{name}" for name in _REBUILT})
            connection.execute(f"CREATE TEMP VIEW {table} AS {query}")
    if not tables & {"games", "checkpoint"}:
        connection.execute(f"CREATE TEMP VIEW games AS {_FORMAT_2_GAMES}")
        connection.execute("CREATE TEMP VIEW checkpoint AS SELECT 0 AS revision, 0 AS run WHERE 0")
        columns = ", ".join(f"0 AS {name}" for name in Exercise._fields)
        connection.execute(f"CREATE TEMP VIEW exercises AS SELECT {columns} WHERE 0")


def migrate(connection: Connection) -> None:
    """Migrates to the current format in one transaction. Raises DamagedError if the tables are wrong."""
    version = version_of(connection)
    if version:
        check_tables(connection)
    if version == len(MIGRATIONS):
        return
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        try:
            for migration in MIGRATIONS[version_of(connection) :]:
                for statement in migration:
                    connection.execute(statement)
            games.replay_all(connection)
        except sqlite3.IntegrityError as error:
            raise DamagedError(str(error)) from None
        connection.execute(f"PRAGMA application_id = {APPLICATION_ID}")
        connection.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")
