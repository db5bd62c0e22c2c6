"""What can be wrong with a database, and which faults call for a recovery."""

import sqlite3

STORAGE_ERRORS = (sqlite3.Error, OSError, UnicodeDecodeError)
"""Python raises UnicodeDecodeError when an SQLite error message quotes damaged bytes."""


class DamagedError(sqlite3.DatabaseError):
    """SQLite can read the file, but what it holds makes no sense."""


class BehindError(DamagedError):
    """The database lacks commits that a backup holds."""


class ForeignLogError(DamagedError):
    """The write-ahead log beside the database was written for another copy of it."""


class NewerError(sqlite3.DatabaseError):
    """A later release wrote the file."""


def is_damage(error: Exception) -> bool:
    """Whether the file is damaged. A plain SQL error may be our own bug: see `schema.checking_tables`."""
    damage_codes = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
    return isinstance(error, DamagedError | UnicodeDecodeError) or primary_code(error) in damage_codes


def is_lock(error: Exception) -> bool:
    return primary_code(error) in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED)


def is_out_of_room(error: Exception) -> bool:
    """A limit on a file's size is reported as a failed write."""
    return getattr(error, "sqlite_errorcode", 0) in (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR_WRITE)


def primary_code(error: Exception) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF
