"""The JSON values of a file, one after another or in a list. `json` finds where each ends."""

import codecs
import io
import json
import math
import re
from collections.abc import Iterator
from typing import NamedTuple

from qt_solitaire.i18n import tr
from qt_solitaire.records.values import syntax_fault

MAX_BYTES = 4_000_000
MAX_DEPTH = 20

_LONGEST_NUMBER = 1000
_CHUNK = 65_536
_OVERLAP = 1000
"""Kept from one chunk to the next, where a match may have begun."""
# Files joined end to end keep each one's BOM, and a record copied from a message keeps its code fence.
_BETWEEN = re.compile(r"(?:[\s,\ufeff]|```[a-zA-Z]*|`)*+")
# Any space but a line's end: text from a web page has no-break ones.
_SPACE = r"(?:[^\S\n]|\ufeff)"
_REST_OF_LINE = re.compile(rf"(?:{_SPACE}|[,`])*+")

# JSON allows NUL nowhere, so a byte that is not text spoils its own record and no other.
codecs.register_error("qt-solitaire-nul", lambda error: ("\0", getattr(error, "end", 0)))


class JsonValue(NamedTuple):
    line: int
    value: object = None
    error: str | None = None


def json_values(stream: io.BufferedIOBase) -> Iterator[JsonValue]:
    """Yields each as soon as it has arrived. A broken value does not spoil the ones after it."""
    text = _Unread(stream)
    in_list = False
    while mark := text.next_mark():
        if mark == "]" or (mark == "[" and not in_list):
            in_list = mark == "["
            text.drop(1)
            continue
        line = text.line
        try:
            value = _take_value(text, in_list)
        except ValueError as error:
            yield JsonValue(line, error=str(error))
            text.drop_until(_end_of_broken(text, in_list))
            in_list = in_list and text.next_mark() == "{" and text.column > 1
        else:
            yield value
    if in_list:
        yield JsonValue(text.line, error=tr("the file is cut off"))


class _Unread:
    """The text that has arrived and is not yet used, and where in the file it starts."""

    def __init__(self, stream: io.BufferedIOBase) -> None:
        head = stream.read(4)
        decoder = codecs.getincrementaldecoder(json.detect_encoding(head))("qt-solitaire-nul")
        self._stream, self._decoder = stream, io.IncrementalNewlineDecoder(decoder, translate=True)
        self.text = self._decoder.decode(head)
        self.line = self.column = 1
        self.is_all = False

    def read_more(self) -> None:
        """Takes what a pipe has so far. The text at most doubles, so that a long value costs few tries."""
        more = self._stream.read1(max(_CHUNK, len(self.text)))
        self.is_all = not more
        self.text += self._decoder.decode(more, final=self.is_all)

    def place(self, index: int) -> tuple[int, int]:
        lines = self.text.count("\n", 0, index)
        return self.line + lines, index - self.text.rfind("\n", 0, index) if lines else self.column + index

    def drop(self, count: int) -> None:
        self.line, self.column = self.place(count)
        self.text = self.text[count:]

    def end_of(self, pattern: re.Pattern[str], start: int = 0) -> int:
        found = pattern.match(self.text, start)
        return found.end() if found else start

    def next_mark(self) -> str:
        """Goes to the start of the next value or bracket. Empty at the end."""
        while self.end_of(_BETWEEN) == len(self.text) and not self.is_all:
            self.drop(max(0, len(self.text) - _OVERLAP))
            self.read_more()
        self.drop(self.end_of(_BETWEEN))
        return self.text[:1]

    def drop_until(self, pattern: str) -> None:
        while not (found := re.search(pattern, self.text)) and not self.is_all:
            self.drop(max(0, len(self.text) - _OVERLAP))
            self.read_more()
        self.drop(found.end() if found else len(self.text))


def _take_value(text: _Unread, in_list: bool) -> JsonValue:
    """Raises ValueError for a broken value, whose end is then not known."""
    too_deep = tr("nested deeper than the limit of {limit}", limit=MAX_DEPTH)
    too_large = tr("larger than the limit of {limit} MB", limit=MAX_BYTES // 1_000_000)
    while True:
        try:
            value, end = _DECODER.raw_decode(text.text)
            after = text.end_of(_REST_OF_LINE, end)
            if after < len(text.text) or text.is_all:
                # More keys after a brace that closed too soon are not a record of their own.
                if text.text[after : after + 1] in "\n{[]" or (in_list and "," in text.text[end:after]):
                    break
                raise json.JSONDecodeError("Extra data", text.text, after)
        except json.JSONDecodeError as error:
            # No token spans lines, so more text can only mend an error in the last line.
            if text.is_all or "\n" in text.text[error.pos :]:
                raise ValueError(syntax_fault(error, *text.place(error.pos))) from None
        except RecursionError:
            raise ValueError(too_deep) from None
        if len(text.text) > MAX_BYTES:
            raise ValueError(too_large)
        text.read_more()
    line, size = text.line, len(text.text[:end].encode())
    text.drop(end)
    return JsonValue(
        line, value, too_large if size > MAX_BYTES else too_deep if _is_too_deep(value) else None
    )


def _end_of_broken(text: _Unread, in_list: bool) -> str:
    """A pattern that skips a broken record. It finds the next one by line breaks and indents."""
    first_line = text.text.partition("\n")[0].strip()
    if first_line == "{":
        # Laid out by a program, which indents the objects inside it.
        next_record = rf"\n(?={_SPACE}{{0,{text.column - 1}}}(\[\s*)?\{{)"
        # However it is indented, an object inside another follows a colon, a bracket or a comma.
        next_record += r"|(?<=[^:\[,\s])[^\S\n]*+\n(?=[\s\ufeff]*+\{)"
    elif first_line.startswith("{") and not first_line.endswith("}"):
        next_record = rf"\n(?=(?:{_SPACE}|,)*+(\[\s*)?\{{)"
    else:
        next_record = r"\n"
    return rf"{next_record}|\}}[ \t]*,(?=[ \t]*\{{)" if in_list else next_record


def _object(pairs: list[tuple[str, object]]) -> dict[str, object]:
    fields: dict[str, object] = {}
    for key, value in pairs:
        if fields.setdefault(key, value) != value:
            raise ValueError(tr("{key}: given twice, with different values", key=json.dumps(key[:40])))
    return fields


def _number(digits: str) -> float:
    if len(digits) > _LONGEST_NUMBER or not (digits.lstrip("-").isdigit() or math.isfinite(float(digits))):
        raise ValueError(tr("{value} is not a number that a record can hold", value=digits[:20]))
    return int(digits) if digits.lstrip("-").isdigit() else float(digits)


_DECODER = json.JSONDecoder(
    object_pairs_hook=_object, parse_constant=_number, parse_float=_number, parse_int=_number
)


def _is_too_deep(value: object) -> bool:
    level = [value]
    for _ in range(MAX_DEPTH):
        lists = (
            item.values() if isinstance(item, dict) else item
            for item in level
            if isinstance(item, dict | list)
        )
        level = [inner for items in lists for inner in items]
    return any(isinstance(item, dict | list) for item in level)
