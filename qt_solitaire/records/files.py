"""Reads records, layouts and game files, from files and from text."""

import io
import json
import sys
from collections.abc import Generator, Iterator
from contextlib import closing, contextmanager
from typing import TYPE_CHECKING, NamedTuple

from qt_solitaire.i18n import tr
from qt_solitaire.records.json_values import JsonValue, json_values
from qt_solitaire.records.record import Record, known_fields, parse_record
from qt_solitaire.records.values import RecordError, quoted
from qt_solitaire.rules.catalogue import Catalogue
from qt_solitaire.rules.description import Rules
from qt_solitaire.rules.game_file import EXTENSION, LARGEST_FILE, is_game_file
from qt_solitaire.rules.keys import RulesError

if TYPE_CHECKING:  # Commands that read only records need not load the reader of layouts.
    from qt_solitaire.records.layouts.posting import Posting

    Content = Record | Posting | Rules

MAX_LAYOUT_BYTES = 64_000
_MAX_RECORD_BYTES = 2**24


class Entry(NamedTuple):
    """A record whose moves are all legal, or else the line that says what is wrong with it."""

    id: object
    record: Record | None
    error: str | None = None
    cause: str | None = None
    """The error without the record's name, for a player who opens one game."""


def read_entries(name: str, games: Catalogue) -> Generator[Entry, None, None]:
    """Streams the file; `-` is standard input. An unreadable or empty file is one failed entry."""
    try:
        with _opened(name) as stream:
            yield from _entries(stream, name, games)
    except RecordError as error:
        yield Entry(None, None, str(error))


def entries_in(content: str | bytes, name: str, games: Catalogue) -> Generator[Entry, None, None]:
    """As `read_entries`, for what is in memory. `name` says in an error where it came from."""
    if isinstance(content, str):
        content = content.encode(errors="surrogatepass")
    return _entries(io.BytesIO(content), name, games)


def first_record(entries: Generator[Entry, None, None]) -> tuple[Record, bool]:
    """The first record, and whether more follow. Raises RecordError."""
    with closing(entries):
        first = next(entries)
        if first.record is None:
            raise RecordError(first.cause or first.error)
        return first.record, next(entries, None) is not None


def read_layout(name: str, games: Catalogue) -> "Posting":
    """Raises RecordError."""
    with _opened(name) as stream:
        return _posting(stream.read(MAX_LAYOUT_BYTES + 1), games)


def read_rules(name: str, games: Catalogue) -> Rules:
    """The game in a game file. Raises RecordError."""
    with _opened(name) as stream:
        try:
            return _rules(stream, games)
        except RecordError as error:
            raise RecordError(f"{name}: {error}") from None


def _rules(stream: io.BufferedReader, games: Catalogue) -> Rules:
    try:
        return games.read(stream.read(LARGEST_FILE + 1))
    except RulesError as error:
        raise RecordError(str(error)) from None


def read_game(name: str, games: Catalogue) -> "tuple[Content, bool]":
    """The file's first record, layout or rules, and whether more records follow. Raises RecordError."""
    with _opened(name) as stream:
        return _game(stream, name, games)


def game_in_text(text: str, name: str, games: Catalogue) -> "tuple[Content, bool]":
    """As `read_game`."""
    return _game(io.BufferedReader(io.BytesIO(text.encode(errors="surrogatepass"))), name, games)


def _game(stream: io.BufferedReader, name: str, games: Catalogue) -> "tuple[Content, bool]":
    if name.lower().endswith(f".{EXTENSION}") or is_game_file(stream.peek()):
        return _rules(stream, games), False
    # Every record has a brace and no layout has one, in any of the encodings.
    if b"{" in stream.peek():
        return first_record(_entries(stream, name, games))
    start = stream.read(MAX_LAYOUT_BYTES + 1)
    if b"{" in start or not start.strip():
        return first_record(entries_in(start + stream.read(_MAX_RECORD_BYTES), name, games))
    posting = _posting(start, games)
    if not (posting.faces() or posting.deal_number or posting.steps):
        raise RecordError(tr("This is neither a saved game nor a layout of cards such as AS or TH"))
    return posting, False


def _posting(content: bytes, games: Catalogue) -> "Posting":
    from qt_solitaire.records.layouts.posting import parse_posting

    return parse_posting(decoded(content), games)


def decoded(content: bytes) -> str:
    """Of a layout. Raises RecordError."""
    if len(content) > MAX_LAYOUT_BYTES:
        raise RecordError(tr("a layout has at most {limit} bytes", limit=f"{MAX_LAYOUT_BYTES:,}"))
    try:
        return content.decode(json.detect_encoding(content))
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
        raise RecordError(tr("line {number}: not text in UTF-8 or UTF-16", number=line)) from None


@contextmanager
def _opened(name: str) -> Iterator[io.BufferedReader]:
    """A failure to open it or to read it becomes a RecordError."""
    try:
        if name == "-" and sys.stdin is None:
            raise OSError(tr("standard input is closed"))
        with open(sys.stdin.fileno() if name == "-" else name, "rb", closefd=name != "-") as stream:
            yield stream
    except OSError as error:
        raise RecordError(
            tr("cannot read {file}: {cause}", file=name, cause=error.strerror or error)
        ) from None


def _entries(stream: io.BufferedIOBase, name: str, games: Catalogue) -> Generator[Entry, None, None]:
    count = 0
    for count, value in enumerate(json_values(stream), 1):
        yield _entry(value, count, games)
    if not count:
        yield Entry(None, None, tr("{file} holds no saved game", file=name))


def _entry(value: JsonValue, number: int, games: Catalogue) -> Entry:
    record_id = None
    try:
        if value.error:
            raise RecordError(value.error)
        record_id = known_fields(value.value).get("id")
        record = parse_record(value.value, games)
        record.final_position()
    except RecordError as error:
        name = number if record_id is None else quoted(record_id)
        message = tr("record {name} (line {line}): {cause}", name=name, line=value.line, cause=error)
        return Entry(record_id, None, message, tr("line {number}: {cause}", number=value.line, cause=error))
    return Entry(record_id, record)
