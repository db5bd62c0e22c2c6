"""Walks one large JSON document, holding only a bounded part of it in memory."""

import json
import re
from collections.abc import Callable, Iterator
from typing import NoReturn, TextIO

from qt_solitaire.i18n import tr
from qt_solitaire.records.json_values import MAX_BYTES

_SPACE = re.compile(r"\s*")


class JsonError(ValueError):
    """One line that names the place and the cause."""


class JsonWalk:
    def __init__(self, stream: TextIO, on_read: Callable[[], None]) -> None:
        self._stream, self._on_read = stream, on_read
        self._text = ""
        self._at = self._lines_dropped = 0
        self._exhausted = False
        self._decoder = json.JSONDecoder()

    def peek(self) -> str:
        """The next character that is not a space; empty at the end."""
        while True:
            self._at = space.end() if (space := _SPACE.match(self._text, self._at)) else self._at
            if self._exhausted or len(self._text) - self._at > MAX_BYTES:
                return self._text[self._at : self._at + 1]
            more = self._stream.read(MAX_BYTES)
            self._lines_dropped += self._text.count("\n", 0, self._at)
            self._text, self._at, self._exhausted = self._text[self._at :] + more, 0, not more
            self._on_read()

    def value(self) -> object:
        self.peek()
        try:
            value, end = self._decoder.raw_decode(self._text, self._at)
        except json.JSONDecodeError as error:
            at_edge = error.pos > len(self._text) - 10 or error.msg.startswith("Unterminated")
            if at_edge and not self._exhausted:
                self._too_large()
            self._at = error.pos
            self._fail(tr("the file is cut off") if at_edge else error.msg)
        except RecursionError:
            self._fail(tr("nested too deeply"))
        except ValueError:
            self._fail(tr("a number is too long"))
        if end - self._at > MAX_BYTES:
            self._too_large()
        self._at = end
        return value

    def items(self) -> Iterator[None]:
        """Stops before each item of a list, for the caller to read it."""
        return self._between("[", "]")

    def members(self) -> Iterator[str]:
        """Yields each key of an object, for the caller to read its value."""
        for _ in self._between("{", "}"):
            if self.peek() != '"':
                self._expect('"')
            key = str(self.value())
            self._expect(":")
            yield key

    def finish(self) -> None:
        if self.peek():
            self._fail(tr("more text follows the end"))

    def _between(self, opening: str, closing: str) -> Iterator[None]:
        self._expect(opening)
        if self.peek() != closing:
            yield
            while self.peek() == ",":
                self._at += 1
                yield
        self._expect(closing)

    def _expect(self, mark: str) -> None:
        if (found := self.peek()) != mark:
            self._fail(tr("expected {mark}", mark=mark) if found else tr("the file is cut off"))
        self._at += 1

    def _too_large(self) -> NoReturn:
        self._fail(tr("larger than the limit of {limit} MB", limit=MAX_BYTES // 1_000_000))

    def _fail(self, cause: str) -> NoReturn:
        line = self._lines_dropped + self._text.count("\n", 0, self._at) + 1
        raise JsonError(tr("line {line}: {cause}", line=line, cause=cause))
