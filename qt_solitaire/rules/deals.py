"""Where a game starts: a deal, by number or spelled out, or a position from the middle of a game."""

import os
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from typing import NamedTuple

from qt_solitaire.rules.cards import DECK_SIZE, KING, RANK, Card, Cards
from qt_solitaire.rules.description import Rules
from qt_solitaire.rules.moves import Kind, Pile
from qt_solitaire.rules.parts.deal import faces_in
from qt_solitaire.rules.shuffles import LAST_MICROSOFT_DEAL, microsoft_columns, shuffled

MAX_DEAL = 2**63 - 1
_LARGEST_RANDOM_DEAL = 999_999_999  # Short enough to read out to a friend.
_DEALING_ORDER = (Kind.COLUMN, Kind.CELL, Kind.RESERVE, Kind.FOUNDATION, Kind.WASTE, Kind.STOCK)


class Midgame(NamedTuple):
    hidden: tuple[int, ...]
    pass_number: int


class Deal(NamedTuple):
    cards: Cards
    """Pile by pile in dealing order, each from its buried card; the stock with its first card drawn first."""
    number: int | None = None
    sizes: tuple[int, ...] = ()
    """Of the piles in dealing order, for a position and in games whose deals vary."""
    midgame: Midgame | None = None


def dealing_order(rules: Rules) -> list[Pile]:
    return [pile for kind in _DEALING_ORDER for pile in rules.piles_of[kind]]


def dealt_size(rules: Rules, pile: Pile) -> int:
    return rules.group_of[pile].dealt[_place_in_group(rules, pile)]


def _place_in_group(rules: Rules, pile: Pile) -> int:
    return next(piles.index(pile) for _, piles in rules.group_piles if pile in piles)


def fixed_cards(rules: Rules) -> dict[Pile, Card]:
    """The faces that start their piles in every deal."""
    firsts = (zip(piles, group.starts_with, strict=False) for group, piles in rules.group_piles)
    return dict(chain(*firsts))


def dealt_piles(rules: Rules, deal: Deal) -> dict[Pile, Cards]:
    piles, cards = dealing_order(rules), iter(deal.cards)
    sizes = deal.sizes or [dealt_size(rules, pile) for pile in piles]
    return {pile: tuple(islice(cards, size)) for pile, size in zip(piles, sizes, strict=True)}


def numbered_deal(rules: Rules, number: int) -> Deal:
    if not 1 <= number <= MAX_DEAL:
        raise ValueError(f"a deal number is from 1 to {MAX_DEAL}, not {number}")
    if rules.has_microsoft_deals and number <= LAST_MICROSOFT_DEAL:
        return Deal(as_cards(chain(*microsoft_columns(number))), number)
    if rules.grid and rules.left_out:
        full = _laid_out(rules, shuffled(faces_in(rules.pack), number))
        piles = {pile: [face for face in cards if face not in rules.left_out] for pile, cards in full.items()}
    else:
        piles = _laid_out(rules, shuffled(rules.faces, number))
    in_order = [piles[pile] for pile in dealing_order(rules)]
    return Deal(as_cards(chain(*in_order)), number, tuple(map(len, in_order)) if rules.deals_vary else ())


def _laid_out(rules: Rules, pack: list[Card]) -> dict[Pile, list[Card]]:
    piles = _first_cards(rules, pack)
    left = iter(pack)
    if rules.foundations.takes_at_deal:
        _deal_past_the_foundations(rules, left, piles)
    for pile in dealing_order(rules):
        if pile not in piles:
            piles[pile] = [*islice(left, dealt_size(rules, pile))]
            if rules.group_of[pile].kings_sink:
                piles[pile].sort(key=lambda face: RANK[face] != KING)
    return piles


def _first_cards(rules: Rules, pack: list[Card]) -> dict[Pile, list[Card]]:
    """Takes the cards that foundations must start with out of the pack."""
    firsts: dict[Pile, Card] = {}
    for group, piles in rules.group_piles:
        twins = sorted(face for face in pack[1:] if group.base_is_buried and RANK[face] == RANK[pack[0]])
        firsts |= zip(piles, group.starts_with or twins, strict=False)
    for face in firsts.values():
        del pack[pack.index(face, int(rules.foundations.base_is_buried))]
    for pile, group in rules.group_of.items():
        if group.starts_at and any(group.dealt):
            firsts[pile] = pack.pop([RANK[face] for face in pack].index(group.starts_at))
    return {pile: [face] for pile, face in firsts.items()}


def _deal_past_the_foundations(rules: Rules, left: Iterator[Card], piles: dict[Pile, list[Card]]) -> None:
    """Row by row. A card that a foundation takes goes there, and its column misses the turn."""
    group, sizes = rules.foundations, rules.columns.dealt
    foundations = [piles.setdefault(pile, []) for pile in rules.piles_of[Kind.FOUNDATION]]
    columns = [piles.setdefault(pile, []) for pile in rules.piles_of[Kind.COLUMN]]
    turns = [
        cards for row in range(max(sizes)) for cards, size in zip(columns, sizes, strict=True) if row < size
    ]
    for column, face in zip(turns, left, strict=False):
        taking = (up for up in foundations if (group.takes[up[-1]] if up else group.starters()) >> face & 1)
        next(taking, column).append(face)


def as_cards(faces: Iterable[Card]) -> Cards:
    """A face that is met again is its next copy."""
    cards, met = [], Counter[Card]()
    for face in faces:
        cards.append(face + DECK_SIZE * met[face])
        met[face] += 1
    return tuple(cards)


def random_deal_number() -> int:
    return int.from_bytes(os.urandom(8)) % _LARGEST_RANDOM_DEAL + 1


def parse_deal_number(text: str) -> int | None:
    digits = text.strip()
    if digits.isascii() and digits.isdigit() and len(digits) < 40 and 1 <= int(digits) <= MAX_DEAL:
        return int(digits)
    return None
