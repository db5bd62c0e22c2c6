"""Checks one attempt of a JSON export."""

import re
from collections.abc import Callable, Container
from contextlib import suppress
from datetime import date, datetime, timedelta
from typing import Any

from qt_solitaire.i18n import tr
from qt_solitaire.records.record import MAX_MOVES, Record, parse_record
from qt_solitaire.records.values import RecordError, quoted
from qt_solitaire.rules.deals import MAX_DEAL
from qt_solitaire.rules.games import ALL_RULES, GAMES
from qt_solitaire.rules.grades import GRADES
from qt_solitaire.store.attempts import Attempt, Result, result_of
from qt_solitaire.store.export import EPOCH, GIVEN_UP, WON
from qt_solitaire.store.typed import plain_keys, typed

_YEARS = range(1969, 9000)
_LONGEST_MS = 10**12
_LARGEST_SCORE = 10**7
_EXAMPLES = {"day": "2026-01-31", "daily": "2026-01-31", "ended": "2026-01-31T18:30:00Z"}

Reader = Callable[[object], Any]
"""Gives None, or raises ValueError, for a value that is not valid."""


def parse_attempt(data: object) -> Result:
    """Raises RecordError."""
    if not isinstance(data, dict):
        raise RecordError(tr("an attempt is a JSON object, not {value}", value=quoted(data)))
    fields = plain_keys(data)

    def field(key: str, read: Reader, optional: bool = False) -> Any:
        given = fields.get(key)
        if given is None and optional:
            return None
        if key not in fields:
            raise RecordError(tr("{key}: missing", key=key))
        with suppress(ValueError, TypeError):
            if (value := read(given)) is not None:
                return value
        if example := _EXAMPLES.get(key):
            wording = {"key": key, "value": quoted(given), "example": example}
            raise RecordError(tr("{key}: {value} is not a date written like {example}", **wording))
        raise RecordError(tr("{key}: {value} is not valid here", key=key, value=quoted(given)))

    game = field("game", _one_of(GAMES))
    won = field("result", _one_of((WON, GIVEN_UP))) == WON
    winnable = field("winnable", _truth, optional=True)
    attempt = Attempt(
        ended_ms=field("ended", _moment),
        uid=field("id", _uid),
        game=game,
        scoring=field("scoring", _one_of([rules.scoring for rules in ALL_RULES if rules.game == game])),
        won=won,
        assisted=field("assisted", _truth),
        elapsed_ms=field("time_ms", _between(0, _LONGEST_MS)),
        moves=field("moves", _between(0, MAX_MOVES)),
        head_start=field("head_start", _between(0, MAX_MOVES)),
        score=field("score", _between(-_LARGEST_SCORE, _LARGEST_SCORE)),
        day=field("day", _day),
        winnable=won or winnable,
        grade=field("grade", _one_of(GRADES), optional=True),
        daily=field("daily", _date, optional=True),
        deal=field("deal", _between(1, MAX_DEAL), optional=True),
    )
    if "record" not in fields:
        raise RecordError(tr("{key}: missing", key="record"))
    return result_of(attempt, None if fields["record"] is None else _record(fields["record"], attempt))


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


def _one_of(words: Container[str]) -> Reader:
    return lambda given: word if (word := (typed(given, str) or "").lower()) in words else None


def _between(least: int, most: int) -> Reader:
    return lambda given: number if least <= (number := typed(given, int)) <= most else None


def _truth(given: object) -> object:
    return typed(given, bool)


def _uid(given: object) -> str | None:
    found = re.fullmatch(r"[0-9A-Za-z]{1,64}", typed(given, str))
    return found[0].lower() if found else None


def _date(given: object) -> str:
    return date.fromisoformat(typed(given, str)).isoformat()


def _day(given: object) -> str | None:
    return day if int((day := _date(given))[:4]) in _YEARS else None


def _moment(given: object) -> int | None:
    """A time without a zone is refused: it cannot be subtracted."""
    moment = datetime.fromisoformat((typed(given, str) or "").upper())
    return (
        (moment - EPOCH) // timedelta(milliseconds=1) if moment.year in _YEARS and moment >= EPOCH else None
    )
