"""Where a game starts: a deal, by number or spelled out, or a position from the middle of a game."""

import os
from collections import Counter
from collections.abc import Iterable
from itertools import chain, islice
from typing import NamedTuple

from qt_solitaire.rules.cards import DECK_SIZE, KING, RANK, Card, Cards
from qt_solitaire.rules.description import Rules
from qt_solitaire.rules.moves import Kind, Pile
from qt_solitaire.rules.shuffles import LAST_MICROSOFT_DEAL, microsoft_columns, shuffled

MAX_DEAL = 2**63 - 1
_LARGEST_RANDOM_DEAL = 999_999_999  # Short enough to read out to a friend.
_DEALING_ORDER = (Kind.COLUMN, Kind.CELL, Kind.RESERVE, Kind.FOUNDATION, Kind.WASTE, Kind.STOCK)


class Midgame(NamedTuple):
    """How the cards lie, where that is not as the game deals them."""

    sizes: tuple[int, ...]
    """Of the piles, in dealing order."""
    hidden: tuple[int, ...]
    pass_number: int


class Deal(NamedTuple):
    cards: Cards
    """Pile by pile in dealing order, each from its buried card; the stock with its first card drawn first."""
    number: int | None = None
    midgame: Midgame | None = None


def dealing_order(rules: Rules) -> list[Pile]:
    return [pile for kind in _DEALING_ORDER for pile in rules.piles_of[kind]]


def dealt_size(rules: Rules, pile: Pile) -> int:
    return rules.group_of[pile].dealt[_place_in_group(rules, pile)]


def _place_in_group(rules: Rules, pile: Pile) -> int:
    return next(piles.index(pile) for _, piles in rules.group_piles if pile in piles)


def dealt_piles(rules: Rules, deal: Deal) -> dict[Pile, Cards]:
    piles, cards = dealing_order(rules), iter(deal.cards)
    sizes = deal.midgame.sizes if deal.midgame else [dealt_size(rules, pile) for pile in piles]
    return {pile: tuple(islice(cards, size)) for pile, size in zip(piles, sizes, strict=True)}


def numbered_deal(rules: Rules, number: int) -> Deal:
    if not 1 <= number <= MAX_DEAL:
        raise ValueError(f"a deal number is from 1 to {MAX_DEAL}, not {number}")
    if rules.has_microsoft_deals and number <= LAST_MICROSOFT_DEAL:
        return Deal(as_cards(chain(*microsoft_columns(number))), number)
    pack = shuffled(rules.faces, number)
    for group in rules.pile_groups:
        for face in group.starts_with:
            pack.remove(face)
    left, faces = iter(pack), list[Card]()
    for pile in dealing_order(rules):
        group, place = rules.group_of[pile], _place_in_group(rules, pile)
        dealt = group.starts_with[place : place + 1] or islice(left, group.dealt[place])
        faces += sorted(dealt, key=lambda face: RANK[face] != KING) if group.kings_sink else dealt
    return Deal(as_cards(faces), number)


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
