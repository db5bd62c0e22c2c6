"""Plans: the moves that a player could have made instead, up to the first that cannot be taken back."""

from collections.abc import Sequence

from qt_solitaire.coach.ratings import Plan
from qt_solitaire.coach.samples import unseen_cards
from qt_solitaire.play.seen import seen_faces
from qt_solitaire.rules.engine import advance
from qt_solitaire.rules.moves import DRAW, REDEAL, Kind, Move
from qt_solitaire.rules.position import Position
from qt_solitaire.rules.refusals import refusal


def plan_from(position: Position, line: Sequence[Move]) -> Plan:
    """The line as far as its first move that shows a card or cannot be taken back."""
    unseen = len(unseen_cards(position))
    for at, move in enumerate(line):
        after = advance(position, move)
        if len(unseen_cards(after)) != unseen or not _can_take_back(position, move, after):
            return tuple(line[: at + 1])
        position = after
    return tuple(line)


def _can_take_back(position: Position, move: Move, after: Position) -> bool:
    if move in (DRAW, REDEAL):
        return position.rules.passes is None
    back = Move(move.target, move.source, move.size)
    if move.is_pair or back in (DRAW, REDEAL) or refusal(after, back):
        return False
    return advance(after, back).contents == position.contents


def come_to_the_same(position: Position, one: Move, other: Move) -> bool:
    """The two moves differ at most in which of several like piles they use."""

    def outline(after: Position) -> list[tuple[Kind, bytes]]:
        return sorted((pile.kind, seen_faces(after, pile)) for pile in after.piles)

    return one.source == other.source and outline(advance(position, one)) == outline(advance(position, other))


def is_rival(position: Position, plan: Plan, played: Move) -> bool:
    """The plan takes the place or the card that the played move wants, so it does not just put that off."""
    if played in (DRAW, REDEAL):
        return False
    wanted = set(position.moved_cards(played))
    for move in plan:
        takes_card = move not in (DRAW, REDEAL) and not wanted.isdisjoint(position.moved_cards(move))
        if takes_card or move.target == played.target:
            return True
        position = advance(position, move)
    return False
