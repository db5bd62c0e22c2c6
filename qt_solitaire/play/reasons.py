"""A move in words, and why it is good. No sentence names a card that the player has not seen."""

from collections.abc import Sequence

from qt_solitaire.i18n import tr
from qt_solitaire.play.hints.staircase.board import seen_board, stock_is_unseen
from qt_solitaire.play.hints.staircase.piles import BIT
from qt_solitaire.play.hints.staircase.steps import taken
from qt_solitaire.rules.cards import FACE, Card, card_name
from qt_solitaire.rules.engine import advance
from qt_solitaire.rules.legality import movable_size
from qt_solitaire.rules.moves import DRAW, REDEAL, WASTE, Kind, Move
from qt_solitaire.rules.position import Position

_MOVES_AHEAD = 12


def describe(position: Position, move: Move) -> str:
    if move == DRAW:
        return tr("Draw from the stock")
    if move == REDEAL:
        return tr("Turn the waste over")
    card = card_name(position.moved_cards(move)[0])
    if move.target.kind is Kind.FOUNDATION:
        return tr("Move the {card} to a foundation", card=card)
    number = move.target.slot + 1
    if move.source.kind is Kind.FOUNDATION:
        return tr("Move the {card} back to column {number}", card=card, number=number)
    if move.size == 1:
        return tr("Move the {card} to column {number}", card=card, number=number)
    if move.size == 2:
        return tr("Move the {card} and the card on it to column {number}", card=card, number=number)
    return tr("Move the {card} and the cards on it to column {number}", card=card, number=number)


def reason(position: Position, line: Sequence[Move]) -> str:
    """Why the first move of the line is good. The further moves, if any, show what it is for."""
    move = line[0]
    if move in (DRAW, REDEAL):
        return _reason_to_turn(position, line)
    after = advance(position, move)
    if after.won:
        return tr("It wins the game")
    if after.hidden != position.hidden:
        return tr("It turns up a card")
    left = after.cards(move.source)
    from_column = move.source.kind is Kind.COLUMN
    if from_column and not left:
        return tr("It empties a column")
    return _purpose(position, line) or _plain_effect(position, move, after)


def _reason_to_turn(position: Position, line: Sequence[Move]) -> str:
    if stock_is_unseen(position):
        return tr("It brings up new cards") if position.rules.draws[0] > 1 else tr("It brings up a new card")
    for turns, move in enumerate(line):
        if move not in (DRAW, REDEAL):
            if move.source != WASTE:
                break
            return _brings_up(position.waste[-1], turns)
        position = advance(position, move)
    else:
        board = seen_board(position)
        built, started = taken(board)
        for wanted in (board.home.takes | built, started):
            for index, _, turns in board.stops:
                if BIT[board.talon[index]] & wanted:
                    return _brings_up(board.talon[index], len(line) + turns)
    return tr("It brings other cards within reach")


def _brings_up(card: Card, turns: int) -> str:
    if turns == 1:
        return tr("It brings up the {card}", card=card_name(card))
    return tr("It leads to the {card}", card=card_name(card))


def _purpose(position: Position, line: Sequence[Move]) -> str | None:
    """The first later move that needs this one."""
    move = line[0]
    seen = _seen_cards(position)
    placed = position.moved_cards(move)[-1]
    position = advance(position, move)
    left = position.cards(move.source)
    uncovered = left[-1] if left and move.source.kind is not Kind.FOUNDATION else None
    for later in line[1:_MOVES_AHEAD]:
        if later not in (DRAW, REDEAL):
            cards = position.moved_cards(later)
            onto = position.cards(later.target)[-1:]
            if uncovered is not None and (uncovered in cards or uncovered in onto):
                return tr("It frees the {card}", card=card_name(uncovered))
            if placed in onto and cards[0] in seen:
                return _prepares(cards[0])
        position = advance(position, later)
    return None


def _plain_effect(position: Position, move: Move, after: Position) -> str:
    left = after.cards(move.source)
    from_column = move.source.kind is Kind.COLUMN
    if from_column and not _builds_on(position, position.moved_cards(move)[0], left[-1]):
        return tr("It frees the {card}", card=card_name(left[-1]))
    if move.target.kind is Kind.FOUNDATION:
        return tr("It builds up a foundation")
    board = seen_board(after)
    if from_column and BIT[FACE[left[-1]]] & board.home.takes:
        return tr("It frees the {card}", card=card_name(left[-1]))
    waiting = [
        after.cards(pile)[-movable_size(after, pile)]
        for pile in after.piles
        if pile.kind is Kind.COLUMN and after.cards(pile)
    ]
    for card in (*waiting, *(board.talon[index] for index, _, _ in board.stops)):
        if _builds_on(position, card, after.cards(move.target)[-1]):
            return _prepares(card)
    if move.source == WASTE:
        return tr("It brings a card into play")
    return tr("It prepares a later move")


def _builds_on(position: Position, card: Card, parent: Card) -> bool:
    builds = position.rules.columns.builds
    return builds is not None and builds.allows(card, parent)


def _prepares(card: Card) -> str:
    return tr("It prepares a place for the {card}", card=card_name(card))


def _seen_cards(position: Position) -> set[Card]:
    face_up = (cards[hidden:] for cards, hidden in zip(position.columns, position.hidden, strict=True))
    stock = () if stock_is_unseen(position) else position.stock
    return set().union(stock, position.waste, *position.foundations, *face_up)
