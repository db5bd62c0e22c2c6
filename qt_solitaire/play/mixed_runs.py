"""Where only cards of one suit move together, a run of mixed suits goes in steps, through empty columns.

One gesture asks for the whole run with a `Move` that the rules would refuse, and `steps_of` spells it out.
"""

from collections.abc import Sequence
from functools import cache

from qt_solitaire.i18n import tr_n
from qt_solitaire.rules.cards import SUIT
from qt_solitaire.rules.description import Rules
from qt_solitaire.rules.engine import advance
from qt_solitaire.rules.legality import movable_size, movable_sizes, moves_from, takes
from qt_solitaire.rules.moves import Kind, Move, Pile
from qt_solitaire.rules.position import Position
from qt_solitaire.rules.refusals import lift_refusal, refusal, taking_rule


def has_mixed_runs(rules: Rules) -> bool:
    columns = rules.columns
    return columns.joins_in_suit and not columns.builds_in_suit and columns.starts_with_any


def sizes_in_reach(position: Position, pile: Pile) -> Sequence[int]:
    """`movable_sizes`, and the mixed runs for which there are enough empty columns."""
    parts = _parts(position, pile, len(position.cards(pile)))
    if len(parts) < 2:
        return movable_sizes(position, pile)
    return range(1, sum(parts[: 1 << len(_empty_columns(position))]) + 1)


def moves_in_reach(position: Position, source: Pile, size: int) -> list[Move]:
    """`moves_from`, for any of `sizes_in_reach`."""
    if not is_mixed_run(position, source, size):
        return moves_from(position, source, size)
    moves = (Move(source, target, size) for target in position.rules.piles_of[Kind.COLUMN])
    return [move for move in moves if move.target != source and not why_not_moved(position, move)]


def is_mixed_run(position: Position, pile: Pile, size: int) -> bool:
    parts = _parts(position, pile, size)
    return len(parts) > 1 and sum(parts) == size


def why_not_lifted(position: Position, pile: Pile, size: int) -> str | None:
    if not is_mixed_run(position, pile, size):
        return lift_refusal(position, pile, size)
    return _lack_of_room(position, Move(pile, pile, size))


def why_not_moved(position: Position, move: Move) -> str | None:
    source, target, size, _ = move
    if not is_mixed_run(position, source, size):
        return refusal(position, move)
    if target.kind is not Kind.COLUMN:
        return lift_refusal(position, source, size)
    if not takes(position, target, position.cards(source)[-size]):
        return taking_rule(position, target)
    if reason := _lack_of_room(position, move):
        return reason
    for step in steps_of(position, move):
        if reason := refusal(position, step):
            return reason
        position = advance(position, step)
    return None


def steps_of(position: Position, move: Move) -> list[Move]:
    """The moves that carry the cards over, where there is room. An ordinary move is its own only step."""
    if not is_mixed_run(position, move.source, move.size):
        return [move]
    spare = [column for column in _empty_columns(position) if column != move.target]
    return _carry(_parts(position, move.source, move.size), move.source, move.target, spare)


def _parts(position: Position, pile: Pile, most: int) -> list[int]:
    """The size of each one-suit part of the run that ends the column, from the last card up."""
    if pile.kind is not Kind.COLUMN or not has_mixed_runs(position.rules) or not movable_size(position, pile):
        return []
    cards, parts = position.cards(pile)[position.face_down(pile) :][-most:], [1]
    for card, parent in zip(cards[::-1], cards[-2::-1], strict=False):
        if not position.rules.columns.allows(card, parent):
            break
        if SUIT[card] == SUIT[parent]:
            parts[-1] += 1
        else:
            parts.append(1)
    return parts


def _empty_columns(position: Position) -> list[Pile]:
    columns = position.rules.piles_of[Kind.COLUMN]
    return [column for column in columns if not (position.cards(column) or position.is_covered(column))]


def _lack_of_room(position: Position, move: Move) -> str | None:
    """Each empty column doubles the number of parts that can be carried."""
    needed = (len(_parts(position, move.source, move.size)) - 1).bit_length()
    spare = len(set(_empty_columns(position)) - {move.target})
    if needed <= spare:
        return None
    if position.cards(move.target):
        return tr_n(
            "These cards are not all of one suit, so moving them together takes {n} empty column",
            "These cards are not all of one suit, so moving them together takes {n} empty columns",
            needed,
        )
    return tr_n(
        "These cards are not all of one suit, so moving them to an empty column takes {n} more empty column",
        "These cards are not all of one suit, so moving them to an empty column takes {n} more empty columns",
        needed - spare,
    )


def _carry(parts: list[int], source: Pile, target: Pile, spare: list[Pile]) -> list[Move]:
    """The last parts wait in an empty column while the others go over, and then follow them."""
    if len(parts) == 1:
        return [Move(source, target, parts[0])]
    (aside, *others), waiting = spare, _fewest_steps(len(parts), len(spare))[1]
    return [
        *_carry(parts[:waiting], source, aside, others),
        *_carry(parts[waiting:], source, target, others),
        *_carry(parts[:waiting], aside, target, others),
    ]


@cache
def _fewest_steps(parts: int, spare: int) -> tuple[int, int]:
    """How many steps it takes, since each may cost a point, and how many parts wait in the first column."""
    if parts == 1:
        return 1, 0
    most = 1 << spare - 1
    return min(
        (2 * _fewest_steps(waiting, spare - 1)[0] + _fewest_steps(parts - waiting, spare - 1)[0], waiting)
        for waiting in range(max(1, parts - most), min(parts - 1, most) + 1)
    )
