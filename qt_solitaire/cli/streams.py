"""The standard streams, any of which may be closed, full, or a pipe that nobody reads."""

import errno
import io
import os
import sys
from contextlib import suppress
from typing import TextIO


def prepare_streams() -> None:
    _fill_closed_streams()
    # Windows redirects in a code page that lacks most of the world's letters.
    for stream in (sys.stdout, sys.stderr):
        if sys.platform == "win32" and isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")


def is_broken_pipe(error: Exception) -> bool:
    """Windows calls it an invalid argument."""
    invalid = isinstance(error, OSError) and error.errno == errno.EINVAL and error.filename is None
    return isinstance(error, BrokenPipeError) or (invalid and sys.platform == "win32")


def _fill_closed_streams() -> None:
    """Otherwise the next file opened would get a closed stream's number, and what is written to that."""
    for number in range(3):
        try:
            os.fstat(number)
        except OSError:
            _point_nowhere(number)
    if sys.stderr is None:
        sys.stderr = open(os.devnull, "w", encoding="utf-8", errors="replace")  # noqa: SIM115


def complain(message: object) -> None:
    """A complaint that cannot be written stops nothing."""
    with suppress(OSError):
        print(f"qt-solitaire: {message}", file=sys.stderr, flush=True)


def drop_unwritable(stream: TextIO | None) -> None:
    """Or Python would try to flush it on its way out, and print a traceback."""
    if stream:
        try:
            stream.flush()
        except OSError:
            _point_nowhere(stream.fileno())


def _point_nowhere(number: int) -> None:
    nowhere = os.open(os.devnull, os.O_RDWR)
    if nowhere != number:
        os.dup2(nowhere, number)
        os.close(nowhere)
