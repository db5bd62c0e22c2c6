"""Reads a JSON export. Only an import loads this module, and msgspec with it."""

import json
import re
from datetime import date, datetime, timedelta
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Raw

from qt_solitaire.i18n import tr
from qt_solitaire.records.record import MAX_MOVES, Record, parse_record
from qt_solitaire.records.values import RecordError, quoted
from qt_solitaire.rules.deals import MAX_DEAL
from qt_solitaire.rules.games import GAMES, rules_for
from qt_solitaire.rules.grades import GRADES
from qt_solitaire.store.attempts import Attempt, Result, result_of
from qt_solitaire.store.export import EPOCH, FORMAT, VERSION, WON, BadExportError
from qt_solitaire.store.findings import Findings

MAX_FILE_BYTES = 2_000_000_000
MAX_ATTEMPT_BYTES = 4_000_000
MAX_ATTEMPTS = 1_000_000

_LAST_MS = 22 * 10**13
_EXAMPLES = {"day": "2026-01-31", "daily": "2026-01-31", "ended": "2026-01-31T18:30:00Z"}
_MoveCount = Annotated[int, Meta(ge=0, le=MAX_MOVES)]


class _Findings(msgspec.Struct):
    moves: _MoveCount
    mistakes: _MoveCount
    details: Annotated[str, Meta(pattern=r"\A[^\ud800-\udfff]*\Z")]


class _Attempt(msgspec.Struct):
    id: Annotated[str, Meta(pattern=r"\A[0-9a-z]{1,64}\Z")]
    ended: str
    day: date
    game: str
    scoring: str
    result: Literal["won", "given up"]
    assisted: bool
    time_ms: Annotated[int, Meta(ge=0, le=10**12)]
    moves: _MoveCount
    head_start: _MoveCount
    score: Annotated[int, Meta(ge=-(10**7), le=10**7)]
    record: Any
    deal: Annotated[int, Meta(ge=1, le=MAX_DEAL)] | None = None
    grade: str | None = None
    daily: date | None = None
    winnable: bool | None = None
    order_ms: Annotated[int, Meta(ge=0, le=_LAST_MS)] | None = None
    findings: _Findings | None = None


def attempts_in(path: Path) -> list[Raw]:
    """Each attempt's text. Raises BadExportError, and OSError."""
    if path.exists() and not path.is_file():
        raise BadExportError(tr("it is not a file"))
    if path.stat().st_size > MAX_FILE_BYTES:
        raise BadExportError(_too_large(MAX_FILE_BYTES))
    try:
        parts = _outline(path.read_bytes())
        heading = _plain({key: json.loads(bytes(part)) for key, part in parts.items() if key != "attempts"})
        if heading.get("format") != FORMAT or not {"version", "attempts"} <= set(parts):
            raise _not_an_export()
        _check_version(heading["version"])
        texts = msgspec.json.decode(parts["attempts"], type=list[Raw])
    except RecursionError:
        raise BadExportError(tr("nested too deeply")) from None
    except MemoryError:
        raise BadExportError(tr("it is too large for this computer's memory")) from None
    except ValueError:
        raise _not_an_export() from None
    if len(texts) > MAX_ATTEMPTS:
        raise BadExportError(tr("it holds more than {limit} attempts", limit=f"{MAX_ATTEMPTS:,}"))
    return texts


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


def parse_attempt(text: Raw) -> tuple[Result, Findings | None]:
    """Raises RecordError."""
    if len(text) > MAX_ATTEMPT_BYTES:
        raise RecordError(_too_large(MAX_ATTEMPT_BYTES))
    try:
        data = json.loads(bytes(text))
    except ValueError:
        raise RecordError(tr("a number is too long")) from None
    if not isinstance(data, dict):
        raise RecordError(tr("an attempt is a JSON object, not {value}", value=quoted(data)))
    given = _checked(data)
    won, ended_ms = given.result == WON, _moment(given.ended)
    attempt = Attempt(
        ended_ms=ended_ms,
        uid=given.id,
        game=given.game,
        scoring=given.scoring,
        won=won,
        assisted=given.assisted,
        elapsed_ms=given.time_ms,
        moves=given.moves,
        head_start=given.head_start,
        score=given.score,
        day=given.day.isoformat(),
        winnable=won or given.winnable,
        grade=given.grade,
        daily=given.daily.isoformat() if given.daily else None,
        deal=given.deal,
        order_ms=given.order_ms or ended_ms,
    )
    record = None if given.record is None else _record(given.record, attempt)
    found = Findings(*msgspec.structs.astuple(given.findings)) if given.findings else None
    return result_of(attempt, record), found


def _plain(fields: dict[str, Any]) -> dict[str, Any]:
    """Letter case and spaces mean nothing in the export's keys and words, and an empty word is none."""
    return {
        key.strip().lower(): (value.strip().lower() or None) if isinstance(value, str) else value
        for key, value in fields.items()
    }


def _checked(data: dict[str, Any]) -> _Attempt:
    fields = _plain(data)
    for key, value in fields.items():
        if isinstance(value, str) and not value.isascii() and key in _Attempt.__struct_fields__:
            raise _not_valid(key, value)
    try:
        given = msgspec.convert(fields, _Attempt, strict=False)
    except ValueError as error:
        if place := re.search(r"at `\$\.(\w+)[^`]*`$", str(error)):
            raise _not_valid(place[1], fields[place[1]]) from None
        missing = next((key for key in _Attempt.__struct_fields__ if key not in fields), "")
        raise RecordError(tr("{key}: missing", key=missing)) from None
    if given.game not in GAMES:
        raise _not_valid("game", given.game)
    for key, valid in (
        ("scoring", rules_for(given.game, given.scoring).scoring == given.scoring),
        ("grade", given.grade in (None, *GRADES)),
        ("day", 1969 <= given.day.year < 9000),
    ):
        if not valid:
            raise _not_valid(key, fields[key])
    return given


def _moment(text: str) -> int:
    """A time without a zone is refused: it cannot be subtracted."""
    try:
        moment_ms = (datetime.fromisoformat(text.upper()) - EPOCH) // timedelta(milliseconds=1)
    except (ValueError, TypeError):
        raise _not_valid("ended", text.upper()) from None
    if not 0 <= moment_ms <= _LAST_MS:
        raise _not_valid("ended", text.upper())
    return moment_ms


def _record(data: object, attempt: Attempt) -> Record:
    record = parse_record(data)
    end = record.final_position()
    for key, stated, played in (
        ("game", attempt.game, record.rules.game),
        ("scoring", attempt.scoring, record.rules.scoring),
        ("deal", attempt.deal, record.deal.number),
        ("moves", attempt.moves, len(record.moves)),
        ("result", attempt.won, end.won),
        ("score", attempt.score, end.score),
    ):
        if stated != played:
            raise RecordError(tr("{key}: does not agree with the record", key=key))
    return record


def _not_valid(key: str, given: object) -> RecordError:
    if example := _EXAMPLES.get(key):
        wording = {"key": key, "value": quoted(given), "example": example}
        return RecordError(tr("{key}: {value} is not a date written like {example}", **wording))
    return RecordError(tr("{key}: {value} is not valid here", key=key, value=quoted(given)))


def _too_large(limit: int) -> str:
    return tr("larger than the limit of {limit} MB", limit=limit // 1_000_000)


def _not_an_export() -> BadExportError:
    return BadExportError(tr("it is not a JSON export of Qt Solitaire's statistics"))
