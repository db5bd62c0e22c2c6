"""Why a move on a grid is good."""

from collections.abc import Iterator

from qt_solitaire.i18n import tr
from qt_solitaire.play.reasons.cards import follows
from qt_solitaire.play.seen import seen_cards, seen_pairs
from qt_solitaire.rules.cards import card_name
from qt_solitaire.rules.engine import advance
from qt_solitaire.rules.events import Event, Refilled
from qt_solitaire.rules.legality import legal_moves, stock_move
from qt_solitaire.rules.moves import DRAW, Kind, Move
from qt_solitaire.rules.position import Position


def effects_on_a_grid(position: Position, move: Move, after: Position, events: list[Event]) -> Iterator[str]:
    """What the move does, the most useful reason first."""
    if move.is_pair:
        for one, other in brought_together(position, after):
            yield tr("Once the gaps are closed, the {card} will touch the {other}", card=one, other=other)
        yield tr("It clears two cards away")
    next_moves = [each for each in legal_moves(after) if each.source.kind is Kind.COLUMN]
    if position.rules.jumps:
        for card in (after.cards(each.source)[-1] for each in next_moves if each.target == move.target):
            yield follows(card)
        yield tr("It shortens the line")
    if move.target.kind is Kind.COLUMN and after.cards_home > position.cards_home:
        yield tr("It puts a card in its final place")
    if not after.cards(move.source):
        for each in next_moves:
            is_another_card = each.target == move.source and each.source != move.target
            if is_another_card and advance(after, each).cards_home >= after.cards_home:
                card = after.cards(each.source)[-1]
                if card in seen_cards(position):
                    yield tr("The {card} can then fill the gap that it leaves", card=card_name(card))
    if any(isinstance(event, Refilled) for event in events):
        yield tr("A new card fills the space")
    for card in after.cards(move.source)[-1:]:
        yield tr("It frees the {card}", card=card_name(card))
    if move.target.kind is Kind.FOUNDATION:
        yield tr("It clears a card away")
    yield tr("It prepares a later move")


def brought_together(position: Position, with_gaps: Position) -> Iterator[tuple[str, str]]:
    """The names of each pair that does not touch now, and will when the gaps are closed."""
    if stock_move(with_gaps) == DRAW:
        touching = set(map(frozenset, seen_pairs(position, position)))
        for one, other in seen_pairs(position, advance(with_gaps, DRAW)):
            if {one, other} not in touching:
                yield card_name(one), card_name(other)
