"""What the review of a game found, and the text that it is kept as."""

import json
from enum import StrEnum
from itertools import pairwise
from typing import Literal, NamedTuple, NotRequired, TypedDict

from qt_solitaire.rules.moves import Move, parse_move


class Cause(StrEnum):
    MISTAKE = "mistake"
    INACCURACY = "inaccuracy"
    BAD_LUCK = "bad luck"


class TurningPoint(NamedTuple):
    at: int
    """The index of the move, and of the position before it."""
    cause: Cause
    better: tuple[Move, ...] = ()
    """For a fault: the better move, and the coach's moves after it."""
    played: float = 0.0
    """The chance after the move that was played."""
    otherwise: float = 0.0
    """The chance after the better move; for bad luck, before the cards were shown."""
    cost: float = 0.0
    """The chance that was lost here, and by the like slips."""
    like_slips: tuple[int, ...] = ()
    """The other moves of a string of slips, of which this is the worst."""

    @property
    def is_fault(self) -> bool:
        return self.cause is not Cause.BAD_LUCK


class Findings(NamedTuple):
    chances: tuple[float | None, ...]
    """Of winning from each position. None where it is not known."""
    turning_points: tuple[TurningPoint, ...]
    is_outdated: bool = False
    """Made by release 1.1.0, whose figures are no chances: they suppose that every card is known."""

    @property
    def mistakes(self) -> int:
        return sum(point.cause is Cause.MISTAKE for point in self.turning_points)

    @property
    def unjudged(self) -> int:
        """How many moves. One from a lost position counts as judged, since it could lose nothing."""
        return sum(
            before is None or (after is None and before > 0) for before, after in pairwise(self.chances)
        )

    @property
    def lost_by_play(self) -> float:
        return sum(point.cost for point in self.turning_points if point.is_fault)

    @property
    def worst(self) -> TurningPoint | None:
        """The costliest fault or, if there is none, the worst luck."""
        return max(self.turning_points, key=lambda point: (point.is_fault, point.cost), default=None)


class _StoredPoint(TypedDict):
    at: int
    kind: Cause
    better: list[str]
    played: float
    otherwise: float
    cost: float
    like_slips: list[int]


class _FirstPoint(TypedDict):
    at: int
    cause: Cause
    better: list[str]
    played: int
    otherwise: int


class _Stored(TypedDict):
    version: Literal[1, 2]
    chances: NotRequired[list[float | None]]
    points: NotRequired[list[_StoredPoint]]
    prospects: NotRequired[list[int]]
    """This and the next are version 1's, in whole percentages."""
    turning_points: NotRequired[list[_FirstPoint]]


def to_json(findings: Findings) -> dict[str, object]:
    """As the `review` command prints them."""
    return {"chances": list(findings.chances), "points": list(map(_stored_point, findings.turning_points))}


def to_text(findings: Findings) -> str:
    """A released format, which docs/contributing/coach.md describes."""
    return json.dumps({"version": 2} | to_json(findings), separators=(",", ":"))


def from_text(text: str) -> Findings | None:
    """None if it is damaged, or of a later version. Whether it fits a game is for the caller to check."""
    import msgspec  # Not at the top: it would slow the window's start.

    try:
        stored = msgspec.json.decode(text, type=_Stored)
        if stored["version"] == 1:
            prospects = tuple(percent / 100 for percent in stored["prospects"])
            findings = Findings(prospects, tuple(map(_read_first_point, stored["turning_points"])), True)
        else:
            findings = Findings(tuple(stored["chances"]), tuple(map(_read_point, stored["points"])))
    except (KeyError, ValueError, OverflowError, RecursionError, msgspec.DecodeError):
        return None
    return findings if _make_sense(findings) else None


def _make_sense(findings: Findings) -> bool:
    points, moves = findings.turning_points, len(findings.chances) - 1
    shares = [*findings.chances, *(share for point in points for share in (point.played, point.otherwise))]
    return (
        all(one < other for one, other in pairwise([-1, *(point.at for point in points), moves]))
        and all(share is None or 0 <= share <= 1 for share in shares)
        and all(bool(point.better) == point.is_fault and abs(point.cost) <= moves for point in points)
        and all(0 <= at < moves for point in points for at in point.like_slips)
    )


def _stored_point(point: TurningPoint) -> _StoredPoint:
    return _StoredPoint(
        at=point.at,
        kind=point.cause,
        better=list(map(str, point.better)),
        played=point.played,
        otherwise=point.otherwise,
        cost=point.cost,
        like_slips=list(point.like_slips),
    )


def _read_point(point: _StoredPoint) -> TurningPoint:
    better, shares = tuple(map(parse_move, point["better"])), (point["played"], point["otherwise"])
    return TurningPoint(
        point["at"], point["kind"], better, *shares, point["cost"], tuple(point["like_slips"])
    )


def _read_first_point(point: _FirstPoint) -> TurningPoint:
    better, played, otherwise = tuple(map(parse_move, point["better"])), point["played"], point["otherwise"]
    return TurningPoint(
        point["at"], point["cause"], better, played / 100, otherwise / 100, (otherwise - played) / 100
    )
