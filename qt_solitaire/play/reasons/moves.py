"""A move in words."""

from qt_solitaire.i18n import tr
from qt_solitaire.rules.cards import card_name
from qt_solitaire.rules.engine import play
from qt_solitaire.rules.events import (
    ClosedUp,
    DealtRow,
    Drew,
    Moved,
    Paired,
)
from qt_solitaire.rules.moves import Kind, Move
from qt_solitaire.rules.position import Position


def describe(position: Position, move: Move) -> str:
    match play(position, move)[1][0]:
        case Moved() as moved:
            return _describe_moved(position, moved)
        case Paired(cards=(one, other)):
            return tr("Pair the {card} with the {other}", card=card_name(one), other=card_name(other))
        case Drew():
            return tr("Draw from the stock")
        case DealtRow() if position.rules.deals_onto_reserves:
            return tr("Deal from the stock")
        case DealtRow():
            return tr("Deal a row from the stock")
        case ClosedUp():
            return tr("Close up the gaps")
    return tr("Redeal the cards") if position.rules.redeal else tr("Start the stock again")


def _describe_moved(position: Position, moved: Moved) -> str:
    card, rules, onto = card_name(moved.cards[0]), position.rules, position.cards(moved.target)
    match moved.target.kind:
        case Kind.FOUNDATION if len(position.foundations) == 1:
            if rules.foundations.collects:
                return tr("Remove the {card}", card=card)
            if onto:
                return tr("Move the {card} onto the {parent}", card=card, parent=card_name(onto[-1]))
            return tr("Move the {card} to the foundation", card=card)
        case Kind.FOUNDATION if moved.source.kind is Kind.FOUNDATION:
            return tr("Move the {card} to another foundation", card=card)
        case Kind.FOUNDATION:
            return tr("Move the {card} to a foundation", card=card)
        case Kind.WASTE if not onto:
            return tr("Move the {card} onto the waste", card=card)
        case Kind.CELL if rules.cells.is_pocket:
            return tr("Move the {card} to the pocket", card=card)
        case Kind.CELL:
            return tr("Move the {card} to a free cell", card=card)
    if not onto and rules.grid:
        if moved.target.slot % rules.grid.across == 0:
            return tr("Move the {card} to the start of a row", card=card)
        if left := position.columns[moved.target.slot - 1]:
            return tr("Move the {card} into the gap after the {other}", card=card, other=card_name(left[-1]))
        return tr("Move the {card} into a gap", card=card)
    if not onto:
        return tr("Move the {card} to an empty column", card=card)
    if moved.source.kind is Kind.FOUNDATION:
        return tr("Move the {card} back down onto the {parent}", card=card, parent=card_name(onto[-1]))
    return tr("Move the {card} onto the {parent}", card=card, parent=card_name(onto[-1]))
