"""Auto-complete: a dry run that wins with no choice left worth the player's time."""

from collections.abc import Sequence

from qt_solitaire.play.safe_cards import builds_suits_up, has_auto_complete
from qt_solitaire.play.specialists import Planner, planner_for
from qt_solitaire.rules.moves import REDEAL, Move
from qt_solitaire.rules.position import Position


def finishing_moves(position: Position) -> list[Move] | None:
    """The moves that finish the game with the fewest redeals, or None if auto-complete is not on offer."""
    if any(position.hidden) or not has_auto_complete(position.rules) or position.won:
        return None
    moves = _dry_run(position, position.rules.passes)
    while moves and (redeals := moves.count(REDEAL)):
        with_fewer = _dry_run(position, last_pass=position.pass_number + redeals - 1)
        if not with_fewer:
            break
        moves = with_fewer
    return moves


def redeal_costs(position: Position, moves: Sequence[Move]) -> list[int]:
    """The points, below 0, for each redeal among the moves that is not free."""
    passes = range(position.pass_number, position.pass_number + moves.count(REDEAL))
    return [cost for cost in map(position.rules.points.for_redeal, passes) if cost]


def _dry_run(position: Position, last_pass: int | None) -> list[Move] | None:
    """Each kind is imported when a game first needs it, which is seldom at the start."""
    rules = position.rules
    if planner_for(rules) is Planner.STAIRCASE:
        from qt_solitaire.play.hints.staircase.finish import finishing_moves as finish

        return finish(position, last_pass)
    if builds_suits_up(rules):
        from qt_solitaire.play.sending_up import finishing_moves as finish

        return finish(position, last_pass)
    if planner_for(rules) is Planner.BUILDING:
        from qt_solitaire.play.hints.building.finish import finishing_moves as join_last_runs

        return join_last_runs(position)
    return None
