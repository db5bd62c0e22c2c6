"""Auto-complete: a dry run that wins with no choice left worth the player's time."""

from collections.abc import Sequence

from qt_solitaire.play.planner_choice import Planner, planner_for
from qt_solitaire.play.safe_cards import builds_foundations, first_move_up
from qt_solitaire.rules.description import Rules
from qt_solitaire.rules.engine import advance
from qt_solitaire.rules.moves import REDEAL, Move
from qt_solitaire.rules.position import Position


def has_auto_complete(rules: Rules) -> bool:
    """A game that only clears cards away has none, since every move there is a choice."""
    return builds_foundations(rules) or not rules.has_choices or planner_for(rules) is Planner.BUILDING


def finishing_moves(position: Position) -> list[Move] | None:
    """The moves that finish the game with the fewest redeals, or None if auto-complete is not on offer.

    They win, except in a game without choices. There they lead to whichever end the deal has.
    """
    rules = position.rules
    if not rules.has_choices:
        return _forced_moves(position) or None
    if any(position.hidden) or not has_auto_complete(rules) or position.won:
        return None
    moves = _dry_run(position, position.pass_number if rules.redeal else rules.passes)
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


def _forced_moves(position: Position) -> list[Move]:
    moves = []
    while not position.won and (move := first_move_up(position)):
        moves.append(move)
        position = advance(position, move)
    return moves


def _dry_run(position: Position, last_pass: int | None) -> list[Move] | None:
    # Imported late, because the window's start needs only `has_auto_complete`.
    from qt_solitaire.play.dry_run import plain_finish, sending_up_moves
    from qt_solitaire.play.hints.building.last_runs import joining_moves

    rules = position.rules
    if rules.foundations.takes_runs:
        return joining_moves(position)
    if rules.builds_suits_up and not rules.features & {"stock-fills", "draw-waits", "only-last-plays"}:
        return sending_up_moves(position, last_pass)
    return plain_finish(position, last_pass)
