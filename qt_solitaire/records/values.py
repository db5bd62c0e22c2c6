"""Reads the plain values of a record, and words what is wrong with them."""

import json
from collections.abc import Collection

from qt_solitaire.i18n import tr
from qt_solitaire.rules.cards import Card, parse_face
from qt_solitaire.rules.deals import parse_deal_number

JsonObject = dict[str, object]


class RecordError(ValueError):
    """One line that names the key or move, and the cause."""


def quoted(value: object) -> str:
    """A value from a file, short and on one line, for an error message."""
    text = json.dumps(value, ensure_ascii=False)
    text = text if len(text) <= 40 else text[:39] + "…"
    return "".join(letter if letter.isprintable() else "?" for letter in text)


def fields_of(data: dict[object, object], keys: Collection[str]) -> JsonObject:
    """Those keys, whatever their letter case. A key whose value is null is left out."""
    fields: JsonObject = {}
    for key, value in data.items():
        name = str(key).strip().lower()
        if name in keys and value is not None and fields.setdefault(name, value) != value:
            raise RecordError(tr("{key}: given twice, with different values", key=name))
    return fields


def whole_number(value: object) -> int | None:
    """From 0."""
    # From 2^53 on, a float may not be the number that was written.
    if isinstance(value, float) and value.is_integer() and abs(value) < 2**53:
        value = int(value)
    if not isinstance(value, int | str):
        return None
    return 0 if str(value).strip() == "0" else parse_deal_number(str(value))


def as_list(key: str, value: object) -> list[object]:
    if not isinstance(value, list):
        raise RecordError(tr("{key}: must be a list, not {value}", key=key, value=quoted(value)))
    return value


def as_face(key: str, value: object) -> Card:
    face = parse_face(value) if isinstance(value, str) else None
    if face is None:
        raise RecordError(tr("{key}: {value} is not a card such as AS or TH", key=key, value=quoted(value)))
    return face


def syntax_fault(error: json.JSONDecodeError, line: int, column: int) -> str:
    cause = error.msg.removesuffix(" at").removesuffix(" starting")
    if error.doc.startswith("\0", error.pos):
        cause = tr("not text in UTF-8 or UTF-16")
    elif error.pos >= len(error.doc):
        cause = tr("the file is cut off")
    return tr(
        "not valid JSON at line {line}, column {column}: {cause}", line=line, column=column, cause=cause
    )
