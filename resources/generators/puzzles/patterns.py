"""For each idea of a choice: the cards that its reason names, if that reason is true of two moves."""

from collections.abc import Callable, Iterator

from qt_solitaire.coach.mistake_reasons.choice import Step, columns, free_cards
from qt_solitaire.coach.mistake_reasons.clearing import _without_partner
from qt_solitaire.play.safe_cards import first_move_up, move_up
from qt_solitaire.rules.cards import ACE, KING, RANK, SUIT, Card, Cards
from qt_solitaire.rules.engine import advance
from qt_solitaire.rules.legality import legal_moves
from qt_solitaire.rules.moves import Kind, Move
from qt_solitaire.rules.position import Position

Pattern = Callable[[Step, Step], Cards | None]
"""Takes the better move, and then the worse one."""


def turn_up(good: Step, bad: Step) -> Cards | None:
    holds = good.turned_columns and not bad.turned_columns and _compete(good, bad)
    return _leads(good, bad) if holds else None


def most_hidden(good: Step, bad: Step) -> Cards | None:
    if not (good.turned_columns and bad.turned_columns and _compete(good, bad)):
        return None
    hidden = good.before.hidden
    return _leads(good, bad) if hidden[good.move.source.slot] >= hidden[bad.move.source.slot] + 2 else None


def hold_back(good: Step, bad: Step) -> Cards | None:
    if bad.move.target.kind is not Kind.FOUNDATION or good.parent != bad.cards[0]:
        return None
    tops = free_cards(good.before, columns(good.before))
    parents = [top for top in tops if good.before.rules.columns.allows(good.cards[0], top)]
    return _leads(bad, good) if len(parents) == 1 else None


def empty_column(good: Step, bad: Step) -> Cards | None:
    empties = all(good.before.columns) and not all(good.after.columns) and all(bad.after.columns)
    if not (empties and good.lands_in_a_column and bad.lands_in_a_column):
        return None
    blocks = bad.move.source != good.move.source and not _can_be_built(bad.after, good.cards[0])
    return _leads(good, bad) if blocks else None


def look_ahead(good: Step, bad: Step) -> Cards | None:
    if not _spend_the_same_room(good, bad) or first_move_up(good.before) or first_move_up(bad.after):
        return None
    source = good.move.source
    frees = source.kind is Kind.COLUMN and good.after.cards(source) and move_up(good.after, source)
    return (good.cards[0], good.after.cards(source)[-1]) if frees else None


def parent(good: Step, bad: Step) -> Cards | None:
    if not _spend_the_same_room(good, bad) or first_move_up(good.after) or first_move_up(bad.after):
        return None
    follower = _follower(good)
    if follower is None or _follower(bad) is not None or _can_be_built(good.before, follower, gaps=False):
        return None
    return good.after.cards(good.move.source)[-1], follower


def last_cell(good: Step, bad: Step) -> Cards | None:
    fills = bad.move.target.kind is Kind.CELL and all(bad.after.cells)
    return _leads(good, bad) if fills and good.lands_in_a_column and good.cards[0] != bad.cards[0] else None


def in_suit(good: Step, bad: Step) -> Cards | None:
    if (
        good.parent is None
        or not _compete(good, bad)
        or bool(good.turned_columns) != bool(bad.turned_columns)
    ):
        return None
    holds = SUIT[good.cards[0]] == SUIT[good.parent] != SUIT[bad.cards[0]]
    return _leads(good, bad) if holds and all(good.after.columns) else None


def high_first(good: Step, bad: Step) -> Cards | None:
    if good.parent is None or bad.parent != good.cards[-1] or SUIT[bad.parent] == SUIT[bad.cards[0]]:
        return None
    follows = bad.move.source != good.move.target and RANK[good.cards[0]] > RANK[bad.cards[0]]
    return _leads(good, bad) if follows and all(good.after.columns) and all(bad.after.columns) else None


def in_pyramid(good: Step, bad: Step) -> Cards | None:
    holds = _from_columns(good) == 2 and _from_columns(bad) == 1
    return _rivals(good, bad) if holds and not list(_without_partner(bad.after)) else None


def save_partner(good: Step, bad: Step) -> Cards | None:
    if not _rivals(good, bad) or list(_without_partner(good.after)):
        return None
    alone = list(_without_partner(bad.after))
    return next(
        ((card, used) for card in alone for used in bad.cards if RANK[card] + RANK[used] == KING), None
    )


def uncover_more(good: Step, bad: Step) -> Cards | None:
    if _from_columns(good) != _from_columns(bad) or _uncovered(good) <= _uncovered(bad):
        return None
    if good.move.is_pair:
        return None if list(_without_partner(bad.after)) else _rivals(good, bad)
    same = RANK[good.cards[0]] == RANK[bad.cards[0]]
    return _leads(good, bad) if same and len(longest_chain(good)) == len(longest_chain(bad)) else None


def long_chain(good: Step, bad: Step) -> Cards | None:
    return _leads(good, bad) if _is_longer(good, bad) and not _turns_the_corner(good) else None


def corner(good: Step, bad: Step) -> Cards | None:
    if not _is_longer(good, bad) or not _turns_the_corner(good):
        return None
    return good.cards if len(longest_chain(good, wraps=False)) <= len(longest_chain(bad)) else None


def longest_chain(step: Step, wraps: bool = True) -> Cards:
    """From the step's card on, among the cards that were free before it."""

    def longest(chain: Cards, left: frozenset[Card]) -> Cards:
        apart = (1, KING - ACE) if wraps else (1,)
        following = (card for card in sorted(left) if abs(RANK[card] - RANK[chain[-1]]) in apart)
        return max((longest((*chain, card), left - {card}) for card in following), key=len, default=chain)

    return longest(step.cards, frozenset(free_cards(step.before, columns(step.before))) - set(step.cards))


def steps_from(position: Position) -> list[Step]:
    return [Step(position, move, advance(position, move)) for move in legal_moves(position)]


def _is_longer(good: Step, bad: Step) -> bool:
    return len(longest_chain(good)) >= len(longest_chain(bad)) + 2


def _turns_the_corner(step: Step) -> bool:
    return len(longest_chain(step)) > len(longest_chain(step, wraps=False))


def _leads(one: Step, other: Step) -> Cards:
    return one.cards[0], other.cards[0]


def _compete(good: Step, bad: Step) -> bool:
    """Two cards want one place, and the one that does not get it has no other."""
    if (
        not good.lands_in_a_column
        or good.move.target != bad.move.target
        or good.move.source == bad.move.source
    ):
        return False
    return not (_can_be_built(bad.after, good.cards[0]) or _can_be_built(good.after, bad.cards[0]))


def _spend_the_same_room(good: Step, bad: Step) -> bool:
    if good.move.target.kind is Kind.CELL:
        return good.move.target == bad.move.target and all(good.after.cells)
    return _compete(good, bad)


def _builds(position: Position) -> Iterator[Move]:
    moves = (move for move in legal_moves(position) if move.target.kind is Kind.COLUMN)
    return (move for move in moves if move.source.kind is not Kind.FOUNDATION)


def _can_be_built(position: Position, card: Card, gaps: bool = True) -> bool:
    moves = (move for move in _builds(position) if gaps or position.cards(move.target))
    return any(position.moved_cards(move)[0] == card for move in moves)


def _follower(step: Step) -> Card | None:
    """A card that can go on the one that the step uncovers."""
    after, source = step.after, step.move.source
    moves = (move for move in _builds(after) if move.target == source and move.source != step.move.target)
    return next((after.moved_cards(move)[0] for move in moves if after.cards(source)), None)


def _from_columns(step: Step) -> int:
    return sum(pile.kind is Kind.COLUMN for pile in (step.move.source, step.move.target))


def _rivals(good: Step, bad: Step) -> Cards | None:
    """Of two pairs that share a card, their other cards."""
    if not (good.move.is_pair and bad.move.is_pair) or len({*good.cards, *bad.cards}) != 3:
        return None
    return (*set(good.cards) - set(bad.cards), *set(bad.cards) - set(good.cards))


def _uncovered(step: Step) -> int:
    piles = columns(step.before)
    return len(set(free_cards(step.after, piles)) - set(free_cards(step.before, piles)))
