"""Fills a game's piles from an arrangement and the posting's headed lines."""

from collections import Counter
from itertools import chain, count, takewhile

from qt_solitaire.i18n import tr
from qt_solitaire.records.layouts.alignment import Columns
from qt_solitaire.records.layouts.arrangements import Loose
from qt_solitaire.records.layouts.posting import Posting
from qt_solitaire.records.layouts.unseen import unseen_cards
from qt_solitaire.records.layouts.words import Word, between_slashes, from_the_ace, line_name
from qt_solitaire.records.starts import Piles, deal_of, midgame_of
from qt_solitaire.records.values import RecordError
from qt_solitaire.rules.cards import KING, RANK, SUIT, Card
from qt_solitaire.rules.deals import Deal, dealt_size, fixed_cards
from qt_solitaire.rules.description import Rules
from qt_solitaire.rules.moves import STOCK, WASTE, Kind, Pile


def start_of(rules: Rules, posting: Posting, columns: Columns, loose: Loose) -> tuple[Deal, list[Pile]]:
    """A deal if the cards lie as this game deals them, and otherwise a position. Raises RecordError.

    With it come the cells in the order in which they were written.
    """
    piles = piles_of(rules, posting, columns, loose)
    hidden = [] if rules.columns.covered_by else [_face_down(rules, column) for column in columns]
    hidden = hidden if any(hidden) else []
    cells = list(rules.piles_of[Kind.CELL])
    # It makes no difference to a deal which of the cells are the full ones.
    full_first = sorted(cells, key=lambda cell: not piles.get(cell))
    dealt = piles | {cell: piles.get(written, []) for cell, written in zip(cells, full_first, strict=True)}
    as_dealt = all(len(dealt.get(pile, ())) == dealt_size(rules, pile) for pile in rules.piles)
    as_dealt |= rules.sorts_through_gaps and all(len(column) <= 1 for column in columns)  # Gaps lie anywhere.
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
            piles |= _named(rules, kind, _pile_by_pile(rules, kind, words))
    piles |= _foundations(rules, given.get(Kind.FOUNDATION, []), piles)
    stock = piles.get(STOCK, [])
    if rules.waste.builds and not piles.get(WASTE) and len(stock) == rules.stock_size + 1:
        piles[WASTE] = [stock.pop(0)]  # The waste's first card is still in the stock.
    return piles


def _faces(words: list[Word]) -> list[Card]:
    return [word.card() for word in words if not word.is_gap]


def _pile_by_pile(rules: Rules, kind: Kind, words: list[Word]) -> list[list[Word]]:
    """Without slashes, several piles have a card or a dash each, or else the sizes of the deal."""
    group = rules.groups[kind]
    if group.is_pocket or (kind is not Kind.CELL and group.count <= 1):
        return [words]
    size = max(group.dealt) if kind is Kind.RESERVE and len(words) == sum(group.dealt) else 1
    return between_slashes(words) or [words[at : at + size] for at in range(0, len(words), size)]


def _face_down(rules: Rules, column: list[Word]) -> int:
    places = [place for place, word in enumerate(column) if word.bracket]
    for place, usual in zip(places, count(0, 1 + rules.columns.hides_every_other)):
        if place != usual:
            word = {"line": line_name(column[place].line), "card": column[place].text}
            if rules.columns.hides_every_other:
                raise RecordError(tr("{line}: {card} cannot be face down here; every other card is", **word))
            raise RecordError(tr("{line}: the face-down {card} lies on a face-up card", **word))
    return places[-1] + 1 if places else 0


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
    """Each is given by its top card, or by all its cards between slashes.

    A lone one, or a waste that is built on, needs no slashes.
    """
    group, named = rules.foundations, rules.piles_of[Kind.FOUNDATION]
    if not _faces(words):
        return {pile: [face] for pile, face in fixed_cards(rules).items()}
    if whole := between_slashes(words):
        return _named(rules, Kind.FOUNDATION, whole)
    if len(named) == 1 or group.takes_in_any_order:
        return {named[0]: _faces(words)}
    if not named:
        return {WASTE: _faces(words) + others.get(WASTE, [])}
    listed = _named(rules, Kind.FOUNDATION, [[word] for word in words])
    tops = {pile: faces[0] for pile, faces in listed.items() if faces}
    left = Counter(rules.faces) - Counter(chain(*others.values()))
    if group.is_set:
        return _sets(rules, tops, left - Counter(tops.values()))
    if group.takes_by_rank:
        return listed
    if not group.starts_by_deal:
        return {pile: from_the_ace(top) for pile, top in tops.items()}

    def misfit(built: list[list[Card]]) -> int:
        faces = Counter(chain(*built))
        return ((faces - left) + (left - faces)).total()

    by_base = ([_round_the_corner(base, top) for top in tops.values()] for base in range(KING))
    return dict(zip(named, min(by_base, key=misfit), strict=False))


def _round_the_corner(base: int, top: Card) -> list[Card]:
    return [top - top % KING + (base + step) % KING for step in range((top - base) % KING + 1)]


def _sets(rules: Rules, tops: dict[Pile, Card], left: Counter[Card]) -> Piles:
    """Beneath each top card go cards that are not named, in its suit if the foundation keeps to one."""
    piles: Piles = {}
    fixed = fixed_cards(rules)
    for pile, top in sorted(tops.items(), key=lambda item: not rules.group_of[item[0]].builds_in_suit):
        group = rules.group_of[pile]
        ranks = group.ranks_from(RANK[fixed[pile]] if pile in fixed else group.starts_at)
        suits = [SUIT[top]] if group.builds_in_suit else range(4)
        piles[pile] = []
        for rank in takewhile(RANK[top].__ne__, ranks):
            faces = [suit * KING + rank - 1 for suit in suits]
            piles[pile].append(
                fixed[pile] if pile in fixed and not piles[pile] else max(faces, key=left.__getitem__)
            )
            left[piles[pile][-1]] -= 1
        piles[pile].append(top)
    return piles
