"""What a posting can mean in one game."""

from collections.abc import Iterator
from itertools import pairwise
from math import ceil
from typing import NamedTuple

from qt_solitaire.i18n import tr
from qt_solitaire.records.layouts.arrangements import Arrangement, Fit, arrangements
from qt_solitaire.records.layouts.filling import piles_of, start_of
from qt_solitaire.records.layouts.notation import has_notation
from qt_solitaire.records.layouts.posting import Form, Posting
from qt_solitaire.records.layouts.solutions import solutions
from qt_solitaire.records.layouts.words import check_brackets
from qt_solitaire.records.record import Record
from qt_solitaire.records.starts import whole_pack
from qt_solitaire.records.values import RecordError
from qt_solitaire.rules.deals import numbered_deal
from qt_solitaire.rules.description import Rules
from qt_solitaire.rules.moves import Kind, Pile
from qt_solitaire.rules.position import Position, opening

_BEYOND_CHANCE = 6
"""A reading wins if it has this many more cards in runs than another."""


class Choice(NamedTuple):
    """One thing that a reading takes the text to mean."""

    name: str
    remedy: str
    """How the text can say so. Only commands print it, so it is in English."""


class Reading(NamedTuple):
    record: Record
    fit: Fit = Fit.DEAL
    choices: tuple[Choice, ...] = ()
    form: Form | None = None
    assumes: bool = False
    won: bool = False


def readings(rules: Rules, posting: Posting) -> list[Reading]:
    """Those that fit best, each with the choices that set it apart from the others. Raises RecordError."""
    found: dict[Record, Reading] = {}
    faults: list[RecordError] = []
    # Only the best layouts get the moves: a wrong move is no reason to pick a less likely layout.
    for start, cells in _starts(rules, posting):
        try:
            for one in _played(start, posting, cells):
                found.setdefault(one.record, one)
        except RecordError as fault:
            faults.append(fault)
    if not found:
        raise faults[0]
    best = [one for one in found.values() if one.won] or list(found.values())
    shared = set.intersection(*(set(one.choices) for one in best))
    return [one._replace(choices=tuple(c for c in one.choices if c not in shared)) for one in best]


def only_reading(found: list[Reading]) -> Record:
    """For commands, which cannot ask. Raises RecordError with each reading and how to choose it."""
    if len(found) > 1:
        ways = (
            " and ".join(
                f"{choice.name[0].lower()}{choice.name[1:]} ({choice.remedy})" for choice in one.choices
            )
            for one in found
        )
        raise RecordError(f"ambiguous: {len(found)} readings fit; either " + ", or ".join(ways))
    return found[0].record


def _starts(rules: Rules, posting: Posting) -> list[tuple[Reading, list[Pile]]]:
    numbered = numbered_deal(rules, posting.deal_number) if posting.deal_number else None
    if not posting.lines and not (Kind.STOCK in posting.headed and not any(rules.columns.dealt)):
        if posting.steps and not numbered:
            raise RecordError(tr('the moves need a layout above them, or a number such as "Game #617"'))
        if not numbered or posting.faces():
            raise RecordError(tr("there is no line of cards"))
        return [(Reading(Record(rules, numbered)), list(rules.piles_of[Kind.CELL]))]
    for line in posting.lines:
        check_brackets(line)
        for word in line.cards:
            word.card()
    found, faults = [], []
    for arrangement in arrangements(rules, posting):
        try:
            deal, cells = start_of(rules, posting, arrangement.columns, arrangement.loose)
        except RecordError as fault:
            faults.append((arrangement.best_fit, arrangement.assumes, fault))
            continue
        if deal.midgame and arrangement.only_a_deal:
            continue
        fit = _fit(opening(rules, deal), posting, arrangement) if deal.midgame else arrangement.best_fit
        # Other programs number their deals in their own ways, so the cards count and the number may not.
        if numbered and opening(rules, numbered) == opening(rules, deal):
            deal, fit = numbered, Fit.DEAL
        reading = Reading(
            Record(rules, deal), fit, _choices(rules, arrangement), arrangement.form, arrangement.assumes
        )
        found.append((reading, cells))
    if not found:
        raise min(faults, key=lambda entry: entry[:2])[2] if faults else _fault_of_shape(rules, posting)
    least = min(reading.fit for reading, _ in found)
    best = [(reading, cells) for reading, cells in found if reading.fit is least]
    if least is Fit.STRAINED and not posting.form and all(reading.form is Form.ROWS for reading, _ in best):
        raise _unaligned()
    if not all(reading.record.deal.midgame for reading, _ in best):
        return best
    built = [_built_cards(reading.record) for reading, _ in best]
    return [entry for entry, count in zip(best, built, strict=True) if count + _BEYOND_CHANCE > max(built)]


def _built_cards(record: Record) -> int:
    builds = record.rules.columns.builds
    if not builds:
        return 0
    columns = opening(record.rules, record.deal).columns
    return sum(builds.allows(card, parent) for cards in columns for parent, card in pairwise(cards))


def _fit(position: Position, posting: Posting, arrangement: Arrangement) -> Fit:
    rules = position.rules
    # Play seldom puts the whole pack in the columns, so such a text is more likely a deck.
    bare = not (posting.headed or arrangement.loose or any(position.foundations))
    dealt_down = rules.columns.face_down
    if any(position.hidden):
        like_a_deck = bare and bool(rules.stock) and position.hidden == dealt_down
    else:
        like_a_deck = bare and bool(rules.stock or dealt_down)
    if not _can_be_reached(position):
        return max(arrangement.best_fit, Fit.STRAINED if arrangement.assumes else Fit.ODD)
    return max(arrangement.best_fit, Fit.ODD if like_a_deck else Fit.LIKELY)


def _can_be_reached(position: Position) -> bool:
    """Cards beyond a column's dealt length were built there, or came with a dealt row or a redeal."""
    rules, group = position.rules, position.rules.columns
    if rules.grid or group.parks:
        return True
    rows = position.pass_number - 1 if rules.redeal else 0
    if rules.deals_rows:
        drawn = rules.stock_size - len(position.stock)
        rows = ceil(drawn / group.count)
        if position.stock and drawn % group.count:
            return False
    if any(down > dealt for down, dealt in zip(position.hidden, group.face_down, strict=False)):
        return False
    return group.gives_loads or all(
        sum(
            not (group.builds and group.builds.allows(card, parent))
            for parent, card in pairwise(cards[dealt - 1 :])
        )
        <= rows
        for cards, dealt in zip(position.columns, group.dealt, strict=True)
    )


def _choices(rules: Rules, arrangement: Arrangement) -> tuple[Choice, ...]:
    form = arrangement.form
    names = {
        Form.COLUMNS: tr("Each line is a column"),
        Form.ROWS: tr("Each line is a row, as on screen"),
        Form.DEALT: tr("The cards are in the order dealt"),
    }
    choices = [
        Choice(names[form], f'say so with --lines {form}, or a line "{form.capitalize()}:" above the cards')
    ]
    if form is Form.COLUMNS and not all(arrangement.columns):
        first = next((slot for slot, column in enumerate(arrangement.columns) if column), 0)
        name = tr("The first line of cards is column {number}", number=first + 1)
        choices.append(Choice(name, 'write ":" for each empty column'))
    for kind, words in arrangement.loose.items():
        if words:
            name = tr("Line {number} is the {pile}", number=words[0].line, pile=rules.piles_of[kind][0].name)
            choices.append(Choice(name, "give it its heading"))
    return tuple(choices)


def _played(start: Reading, posting: Posting, cells: list[Pile]) -> Iterator[Reading]:
    rules, deal, _ = start.record
    if not posting.steps:
        yield start
        return
    if not has_notation(rules):
        raise RecordError(tr("{game} has no moves in FreeCell's notation", game=rules.title))
    for moves, autoplay, won, _ in solutions(opening(rules, deal), posting.steps, cells, posting.autoplay):
        choice = (
            Choice(tr("Safe cards go up by themselves"), 'add a line "Autoplay: yes"')
            if autoplay
            else Choice(tr("Every move is written down"), 'add a line "Autoplay: no"')
        )
        yield start._replace(record=Record(rules, deal, moves), choices=(*start.choices, choice), won=won)


def _fault_of_shape(rules: Rules, posting: Posting) -> RecordError:
    """The error for lines that form no table. The likeliest cause is a missing or extra card."""
    count, lines = rules.columns.count, posting.lines
    if rules.grid:
        size = {"rows": rules.grid.rows, "across": rules.grid.across}
        return RecordError(
            tr("needs a grid of {rows} by {across}; write - for each place that has no card", **size)
        )
    piles = piles_of(rules, posting, [[word for line in lines for word in line.cards]], {})
    try:
        whole_pack(rules, piles)
    except RecordError as fault:
        # Many cards may rightly be missing where they leave for one pile.
        missing = rules.card_count - sum(map(len, piles.values()))
        if (
            missing <= count // 2
            or missing in (rules.stock_size, rules.stock_size + 1)
            or len(rules.piles_of[Kind.FOUNDATION]) > 1
        ):
            return fault
    if rules.columns.covered_by or posting.form is Form.ROWS:
        return _unaligned()
    if posting.form is None and len(lines) > count + 1 and max(len(line.words) for line in lines) <= count:
        return _unaligned()
    found = len(lines) if len(lines) >= count else len(lines) + sum(line.blanks_above for line in lines[1:])
    return RecordError(
        tr("needs {wanted} columns, not {found}; write : for an empty one", wanted=count, found=found)
    )


def _unaligned() -> RecordError:
    return RecordError(
        tr("the rows do not show where each card lies; write - for each place that has no card")
    )
