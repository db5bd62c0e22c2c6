"""What a move is for, as the later moves of its line show."""

from collections.abc import Sequence

from qt_solitaire.play.reasons.cards import follows, freed_cards, frees, prepares
from qt_solitaire.play.seen import seen_cards
from qt_solitaire.rules.cards import Cards
from qt_solitaire.rules.engine import advance
from qt_solitaire.rules.moves import DRAW, REDEAL, Kind, Move
from qt_solitaire.rules.position import Position

_MOVES_AHEAD = 12


def purpose(position: Position, line: Sequence[Move]) -> str | None:
    """A reason taken from the first later move of the line that needs this one."""
    if len(line) == 1:
        return None
    move, seen = line[0], seen_cards(position)
    placed = position.moved_cards(move)[-1]
    after = next_position = advance(position, move)
    freed = [card for card in freed_cards(position, after, move) if card in seen]
    for later in _foreseeable(position, line)[1:]:
        if later not in (DRAW, REDEAL):
            cards, onto = after.moved_cards(later), after.cards(later.target)[-1:]
            for card in freed:
                if card in cards or card in onto:
                    return frees(position, next_position, card)
            is_built_on = placed in onto and not (
                later.is_pair or position.rules.group_of[later.target].collects
            )
            if is_built_on and cards[0] in seen:
                return prepares(cards[0]) if later.target.kind is Kind.COLUMN else follows(cards[0])
        after = advance(after, later)
    return None


def cover_lifted_at_the_end(position: Position, line: Sequence[Move]) -> Cards:
    """The card that lies on the one that a short line turns up first. Empty if it turns none up."""
    after = position
    for move in _foreseeable(position, line):
        after = advance(after, move)
        for cards, hidden, still in zip(position.columns, position.hidden, after.hidden, strict=True):
            if still < hidden:
                return cards[hidden : hidden + 1]
    return ()


def _foreseeable(position: Position, line: Sequence[Move]) -> Sequence[Move]:
    """The first few moves of the line, up to any redeal of the columns."""
    near = line[:_MOVES_AHEAD]
    return near[: near.index(REDEAL)] if position.rules.redeal and REDEAL in near else near
