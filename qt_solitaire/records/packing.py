"""A deal as bytes, for the database: its faces and then, where that can differ, how they lie."""

import json

from qt_solitaire.records.starts import check_position
from qt_solitaire.rules.cards import FACE
from qt_solitaire.rules.deals import Deal, Midgame, as_cards
from qt_solitaire.rules.description import Rules
from qt_solitaire.rules.position import opening


def pack_deal(deal: Deal) -> bytes:
    faces = bytes(FACE[card] for card in deal.cards)
    lie = [deal.sizes, *(deal.midgame or ())]
    return faces + json.dumps(lie, separators=(",", ":")).encode() if deal.sizes else faces


def unpack_deal(rules: Rules, packed: bytes, number: int | None) -> Deal:
    """Raises ValueError or TypeError."""
    faces, rest = packed[: rules.card_count], packed[rules.card_count :]
    if sorted(faces) != sorted(rules.faces):
        raise ValueError("not a deal of this game")
    if not (rest or rules.deals_vary):
        return Deal(as_cards(faces), number)
    sizes, *midgame = json.loads(rest)
    hidden, pass_number = midgame or ((0,) * rules.columns.count, 1)
    counts = (*sizes, *hidden, pass_number)
    if any(type(n) is not int or n < 0 for n in counts) or (sum(sizes), len(hidden)) != (
        len(faces),
        rules.columns.count,
    ):
        raise ValueError("not a position of this game")
    deal = Deal(
        as_cards(faces), number, tuple(sizes), Midgame(tuple(hidden), pass_number) if midgame else None
    )
    check_position(opening(rules, deal))
    return deal
