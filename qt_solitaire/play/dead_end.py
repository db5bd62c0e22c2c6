"""Whether the game has come to a dead end, judged by what the player has seen."""

from qt_solitaire.play.planner_choice import Planner, planner_for
from qt_solitaire.play.seen import blind_turn, stock_is_unseen, stock_stops
from qt_solitaire.rules.cards import RANK
from qt_solitaire.rules.legality import legal_moves, movable_size, pairs_with_cover, stock_move
from qt_solitaire.rules.moves import Kind
from qt_solitaire.rules.position import Position


def is_stuck(position: Position) -> bool:
    """True only on proof that no run of moves makes progress.

    Progress is to show an unseen card, to play one from the stock, waste or reserve, to lift one from a card
    that it could not be built on, or to get more cards off the table than are off it now.
    """
    if position.won or blind_turn(position):
        return False
    planner = planner_for(position.rules)
    if planner is Planner.GENERAL:
        from qt_solitaire.play.hints.general import dead_end as general  # Not needed at the start.

        return general.is_stuck(position)
    if stock_is_unseen(position):
        return not legal_moves(position)
    if planner is Planner.BUILDING:
        from qt_solitaire.play.hints.building import dead_end as building  # Not needed at the start.

        return building.is_stuck(position)
    if planner is Planner.DISCARDS:
        # A lone card that changes columns leaves the same cards free.
        moves = legal_moves(position)
        return all(
            move.target.kind is Kind.COLUMN and len(position.cards(move.source)) == 1 for move in moves
        )
    return not (_has_pair if planner is Planner.PAIRS else _has_link)(position)


def _free_cards(position: Position) -> list[int]:
    piles = (pile for pile in position.piles if pile.kind in (Kind.COLUMN, Kind.RESERVE, Kind.CELL))
    return [position.cards(pile)[-1] for pile in piles if movable_size(position, pile)]


def _has_pair(position: Position) -> bool:
    """A pair can be taken now, or at some turn of the stock."""
    total, free = position.rules.foundations.pair_sum, [RANK[card] for card in _free_cards(position)]
    for waste_top, stock_top in ((None, None), *stock_stops(position)):
        tops = (waste_top, stock_top if position.rules.stock_plays else None)
        ranks = free + [RANK[card] for card in tops if card is not None]
        if total in ranks or any(total - rank in ranks[:at] for at, rank in enumerate(ranks)):
            return True
    return bool(pairs_with_cover(position))


def _has_link(position: Position) -> bool:
    """A free card can go to a cell, or on the one pile, now or at any turn of the stock."""
    if any(move != stock_move(position) for move in legal_moves(position)):
        return True
    assert position.rules.chain_pile
    group = position.rules.group_of[position.rules.chain_pile]
    tops = [top for top, _ in stock_stops(position) if top is not None]
    return any(group.allows(card, top) for card in _free_cards(position) for top in tops)
