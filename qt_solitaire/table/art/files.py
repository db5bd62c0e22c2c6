"""Reads the decks and pictures that a player chooses, within limits."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from PySide6.QtCore import qInstallMessageHandler

from qt_solitaire.i18n import tr
from qt_solitaire.table.art.errors import ArtError

MEGABYTE = 1024 * 1024


def read_limited(path: Path, megabytes: int) -> bytes:
    try:
        if not path.exists():
            raise ArtError(tr("The file {file} does not exist.", file=path))
        # Opening a pipe or a device could wait for ever.
        if not path.is_file():
            raise ArtError(tr("{file} is not a file.", file=path))
        with path.open("rb") as file:
            data = file.read(megabytes * MEGABYTE + 1)
    except OSError as error:
        raise ArtError(tr("{file} cannot be read: {cause}.", file=path, cause=error.strerror)) from error
    if len(data) > megabytes * MEGABYTE:
        raise ArtError(tr("{file} is too large: the limit is {limit} MB.", file=path, limit=megabytes))
    if not data:
        raise ArtError(tr("{file} is empty.", file=path))
    return data


@contextmanager
def quiet_qt() -> Iterator[list[str]]:
    """Holds back Qt's remarks on other people's files, which a player can do nothing about."""
    remarks: list[str] = []
    previous = qInstallMessageHandler(lambda _kind, _context, remark: remarks.append(remark))
    try:
        yield remarks
    finally:
        qInstallMessageHandler(previous)
