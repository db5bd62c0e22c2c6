"""Reads records and layouts from files and from text."""

import io
import sys
from collections.abc import Generator
from contextlib import closing
from typing import NamedTuple

from qt_solitaire.i18n import tr
from qt_solitaire.records.json_values import JsonValue, json_values
from qt_solitaire.records.layouts import (
    MAX_BYTES,
    Layout,
    decoded,
    fitting_records,
    names_a_card,
    parse_layout,
)
from qt_solitaire.records.record import Record, known_fields, parse_record
from qt_solitaire.records.values import RecordError, quoted
from qt_solitaire.rules.description import Rules


class Entry(NamedTuple):
    """A record whose moves are all legal, or else the line that says what is wrong with it."""

    id: object
    record: Record | None
    error: str | None = None


def read_entries(name: str) -> Generator[Entry, None, None]:
    """Streams the file; `-` is standard input. An unreadable or empty file is one failed entry."""
    try:
        with _open(name) as stream:
            yield from _entries(stream, name)
    except OSError as error:
        yield Entry(None, None, _unreadable(name, error))


def entries_in(content: str | bytes, name: str) -> Generator[Entry, None, None]:
    """As `read_entries`, for what is in memory. `name` says in an error where it came from."""
    if isinstance(content, str):
        content = content.encode(errors="surrogatepass")
    return _entries(io.BytesIO(content), name)


def read_first_record(name: str) -> tuple[Record, bool]:
    return first_record(read_entries(name))


def first_record(entries: Generator[Entry, None, None]) -> tuple[Record, bool]:
    """The first record, and whether more follow. Raises RecordError."""
    with closing(entries):
        first = next(entries)
        if first.record is None:
            raise RecordError(first.error)
        return first.record, next(entries, None) is not None


def read_layout(name: str) -> Layout:
    """Raises RecordError."""
    return parse_layout(decoded(_start_of(name)))


def games_in_file(name: str, likeliest: Rules) -> tuple[list[Record], bool]:
    """Its first record and whether more follow, or else its layout in each game that it fits.

    Raises RecordError.
    """
    return _games(_start_of(name), read_entries(name), likeliest)


def games_in_text(text: str, name: str, likeliest: Rules) -> tuple[list[Record], bool]:
    """As `games_in_file`."""
    return _games(text.encode(errors="surrogatepass"), entries_in(text, name), likeliest)


def _games(
    start: bytes, entries: Generator[Entry, None, None], likeliest: Rules
) -> tuple[list[Record], bool]:
    # Every record has a brace and no layout has one, in any of the encodings.
    if b"{" in start or not start.strip():
        record, more = first_record(entries)
        return [record], more
    text = decoded(start)
    if not names_a_card(text):
        raise RecordError(
            tr("This is neither a record, which is JSON, nor a layout of cards such as AS or TH")
        )
    return fitting_records(parse_layout(text), likeliest), False


def _start_of(name: str) -> bytes:
    """Enough to tell a layout that is too long."""
    try:
        with _open(name) as stream:
            return stream.read(MAX_BYTES + 1)
    except OSError as error:
        raise RecordError(_unreadable(name, error)) from None


def _unreadable(name: str, error: OSError) -> str:
    return tr("cannot read {file}: {cause}", file=name, cause=error.strerror or error)


def _open(name: str) -> io.BufferedReader:
    if name != "-":
        return open(name, "rb")
    if sys.stdin is None:
        raise OSError(tr("standard input is closed"))
    return open(sys.stdin.fileno(), "rb", closefd=False)


def _entries(stream: io.BufferedIOBase, name: str) -> Generator[Entry, None, None]:
    count = 0
    for count, value in enumerate(json_values(stream), 1):
        yield _entry(value, count)
    if not count:
        yield Entry(None, None, tr("{file} holds no record", file=name))


def _entry(value: JsonValue, number: int) -> Entry:
    record_id = None
    try:
        if value.error:
            raise RecordError(value.error)
        record_id = known_fields(value.value).get("id")
        record = parse_record(value.value)
        record.final_position()
    except RecordError as error:
        name = number if record_id is None else quoted(record_id)
        message = tr("record {name} (line {line}): {cause}", name=name, line=value.line, cause=error)
        return Entry(record_id, None, message)
    return Entry(record_id, record)
