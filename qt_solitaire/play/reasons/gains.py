"""What makes a move good whatever follows it."""

from qt_solitaire.i18n import tr
from qt_solitaire.play.reasons.cards import waiting_cards
from qt_solitaire.play.seen import seen_cards
from qt_solitaire.rules.cards import KING, RANK, card_name
from qt_solitaire.rules.events import (
    Event,
    Moved,
    Paired,
    Refilled,
    RunLeft,
    TurnedUp,
)
from qt_solitaire.rules.moves import RESERVE, STOCK, Kind
from qt_solitaire.rules.position import Position


def plain_gain(before: Position, after: Position, events: list[Event]) -> str | None:
    if any(isinstance(event, RunLeft) for event in events):
        return tr("It completes a run from king to ace")
    turned = [event.pile for event in events if isinstance(event, TurnedUp)]
    in_columns = [pile for pile in turned if pile.kind is Kind.COLUMN]
    if len(in_columns) > 1:
        return tr("It turns up more than one card")
    if in_columns:
        is_longest = 1 < before.face_down(in_columns[0]) > sorted((0, *before.hidden))[-2] > 0
        return (
            tr("It turns up a card in the column that hides the most")
            if is_longest
            else tr("It turns up a card")
        )
    for event in events:
        if isinstance(event, Refilled):
            if event.card not in seen_cards(before):
                return tr("A new card fills the space")
            return tr("It brings the {card} into play", card=card_name(event.card))
    if RESERVE in turned:
        return tr("It turns up a card")
    first = events[0]
    columns = after.rules.columns
    gaps_are_lost = columns.builds and columns.stays_empty
    if isinstance(first, Moved | Paired) and not (columns.covered_by or gaps_are_lost):
        emptied = (pile.kind is Kind.COLUMN and not after.cards(pile) for pile in first.sources)
        fills_another = first.target.kind is Kind.COLUMN and after.cards(first.target) == first.cards
        if any(emptied) and not fills_another:
            return _empties_a_column(after)
    return None


def _empties_a_column(after: Position) -> str:
    columns = after.rules.columns
    if columns.builds and columns.starts_with_any:
        return tr("It empties a column, which gives you room to move cards")
    if columns.start_rank(after.base_rank) != KING:
        return tr("It empties a column")
    settled = {
        cards[0] for cards, hidden in zip(after.columns, after.hidden, strict=True) if cards and not hidden
    }
    settled.update(*after.foundations)
    for card in waiting_cards(after, after, STOCK):
        if RANK[card] == KING and card not in settled:
            return tr("It empties a column for the {card}", card=card_name(card))
    if any(RANK[card] == KING and card not in settled for cards in after.contents for card in cards):
        return tr("It empties a column for a king")
    return tr("It empties a column")
