"""Checks piles that came from outside, and makes of them the start of a game."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise

from qt_solitaire.i18n import tr, tr_n
from qt_solitaire.records.values import RecordError
from qt_solitaire.rules.cards import ACE, FACE, KING, RANK, SUIT, Card, Cards, card_code, codes
from qt_solitaire.rules.deals import Deal, Midgame, as_cards, dealing_order, dealt_size
from qt_solitaire.rules.description import Rules
from qt_solitaire.rules.engine import ends_in_whole_run
from qt_solitaire.rules.legality import takes
from qt_solitaire.rules.moves import WASTE, Kind, Pile
from qt_solitaire.rules.position import Position, opening

Piles = dict[Pile, list[Card]]
"""Faces, each pile from its buried card, the stock from its first card drawn. An empty pile may be absent."""

_MOST_PASSES = 100_000
_MOST_NAMED = 8


def deal_of(rules: Rules, piles: Piles) -> Deal:
    """The deal made of these piles, which have the sizes that the game deals. Raises RecordError."""
    deal = Deal(whole_pack(rules, piles), sizes=_sizes(rules, piles) if rules.deals_vary else ())
    position = opening(rules, deal)
    for fault in _foundation_faults(position):
        raise RecordError(fault)
    if rules.foundations.base_is_buried and RANK[position.columns[0][0]] != position.base_rank:
        raise RecordError(
            tr("tableau: the first column must begin with the rank that starts the foundations")
        )
    return deal


def _sizes(rules: Rules, piles: Piles) -> tuple[int, ...]:
    return tuple(len(piles.get(pile, ())) for pile in dealing_order(rules))


def midgame_of(rules: Rules, piles: Piles, hidden: Sequence[int], pass_number: int) -> Deal:
    """With no `hidden`, every card is face up that can be. Raises RecordError."""
    if hidden and len(hidden) != rules.columns.count:
        raise RecordError(
            tr("hidden: needs {wanted} columns, not {found}", wanted=rules.columns.count, found=len(hidden))
        )
    midgame = Midgame(tuple(hidden) or _fewest_hidden(rules, piles), pass_number)
    deal = Deal(whole_pack(rules, piles), sizes=_sizes(rules, piles), midgame=midgame)
    check_position(opening(rules, deal))
    return deal


def check_position(position: Position) -> None:
    """Raises RecordError for a position that the engine, the hints or the solver cannot handle."""
    for faults in (_pile_faults, _foundation_faults, _column_faults, _grid_faults):
        for fault in faults(position):
            raise RecordError(fault)


def whole_pack(rules: Rules, piles: Piles) -> Cards:
    """Raises RecordError unless the piles hold exactly the game's pack."""
    faces = [face for pile in dealing_order(rules) for face in piles.get(pile, ())]
    found, wanted = Counter(faces), Counter(rules.faces)
    faults = []
    if found - wanted:
        faults.append(tr("too many of {cards}", cards=_some_codes(found - wanted)))
    if wanted - found:
        faults.append(tr("missing {cards}", cards=_some_codes(wanted - found)))
    if faults:
        raise RecordError("; ".join(faults))
    return as_cards(faces)


def _some_codes(faces: Counter[Card]) -> str:
    return " ".join(codes(faces)[:_MOST_NAMED]) + (" …" if len(faces) > _MOST_NAMED else "")


def _fewest_hidden(rules: Rules, piles: Piles) -> tuple[int, ...]:
    columns, group = [piles.get(pile) for pile in rules.piles_of[Kind.COLUMN]], rules.columns
    if not rules.has_choices:
        # Each card on a foundation has turned one up in the column of its rank.
        turned = (len(piles.get(pile, ())) for pile in rules.piles_of[Kind.FOUNDATION])
        return tuple(max(0, down - count) for down, count in zip(group.face_down, turned, strict=True))
    if not (group.covered_by and group.face_down):
        return (0,) * group.count
    return tuple(
        down if column and any(columns[slot] for slot in covers) else 0
        for column, down, covers in zip(columns, group.face_down, group.covered_by, strict=True)
    )


def _pile_faults(position: Position) -> Iterator[str]:
    rules = position.rules
    last_pass = rules.passes or _MOST_PASSES
    if not 1 <= position.pass_number <= last_pass:
        yield tr("pass: {game} has no pass {number}", game=rules.title, number=position.pass_number)
    for pile in rules.piles:
        group = rules.group_of[pile]
        most = group.capacity if group.builds or group.starters() else dealt_size(rules, pile)
        if pile.kind is Kind.COLUMN and not rules.grid and rules.redeal and position.pass_number > 1:
            most = None
        elif rules.builds_by_threes and pile not in rules.row_targets and pile.kind is Kind.COLUMN:
            most = None  # `_grid_faults` checks what is built there.
        if pile in rules.row_targets and most is not None:
            most += math.ceil(rules.stock_size / len(rules.row_targets))
        if pile.kind is Kind.STOCK and rules.waste.builds and position.pass_number > 1:
            most = None  # A redeal has brought it the cards that were played onto the waste.
        if pile == WASTE and not group.builds:
            most = rules.stock_size - len(position.stock)
        if most is not None and not group.collects and len(position.cards(pile)) > most:
            yield tr_n(
                "{pile}: holds at most {n} card here",
                "{pile}: holds at most {n} cards here",
                most,
                pile=pile.name,
            )
        if (
            any(group.dealt)
            and (group.builds or group.takes_in_any_order)
            and not group.gives
            and not any(position.contents[rules.spans[pile.kind]])
            and not (pile == WASTE and (position.pass_number > 1 or rules.stock_fills))
        ) or (group.is_set and dealt_size(rules, pile) and not position.cards(pile)):
            yield tr("{pile}: needs a card to build on", pile=pile.name)


def _foundation_faults(position: Position) -> Iterator[str]:
    rules = position.rules
    for pile in rules.piles_of[Kind.FOUNDATION]:
        group, cards = rules.group_of[pile], position.cards(pile)
        first = ACE if group.takes_runs else group.start_rank(position.base_rank)
        if group.is_set and group.starts_with and cards and FACE[cards[0]] not in group.starts_with:
            yield tr("{pile}: cannot start with {card}", pile=pile.name, card=card_code(cards[0]))
        if group.takes_in_any_order or group.takes_by_rank or rules.builds_by_threes:
            for size, card in enumerate(cards):
                if (pile.slot or size or not group.takes_in_any_order) and not takes(
                    position.with_piles({pile: cards[:size]}), pile, card
                ):
                    yield tr("{pile}: cannot hold {card}", pile=pile.name, card=card_code(card))
        if group.takes_outranked and any(RANK[card] == ACE for card in cards):
            yield tr("{pile}: an ace is never removed", pile=pile.name)
        if not cards or not (group.builds or group.takes_runs):
            continue
        if first and RANK[cards[0]] != first:
            yield tr("{pile}: cannot start with {card}", pile=pile.name, card=card_code(cards[0]))
        for parent, card in pairwise(cards):
            next_in_suit = SUIT[card] == SUIT[parent] and RANK[card] == RANK[parent] + 1
            if not (next_in_suit if group.takes_runs else group.allows(card, parent)):
                yield _misplaced(pile, card, parent)
        if group.takes_runs and len(cards) != KING:
            yield tr("{pile}: holds a whole suit or nothing", pile=pile.name)


def _column_faults(position: Position) -> Iterator[str]:
    rules, group = position.rules, position.rules.columns
    dealt_down = group.face_down or (0,) * group.count
    # Where no two cards are dealt face up together, all that is face up has been built.
    all_built = (
        not group.gives_loads
        and (rules.waste.count or not rules.stock)
        and not (rules.redeal or group.hides_every_other)
        and all(dealt - down <= 1 for dealt, down in zip(group.dealt, dealt_down, strict=True))
    )
    for pile in rules.piles_of[Kind.COLUMN]:
        cards, down = position.cards(pile), position.face_down(pile)
        if position.is_covered(pile):
            if not cards:
                yield tr("{pile}: cannot be empty while a card lies on it", pile=pile.name)
            possible = down == dealt_down[pile.slot]
        elif not rules.has_choices:
            possible = (
                len(cards) - 1 <= down <= len(cards)
                and sum(map(len, position.columns)) <= sum(position.hidden) + 1
            )
        else:
            most = group.count - 1 if rules.redeal and group.face_down else 0
            possible = down == 0 or (down < len(cards) and down <= max(most, *dealt_down))
        if not possible:
            yield tr_n(
                "{pile}: cannot have {n} card face down",
                "{pile}: cannot have {n} cards face down",
                down,
                pile=pile.name,
            )
        if group.refills and position.reserve and not cards:
            yield tr("{pile}: cannot be empty while the reserve lasts", pile=pile.name)
        if pile in rules.stock_fills and (position.stock or position.waste) and not cards:
            yield tr("{pile}: cannot be empty while the stock or the waste has cards", pile=pile.name)
        if rules.foundations.takes_runs and ends_in_whole_run(cards[down:]):
            yield tr("{pile}: ends in a whole run, which belongs on a foundation", pile=pile.name)
        if all_built and group.builds:
            for parent, card in pairwise(cards[down:]):
                if not group.builds.allows(card, parent):
                    yield _misplaced(pile, card, parent)


def _grid_faults(position: Position) -> Iterator[str]:
    rules, places = position.rules, position.columns
    for pile, cards in zip(rules.piles_of[Kind.COLUMN], places, strict=True):
        if rules.jumps and not cards and any(places[pile.slot :]):
            yield tr("{pile}: the line cannot have a gap", pile=pile.name)
        if rules.builds_by_threes and pile not in rules.row_targets:
            for size in range(1, len(cards)):
                if not takes(position.with_piles({pile: cards[:size]}), pile, cards[size]):
                    yield _misplaced(pile, cards[size], cards[size - 1])


def _misplaced(pile: Pile, card: Card, parent: Card) -> str:
    return tr(
        "{pile}: {card} cannot lie on a face-up {parent}",
        pile=pile.name,
        card=card_code(card),
        parent=card_code(parent),
    )
