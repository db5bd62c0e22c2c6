"""The columns: how they are dealt and built, what moves, and what fills a gap."""

from qt_solitaire.i18n import tr, tr_n
from qt_solitaire.rules.groups import PileGroup
from qt_solitaire.rules.keys import Key, Number, Values, Word, distance, flag, list_of, number_or_list
from qt_solitaire.rules.moves import COLUMNS
from qt_solitaire.rules.parts.build import Match, Step
from qt_solitaire.rules.parts.deal import Pack
from qt_solitaire.rules.parts.gap import COLUMN_GAPS, Empty
from qt_solitaire.rules.parts.lift import Lifts
from qt_solitaire.rules.parts.suits import Suits

Rows = tuple[tuple[float, ...], ...]
"""For each row from the top, how many columns from the left each of its piles lies."""

_LONGEST = 52
parse_rows = list_of(list_of(distance, len(COLUMNS), 1), len(COLUMNS))

CARDS: Key[tuple[int, ...]] = Key("columns.cards", list_of(Number(0, _LONGEST), len(COLUMNS), 1), ())
ROWS: Key[Rows] = Key("columns.rows", parse_rows, ())
FACE_DOWN: Key[int | tuple[int, ...] | None] = Key(
    "columns.face_down", Word({"all but top": None}, number_or_list(0, _LONGEST, len(COLUMNS))), 0
)
KINGS_SINK = Key("columns.kings_sink", flag, False)
BUILD: Key[Step | None] = Key("columns.build", Word({**{s.value: s for s in Step}, "none": None}), Step.DOWN)
SUITS = Key("columns.suits", Word({suits.value: suits for suits in Suits}), Suits.ALTERNATE_COLOURS)
WRAPS = Key("columns.wraps", flag, False)
MOVE = Key("columns.move", Word({it.value: it for it in Lifts if it is not Lifts.NOTHING}), Lifts.RUN)
GAP = Key("columns.gap", Word({gap.value: gap for gap in COLUMN_GAPS}), Empty.ANY)
LIMIT: Key[int | None] = Key("columns.limit", Word({"none": None}, Number(1, _LONGEST)), None)


def read(values: Values, pack: Pack, *, has_cells: bool, refills: bool) -> PileGroup:
    if overlap(values):
        return _overlapping(values)
    dealt, limit = values[CARDS], values[LIMIT]
    if not any(dealt):
        CARDS.refuse(tr("the columns need cards"))
    if limit and limit < max(dealt):
        LIMIT.refuse(tr("a column is dealt more cards than it may hold ({limit})", limit=limit))
    if refills and not all(dealt):
        CARDS.refuse(tr("columns that the reserve fills cannot start empty"))
    builds, lifts = _builds(values, pack), values[MOVE]
    never_has_room = lifts is Lifts.RUN_BY_ROOM and not has_cells and values[GAP] is not Empty.ANY
    if never_has_room or not any(lifts.joins(builds)):
        lifts = Lifts.TOP
    every_run_is_in_suit = builds and (builds.suits is Suits.SAME or len(set(pack)) == 1)
    values.settle(MOVE, Lifts.RUN if lifts is Lifts.RUN_IN_SUIT and every_run_is_in_suit else lifts)
    face_down = _face_down(values, tuple(max(0, size - 1) for size in dealt))
    return PileGroup(
        dealt, face_down, builds, values[GAP], lifts, limit, kings_sink=values[KINGS_SINK], refills=refills
    )


def overlap(values: Values) -> bool:
    """Whether the cards lie in overlapping rows. A file's own columns replace the rows of its base."""
    if CARDS.name in values.own and ROWS.name not in values.own:
        values.ignore(ROWS)
    return bool(values[ROWS])


def _builds(values: Values, pack: Pack) -> Match | None:
    step, suits = values[BUILD], values[SUITS]
    if step and any(set(pack) & set(suits.partners[suit]) for suit in pack):
        return Match(step, suits, values[WRAPS])
    values.settle(BUILD, None)
    values.settle(SUITS, SUITS.default)
    values.ignore(WRAPS, cause=tr("no card of this pack can be built on another in that way") if step else "")
    if not step:
        values.ignore(SUITS)
    return None


def _overlapping(values: Values) -> PileGroup:
    """A card is covered by those of the next row that lie half a column to either side."""
    cause = tr("overlapping rows have one card in each place, and take no others")
    values.rule_out(cause, CARDS, LIMIT, KINGS_SINK)
    values.rule_out(cause, BUILD, GAP, unless=(None, Empty.NOTHING))
    values.ignore(SUITS, WRAPS, MOVE)
    spots = [(x, y) for y, row in enumerate(values[ROWS]) for x in row]
    if not len(set(spots)) == len(spots) <= len(COLUMNS):
        ROWS.refuse(tr("there can be at most {limit} places, and no two alike", limit=len(COLUMNS)))
    covered_by = tuple(
        tuple(spots.index(cover) for cover in ((x - 0.5, y + 1), (x + 0.5, y + 1)) if cover in spots)
        for x, y in spots
    )
    if not any(covered_by):
        ROWS.refuse(tr("no card covers another: a cover lies in the next row, half a column to the side"))
    face_down = _face_down(values, tuple(int(bool(covers)) for covers in covered_by))
    return PileGroup((1,) * len(spots), face_down, covered_by=covered_by)


def _face_down(values: Values, most: tuple[int, ...]) -> tuple[int, ...]:
    given = values[FACE_DOWN]
    counts = most if given is None else (given,) * len(most) if isinstance(given, int) else given
    if len(counts) != len(most):
        FACE_DOWN.refuse(tr("needs as many numbers as there are columns ({count})", count=len(most)))
    for column, (count, limit) in enumerate(zip(counts, most, strict=True), 1):
        if count > limit:
            place = {"column": column, "limit": limit}
            FACE_DOWN.refuse(
                tr("column {column} can hide at most {limit}: its free card is face up", **place)
            )
    values.settle(FACE_DOWN, counts if any(counts) else 0)
    return counts if any(counts) else ()


def sentences(columns: PileGroup, has_cells: bool, pairs_with_cover: bool) -> list[str]:
    if pairs_with_cover:
        said = [tr("A card is free once no other lies on it.")]
    elif columns.covered_by:
        said = [tr("A card is free once no other lies on it. Only free cards can be played.")]
    else:
        said = columns.builds.sentences() if columns.builds else [tr("Nothing is built in the columns.")]
        said.append(columns.lifts.sentence())
        if columns.needs_room:
            said.append(_room(columns, has_cells))
        if columns.capacity:
            said.append(f"{limit_rule(columns.capacity)}.")
        said.append(columns.empty_takes.sentence(columns.gives_groups))
    if columns.face_down:
        said.append(tr("A face-down card turns up by itself once it is uncovered."))
    return said


def in_short(columns: PileGroup) -> list[str]:
    if not columns.builds:
        return []
    limit = [f"{limit_rule(columns.capacity)}."] if columns.capacity else []
    gap = columns.empty_takes.sentence(columns.gives_groups)
    return [columns.builds.sentences()[0], columns.lifts.sentence(), *limit, gap]


def limit_rule(limit: int) -> str:
    return tr_n(
        "No move may make a column longer than {n} card",
        "No move may make a column longer than {n} cards",
        limit,
    )


def _room(columns: PileGroup, has_cells: bool) -> str:
    if not columns.starts_with_any:
        return tr("There is room for one card more than there are free cells. Empty columns add nothing.")
    if has_cells:
        return tr(
            "There is room for one card more than there are free cells. "
            "Each empty column doubles that, unless the run goes there."
        )
    return tr("There is room for one card. Each empty column doubles that, unless the run goes there.")


def refusal(columns: PileGroup, size: int) -> str:
    """For a card that a column of this size does not take."""
    if not size:
        return columns.empty_takes.refusal()
    if not columns.builds:
        return tr("Nothing is built on the columns in this game")
    if columns.capacity and size >= columns.capacity:
        return limit_rule(columns.capacity)
    return columns.builds.refusal()
