"""Writes files whole or not at all, and sets bad ones aside."""

import errno
import json
import os
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import TextIO

from qt_solitaire.i18n import tr
from qt_solitaire.records.record import Record
from qt_solitaire.store.folders import Folders, last_good_copy

DATABASE_SUFFIXES = ("", "-wal", "-shm", "-journal")
REBUILT_SUFFIX = "-rebuilt"
"""Of a recovered database that is complete, and has yet to take the old one's place."""


def real(path: Path) -> Path:
    """The path with its symbolic links resolved."""
    return Path(os.path.realpath(path))


def beside(path: Path, suffix: str) -> Path:
    return path.with_name(path.name + suffix)


def sync(path: Path) -> None:
    """Returns once what was written to the file is on the disk."""
    descriptor = os.open(path, os.O_RDWR if sys.platform == "win32" else os.O_RDONLY)
    try:
        os.fsync(descriptor)
        if sys.platform == "darwin":
            import fcntl

            # macOS's fsync stops at the drive's cache. Not every drive supports this.
            with suppress(OSError):
                fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
    finally:
        os.close(descriptor)


@contextmanager
def replacing(path: Path, synced: bool = True) -> Iterator[Path]:
    """Yields a draft to write, which takes the place of `path` once it is safely on the disk.

    A link stays a link, and a private file stays private. If not `synced`, it waits for no disk, but a power
    cut may leave the old file or an empty one.
    """
    path = real(path)
    draft = path.with_name(f".{path.name[:60]}.draft")  # Shortened to stay within the limit on names.
    try:
        draft.unlink(missing_ok=True)
        yield draft
        if synced:
            sync(draft)
        with suppress(OSError):  # There may be no such file, or no permissions on this kind of disk.
            draft.chmod(path.stat().st_mode & 0o666 | 0o600)
        draft.replace(path)
        if synced:
            with suppress(OSError):  # Not every system can sync a folder.
                sync(path.parent)
    finally:
        with suppress(OSError):
            draft.unlink()


@contextmanager
def writing(folders: Folders, path: Path) -> Iterator[TextIO]:
    """Writes a file that the player has named. On OSError, an existing file is left intact."""
    if _is_ours(folders, real(path)):
        raise OSError(tr("Qt Solitaire keeps its own data in this file"))
    if path.exists() and not path.is_file():
        raise OSError(tr("it is not a file"))
    if path.exists() and not path.stat().st_mode & 0o222:
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
    with replacing(path) as draft, draft.open("w", encoding="utf-8") as stream:
        yield stream


def write_record(folders: Folders, path: Path, record: Record) -> None:
    with writing(folders, path) as stream:
        stream.write(json.dumps(record.to_json()) + "\n")


def _is_ours(folders: Folders, path: Path) -> bool:
    """Whether this is one of our data files, which in a portable folder are easily picked by mistake."""
    databases = [real(database) for database in (folders.database, *folders.backups)]
    own = [beside(database, suffix) for database in databases for suffix in DATABASE_SUFFIXES]
    own += [real(folders.settings), real(last_good_copy(folders.settings)), *map(real, folders.own_games)]
    # A hard link, or another letter case, is the same file by another name.
    return path in own or (path.exists() and any(path.samefile(file) for file in own if os.path.exists(file)))


def dated_name(path: Path, label: str) -> Path:
    """An unused name beside `path`, such as games-damaged-2026-01-31.sqlite."""
    stem = f"{path.stem}-{label}-{time.strftime('%Y-%m-%d')}"
    names = (path.with_stem(stem if number == 1 else f"{stem}-{number}") for number in count(1))
    return next(name for name in names if not os.path.lexists(name))


def cause_of(error: Exception) -> str:
    return error.strerror if isinstance(error, OSError) and error.strerror else str(error)
