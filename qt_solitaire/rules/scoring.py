"""The score after a move."""

from collections.abc import Iterable

from qt_solitaire.rules.events import AreaCleared, Covered, Event, Moved, Paired, Redealt, RunLeft, TurnedUp
from qt_solitaire.rules.moves import Kind
from qt_solitaire.rules.parts.score import Points
from qt_solitaire.rules.position import Position


def score_after(before: Position, events: Iterable[Event]) -> int:
    points = before.rules.points
    score = before.score + points.move
    for event in events:
        if isinstance(event, Moved):
            score += _for_moving(points, event.source.kind, event.target.kind, before.streak)
        elif isinstance(event, TurnedUp) and event.pile.kind is Kind.COLUMN:
            score += points.turn_up
        elif isinstance(event, Redealt):
            score += points.for_redeal(event.ended_pass)
        elif isinstance(event, Paired):
            score += points.pair
        elif isinstance(event, Covered):
            score += points.to_foundation
        elif isinstance(event, RunLeft):
            score += points.whole_run
        elif isinstance(event, AreaCleared):
            score += points.area_bonuses[event.earlier]
    return score if points.floor is None else max(score, points.floor)


def _for_moving(points: Points, source: Kind, target: Kind, streak: int) -> int:
    if target is Kind.FOUNDATION:
        return 0 if source is Kind.FOUNDATION else points.to_foundation
    if target is Kind.WASTE:
        return points.for_streak(streak)
    if source is Kind.FOUNDATION:
        return points.from_foundation
    return points.waste_to_column if source is Kind.WASTE and target is Kind.COLUMN else 0
