"""Takes a JSON export apart into its entries. Only an import loads this module, and msgspec with it."""

import json
import re
from pathlib import Path
from typing import Annotated, Any, NamedTuple

import msgspec
from msgspec import Meta, Raw

from qt_solitaire.i18n import tr
from qt_solitaire.records.values import RecordError, quoted
from qt_solitaire.store.exchange.export import FORMAT, VERSION, BadExportError

MAX_FILE_BYTES = 2_000_000_000
MAX_ATTEMPT_BYTES = 4_000_000
MAX_ATTEMPTS = 1_000_000


class Parts(NamedTuple):
    """The texts of an export's parts. Those that an older export lacks are empty."""

    attempts: list[Raw]
    games: list[Raw]
    own_games: list[Raw]
    exercises: list[Raw]
    dealt: bytes
    settings: bytes


def parts_of(path: Path) -> Parts:
    """Raises BadExportError, and OSError."""
    if path.exists() and not path.is_file():
        raise BadExportError(tr("it is not a file"))
    if path.stat().st_size > MAX_FILE_BYTES:
        raise BadExportError(_too_large(MAX_FILE_BYTES))
    try:
        parts = _outline(path.read_bytes())
        heading = _plain({key: json.loads(bytes(parts[key])) for key in {"format", "version"} & set(parts)})
        if heading.get("format") != FORMAT or not {"version", "attempts"} <= set(parts):
            raise _not_an_export()
        _check_version(heading["version"])
        lists = [
            msgspec.json.decode(parts.get(key, b"[]"), type=list[Raw] | None) or []
            for key in ("attempts", "games", "own_games", "exercises")
        ]
    except RecursionError:
        raise BadExportError(tr("nested too deeply")) from None
    except MemoryError:
        raise BadExportError(tr("it is too large for this computer's memory")) from None
    except ValueError:
        raise _not_an_export() from None
    if sum(map(len, lists)) > MAX_ATTEMPTS:
        raise BadExportError(tr("it holds more than {limit} attempts", limit=f"{MAX_ATTEMPTS:,}"))
    return Parts._make([*lists, bytes(parts.get("dealt", b"[]")), bytes(parts.get("settings", b"{}"))])


def _outline(content: bytes) -> dict[str, Raw]:
    content = content.decode(json.detect_encoding(content), errors="replace").encode()
    if not re.match(rb"\s*\{", content) and FORMAT.encode() not in content:
        raise _not_an_export()
    try:
        parts = msgspec.json.decode(content, type=dict[str, Raw])
    except msgspec.ValidationError:
        raise _not_an_export() from None
    except msgspec.DecodeError as error:
        place = re.fullmatch(r"JSON is malformed: (.*) \(byte (\d+)\)", str(error))
        cause, offset = (place[1], int(place[2])) if place else (tr("the file is cut off"), len(content))
        line = content.count(b"\n", 0, offset) + 1
        raise BadExportError(tr("line {line}: {cause}", line=line, cause=cause)) from None
    return {key.strip().lower(): part for key, part in parts.items()}


def _check_version(given: object) -> None:
    try:
        version = msgspec.convert(given, Annotated[int, Meta(ge=1)], strict=False)
    except ValueError:
        raise BadExportError(tr("version: {value} is not a version number", value=quoted(given))) from None
    if version > VERSION:
        raise BadExportError(tr("it comes from a newer Qt Solitaire; update this one first"))


def parse_entry(text: Raw) -> dict[str, Any]:
    """The fields of one result, unfinished game or exercise. Raises RecordError."""
    if len(text) > MAX_ATTEMPT_BYTES:
        raise RecordError(_too_large(MAX_ATTEMPT_BYTES))
    try:
        data = json.loads(bytes(text))
    except ValueError:
        raise RecordError(tr("a number is too long")) from None
    if not isinstance(data, dict):
        raise RecordError(tr("an attempt is a JSON object, not {value}", value=quoted(data)))
    return _plain(data)


def _plain(fields: dict[str, Any]) -> dict[str, Any]:
    """Trims and lower-cases the keys and string values. An empty string becomes None."""
    return {
        key.strip().lower(): (value.strip().lower() or None) if isinstance(value, str) else value
        for key, value in fields.items()
    }


def _too_large(limit: int) -> str:
    return tr("larger than the limit of {limit} MB", limit=limit // 1_000_000)


def _not_an_export() -> BadExportError:
    return BadExportError(tr("it is not a JSON export of Qt Solitaire's statistics"))
