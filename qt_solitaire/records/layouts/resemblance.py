"""How far a posting is from being of a game, for one that has a fault and so fits none."""

from collections import Counter
from collections.abc import Iterator
from itertools import pairwise, zip_longest

from qt_solitaire.records.layouts.alignment import dealt_rows
from qt_solitaire.records.layouts.arrangements import (
    Arrangement,
    arrangements,
    dealt_after_the_columns,
    is_centred,
)
from qt_solitaire.records.layouts.posting import Form, Posting
from qt_solitaire.records.layouts.words import Word
from qt_solitaire.rules.cards import KING
from qt_solitaire.rules.deals import fixed_cards
from qt_solitaire.rules.description import Rules
from qt_solitaire.rules.moves import Kind

_FOR_A_POSITION = 2
"""A position counts as this many errors, so that a deal with fewer is preferred."""
_FOR_NO_TABLE = 6


def unlikeness(rules: Rules, posting: Posting) -> int:
    """Roughly, how many things would have to be wrong."""
    if not posting.lines:
        return 0
    lines, count = posting.lines, rules.columns.count
    widths = [len(lines)] + [len(lines[0].words)] * (posting.form is not Form.COLUMNS)
    of_table = min(
        _FOR_NO_TABLE + min(abs(count - width) for width in widths),
        *_from_a_deal(rules, posting),
        *(_FOR_A_POSITION + _from_a_position(rules, posting, one) for one in arrangements(rules, posting)),
    )
    # Where cards leave for one pile, a posting need not name them.
    suits_are_built = len(rules.piles_of[Kind.FOUNDATION]) != 1 and not rules.waste.builds
    faces, pack = Counter(posting.faces(suits_are_built)), Counter(rules.faces)
    of_pack = ((faces - pack).total() + suits_are_built * (pack - faces).total()) // KING * KING
    face_down = any(word.bracket for line in lines for word in line.words) and not rules.columns.face_down
    return of_table + of_pack + 3 * face_down + sum(_of_headings(rules, posting))


def _of_headings(rules: Rules, posting: Posting) -> Iterator[int]:
    for kind, line in posting.headed.items():
        piles = rules.piles_of[kind]
        if kind is Kind.FOUNDATION:
            yield 3 * (len(piles) <= 1 and any("-" in word.text[1:] for word in line.cards))
        elif not piles:
            yield 10 if line.cards else 1
        elif kind is Kind.CELL:
            yield max(0, len(line.words) - len(piles))
        else:
            most = max(KING, sum(rules.reserve.dealt)) if kind is Kind.RESERVE else rules.stock_size + 1
            yield max(0, len(line.cards) - most)


def _from_a_deal(rules: Rules, posting: Posting) -> Iterator[int]:
    group, lines = rules.columns, posting.lines
    sizes = [len(line.cards) for line in lines]
    others, fixed = dealt_after_the_columns(rules), len(fixed_cards(rules))
    slips = int(is_centred(lines[:4]) != bool(group.covered_by))
    for kind, line in posting.headed.items():
        dealt = others.pop(Kind.WASTE if kind is Kind.FOUNDATION and rules.waste.builds else kind, 0)
        slips += abs(len(line.cards) - dealt - fixed * (kind is Kind.FOUNDATION))
    for form, shape in ((Form.COLUMNS, group.dealt), (Form.ROWS, tuple(map(len, dealt_rows(rules))))):
        if posting.form in (None, form):
            table, rest = sizes[: len(shape)], sizes[len(shape) :]
            piles = sorted(filter(None, others.values()))
            by_pile = _distance(sorted(rest, reverse=True), piles[::-1])
            run_on = abs(sum(rest) - sum(piles)) + len(rest) // 2 + 1
            yield slips + _distance(table, list(shape)) + min(by_pile, run_on)
    yield slips + _FOR_A_POSITION + abs(sum(sizes) - sum(group.dealt) - sum(others.values())) + len(lines) - 1


def _distance(sizes: list[int], wanted: list[int]) -> int:
    return sum(abs(one - other) for one, other in zip_longest(sizes, wanted, fillvalue=0))


def _from_a_position(rules: Rules, posting: Posting, arrangement: Arrangement) -> int:
    group, given = rules.columns, {*posting.headed, *arrangement.loose}
    unnamed = sum(
        bool(rules.piles_of[kind] and (rules.stock or kind is not Kind.STOCK)) and kind not in given
        for kind in (Kind.STOCK, Kind.CELL, Kind.RESERVE)
    )
    slips = unnamed + max(0, arrangement.best_fit - 1) + 2 * bool(arrangement.loose)
    last = max((slot for slot, column in enumerate(arrangement.columns) if column), default=0)
    if not group.covered_by:
        slips += min(3, group.count - 1 - last)
    for column, dealt, down in zip_longest(arrangement.columns, group.dealt, group.face_down):
        slips += max(0, sum(bool(word.bracket) for word in column) - (down or 0))
        breaks = sum(not _is_built(rules, *pair) for pair in pairwise(column[dealt - 1 :]))
        slips += min(breaks, 1) if rules.deals_rows else 0 if group.gives_loads or group.parks else breaks
    return slips


def _is_built(rules: Rules, parent: Word, word: Word) -> bool:
    builds = rules.columns.builds
    return parent.face is None or word.face is None or bool(builds and builds.allows(word.face, parent.face))
