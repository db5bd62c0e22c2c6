"""Storage that really refuses, also when the tests run as root."""

import os
import sqlite3
import threading
from contextlib import closing, contextmanager, suppress

from tests.systems import WINDOWS, need_posix

if not WINDOWS:
    import resource  # Now, since a test without rights may be unable to read Python's own folder.

NOBODY = 65534


@contextmanager
def full(folder):
    """No file can grow by a byte."""
    need_posix("a limit on the size of files")
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


@contextmanager
def without_rights():
    """Root ignores permissions, so it acts as nobody meanwhile."""
    if WINDOWS:
        yield
        return
    user = os.geteuid()
    os.seteuid(user or NOBODY)
    try:
        yield
    finally:
        os.seteuid(user)


@contextmanager
def read_only(folder):
    need_posix("permissions on a folder")
    for thread in threading.enumerate():
        if thread.name == "settings":
            thread.join()  # Its draft would come and go meanwhile.
    modes = {path: path.stat().st_mode for path in (folder, *folder.rglob("*"))}
    for path in modes:
        path.chmod(0o555 if path.is_dir() else 0o444)
    try:
        with without_rights():
            yield
    finally:
        for path, mode in modes.items():
            if path.exists():
                path.chmod(mode)


@contextmanager
def locked(folder):
    with closing(sqlite3.connect(folder / "games.sqlite", isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        yield


@contextmanager
def held(path):
    """As a virus scanner or a backup program holds a file on Windows: shared with nobody."""
    import _winapi

    handle = _winapi.CreateFile(str(path), _winapi.GENERIC_READ, 0, 0, _winapi.OPEN_EXISTING, 0, 0)
    try:
        yield
    finally:
        _winapi.CloseHandle(handle)


def unreadable(path):
    """To be used without rights."""
    return held(path) if WINDOWS else with_mode(path, 0)


@contextmanager
def with_mode(path, mode):
    """To be used without rights."""
    before = path.stat().st_mode
    path.chmod(mode)
    try:
        yield
    finally:
        with suppress(FileNotFoundError):
            path.chmod(before)


def zero_the_log(folder):
    path = folder / "games.sqlite-wal"
    with with_mode(path, 0o600), path.open("r+b") as log:
        log.write(bytes(512))


def kill(store):
    """Leaves the files as SIGKILL would at this moment: they are put back after the store has let go."""
    store.database.file.wait()
    store.database.rescue.wait()
    left = {}
    for path in store.folders.data.glob("games.sqlite*"):
        if WINDOWS and path.name.endswith("-shm"):
            continue  # It is mapped and locked against other handles. SQLite makes it anew after a kill.
        mode = path.stat().st_mode
        with with_mode(path, 0o600):
            left[path] = path.read_bytes(), mode
    store.database.close()
    for path in store.folders.data.glob("games.sqlite*"):
        path.unlink()
    for path, (content, mode) in left.items():
        path.write_bytes(content)
        path.chmod(mode)
