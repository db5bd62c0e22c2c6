"""Checks the entries of a JSON export, and makes stored values of them. Each parser raises RecordError."""

import re
from datetime import date, datetime, timedelta
from typing import Annotated, Any, Literal, TypeVar

import msgspec
from msgspec import Meta

from qt_solitaire.i18n import tr
from qt_solitaire.play.clock import Clock
from qt_solitaire.play.game import Game
from qt_solitaire.records.record import MAX_MOVES, Record, parse_record
from qt_solitaire.records.values import RecordError, quoted
from qt_solitaire.rules.catalogue import Catalogue
from qt_solitaire.rules.deals import MAX_DEAL
from qt_solitaire.rules.engine import IllegalMoveError, apply_all
from qt_solitaire.rules.grades import GRADES
from qt_solitaire.rules.moves import MalformedMoveError, parse_move
from qt_solitaire.store.database.exercises import Exercise, Try, as_line
from qt_solitaire.store.database.games import SavedGame
from qt_solitaire.store.exchange.export import EPOCH, WON
from qt_solitaire.store.results.attempts import Attempt, Dealt, Result, result_of
from qt_solitaire.store.results.findings import Findings

_LAST_MS = 22 * 10**13
_EXAMPLES = {"day": "2026-01-31", "daily": "2026-01-31", "ended": "2026-01-31T18:30:00Z"}
_EXAMPLES["played"] = _EXAMPLES["added"] = _EXAMPLES["ended"]
_MoveCount = Annotated[int, Meta(ge=0, le=MAX_MOVES)]
_Text = Annotated[str, Meta(pattern=r"\A[^\ud800-\udfff]*\Z")]
_DealNumber = Annotated[int, Meta(ge=1, le=MAX_DEAL)]


class _Findings(msgspec.Struct):
    moves: _MoveCount
    mistakes: _MoveCount
    details: _Text


class _Played(msgspec.Struct, kw_only=True):
    """The keys that a result and an unfinished game share."""

    id: Annotated[str, Meta(pattern=r"\A[0-9a-z]{1,64}\Z")]
    assisted: bool
    time_ms: Annotated[int, Meta(ge=0, le=10**12)]
    moves: _MoveCount
    head_start: _MoveCount
    record: Any
    grade: str | None = None
    daily: date | None = None
    winnable: bool | None = None


class _Attempt(_Played, kw_only=True):
    ended: str
    day: date
    game: str
    scoring: str
    result: Literal["won", "given up"]
    score: Annotated[int, Meta(ge=-(10**7), le=10**7)]
    deal: _DealNumber | None = None
    order_ms: Annotated[int, Meta(ge=0, le=_LAST_MS)] | None = None


class _Game(_Played, kw_only=True):
    played: str
    replaced: bool
    started: bool
    counts: bool
    jumped_from: _MoveCount | None = None


class _About(msgspec.Struct):
    topic: _Text = ""
    details: _Text = ""


class _Try(msgspec.Struct):
    ended: str
    day: date
    solved: bool
    assisted: bool = False
    line: tuple[str, ...] = ()


class _Exercise(msgspec.Struct):
    id: Annotated[str, Meta(pattern=r"\A[a-z]{1,20}:[0-9a-z:._-]{1,100}\Z")]
    added: str
    record: Any
    about: _About
    played: str | None = None
    line: tuple[str, ...] = ()
    moves: _MoveCount = 0
    tries: tuple[_Try, ...] = ()


_P = TypeVar("_P", bound=msgspec.Struct)


def parse_result(catalogue: Catalogue, fields: dict[str, Any]) -> Result:
    given = _checked(fields, _Attempt)
    if given.game not in catalogue:
        raise _not_valid("game", given.game)
    if catalogue.rules_for(given.game, given.scoring).scoring != given.scoring:
        raise _not_valid("scoring", given.scoring)
    if not 1969 <= given.day.year < 9000:
        raise _not_valid("day", fields["day"])
    won, ended_ms = given.result == WON, _moment("ended", given.ended)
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
    return result_of(attempt, None if given.record is None else _record(catalogue, given.record, attempt))


def parse_game(catalogue: Catalogue, fields: dict[str, Any]) -> SavedGame:
    given = _checked(fields, _Game)
    record = _legal_record(catalogue, given.record)
    for key, count in (("moves", given.moves), ("jumped_from", given.jumped_from or 0)):
        if count > len(record.moves):
            raise RecordError(tr("{key}: does not agree with the record", key=key))
    game = Game(*record)
    game.uid, game.cursor, game.jumped_from = given.id, given.moves, given.jumped_from
    game.head_start, game.clock = given.head_start, Clock(given.time_ms)
    game.started, game.assisted, game.settled = (
        given.started,
        given.assisted,
        game.settled or not given.counts,
    )
    game.grade, game.winnable = given.grade, given.winnable
    game.daily = given.daily.isoformat() if given.daily else None
    return SavedGame.of(game)._replace(replaced=given.replaced, played_ms=_moment("played", given.played))


def parse_exercise(catalogue: Catalogue, fields: dict[str, Any]) -> Exercise:
    given = _checked(fields, _Exercise)
    record = _legal_record(catalogue, given.record)
    start = record.final_position()

    def legal_line(key: str, words: tuple[str, ...]) -> str:
        try:
            moves = [parse_move(word) for word in words]
            apply_all(start, moves)
        except (MalformedMoveError, IllegalMoveError):
            raise RecordError(tr("{key}: does not agree with the record", key=key)) from None
        return as_line(moves)

    if given.moves > len(given.line):
        raise RecordError(tr("{key}: does not agree with the record", key="moves"))
    if odd := [each.day for each in given.tries if not 1969 <= each.day.year < 9000]:
        raise _not_valid("day", odd[0].isoformat())
    tries = {
        Try(
            _moment("ended", each.ended),
            str(each.day),
            each.solved,
            each.assisted,
            legal_line("tries", each.line),
        )
        for each in given.tries
    }
    kind, _, key = given.id.partition(":")
    return Exercise.of(kind, key, record, given.about.topic, given.about.details)._replace(
        added_ms=_moment("added", given.added),
        played_ms=_moment("played", given.played) if given.played else 0,
        tries=tuple(sorted(tries)),
        line=legal_line("line", given.line),
        cursor=given.moves,
    )


def _legal_record(catalogue: Catalogue, data: object) -> Record:
    record = parse_record(data, catalogue)
    record.final_position()
    if record.rules.game not in catalogue:
        raise RecordError(tr("{key}: missing", key="own_games"))
    return record


def parse_findings(fields: dict[str, Any]) -> Findings | None:
    try:
        found = msgspec.convert(fields.get("findings"), _Findings | None, strict=False)
    except ValueError:
        raise _not_valid("findings", fields["findings"]) from None
    return Findings(*msgspec.structs.astuple(found)) if found else None


def parse_dealt(text: bytes) -> dict[Dealt, int]:
    try:
        rows = msgspec.json.decode(text, type=list[tuple[str, str, _DealNumber, _MoveCount]], strict=False)
    except ValueError:
        raise _not_valid("dealt", text.decode()) from None
    return {Dealt(game, scoring, deal): times for game, scoring, deal, times in rows}


def _checked(fields: dict[str, Any], kind: type[_P]) -> _P:
    for key, value in fields.items():
        if isinstance(value, str) and not value.isascii() and key in kind.__struct_fields__:
            raise _not_valid(key, value)
    try:
        given = msgspec.convert(fields, kind, strict=False)
    except ValueError as error:
        if place := re.search(r"at `\$\.(\w+)\[(\d+)\]\.(\w+)`$", str(error)):
            raise _not_valid(place[3], fields[place[1]][int(place[2])][place[3]]) from None
        if place := re.search(r"at `\$\.(\w+)[^`]*`$", str(error)):
            raise _not_valid(place[1], fields[place[1]]) from None
        required = (field.name for field in msgspec.structs.fields(kind) if field.required)
        raise RecordError(
            tr("{key}: missing", key=next((key for key in required if key not in fields), ""))
        ) from None
    if isinstance(given, _Played) and given.grade not in (None, *GRADES):
        raise _not_valid("grade", given.grade)
    return given


def _moment(key: str, text: str) -> int:
    """An ISO 8601 time as milliseconds since the epoch. A time without a zone is refused."""
    try:
        moment_ms = (datetime.fromisoformat(text.upper()) - EPOCH) // timedelta(milliseconds=1)
    except (ValueError, TypeError):
        raise _not_valid(key, text.upper()) from None
    if not 0 <= moment_ms <= _LAST_MS:
        raise _not_valid(key, text.upper())
    return moment_ms


def _record(catalogue: Catalogue, data: object, attempt: Attempt) -> Record:
    record = parse_record(data, catalogue)
    end = record.final_position()
    for key, stated, played in (
        ("game", attempt.game, record.rules.game),
        ("scoring", attempt.scoring, record.rules.scoring),
        ("deal", attempt.deal, record.deal.number),
        ("moves", attempt.moves, len(record.moves)),
        ("result", attempt.won, end.won),
        ("score", attempt.score, record.rules.points.with_time(end.score, attempt.elapsed_ms, end.won)),
    ):
        if stated != played:
            raise RecordError(tr("{key}: does not agree with the record", key=key))
    return record


def _not_valid(key: str, given: object) -> RecordError:
    if example := _EXAMPLES.get(key):
        wording = {"key": key, "value": quoted(given), "example": example}
        return RecordError(tr("{key}: {value} is not a date written like {example}", **wording))
    return RecordError(tr("{key}: {value} is not valid here", key=key, value=quoted(given)))
