"""What a move does by itself, in each sort of game."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from qt_solitaire.i18n import tr
from qt_solitaire.play.reasons.cards import can_go_up, follows, freed_cards, frees, prepares, waiting_cards
from qt_solitaire.play.reasons.purposes import cover_lifted_at_the_end
from qt_solitaire.play.reasons.turns import fills_a_column
from qt_solitaire.play.safe_cards import foundation_faces, started_foundations
from qt_solitaire.play.seen import seen_cards
from qt_solitaire.rules.cards import FACE, RANK, SUIT, Card, card_name
from qt_solitaire.rules.legality import (
    movable_size,
    moves_from,
    plays_pairs,
    takes,
    waits_for_full_columns,
)
from qt_solitaire.rules.moves import WASTE, Kind, Move, Pile
from qt_solitaire.rules.position import Position


def effects_of_building(position: Position, line: Sequence[Move], after: Position) -> Iterator[str]:
    """What the move does, the most useful reason first."""
    move = line[0]
    lead, left = position.moved_cards(move)[0], after.cards(move.source)
    uncovered = left[-1] if left and move.source.kind is Kind.COLUMN else None
    onto = position.cards(move.target)[-1:] if move.target.kind is Kind.COLUMN else ()
    if position.rules.foundations.takes_runs and onto and SUIT[onto[0]] == SUIT[lead]:
        was_joined = uncovered is not None and _builds_on(position, lead, uncovered)
        if not (was_joined and SUIT[left[-1]] == SUIT[lead]):
            yield tr("It keeps the suit together")
    is_filler = fills_a_column(position, move) and waits_for_full_columns(position)
    if is_filler and uncovered is not None and not _can_move(after, move.source):
        yield tr("It fills a column, so that a row can be dealt")
    if uncovered is not None and not _builds_on(position, lead, uncovered):
        yield frees(position, after, uncovered)
    _, safe = foundation_faces(position.rules, position.base_rank, started_foundations(position))
    if move.target.kind is Kind.FOUNDATION and safe >> FACE[lead] & 1:
        yield tr("It is safe there: the columns will never need it")
    if cover := cover_lifted_at_the_end(position, line):
        yield tr("It leads to turning up the card under the {card}", card=card_name(cover[0]))
    if move.target.kind is Kind.FOUNDATION and move.source.kind is not Kind.FOUNDATION:
        yield from map(follows, _newly_able_to_go_up(position, after, move))
        yield tr("It builds up a foundation")
    if move.source.kind is Kind.CELL and not left:
        yield tr("It empties the pocket") if position.rules.cells.is_pocket else tr("It frees a cell")
    if move.source.kind is move.target.kind is Kind.FOUNDATION:
        yield from map(prepares, _newly_able_to_go_up(position, after, move))
    if uncovered is not None and (move.target.kind is not Kind.COLUMN or can_go_up(after, uncovered)):
        yield frees(position, after, uncovered)
    if move.target.kind is Kind.COLUMN:
        for card in waiting_cards(position, after, move.target):
            if _builds_on(position, card, position.moved_cards(move)[-1]):
                yield prepares(card)
    if move.source.kind in (Kind.STOCK, Kind.WASTE, Kind.RESERVE) and move.target.kind is not Kind.CELL:
        if move.source == WASTE and left and moves_from(after, WASTE, 1):
            yield frees(position, after, left[-1])
        yield tr("It brings a card into play")
    if uncovered is not None:
        yield frees(position, after, uncovered)
    yield tr("It prepares a later move")


def effects_of_clearing(position: Position, move: Move, after: Position) -> Iterator[str]:
    """What the move does, the most useful reason first."""
    seen, match = seen_cards(position), position.rules.groups[move.target.kind].builds
    if match and not move.is_pair:
        for pile in position.rules.piles_of[Kind.COLUMN]:
            if movable_size(after, pile) and takes(after, move.target, card := after.cards(pile)[-1]):
                yield follows(card)
    freed = [card for card in freed_cards(position, after, move) if card in seen]
    in_columns = [card for card in freed if any(card in cards for cards in after.columns)]
    if len(in_columns) == 2:
        one, other = map(card_name, in_columns)
        yield tr("It frees the {card} and the {other}", card=one, other=other)
    yield from (frees(position, after, card) for card in in_columns or freed)
    if move.is_pair:
        yield tr("It clears two cards away")
    if move.target.kind is Kind.FOUNDATION and plays_pairs(position):
        yield tr("It needs no partner")
    if move.target.kind in (Kind.FOUNDATION, Kind.WASTE):
        yield tr("It clears a card away")
    yield tr("It prepares a later move")


def reason_to_park(position: Position, move: Move) -> str:
    card, onto = position.moved_cards(move)[0], position.cards(move.target)
    if not onto:
        return tr("It covers no card there")
    for pile in position.rules.piles_of[Kind.FOUNDATION]:
        group, built = position.rules.group_of[pile], position.cards(pile)
        if built and group.is_set and not group.builds_in_suit and onto[-1] in seen_cards(position):
            to_come = group.ranks_from(RANK[built[0]])[len(built) :]
            if (RANK[card], RANK[onto[-1]]) in pairwise(to_come):
                return tr("The {card} can follow it to a foundation", card=card_name(onto[-1]))
    if not can_go_up(position, card):
        return tr("No foundation takes it yet, so it has to wait")
    return tr("It makes way for the next card") if position.stock else tr("It prepares a later move")


def _newly_able_to_go_up(position: Position, after: Position, move: Move) -> Iterator[Card]:
    waiting = waiting_cards(position, after, move.target)
    return (card for card in waiting if can_go_up(after, card) and not can_go_up(position, card))


def _can_move(position: Position, column: Pile) -> bool:
    """Whether the column's whole run can move onto another card."""
    moves = moves_from(position, column, movable_size(position, column))
    return any(position.cards(move.target) for move in moves)


def _builds_on(position: Position, card: Card, parent: Card) -> bool:
    return position.rules.columns.allows(card, parent)
