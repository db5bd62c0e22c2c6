"""The standard streams, any of which may be closed, full, or a pipe that nobody reads."""

import os
import sys
from contextlib import suppress
from typing import TextIO


def fill_closed_streams() -> None:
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
