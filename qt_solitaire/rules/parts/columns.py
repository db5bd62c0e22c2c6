"""The columns: how they are dealt and built, what moves, and what fills a gap."""

from qt_solitaire.i18n import tr, tr_n
from qt_solitaire.rules.cards import KING
from qt_solitaire.rules.groups import PileGroup
from qt_solitaire.rules.keys import Key, Number, Values, Word, distance, flag, list_of, number_or_list
from qt_solitaire.rules.parts.build import Match, Step
from qt_solitaire.rules.parts.deal import Pack
from qt_solitaire.rules.parts.gap import COLUMN_GAPS, Empty
from qt_solitaire.rules.parts.lift import Lifts
from qt_solitaire.rules.parts.suits import Suits

Rows = tuple[tuple[float, ...], ...]
"""For each row from the top, how many columns from the left each of its piles lies."""

_LONGEST, MOST = 52, 28
_EVERY_OTHER, _PARKING = "every other", "parking"
parse_rows = list_of(list_of(distance, MOST, 1), MOST)

CARDS: Key[tuple[int, ...]] = Key("columns.cards", list_of(Number(0, _LONGEST), MOST, 1), ())
ROWS: Key[Rows] = Key("columns.rows", parse_rows, ())
_Hides = int | tuple[int, ...] | str | None
FACE_DOWN: Key[_Hides] = Key(
    "columns.face_down",
    Word[_Hides]({"all but top": None, _EVERY_OTHER: _EVERY_OTHER}, number_or_list(0, _LONGEST, MOST)),
    0,
)
KINGS_SINK = Key("columns.kings_sink", flag, False)
BUILD: Key[str | None] = Key(
    "columns.build", Word({**{str(it): it for it in (*Step, _PARKING)}, "none": None}), Step.DOWN
)
SUITS = Key("columns.suits", Word({suits.value: suits for suits in Suits}), Suits.ALTERNATE_COLOURS)
WRAPS = Key("columns.wraps", flag, False)
MOVE = Key("columns.move", Word({it.value: it for it in Lifts if it is not Lifts.NOTHING}), Lifts.RUN)
GAP = Key("columns.gap", Word({gap.value: gap for gap in COLUMN_GAPS}), Empty.ANY)
LIMIT: Key[int | None] = Key("columns.limit", Word({"none": None}, Number(1, _LONGEST)), None)


def read(values: Values, pack: Pack, *, cells: PileGroup, refills: bool) -> PileGroup:
    if overlap(values):
        return _overlapping(values)
    dealt, limit = values[CARDS], values[LIMIT]
    parks = values[BUILD] == _PARKING
    if parks:
        values.ignore(GAP, MOVE)
    if not (any(dealt) or (dealt and parks)):
        CARDS.refuse(tr("the columns need cards"))
    if limit and limit < max(dealt):
        LIMIT.refuse(tr("a column is dealt more cards than it may hold ({limit})", limit=limit))
    if refills and not all(dealt):
        CARDS.refuse(tr("columns that the reserve fills cannot start empty"))
    builds, lifts = _builds(values, pack), values[MOVE]
    if cells.is_pocket and lifts in (Lifts.RUN_BY_ROOM, Lifts.ONE_OR_ALL):
        MOVE.refuse(tr("a pocket cannot be used with this way of moving"))
    never_has_room = lifts is Lifts.RUN_BY_ROOM and not cells.count and values[GAP] is not Empty.ANY
    if parks or never_has_room or not any(lifts.joins(builds)):
        lifts = Lifts.TOP
    every_run_is_in_suit = builds and (builds.suits is Suits.SAME or len(set(pack)) == 1)
    values.settle(MOVE, Lifts.RUN if lifts is Lifts.RUN_IN_SUIT and every_run_is_in_suit else lifts)
    alternates = values[FACE_DOWN] == _EVERY_OTHER and max(dealt) > 3
    if alternates and lifts is Lifts.FACE_UP:
        FACE_DOWN.refuse(tr("a face-up card cannot carry face-down ones along"))
    return PileGroup(
        dealt,
        _face_down(values, tuple(max(0, size - 1) for size in dealt)),
        builds,
        values[GAP],
        lifts,
        limit,
        kings_sink=values[KINGS_SINK],
        refills=refills,
        hides_every_other=alternates,
        parks=parks,
    )


def turned_by_rank(values: Values) -> PileGroup:
    """A pile for each rank, all face down but for the last card of the last."""
    dealt = values[CARDS]
    if len(dealt) != KING or not all(dealt) or overlap(values):
        CARDS.refuse(tr("foundations by rank need 13 columns with cards in each"))
    values.ignore(ROWS, FACE_DOWN, KINGS_SINK, BUILD, SUITS, WRAPS, MOVE, GAP, LIMIT)
    return PileGroup(dealt, (*dealt[:-1], dealt[-1] - 1))


def overlap(values: Values) -> bool:
    """Whether the cards lie in overlapping rows. A file's own columns replace the rows of its base."""
    if CARDS.name in values.own and ROWS.name not in values.own:
        values.ignore(ROWS)
    return bool(values[ROWS])


def _builds(values: Values, pack: Pack) -> Match | None:
    step, suits = values[BUILD], values[SUITS]
    if isinstance(step, Step) and any(set(pack) & set(suits.partners[suit]) for suit in pack):
        return Match(step, suits, values[WRAPS])
    if isinstance(step, Step):
        values.settle(BUILD, None)
        values.settle(SUITS, SUITS.default)
        values.ignore(WRAPS, cause=tr("no card of this pack can be built on another in that way"))
    else:
        values.ignore(WRAPS, SUITS)
    return None


def _overlapping(values: Values) -> PileGroup:
    """A card is covered by those of the next row that lie half a column to either side."""
    cause = tr("overlapping rows have one card in each place, and take no others")
    values.rule_out(cause, CARDS, LIMIT, KINGS_SINK)
    values.rule_out(cause, BUILD, GAP, unless=(None, Empty.NOTHING))
    values.ignore(SUITS, WRAPS, MOVE)
    spots = [(x, y) for y, row in enumerate(values[ROWS]) for x in row]
    if not len(set(spots)) == len(spots) <= MOST:
        ROWS.refuse(tr("there can be at most {limit} places, and no two alike", limit=MOST))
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
    if isinstance(given, str):
        given = tuple(max(0, limit - 1 + limit % 2) for limit in most)
        if max(given) > 1:
            return given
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


def sentences(columns: PileGroup, has_cells: bool, pairs_with_cover: bool, stock_fills: bool) -> list[str]:
    if pairs_with_cover:
        said = [tr("A card is free once no other lies on it.")]
    elif columns.covered_by:
        said = [tr("A card is free once no other lies on it. Only free cards can be played.")]
    elif columns.parks:
        said = [_parking(), tr("A column's last card cannot move to another column.")]
        said += [f"{limit_rule(columns.capacity)}."] if columns.capacity else []
    else:
        said = columns.builds.sentences() if columns.builds else [tr("Nothing is built in the columns.")]
        said.append(columns.lifts.sentence())
        if columns.needs_room:
            said.append(_room(columns, has_cells))
        if columns.capacity:
            said.append(f"{limit_rule(columns.capacity)}.")
        said.append(_gap(columns, stock_fills))
    if columns.face_down:
        said.append(tr("A face-down card turns up by itself once it is uncovered."))
    return said


def _parking() -> str:
    return tr("A card from the waste may go on any column, whatever lies there.")


def _gap(columns: PileGroup, stock_fills: bool) -> str:
    if not stock_fills:
        return columns.empty_takes.sentence(columns.gives_groups)
    filled = tr("An empty column is filled at once from the waste, or else from the stock.")
    if columns.stays_empty:
        return filled
    if columns.starts_with_any:
        return f"{filled} " + tr("Once both are gone, it takes any card.")
    return f"{filled} " + columns.empty_takes.sentence(columns.gives_groups)


def in_short(columns: PileGroup, stock_fills: bool) -> list[str]:
    if not columns.builds:
        return [_parking()] if columns.parks else []
    limit = [f"{limit_rule(columns.capacity)}."] if columns.capacity else []
    return [columns.builds.sentences()[0], columns.lifts.sentence(), *limit, _gap(columns, stock_fills)]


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


def refusal(columns: PileGroup, size: int, base: int) -> str:
    """For a card that a column of this size does not take."""
    if not size:
        return columns.empty_takes.refusal(base)
    if any(columns.takes) and columns.capacity and size >= columns.capacity:
        return limit_rule(columns.capacity)
    return columns.builds.refusal() if columns.builds else tr("Nothing is built on the columns in this game")
