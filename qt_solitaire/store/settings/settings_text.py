"""Parses, checks and serialises the contents of a settings file."""

import json
import re
from collections.abc import ValuesView
from dataclasses import fields
from typing import Annotated, Any

from qt_solitaire.i18n import tr
from qt_solitaire.records.values import syntax_fault
from qt_solitaire.store.settings import Settings
from qt_solitaire.store.settings.values import Members, between, converted, keyword

_MAX_DEPTH = 200
VERSION = 1
MAX_BYTES = 1_000_000
_IN_EVERY_OLD_FILE = {"grades", "send_safe_cards", "help_offered"}


class Reading:
    def __init__(self) -> None:
        self.values: dict[str, Any] = {}
        """The valid settings."""
        self.foreign: dict[str, object] = {}
        """Unknown keys and their values, kept to be written back."""
        self.version = VERSION
        self.faults: list[str] = []
        """A message, with line and cause, for everything that could not be read."""
        self.refused: set[str] = set()
        """The settings that were given but not valid."""
        self.is_json = True

    def fill_from(self, other: "Reading") -> None:
        """Takes from another file what could not be read in this one."""
        if self.is_json:
            self.values |= {name: value for name, value in other.values.items() if name in self.refused}
        else:
            self.values, self.foreign = other.values, other.foreign


def read_settings(content: bytes) -> Reading:
    if len(content) > MAX_BYTES:
        return _unreadable(tr("larger than the limit of {limit} MB", limit=MAX_BYTES // 1_000_000))
    try:
        text = content.decode(json.detect_encoding(content))
        document = json.loads(text, object_pairs_hook=Members)
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        return _unreadable(_at(line, tr("not text in UTF-8 or UTF-16")))
    except json.JSONDecodeError as error:
        return _unreadable(syntax_fault(error, error.lineno, error.colno))
    except RecursionError:
        return _unreadable(tr("nested too deeply"))
    except ValueError:
        return _unreadable(tr("a number is too long"))
    if _too_deep(document):
        return _unreadable(tr("nested too deeply"))
    if not isinstance(document, Members):
        return _unreadable(_at(1, tr("the settings must be one JSON object")))
    return _sort_out(document, text)


def settings_bytes(values: dict[str, Any], foreign: dict[str, object]) -> bytes:
    text = json.dumps({"version": VERSION, **values, **foreign}, indent=2, ensure_ascii=False)
    # A file name that is not Unicode becomes a JSON escape, and reads back the same.
    return f"{text}\n".encode(errors="backslashreplace")


def _too_deep(document: object) -> bool:
    """Whether the nesting is too deep. Python 3.14 reads depths that would take gigabytes to write back."""
    level = [document]
    for _ in range(_MAX_DEPTH):
        lists = (item.values() if isinstance(item, dict) else item for item in level)
        level = [inner for items in lists if isinstance(items, list | ValuesView) for inner in items]
        if not level:
            return False
    return True


def _sort_out(document: Members, text: str) -> Reading:
    kinds: dict[str, Any] = {setting.name: setting.type for setting in fields(Settings)}
    kinds["version"] = Annotated[int, between(1, 2**31)]
    reading = Reading()
    for key, given in document.pairs:
        name = keyword(key)
        if name not in kinds:
            reading.foreign[key] = given
            continue
        try:
            value = converted(given, kinds[name])
        except ValueError as error:
            cause = f"{name}: {error}"
        else:
            if reading.values.setdefault(name, value) == value:
                continue
            cause = tr("{key}: given twice, with different values", key=name)
        if name not in reading.refused:
            reading.refused.add(name)
            reading.faults.append(_at(_line_of(key, text), cause))
    reading.values = {name: value for name, value in reading.values.items() if name not in reading.refused}
    reading.version = reading.values.pop("version", VERSION)
    names = set(map(keyword, document))
    if names >= _IN_EVERY_OLD_FILE and "winnable_only" not in names:
        reading.values["winnable_only"] = False  # Releases 1.0 and 1.1 dealt any shuffle unless told a grade.
    return reading


def _line_of(key: str, text: str) -> int:
    places = [found.start() for found in re.finditer(rf'"{re.escape(key)}"\s*:', text)]
    return text.count("\n", 0, max(places, default=0)) + 1


def _at(line: int, cause: str) -> str:
    return tr("line {line}: {cause}", line=line, cause=cause)


def _unreadable(fault: str) -> Reading:
    reading = Reading()
    reading.faults, reading.is_json = [fault], False
    return reading
