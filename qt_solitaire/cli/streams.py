"""The standard streams, any of which may be closed, full, or a pipe that nobody reads."""

import errno
import io
import os
import sys
from contextlib import suppress
from typing import TextIO


def prepare_streams() -> None:
    _fill_closed_streams()
    # On Windows, redirected output uses a legacy code page that lacks most characters.
    for stream in (sys.stdout, sys.stderr):
        if sys.platform == "win32" and isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")


def is_broken_pipe(error: Exception) -> bool:
    """Windows reports a broken pipe as EINVAL."""
    invalid = isinstance(error, OSError) and error.errno == errno.EINVAL and error.filename is None
    return isinstance(error, BrokenPipeError) or (invalid and sys.platform == "win32")


def _fill_closed_streams() -> None:
    """Points closed standard streams at the null device, so that no file opened later gets their output."""
    for number in range(3):
        try:
            os.fstat(number)
        except OSError:
            _point_nowhere(number)
    if sys.stderr is None:
        sys.stderr = open(os.devnull, "w", encoding="utf-8", errors="replace")  # noqa: SIM115


def complain(message: object) -> None:
    """Prints an error message, if standard error can be written."""
    with suppress(OSError):
        print(f"qt-solitaire: {message}", file=sys.stderr, flush=True)


def drop_unwritable(stream: TextIO | None) -> None:
    """Discards output that cannot be flushed. Python would try again at exit and print a traceback."""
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
