"""The ways in which the lines of a posting could be a game's table."""

from collections.abc import Iterator
from enum import IntEnum
from itertools import chain, islice, pairwise
from typing import NamedTuple

from qt_solitaire.records.layouts.alignment import Columns, aligned_columns, dealt_rows, overlapping_columns
from qt_solitaire.records.layouts.posting import Form, Posting
from qt_solitaire.records.layouts.words import Line, Word
from qt_solitaire.rules.cards import KING, RANK, Card
from qt_solitaire.rules.deals import fixed_cards
from qt_solitaire.rules.description import Rules
from qt_solitaire.rules.moves import Kind

Loose = dict[Kind, list[Word]]
"""The cards of other piles than the columns, written without their headings."""

_DEALT_AFTER_THE_COLUMNS = (Kind.CELL, Kind.RESERVE, Kind.FOUNDATION, Kind.WASTE, Kind.STOCK)


class Fit(IntEnum):
    """How well a reading explains the text, the best first."""

    DEAL = 0
    """The lines have the very shape of the game's deal."""
    LIKELY = 1
    """A deck in the order dealt, or a position that play can reach."""
    ODD = 2
    STRAINED = 3


class Arrangement(NamedTuple):
    form: Form
    columns: Columns
    loose: Loose
    best_fit: Fit = Fit.DEAL
    only_a_deal: bool = False
    assumes: bool = False
    """It takes for granted what is not shown: empty columns, or that short rows start at the left."""


def arrangements(rules: Rules, posting: Posting) -> Iterator[Arrangement]:
    """Every arrangement that the text's labels allow. Whether its cards make a game is not checked."""
    if sum(len(line.cards) for line in posting.lines) > rules.card_count + KING:
        return iter(())
    if not posting.lines:
        return iter([Arrangement(Form.COLUMNS, [[] for _ in range(rules.columns.count)], {})])
    if rules.grid:
        return _on_a_grid(rules, posting, rules.grid.across)
    found = [*_shaped_as_dealt(rules, posting)]
    # Columns of equal length look like a deck wrapped over several lines, but are not one.
    if posting.form is Form.DEALT or not any(one.form is Form.COLUMNS for one in found):
        found += _deck(rules, posting)
    for table, loose in _tables(rules, posting):
        found += (_overlapping if rules.columns.covered_by else _side_by_side)(rules, posting, table, loose)
    any_form = posting.form is None or rules.columns.covered_by
    return (one for one in found if any_form or one.form is posting.form)


def _on_a_grid(rules: Rules, posting: Posting, across: int) -> Iterator[Arrangement]:
    """A line for each place, or the places in reading order and then the stock."""
    lines, count = posting.lines, rules.columns.count
    if posting.form is Form.COLUMNS:
        form, places = Form.COLUMNS, [line.cards for line in lines]
        if any(line.is_column for line in lines[count:]):
            return
    else:
        in_rows = all(len(line.words) == across for line in lines[: count // across - 1])
        if not (in_rows or _is_wrapped([line for line in lines if line.words] or lines)):
            return
        form, words = Form.ROWS if in_rows else Form.DEALT, (word for line in lines for word in line.words)
        places = [[] if word.is_gap or word.face in rules.left_out else [word] for word in words]
    if rules.jumps:
        places += [[] for _ in range(count - len(places))]
    stock = [*chain(*places[count:])]
    if len(places) >= count and (not stock or (rules.stock and Kind.STOCK not in posting.headed)):
        yield Arrangement(form, places[:count], {Kind.STOCK: stock} if stock else {}, Fit.LIKELY)


def _shaped_as_dealt(rules: Rules, posting: Posting) -> Iterator[Arrangement]:
    lines = [line for line in posting.lines if line.cards]
    sizes, group = [len(line.cards) for line in lines], rules.columns
    by_columns = [[slot] * size for slot, size in enumerate(group.dealt)]
    for form, shape in ((Form.COLUMNS, by_columns), (Form.ROWS, dealt_rows(rules))):
        wanted = list(map(len, shape))
        starts = [at for at in range(len(lines)) if sizes[at : at + len(wanted)] == wanted][: len(wanted) * 2]
        for at in [at for at in starts if _stands_apart(lines, at, at + len(wanted))] or starts:
            table, above, below = lines[at : at + len(wanted)], lines[:at], lines[at + len(wanted) :]
            loose = _loose_of_a_deal(rules, posting, above, below)
            if loose is None or any(line.is_column for line in (*above, *below)):
                continue
            cards = [word for line in table for word in line.cards]
            columns = _dealt_out(rules, cards, shape)
            fit = _fit_of_a_deal(rules, posting, form, table, columns)
            runs_on = not _stands_apart(lines, at, at + len(wanted)) and _is_wrapped(lines)
            runs_on |= set(sizes) == {KING} and not group.kings_sink
            if runs_on and not any(word.bracket for word in cards):
                fit = max(fit, Fit.LIKELY)  # A deck of any game could be wrapped like this.
            if above and not above[-1].blanks_below:
                fit = max(fit, Fit.LIKELY)
            others = [line for line in (*above, *below) if len(line.cards) > 1]
            if len(others) > len(loose) and not _is_wrapped(others):
                fit = max(fit, Fit.ODD)  # These lines are more likely part of another game's table.
            yield Arrangement(form, columns, loose, fit, only_a_deal=bool(loose))
            if not at and _is_wrapped(below):
                break


def _stands_apart(lines: list[Line], start: int, end: int) -> bool:
    return all(edge in (0, len(lines)) or lines[edge].blanks_above for edge in (start, end))


def _dealt_out(rules: Rules, cards: list[Word], shape: list[list[int]]) -> Columns:
    columns: Columns = [[] for _ in range(rules.columns.count)]
    for slot, word in zip((slot for slots in shape for slot in slots), cards, strict=False):
        columns[slot].append(word)
    return columns


def _fit_of_a_deal(rules: Rules, posting: Posting, form: Form, table: list[Line], columns: Columns) -> Fit:
    if rules.columns.covered_by:
        return _fit_of_overlapping(rules, posting, table)
    aligned = aligned_columns(table, rules.columns.count)
    if aligned and aligned[1] and aligned[0] != columns:
        return Fit.ODD if form is Form.ROWS else Fit.STRAINED
    if form is Form.COLUMNS and is_centred(table):
        return Fit.ODD
    return Fit.LIKELY if rules.columns.kings_sink and _with_kings_sunk(columns) != columns else Fit.DEAL


def _fit_of_overlapping(rules: Rules, posting: Posting, table: list[Line]) -> Fit:
    """Column labels, or face-down cards that this game lacks, suggest another game."""
    as_columns = posting.form is Form.COLUMNS and len(table) < rules.columns.count and not is_centred(table)
    face_down = any(word.bracket for line in table for word in line.words)
    return Fit.ODD if as_columns or (face_down and not rules.columns.face_down) else Fit.DEAL


def is_centred(lines: list[Line]) -> bool:
    starts = [line.words[0].start for line in lines if line.words]
    return len(starts) > 2 and all(upper > lower for upper, lower in pairwise(starts))


def _with_kings_sunk(columns: Columns) -> Columns:
    return [sorted(column, key=lambda word: RANK[word.face or 0] != KING) for column in columns]


def _loose_of_a_deal(rules: Rules, posting: Posting, above: list[Line], below: list[Line]) -> Loose | None:
    """A line for each pile, in any order, or else the rest of the deck in the order dealt."""
    lists = [cards for line in (*above, *below) if (cards := _without_fixed_cards(rules, line.cards))]
    if not lists:
        return {}
    wanted = _left_to_deal(rules, posting)
    stock = posting.headed.get(Kind.STOCK)
    goes_on = bool(stock and above and above[0].number == stock.number + 1)
    if goes_on and not above[-1].blanks_below and len(above[-1].cards) == rules.columns.count:
        return None  # These lines are rows that the stock has dealt.
    if any(kind in wanted and not (kind is Kind.STOCK and goes_on) for kind in posting.headed):
        return None
    if sorted(map(len, lists)) == sorted(wanted.values()):
        return {kind: next(cards for cards in lists if len(cards) == size) for kind, size in wanted.items()}
    if sum(map(len, lists)) != sum(wanted.values()):
        return None
    if above and (below or not (goes_on or above[-1].blanks_below)):
        return None
    if Kind.WASTE in wanted and len(lists[-1]) == 1 and not _is_wrapped([*above, *below]):
        lists.insert(0, lists.pop())
    rest = (word for cards in lists for word in cards)
    return {kind: list(islice(rest, size)) for kind, size in wanted.items()}


def _without_fixed_cards(rules: Rules, cards: list[Word]) -> list[Word]:
    optional = _optional_cards(rules)
    return [word for word in cards if word.face not in optional]


def _optional_cards(rules: Rules) -> list[Card]:
    """Those whose every copy starts on a foundation may be written or not."""
    fixed = list(fixed_cards(rules).values())
    return [face for face in fixed if fixed.count(face) == rules.faces.count(face)]


def dealt_after_the_columns(rules: Rules) -> dict[Kind, int]:
    """How many cards of the shuffle each other kind of pile gets."""
    sizes = {kind: sum(rules.groups[kind].dealt) for kind in _DEALT_AFTER_THE_COLUMNS}
    foundations = (group for group in rules.pile_groups if group.kind is Kind.FOUNDATION)
    return sizes | {Kind.FOUNDATION: sum(sum(group.dealt) - len(group.starts_with) for group in foundations)}


def _left_to_deal(rules: Rules, posting: Posting) -> dict[Kind, int]:
    sizes = dealt_after_the_columns(rules)
    for kind, line in posting.headed.items():
        sizes[Kind.WASTE if kind is Kind.FOUNDATION and rules.waste.builds else kind] -= len(line.cards)
    return {kind: size for kind, size in sizes.items() if size > 0}


def _deck(rules: Rules, posting: Posting) -> Iterator[Arrangement]:
    lines, group = [line for line in posting.lines if line.cards], rules.columns
    cards = _without_fixed_cards(rules, [word for line in lines for word in line.cards])
    table, rest = cards[: sum(group.dealt)], cards[sum(group.dealt) :]
    dropped = sum(len(line.cards) for line in lines) - len(cards)
    if not cards or rules.deals_vary or 0 < dropped < len(_optional_cards(rules)):
        return
    if len(table) < sum(group.dealt) or any(word.is_gap for line in lines for word in line.words):
        return
    loose = _loose_of_a_deal(rules, posting, [], [Line(0, "", rest)])
    ends = [end for end, line in enumerate(lines, 1) if line.cards[-1:] == table[-1:]]
    wrapped = any(_is_wrapped(lines[:end]) for end in (len(lines), *ends))
    too_long_for_a_table = len(lines) < group.count and all(
        len(line.cards) > max(KING, group.count) for line in lines[:-1]
    )
    if loose is None or not (wrapped or too_long_for_a_table or posting.form is Form.DEALT):
        return
    aligned = aligned_columns(lines, group.count)
    if aligned and aligned[1] and posting.form is not Form.DEALT:
        return
    by_columns = [[slot] * size for slot, size in enumerate(group.dealt)]
    marked = any(word.bracket for word in table)
    # Only the face-down cards can show that a deck was written column after column.
    for shape in (dealt_rows(rules), by_columns):
        columns = _dealt_out(rules, table, shape)
        if not marked or tuple(map(_last_face_down, columns)) == group.face_down:
            columns = _with_kings_sunk(columns) if group.kings_sink else columns
            yield Arrangement(Form.DEALT, columns, loose, Fit.LIKELY, only_a_deal=True)
            return


def _last_face_down(column: list[Word]) -> int:
    """Counted from 1, as in `Position.hidden`."""
    return max((place for place, word in enumerate(column, 1) if word.bracket), default=0)


def _is_wrapped(lines: list[Line]) -> bool:
    """Whether the lines are wrapped after a fixed number of cards, or at a fixed width."""
    sizes = [len(line.cards) for line in lines]
    if len(set(sizes[:-1])) <= 1 and sizes[-1:] <= sizes[:1]:
        return True
    texts = [line.text.strip() for line in lines]
    width = max(map(len, texts))
    return not is_centred(lines) and all(
        len(f"{text} {following.split()[0]}") > width for text, following in pairwise(texts)
    )


def _tables(rules: Rules, posting: Posting) -> Iterator[tuple[list[Line], Loose]]:
    """All the lines, and all but those at one end that may be the stock and the waste of a position."""
    lines = posting.lines
    yield lines, {}
    if not rules.stock or Kind.STOCK in posting.headed:
        return
    needs_waste = Kind.WASTE in _left_to_deal(rules, posting)
    breaks = [index for index, line in enumerate(lines) if index and line.blanks_above]
    cuts = {1, 2, len(lines) - 2, len(lines) - 1, *breaks[:1], *breaks[-1:]} & set(range(1, len(lines)))
    if rules.columns.covered_by:  # A full row of the layout must not be taken for the stock.
        rows = zip(lines, dealt_rows(rules), strict=False)
        cuts -= {
            at for at, (line, row) in enumerate(rows) if len(line.words) == len(row) and at not in breaks
        }
    for cut in sorted(cuts):
        for table, others in ((lines[:cut], lines[cut:]), (lines[cut:], lines[:cut])):
            stock = [line.cards for line in others]
            waste = [cards for cards in stock if len(cards) == 1 and needs_waste]
            stock = [cards for cards in stock if cards not in waste]
            if (
                len(waste) != needs_waste
                or not (stock and all(stock))
                or any(line.is_column for line in others)
            ):
                continue
            if len(stock) > 1 and (rules.waste.count or cut not in breaks):
                continue
            longest = max(len(line.cards) for line in others) > max(len(line.cards) for line in table)
            if longest or cut in breaks or (rules.columns.covered_by and table[0] is lines[0]):
                yield table, {Kind.STOCK: [*chain(*stock)], Kind.WASTE: [*chain(*waste)]}


def _overlapping(rules: Rules, posting: Posting, table: list[Line], loose: Loose) -> Iterator[Arrangement]:
    fit, drawn = _fit_of_overlapping(rules, posting, table), [line for line in table if line.words]
    if drawn and len(table) < rules.columns.count and (columns := overlapping_columns(rules, drawn)):
        yield Arrangement(Form.ROWS, columns, loose, max(fit, Fit.LIKELY))
        return
    places = [cards for line in table for cards in [[word] for word in line.words] or [[]]]
    if len(places) == rules.columns.count:
        columns = [[word for word in place if not word.is_gap] for place in places]
        yield Arrangement(
            Form.ROWS, columns, loose, max(fit, Fit.LIKELY if len(table) == len(places) else Fit.ODD)
        )


def _side_by_side(rules: Rules, posting: Posting, table: list[Line], loose: Loose) -> Iterator[Arrangement]:
    count, rows = rules.columns.count, [line for line in table if line.cards]
    one_column = len(rows) == count and all(len(line.words) == 1 for line in rows)
    may_be_rows = rows and not one_column and posting.form is not Form.COLUMNS
    aligned = aligned_columns(rows, count) if may_be_rows else None
    gapped = bool(aligned and aligned[1])
    # An unnamed empty column is harmless only where it matters to no deal which one it is.
    all_named = bool(loose or rules.deals_rows or rules.redeal or not rules.has_choices)
    for columns, assumes in _line_by_line(table, count):
        if not (assumes and all_named):
            fit = Fit.STRAINED if gapped else Fit.ODD if is_centred(rows) else Fit.LIKELY
            yield Arrangement(Form.COLUMNS, columns, loose, fit, assumes=assumes)
    if aligned:
        unbroken = len({lower.number - upper.number for upper, lower in pairwise(rows)}) <= 1 or gapped
        dashed = any(word.is_gap for line in rows for word in line.words)
        fit = Fit.LIKELY if unbroken else Fit.STRAINED
        yield Arrangement(Form.ROWS, aligned[0], loose, fit, assumes=not (gapped or dashed))


def _line_by_line(table: list[Line], count: int) -> Iterator[tuple[Columns, bool]]:
    """Each way to read blank lines as the missing columns, and whether it adds columns that are not shown."""
    if len(table) > count:
        table = [
            line for line in table if line.cards or not line.words
        ]  # A line of dashes above or below the table.
    if not table or len(table) >= count:
        if len(table) == count:
            yield [line.cards for line in table], False
        return
    between = [line.blanks_above for line in table[1:]]
    above, below = table[0].blanks_above, table[-1].blanks_below
    if len(table) + sum(between) > count and min(between):  # Every second line is blank.
        between, above, below = [blanks // 2 for blanks in between], above // 2, below // 2
    lacking = count - len(table) - sum(between)
    if any(line.is_column for line in table) and lacking not in (0, above + below):
        between, above, below, lacking = [0] * len(between), 0, 0, count - len(table)
    if lacking < 0:
        return
    columns: Columns = []
    for blanks, line in zip([0, *between], table, strict=True):
        columns += [*[[]] * blanks, line.cards]
    for first in range(max(0, lacking - below), min(above, lacking) + 1) or range(above + 1):
        yield [*[[]] * first, *columns, *[[]] * (lacking - first)], lacking > above + below
