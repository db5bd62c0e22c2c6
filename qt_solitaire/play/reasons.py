"""A move in words, and why it is good. No sentence names a card that the player has not seen."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from qt_solitaire.i18n import tr
from qt_solitaire.play.grid_reasons import effects_on_a_grid
from qt_solitaire.play.safe_cards import builds_foundations, foundation_faces, started_foundations
from qt_solitaire.play.seen import seen_cards, seen_pairs, stock_is_unseen, stock_stops
from qt_solitaire.play.turn_reasons import fills_a_column, reason_to_turn
from qt_solitaire.rules.cards import FACE, KING, RANK, SUIT, Card, Cards, card_name
from qt_solitaire.rules.engine import advance, play
from qt_solitaire.rules.events import (
    ClosedUp,
    DealtRow,
    Drew,
    Event,
    Moved,
    Paired,
    Refilled,
    RunLeft,
    TurnedUp,
)
from qt_solitaire.rules.legality import (
    movable_size,
    moves_from,
    plays_pairs,
    takes,
    waits_for_full_columns,
)
from qt_solitaire.rules.moves import DRAW, REDEAL, RESERVE, STOCK, WASTE, Kind, Move, Pile
from qt_solitaire.rules.position import Position

_MOVES_AHEAD = 12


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


def reason(position: Position, line: Sequence[Move]) -> str:
    """Why the first move of the line is good. The further moves, if any, show what it is for."""
    move = line[0]
    if move in (DRAW, REDEAL):
        return reason_to_turn(position, line)
    after, events = play(position, move)
    if after.won:
        return tr("It wins the game")
    rules = position.rules
    if not rules.has_choices:
        return tr("It is the only move")
    if rules.grid:
        return next(effects_on_a_grid(position, move, after, events))
    if rules.columns.parks and move.target.kind is Kind.COLUMN:
        return _reason_to_park(position, move)
    if rules.columns.builds or builds_foundations(rules):
        plain_effects = _effects_of_building(position, line, after)
    else:
        plain_effects = _effects_of_clearing(position, move, after)
    return _gain(position, after, events) or _purpose(position, line) or next(plain_effects)


def _gain(before: Position, after: Position, events: list[Event]) -> str | None:
    """A gain that makes the move good whatever follows it."""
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
    for card in _waiting_cards(after, after, STOCK):
        if RANK[card] == KING and card not in settled:
            return tr("It empties a column for the {card}", card=card_name(card))
    if any(RANK[card] == KING and card not in settled for cards in after.contents for card in cards):
        return tr("It empties a column for a king")
    return tr("It empties a column")


def _reason_to_park(position: Position, move: Move) -> str:
    card, onto = position.moved_cards(move)[0], position.cards(move.target)
    if not onto:
        return tr("It covers no card there")
    for pile in position.rules.piles_of[Kind.FOUNDATION]:
        group, built = position.rules.group_of[pile], position.cards(pile)
        if built and group.is_set and not group.builds_in_suit and onto[-1] in seen_cards(position):
            to_come = group.ranks_from(RANK[built[0]])[len(built) :]
            if (RANK[card], RANK[onto[-1]]) in pairwise(to_come):
                return tr("The {card} can follow it to a foundation", card=card_name(onto[-1]))
    if not _can_go_up(position, card):
        return tr("No foundation takes it yet, so it has to wait")
    return tr("It makes way for the next card") if position.stock else tr("It prepares a later move")


def _purpose(position: Position, line: Sequence[Move]) -> str | None:
    """A reason taken from the first later move of the line that needs this one."""
    if len(line) == 1:
        return None
    move, seen = line[0], seen_cards(position)
    placed = position.moved_cards(move)[-1]
    after = next_position = advance(position, move)
    freed = [card for card in _freed(position, after, move) if card in seen]
    for later in _foreseeable(position, line)[1:]:
        if later not in (DRAW, REDEAL):
            cards, onto = after.moved_cards(later), after.cards(later.target)[-1:]
            for card in freed:
                if card in cards or card in onto:
                    return _frees(position, next_position, card)
            is_built_on = placed in onto and not (
                later.is_pair or position.rules.group_of[later.target].collects
            )
            if is_built_on and cards[0] in seen:
                return _prepares(cards[0]) if later.target.kind is Kind.COLUMN else _follows(cards[0])
        after = advance(after, later)
    return None


def _foreseeable(position: Position, line: Sequence[Move]) -> Sequence[Move]:
    """The first few moves of the line, up to any redeal of the columns."""
    near = line[:_MOVES_AHEAD]
    return near[: near.index(REDEAL)] if position.rules.redeal and REDEAL in near else near


def _freed(position: Position, after: Position, move: Move) -> list[Card]:
    """The cards that the move uncovers."""
    sources = (move.source, move.target) if move.is_pair else (move.source,)
    piles = [pile for pile in sources if pile.kind is not Kind.FOUNDATION]
    piles += [pile for pile in position.piles if position.is_covered(pile) and not after.is_covered(pile)]
    return [after.cards(pile)[-1] for pile in piles if after.cards(pile)]


def _effects_of_building(position: Position, line: Sequence[Move], after: Position) -> Iterator[str]:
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
        yield _frees(position, after, uncovered)
    _, safe = foundation_faces(position.rules, position.base_rank, started_foundations(position))
    if move.target.kind is Kind.FOUNDATION and safe >> FACE[lead] & 1:
        yield tr("It is safe there: the columns will never need it")
    if cover := _cover_lifted_at_the_end(position, line):
        yield tr("It leads to turning up the card under the {card}", card=card_name(cover[0]))
    if move.target.kind is Kind.FOUNDATION and move.source.kind is not Kind.FOUNDATION:
        yield from map(_follows, _newly_able_to_go_up(position, after, move))
        yield tr("It builds up a foundation")
    if move.source.kind is Kind.CELL and not left:
        yield tr("It empties the pocket") if position.rules.cells.is_pocket else tr("It frees a cell")
    if move.source.kind is move.target.kind is Kind.FOUNDATION:
        yield from map(_prepares, _newly_able_to_go_up(position, after, move))
    if uncovered is not None and (move.target.kind is not Kind.COLUMN or _can_go_up(after, uncovered)):
        yield _frees(position, after, uncovered)
    if move.target.kind is Kind.COLUMN:
        for card in _waiting_cards(position, after, move.target):
            if _builds_on(position, card, position.moved_cards(move)[-1]):
                yield _prepares(card)
    if move.source.kind in (Kind.STOCK, Kind.WASTE, Kind.RESERVE) and move.target.kind is not Kind.CELL:
        if move.source == WASTE and left and moves_from(after, WASTE, 1):
            yield _frees(position, after, left[-1])
        yield tr("It brings a card into play")
    if uncovered is not None:
        yield _frees(position, after, uncovered)
    yield tr("It prepares a later move")


def _cover_lifted_at_the_end(position: Position, line: Sequence[Move]) -> Cards:
    """The card that lies on the one that a short line turns up first. Empty if it turns none up."""
    after = position
    for move in _foreseeable(position, line):
        after = advance(after, move)
        for cards, hidden, still in zip(position.columns, position.hidden, after.hidden, strict=True):
            if still < hidden:
                return cards[hidden : hidden + 1]
    return ()


def _effects_of_clearing(position: Position, move: Move, after: Position) -> Iterator[str]:
    """What the move does, the most useful reason first."""
    seen, match = seen_cards(position), position.rules.groups[move.target.kind].builds
    if match and not move.is_pair:
        for pile in position.rules.piles_of[Kind.COLUMN]:
            if movable_size(after, pile) and takes(after, move.target, card := after.cards(pile)[-1]):
                yield _follows(card)
    freed = [card for card in _freed(position, after, move) if card in seen]
    in_columns = [card for card in freed if any(card in cards for cards in after.columns)]
    if len(in_columns) == 2:
        one, other = map(card_name, in_columns)
        yield tr("It frees the {card} and the {other}", card=one, other=other)
    yield from (_frees(position, after, card) for card in in_columns or freed)
    if move.is_pair:
        yield tr("It clears two cards away")
    if move.target.kind is Kind.FOUNDATION and plays_pairs(position):
        yield tr("It needs no partner")
    if move.target.kind in (Kind.FOUNDATION, Kind.WASTE):
        yield tr("It clears a card away")
    yield tr("It prepares a later move")


def _waiting_cards(position: Position, after: Position, target: Pile) -> Iterator[Card]:
    """Seen cards that could be moved to the target next, or once the stock has brought them up."""
    seen = seen_cards(position)
    for kind in (Kind.COLUMN, Kind.CELL, Kind.RESERVE):
        for pile in after.rules.piles_of[kind]:
            size = movable_size(after, pile)
            if size and pile != target and after.cards(pile)[-size] in seen:
                yield after.cards(pile)[-size]
    if stock_is_unseen(after):
        yield from after.waste[-1:]
    else:
        yield from (top for top, _ in stock_stops(after) if top is not None)


def _newly_able_to_go_up(position: Position, after: Position, move: Move) -> Iterator[Card]:
    waiting = _waiting_cards(position, after, move.target)
    return (card for card in waiting if _can_go_up(after, card) and not _can_go_up(position, card))


def _can_go_up(position: Position, card: Card) -> bool:
    return any(takes(position, pile, card) for pile in position.rules.piles_of[Kind.FOUNDATION])


def _can_move(position: Position, column: Pile) -> bool:
    """Whether the column's whole run can move onto another card."""
    moves = moves_from(position, column, movable_size(position, column))
    return any(position.cards(move.target) for move in moves)


def _builds_on(position: Position, card: Card, parent: Card) -> bool:
    return position.rules.columns.allows(card, parent)


def _frees(position: Position, after: Position, card: Card) -> str:
    """With what the card can do at once, if that is to leave the table."""
    name = card_name(card)
    if builds_foundations(after.rules) and _can_go_up(after, card):
        return tr("It frees the {card}, which can go to a foundation", card=name)
    if plays_pairs(after):
        for both in seen_pairs(position, after):
            if card in both:
                other = card_name(both[1] if both[0] == card else both[0])
                return tr("It frees the {card}, which pairs with the {other}", card=name, other=other)
    return tr("It frees the {card}", card=name)


def _follows(card: Card) -> str:
    return tr("The {card} can follow it", card=card_name(card))


def _prepares(card: Card) -> str:
    return tr("It prepares a place for the {card}", card=card_name(card))
