"""Lays an example out in card widths: where the cards come from, a gap for the arrow, and where they go."""

from collections.abc import Iterable
from functools import reduce
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF

from qt_solitaire.rules.cards import Card
from qt_solitaire.rules.engine import advance
from qt_solitaire.rules.moves import DRAW, REDEAL, STOCK, Kind, Pile
from qt_solitaire.rules.position import Position
from qt_solitaire.table.geometry.layout import CardShape
from qt_solitaire.window.dialogs.help.setter import Example

_ARROW_GAP, _PILE_GAP, _GRID_GAP = 0.85, 0.2, 0.12
_MOST_FANNED_DOWN = 3
_LOOSE = 1.25
"""Small cards need more of their index than the table's do."""


class Piece(NamedTuple):
    """A card, or an empty place if `card` is None."""

    pile: Pile
    area: QRectF
    card: Card | None = None
    face_up: bool = True
    moves: bool = False


class Sketch(NamedTuple):
    pieces: list[Piece]
    """From the bottom up."""
    gap: QRectF
    way: tuple[Pile, Pile] | None = None
    """Where the cards lie as on the table, the ends of the move. The gap then holds only the verdict."""

    def area(self) -> QRectF:
        return reduce(QRectF.united, (piece.area for piece in self.pieces), self.gap)


def pile_areas(pieces: Iterable[Piece]) -> dict[Pile, QRectF]:
    areas: dict[Pile, QRectF] = {}
    for piece in pieces:
        areas[piece.pile] = areas.get(piece.pile, QRectF()) | piece.area
    return areas


def sketch(example: Example, shape: CardShape) -> Sketch:
    """A move is shown before it is made, but a draw after, since its cards were face down."""
    rules = example.position.rules
    if (example.move == REDEAL and rules.redeal) or (example.move == DRAW and rules.closes_up):
        return _before_and_after(example, shape)
    if rules.grid and not rules.builds_by_threes and example.move.target.kind is Kind.COLUMN:
        return _as_on_the_grid(example, shape, rules.grid.across)
    position, move, (source, target, *others) = example.position, example.move, example.piles
    moving = {source: move.size, target: int(move.is_pair)}
    if move == DRAW:
        position = advance(position, move) if example.allowed else position
        moving = {
            pile: len(position.cards(pile)) - len(example.position.cards(pile)) for pile in example.piles
        }
    before, after = ([source], [target, *others]) if source == STOCK else ([*others, source], [target])
    pieces: list[Piece] = []

    def lay(pile: Pile, x: float, y: float = 0) -> float:
        pieces.extend(_fan(position, pile, QPointF(x, y), shape, moving.get(pile, 0)))
        return pieces[-1].area.right()

    right = -_PILE_GAP
    if position.is_covered(source):
        lay(source, (len(others) - 1) * 0.55)
        for place, cover in enumerate(others):
            right = lay(cover, place * 1.1, shape.aspect * 0.45)
    else:
        for pile in before:
            right = lay(pile, right + _PILE_GAP)
    gap = QRectF(right, 0, _ARROW_GAP, shape.aspect)
    right = gap.right() - _PILE_GAP
    for pile in after:
        right = lay(pile, right + _PILE_GAP)
    return Sketch(pieces, gap)


def _before_and_after(example: Example, shape: CardShape) -> Sketch:
    pieces: list[Piece] = []

    def lay(position: Position, left: float) -> float:
        for pile in example.piles:
            pieces.extend(_fan(position, pile, QPointF(left, 0), shape, 0, sideways=True))
            left = pieces[-1].area.right() + _GRID_GAP
        return left - _GRID_GAP

    gap = QRectF(lay(example.position, 0), 0, _ARROW_GAP, shape.aspect)
    lay(advance(example.position, example.move), gap.right())
    return Sketch(pieces, gap)


def _as_on_the_grid(example: Example, shape: CardShape, across: int) -> Sketch:
    position, move, pieces = example.position, example.move, list[Piece]()
    for pile in example.piles:
        row, place = divmod(pile.slot, across)
        corner = QPointF(place * (1 + _GRID_GAP), row * (shape.aspect + _GRID_GAP))
        pieces += _fan(
            position, pile, corner, shape, pile == move.source or (move.is_pair and pile == move.target)
        )
    last = pieces[-1].area
    gap = QRectF(last.right(), last.top() / 2, _ARROW_GAP, shape.aspect)
    return Sketch(pieces, gap, (move.source, move.target))


def _fan(
    position: Position, pile: Pile, corner: QPointF, shape: CardShape, moving: int, sideways: bool = False
) -> list[Piece]:
    cards, area = position.cards(pile), QRectF(corner.x(), corner.y(), 1, shape.aspect)
    if not cards:
        return [Piece(pile, area)]
    first = len(cards) - 1 if pile == STOCK else 0
    downwards = pile.kind is Kind.COLUMN and len(cards) <= _MOST_FANNED_DOWN and not sideways
    step = QPointF(0, shape.top_strip * shape.aspect * _LOOSE) if downwards else QPointF(shape.left_strip, 0)
    return [
        Piece(
            pile,
            area.translated(step * (depth - first)),
            cards[depth],
            depth >= position.face_down(pile),
            depth >= len(cards) - moving,
        )
        for depth in range(first, len(cards))
    ]
