"""Splits a file, as people save them, into JSON values, in bounded time and memory for each."""

import codecs
import io
import json
import math
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import accumulate
from typing import NamedTuple, NoReturn

from qt_solitaire.i18n import tr

MAX_BYTES = 4_000_000
MAX_DEPTH = 20

_STRING = r'"(?:[^"\\]++|\\.)*+"?'


class JsonValue(NamedTuple):
    line: int
    value: object = None
    error: str | None = None


def as_text(stream: io.BufferedReader) -> io.TextIOWrapper:
    """Decodes UTF-8, UTF-16 or UTF-32, with or without a BOM. A byte that fits none reads as U+FFFD."""
    head = stream.peek(4)[:4]
    # A BOM is enough to go by, even where a pipe has delivered nothing else yet.
    encoding = "utf-8-sig" if head[:1] == codecs.BOM_UTF8[:1] else json.detect_encoding(head)
    return io.TextIOWrapper(stream, encoding=encoding, errors="replace")


def json_values(stream: io.BufferedReader) -> Iterator[JsonValue]:
    """One value on many lines, or one on each. A broken value does not spoil the ones after it."""
    text = as_text(stream)
    pending: _Pending | None = None
    number = 0
    while line := text.readline(MAX_BYTES + 2):
        number += 1
        whole = line.endswith("\n")
        line = line.lstrip("\ufeff")  # Files joined end to end keep each one's BOM.
        if pending and _starts_another(line, pending):
            yield from pending.finish()
            pending = None
        if pending or line.strip():
            pending = pending or _Pending(number)
            yield from pending.add(line)
            if pending.depth <= 0:
                yield from pending.finish()
                pending = None
        while line and not whole:
            line = text.readline(MAX_BYTES)
            whole = line.endswith("\n")
    if pending:
        yield from pending.finish()


@dataclass
class _Pending:
    """The lines of a value whose brackets have not closed yet."""

    first_line: int
    lines: list[str] = field(default_factory=list)
    size: int = 0
    depth: int = 0
    last_mark: str = ""
    refused: bool = False

    def add(self, line: str) -> Iterator[JsonValue]:
        """Yields the refusal as soon as a limit is passed; the rest of the value is then skipped."""
        depths = _depths(line, self.depth)
        self.depth = depths[-1]
        self.size += len(line.encode()) - (self.depth <= 0 and line.endswith("\n"))
        self.last_mark = line.rstrip()[-1:] or self.last_mark
        if self.refused:
            return
        self.lines.append(line)
        if self.size > MAX_BYTES:
            error = tr("larger than the limit of {limit} MB", limit=MAX_BYTES // 1_000_000)
        elif max(depths) > MAX_DEPTH:
            error = tr("nested deeper than the limit of {limit}", limit=MAX_DEPTH)
        else:
            return
        self.refused, self.lines = True, []
        yield JsonValue(self.first_line, error=error)

    def finish(self) -> Iterator[JsonValue]:
        if not self.refused:
            yield _decode("".join(self.lines).strip(), self.first_line)


def _depths(line: str, depth: int) -> list[int]:
    brackets = re.findall(r"[][{}]", re.sub(_STRING, "", line))
    return list(accumulate((1 if bracket in "[{" else -1 for bracket in brackets), initial=depth))


def _starts_another(line: str, pending: _Pending) -> bool:
    """Tells the record after a cut-off line from an object inside a record of many lines."""
    if not line.lstrip().startswith("{"):
        return False
    if pending.last_mark not in ":[,":
        return True
    return line.startswith("{") and line.rstrip().endswith("}") and '"game"' in line.lower()


def _decode(text: str, line: int) -> JsonValue:
    if "\ufffd" in text or "\0" in text:
        return JsonValue(line, error=tr("not text in UTF-8 or UTF-16"))
    try:
        value = json.loads(
            text, object_pairs_hook=_object, parse_constant=_no_number, parse_float=_float, parse_int=_int
        )
    except json.JSONDecodeError as error:
        where = {"line": line + error.lineno - 1, "column": error.colno}
        return JsonValue(
            line,
            error=tr("not valid JSON at line {line}, column {column}: {cause}", cause=error.msg, **where),
        )
    except ValueError as error:
        return JsonValue(line, error=str(error))
    return JsonValue(line, value)


def _object(pairs: list[tuple[str, object]]) -> dict[str, object]:
    fields: dict[str, object] = {}
    for key, value in pairs:
        if fields.setdefault(key, value) != value:
            raise ValueError(tr("{key}: given twice, with different values", key=json.dumps(key[:40])))
    return fields


def _no_number(text: str) -> NoReturn:
    raise ValueError(tr("{value} is not a number that a record can hold", value=text[:20]))


def _float(text: str) -> float:
    return float(text) if math.isfinite(float(text)) else _no_number(text)


def _int(text: str) -> int:
    return int(text) if len(text) <= 1000 else _no_number(text)
