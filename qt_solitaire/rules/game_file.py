"""The text of a game file, read as people save it and written as they would."""

import re
import tomllib
from collections.abc import Mapping

from qt_solitaire.i18n import tr
from qt_solitaire.rules.keys import RulesError, one_line

EXTENSION = "toml"
LARGEST_FILE = 65_536

_QUOTED = r""""(?:\\.|[^"\\\n])*"|'[^'\n]*'|#.*"""
_SLIPS = rf"(?im)({_QUOTED})|[“„«]([^“”«»\"\n]*)[”“»]|\b(true|false)\b|^\s*```.*|[^\S\n]"


def decode(content: bytes) -> dict[str, object]:
    """The file's tables."""
    if len(content) > LARGEST_FILE:
        raise RulesError(tr("a game file has at most {limit} bytes", limit=LARGEST_FILE))
    source = _text_of(content)
    try:
        try:
            return tomllib.loads(source)
        except tomllib.TOMLDecodeError:
            source = re.sub(_SLIPS, _mended, re.sub(r"\r\n?", "\n", source))
            return tomllib.loads(source)
    except (ValueError, RecursionError) as error:
        place = re.search(r"at line (\d+)", str(error))
        line = source.split("\n")[int(place[1]) - 1] if place else ""
        raise RulesError(tr("this is not valid TOML: {cause}", cause=error), one_line(line)[:60]) from None


def _text_of(content: bytes) -> str:
    encoding = "utf-16" if content[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8"
    try:
        return content.decode(encoding).removeprefix("\ufeff")
    except UnicodeError:
        raise RulesError(tr("not text in UTF-8 or UTF-16")) from None


def _mended(found: re.Match[str]) -> str:
    """TOML wants straight quotes, plain spaces and a small true, which mail and forums do not keep."""
    untouched, in_curly_quotes, truth = found.groups()
    if in_curly_quotes is not None:
        return f'"{in_curly_quotes}"'
    return untouched or (truth or " ").lower()


def is_game_file(start: bytes) -> bool:
    """Whether a file that starts so is meant as one, rather than as a record or a layout."""
    lines = re.sub(rb"[^\n\r -~]", b"", start).splitlines()
    first = next((line for line in map(bytes.strip, lines) if line and line[:1] not in b"#`"), b"")
    return bool(re.match(rb"""\[+ *[a-zA-Z_.]+ *\]|["']?[a-zA-Z_.]{3,}["']? *=""", first))


def encode(tables: Mapping[str, object]) -> str:
    """The inverse of `decode`."""
    paragraphs = [_lines({name: value for name, value in tables.items() if not isinstance(value, dict)})]
    for name, table in tables.items():
        if isinstance(table, dict):
            paragraphs.append(f"[{name}]\n{_lines(table)}")
    return "\n".join(paragraphs)


def _lines(table: Mapping[str, object]) -> str:
    return "".join(f"{name} = {written(value, outermost=True)}\n" for name, value in table.items())


def written(value: object, outermost: bool = False) -> str:
    if isinstance(value, dict):
        return "{ " + ", ".join(f"{name} = {written(entry)}" for name, entry in value.items()) + " }"
    if isinstance(value, list):
        if outermost and any(isinstance(entry, str | list | dict) for entry in value):
            return "[\n" + "".join(f"    {written(entry)},\n" for entry in value) + "]"
        return f"[{', '.join(map(written, value))}]"
    if isinstance(value, str):
        return '"' + value.replace("\\", "\\\\").replace('"', '\\"') + '"'
    return str(value).lower()
