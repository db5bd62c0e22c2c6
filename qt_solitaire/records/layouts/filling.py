"""Fills a game's piles from an arrangement and the posting's headed lines."""

from collections import Counter
from itertools import pairwise

from qt_solitaire.i18n import tr
from qt_solitaire.records.layouts.alignment import Columns
from qt_solitaire.records.layouts.arrangements import Loose
from qt_solitaire.records.layouts.posting import Posting
from qt_solitaire.records.layouts.unseen import unseen_cards
from qt_solitaire.records.layouts.words import Word, from_the_ace, line_name
from qt_solitaire.records.starts import Piles, deal_of, midgame_of
from qt_solitaire.records.values import RecordError
from qt_solitaire.rules.cards import KING, Card
from qt_solitaire.rules.deals import Deal, dealt_size
from qt_solitaire.rules.description import Rules
from qt_solitaire.rules.moves import STOCK, WASTE, Kind, Pile


def start_of(rules: Rules, posting: Posting, columns: Columns, loose: Loose) -> tuple[Deal, list[Pile]]:
    """A deal if the cards lie as this game deals them, and otherwise a position. Raises RecordError.

    With it come the cells in the order in which they were written.
    """
    piles = piles_of(rules, posting, columns, loose)
    hidden = [] if rules.columns.covered_by else list(map(_face_down, columns))
    hidden = hidden if any(hidden) else []
    cells = list(rules.piles_of[Kind.CELL])
    # It makes no difference to a deal which of the cells are the full ones.
    full_first = sorted(cells, key=lambda cell: not piles.get(cell))
    dealt = piles | {cell: piles.get(written, []) for cell, written in zip(cells, full_first, strict=True)}
    as_dealt = all(len(dealt.get(pile, ())) == dealt_size(rules, pile) for pile in rules.piles)
    if as_dealt and posting.pass_number == 1 and (not hidden or tuple(hidden) == rules.columns.face_down):
        return deal_of(rules, dealt), [cells[full_first.index(cell)] for cell in cells]
    piles |= unseen_cards(rules, piles, Kind.STOCK in posting.headed)
    return midgame_of(rules, piles, hidden, posting.pass_number), cells


def piles_of(rules: Rules, posting: Posting, columns: Columns, loose: Loose) -> Piles:
    """Raises RecordError."""
    given = {kind: line.words for kind, line in posting.headed.items()}
    for kind, words in loose.items():
        given[kind] = [word for word in given.get(kind, []) if not word.is_gap] + words
    piles: Piles = dict(zip(rules.piles_of[Kind.COLUMN], map(_faces, columns), strict=False))
    for kind, words in given.items():
        if kind is not Kind.FOUNDATION:
            lists = [[word] for word in words] if kind is Kind.CELL else [words]
            piles |= _named(rules, kind, lists)
    piles |= _foundations(rules, given.get(Kind.FOUNDATION, []), piles)
    stock = piles.get(STOCK, [])
    if rules.waste.builds and not piles.get(WASTE) and len(stock) == rules.stock_size + 1:
        piles[WASTE] = [stock.pop(0)]  # The waste's first card is still in the stock.
    return piles


def _faces(words: list[Word]) -> list[Card]:
    return [word.card() for word in words if not word.is_gap]


def _face_down(column: list[Word]) -> int:
    for beneath, word in pairwise(column):
        if word.bracket and not beneath.bracket:
            raise RecordError(
                tr(
                    "{line}: the face-down {card} lies on a face-up card",
                    line=line_name(word.line),
                    card=word.text,
                )
            )
    return sum(bool(word.bracket) for word in column)


def _named(rules: Rules, kind: Kind, lists: list[list[Word]]) -> Piles:
    named = rules.piles_of[kind]
    for words in lists[len(named) :]:
        if _faces(words):
            raise RecordError(
                tr(
                    "{line}: {game} has no room for these cards",
                    line=line_name(words[0].line),
                    game=rules.title,
                )
            )
    return dict(zip(named, map(_faces, lists), strict=False))


def _foundations(rules: Rules, words: list[Word], others: Piles) -> Piles:
    """Each is given by its top card. A lone one, or a waste that is built on, may list all its cards."""
    group, named = rules.foundations, rules.piles_of[Kind.FOUNDATION]
    if not _faces(words):
        return {pile: [face] for pile, face in zip(named, group.starts_with, strict=False)}
    if len(named) == 1:
        return {named[0]: _faces(words)}
    if not named:
        return {WASTE: _faces(words) + others.get(WASTE, [])}
    tops = _named(rules, Kind.FOUNDATION, [[word] for word in words])
    if not group.starts_by_deal:
        return {pile: from_the_ace(top[0]) for pile, top in tops.items() if top}
    elsewhere = Counter(face for faces in others.values() for face in faces)
    built = [_down_to_a_card_in_play(top[0], elsewhere) for top in tops.values() if top]
    first = next((faces[0] % KING for faces in built if len(faces) < KING), None)
    if first is not None:
        # A complete foundation does not show its base rank, so take it from the others.
        built = [
            sorted(faces, key=lambda face: (face - first) % KING) if len(faces) == KING else faces
            for faces in built
        ]
    return dict(zip(named, built, strict=False))


def _down_to_a_card_in_play(top: Card, elsewhere: Counter[Card]) -> list[Card]:
    faces = [top]
    while len(faces) < KING and (lower := top - top % KING + (faces[-1] - 1) % KING) not in elsewhere:
        faces.append(lower)
    return faces[::-1]
