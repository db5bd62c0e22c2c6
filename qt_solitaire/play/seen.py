"""What the player has seen of a position."""

from collections.abc import Iterator

from qt_solitaire.rules.cards import DECK_SIZE, FACE, Card, Cards
from qt_solitaire.rules.legality import legal_moves, stock_move
from qt_solitaire.rules.moves import STOCK, Move, Pile
from qt_solitaire.rules.position import Position

UNSEEN = DECK_SIZE
"""The face of a card that the player has not seen."""


def stock_is_unseen(position: Position) -> bool:
    return position.pass_number == 1 and bool(position.stock)


def unseen_places(position: Position, pile: Pile) -> range:
    """From the bottom of the pile. The stock is remembered from the second pass on."""
    return range(0) if pile == STOCK and position.pass_number > 1 else position.face_down_places(pile)


def seen_faces(position: Position, pile: Pile) -> bytes:
    """The pile's faces from the bottom up. Faces do not reveal which copy of a card it is."""
    faces = [FACE[card] for card in position.cards(pile)]
    for place in unseen_places(position, pile):
        faces[place] = UNSEEN
    return bytes(faces)


def seen_cards(position: Position) -> set[Card]:
    unseen = {position.cards(pile)[at] for pile in position.piles for at in unseen_places(position, pile)}
    return {card for cards in position.contents for card in cards} - unseen


def seen_pairs(position: Position, later: Position) -> list[Cards]:
    """The pairs that can be taken in a later position, of cards that the player has seen by now."""
    seen = seen_cards(position)
    pairs = (later.moved_cards(move) for move in legal_moves(later) if move.is_pair)
    return [cards for cards in pairs if seen.issuperset(cards)]


def blind_turn(position: Position) -> Move | None:
    """The legal draw or redeal that no plan looks beyond: it shows new cards, or is one of a few redeals."""
    is_blind = stock_is_unseen(position) or (position.rules.redeal and position.rules.passes)
    return stock_move(position) if is_blind else None


def stock_stops(position: Position) -> Iterator[tuple[Card | None, Card | None]]:
    """The top cards of the waste and the stock, now and after each turn, until they come round again."""
    rules, pass_number = position.rules, position.pass_number
    talon, drawn = position.waste + position.stock[::-1], len(position.waste)
    last_pass = max(pass_number + 1, len(rules.draws))
    while talon and pass_number <= min(last_pass, rules.passes or last_pass):
        yield talon[drawn - 1] if drawn else None, talon[drawn] if drawn < len(talon) else None
        if drawn < len(talon):
            drawn = min(len(talon), drawn + rules.draw_size(pass_number))
        else:
            drawn, pass_number = 0, pass_number + 1
