"""What the review of a game found, and the text that it is kept as."""

import json
from enum import StrEnum
from itertools import pairwise
from typing import Literal, NamedTuple, TypedDict

from qt_solitaire.rules.moves import Move, parse_move


class Cause(StrEnum):
    MISTAKE = "mistake"
    """A clearly better move could be seen."""
    BAD_LUCK = "bad luck"


class TurningPoint(NamedTuple):
    at: int
    """The index of the move, and of the position before it."""
    cause: Cause
    better: tuple[Move, ...] = ()
    """For a mistake: the better move, and those that it leads up to."""
    share_played: float = 0.0
    """The share of sampled layouts with a win after the move that was played."""
    share_otherwise: float = 0.0
    """The same after the better move; for bad luck, before the cards were shown."""


class Findings(NamedTuple):
    prospects: tuple[float, ...]
    """For each position, the share of sampled layouts that can be won. An undecided one counts as half."""
    turning_points: tuple[TurningPoint, ...]

    @property
    def mistakes(self) -> int:
        return sum(point.cause is Cause.MISTAKE for point in self.turning_points)


class _StoredPoint(TypedDict):
    at: int
    cause: Cause
    better: list[str]
    played: int
    otherwise: int


class _Stored(TypedDict):
    version: Literal[1]
    prospects: list[int]
    turning_points: list[_StoredPoint]


def to_text(findings: Findings) -> str:
    """A released format, which docs/coach.md describes. Shares are kept to the whole percent."""
    stored = _Stored(
        version=1,
        prospects=[round(100 * share) for share in findings.prospects],
        turning_points=list(map(_stored_point, findings.turning_points)),
    )
    return json.dumps(stored, separators=(",", ":"))


def from_text(text: str) -> Findings | None:
    """None if it is damaged, or of another version. Whether it fits a game is for the caller to check."""
    import msgspec  # Not at the top: it would slow the window's start.

    try:
        stored = msgspec.json.decode(text, type=_Stored)
        prospects = tuple(map(_share, stored["prospects"]))
        points = tuple(map(_read_point, stored["turning_points"]))
    except (ValueError, RecursionError, msgspec.DecodeError):
        return None
    places = [-1, *(point.at for point in points), len(prospects) - 1]
    in_order = all(one < other for one, other in pairwise(places))
    complete = all(bool(point.better) == (point.cause is Cause.MISTAKE) for point in points)
    return Findings(prospects, points) if in_order and complete else None


def _stored_point(point: TurningPoint) -> _StoredPoint:
    return _StoredPoint(
        at=point.at,
        cause=point.cause,
        better=list(map(str, point.better)),
        played=round(100 * point.share_played),
        otherwise=round(100 * point.share_otherwise),
    )


def _read_point(point: _StoredPoint) -> TurningPoint:
    better = tuple(map(parse_move, point["better"]))
    shares = _share(point["played"]), _share(point["otherwise"])
    return TurningPoint(point["at"], point["cause"], better, *shares)


def _share(percent: int) -> float:
    if not 0 <= percent <= 100:
        raise ValueError("not a percentage")
    return percent / 100
