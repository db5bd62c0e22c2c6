"""What can be said of moves and plans without searching."""

from collections.abc import Hashable, Sequence

from qt_solitaire.coach.ratings import Plan
from qt_solitaire.coach.samples import hides_cards, unseen_cards
from qt_solitaire.play.seen import seen_faces
from qt_solitaire.rules.engine import advance
from qt_solitaire.rules.legality import legal_moves
from qt_solitaire.rules.moves import DRAW, REDEAL, Move
from qt_solitaire.rules.position import Position
from qt_solitaire.rules.refusals import refusal


def shows_a_card(position: Position, move: Move) -> bool:
    if move == REDEAL and position.may_redeal_blindly:
        return True
    return len(unseen_cards(advance(position, move))) < len(unseen_cards(position))


def way_back(position: Position, move: Move) -> Move | None:
    """The move that undoes this one, if there is one and no card was shown."""
    back, after = Move(move.target, move.source, move.size), advance(position, move)
    if move.is_pair or {move, back} & {DRAW, REDEAL} or refusal(after, back) or shows_a_card(position, move):
        return None
    return back if advance(after, back).contents == position.contents else None


def gist(position: Position, plan: Plan) -> Plan:
    """The part to put in words. Of a whole way to win, that is up to the first move that cannot be undone."""
    if not hides_cards(position):
        for made, move in enumerate(plan, 1):
            if not way_back(position, move):
                return plan[:made]
            position = advance(position, move)
    return plan


def still_playable(position: Position, plan: Plan, after: Position) -> bool:
    """Whether the plan moves the same cards from `after`, and shows no card before its last move."""
    for made, move in enumerate(plan, 1):
        turns = move in (DRAW, REDEAL)
        if refusal(after, move) or not (turns or after.moved_cards(move) == position.moved_cards(move)):
            return False
        if shows_a_card(after, move) != (made == len(plan)):
            return False
        position, after = advance(position, move), advance(after, move)
    return True


def only_puts_off(position: Position, plan: Plan, best: Plan) -> bool:
    """Whether the plan begins with a move that can be undone, and then undoes it or ends as the best does."""
    back = way_back(position, plan[0])
    if not back or plan[1:2] == (back,):
        return bool(back)
    return hides_cards(position) and plan[-1].source == best[-1].source


def distinct_moves(position: Position, preferred: Sequence[Move]) -> list[Move]:
    """The legal moves, `preferred` first. Of those that differ only in like piles, one is kept."""
    moves: dict[Hashable, Move] = {}
    for move in (*preferred, *legal_moves(position)):
        moves.setdefault(outline(position, move), move)
    moves.pop(_outline_of(position), None)
    return list(moves.values())


def outline(position: Position, move: Move) -> Hashable:
    """Equal for two moves that come to the same, as far as the player can see."""
    if not shows_a_card(position, move):
        return _outline_of(advance(position, move))
    return (
        move
        if move.is_pair
        else (move.source, move.size, move.target.kind, seen_faces(position, move.target))
    )


def _outline_of(position: Position) -> Hashable:
    alike = {pile: piles[0] for piles in position.rules.alike(bool(position.stock)) for pile in piles}
    return tuple(sorted((alike.get(pile, pile), seen_faces(position, pile)) for pile in position.piles))
