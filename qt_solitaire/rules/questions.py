"""The editor's form: a question in a player's words for each key of a game file."""

from collections.abc import Callable, Sequence
from enum import Enum, auto
from typing import Any, NamedTuple

from qt_solitaire.i18n import tr, tr_n
from qt_solitaire.rules import rulebook
from qt_solitaire.rules.description import Rules
from qt_solitaire.rules.keys import KEYS, Number, Word
from qt_solitaire.rules.parts.columns import MOST

MOST_COLUMNS = MOST

_PYRAMID = [[3 + place - row / 2 for place in range(row + 1)] for row in range(7)]
_BY_STEPS = [
    {"piles": 1, "dealt": True, "suits": "any"} | ({"rank": step, "step": step} if step > 1 else {})
    for step in (1, 2, 3, 4)
]
_PEAKS = [[1.5, 4.5, 7.5], [1, 2, 4, 5, 7, 8], [place + 0.5 for place in range(9)], list(range(10))]


class Answered(Enum):
    BY_CHOICE = auto()
    BY_SWITCH = auto()
    """Its two answers are the values for off and on."""
    BY_NUMBER = auto()
    """Its one answer, if it has one, stands for the number below the least."""
    BY_COLUMN = auto()
    """One of its answers, or else a number for each column."""
    BY_NUMBERS = auto()


class Question(NamedTuple):
    key: str
    label: str
    answered: Answered
    answers: Sequence[tuple[Any, str]] = ()
    """Values as a file has them, with their labels."""
    label_in: Callable[[Rules], str] | None = None
    """The label in a given game, for a number whose meaning varies. If it is empty, `label` holds."""

    @property
    def span(self) -> tuple[int, int]:
        """The least and the most that the reader takes."""
        parse = KEYS[self.key].parse
        number = parse.otherwise if isinstance(parse, Word) else parse
        assert isinstance(number, Number)
        return number.least, number.most


def choice(key: str, label: str, *answers: tuple[Any, str]) -> Question:
    return Question(key, label, Answered.BY_CHOICE, answers)


def switch(key: str, label: str, off: object = False, on: object = True) -> Question:
    return Question(key, label, Answered.BY_SWITCH, ((off, ""), (on, "")))


def number(key: str, label: str, *below_least: tuple[Any, str]) -> Question:
    return Question(key, label, Answered.BY_NUMBER, below_least)


def spread(cards: int, columns: int) -> list[int]:
    """As evenly as can be, the longer columns first."""
    return [(cards + place) // columns for place in reversed(range(columns))]


def numerals(*numbers: int) -> list[tuple[int, str]]:
    return [(each, str(each)) for each in numbers]


def passes() -> Question:
    answers = (*numerals(1, 2, 3), ("unlimited", tr("Unlimited")))
    return choice("stock.passes", tr("Times through the stock"), *answers)


def cells() -> Question:
    return number("cells.count", tr("Free cells"))


def redeals() -> Question:
    return number("redeal.count", tr("Redeals"), ("unlimited", tr("Unlimited")))


def grid_size() -> list[Question]:
    return [number("grid.rows", tr("Rows")), number("grid.across", tr("Places in a row"))]


def jumps() -> Question:
    distances = ([1, 2], [1, 3], [1, 2, 3], [1, 3, 5])
    answers = ((each, ", ".join(map(str, each))) for each in distances)
    return choice("grid.jumps", tr("How many places a card may jump"), *answers)


def cards_return() -> Question:
    return switch("foundations.cards_return", tr("Cards may come back from the foundations"))


def waste_wraps() -> Question:
    return switch("waste.wraps", tr("King and ace are neighbours on the waste"))


def timed() -> Question:
    return switch("score.timed", tr("Time counts in the score"))


def every_card() -> Question:
    return switch("foundations.every_card", tr("The stock must be cleared too"))


def pairs_with_cover() -> Question:
    return switch("foundations.pairs_with_cover", tr("A card may pair with the one that covers it"))


def sections() -> dict[str, list[Question]]:
    return {
        tr("Columns"): _moves(),
        tr("Stock"): _stock(),
        tr("The deal"): _deal(),
        tr("Foundations"): _foundations(),
        tr("Cells and reserve"): _cells_and_reserve(),
        tr("Grid"): _grid(),
        tr("Points"): _points(),
        tr("Table"): [
            switch("table.dims", tr("Dim cards that cannot move yet")),
            switch("table.spreads_waste", tr("Spread out the whole waste")),
        ],
    }


def _deal() -> list[Question]:
    shapes: tuple[tuple[object, str], ...] = (
        ([], tr("Columns")),
        (_PYRAMID, tr("Pyramid")),
        (_PEAKS, tr("Three peaks")),
    )
    hidden = (0, tr("None")), ("all but top", tr("All but the last")), ("every other", tr("Every other"))
    return [
        choice("decks", tr("Decks"), *numerals(1, 2, 3, 4)),
        choice("suits", tr("Suits"), *numerals(1, 2, 3, 4)),
        choice("columns.rows", tr("Layout"), *shapes),
        Question("columns.cards", tr("Cards in each column"), Answered.BY_COLUMN),
        Question("columns.face_down", tr("Face-down cards"), Answered.BY_COLUMN, hidden),
        switch("columns.kings_sink", tr("Kings are dealt to the buried end")),
        switch("shuffle", tr("Deal numbers as in Microsoft FreeCell"), "ours", "microsoft"),
    ]


def _moves() -> list[Question]:
    return [
        choice(
            "columns.build",
            tr("A card goes on one that is"),
            ("down", tr("One higher")),
            ("up", tr("One lower")),
            ("either", tr("One higher or lower")),
            ("parking", tr("Any rank, from the waste")),
            ("none", tr("No building")),
        ),
        choice(
            "columns.suits",
            tr("The two cards have"),
            ("alternate", tr("Different colours")),
            ("same", tr("The same suit")),
            ("same-colour", tr("The same colour")),
            ("other", tr("Different suits")),
            ("any", tr("Any suits")),
        ),
        switch("columns.wraps", tr("King and ace are neighbours")),
        choice(
            "columns.move",
            tr("You may move"),
            ("one", tr("One card")),
            ("run", tr("A run")),
            ("suit-run", tr("A run in one suit")),
            ("room", tr("A run, if there is room")),
            ("one-or-all", tr("One card or the whole column")),
            ("load", tr("Any face-up cards")),
        ),
        choice(
            "columns.gap",
            tr("An empty column takes"),
            ("any", tr("Any card")),
            ("king", tr("Only a king")),
            ("last", tr("The rank that goes up last")),
            ("nothing", tr("No card")),
        ),
        number("columns.limit", tr("Most cards in a column"), ("none", tr("No limit"))),
    ]


def _foundations() -> list[Question]:
    return [
        choice(
            "foundations.take",
            tr("Cards leave the table"),
            ("suits", tr("Card by card")),
            ("whole-runs", tr("In whole runs")),
            ("pairs", tr("In pairs")),
            ("outranked", tr("When a higher one shows")),
            ("neighbours", tr("In one long chain")),
            ("any-order", tr("By suit, in any order")),
            ("ranks", tr("By rank, as on a clock")),
            ("nothing", tr("Onto the waste")),
        ),
        choice(
            "foundations.sets",
            tr("The foundations are built"),
            ([], tr("Up in suit")),
            ([{"suits": "any"}], tr("Up in any suit")),
            ([{}, {"rank": 13, "step": -1}], tr("From aces and from kings")),
            (_BY_STEPS, tr("In steps of 1, 2, 3 and 4")),
        ),
        switch("foundations.swap", tr("Cards may move between foundations")),
        choice(
            "foundations.pair",
            tr("The cards of a pair"),
            (13, tr("Add to 13")),
            (14, tr("Add to 14")),
            ("same-rank", tr("Have the same rank")),
        ),
        switch("foundations.starts_empty", tr("Any card can start the chain")),
        choice(
            "foundations.base",
            tr("A foundation starts with"),
            ("ace", tr("An ace")),
            ("dealt", tr("A dealt rank")),
            ("buried", tr("The first column's buried rank")),
        ),
        switch("foundations.aces_dealt", tr("The aces start on the foundations")),
        switch("foundations.take_at_deal", tr("Cards go up during the deal")),
        cards_return(),
        waste_wraps(),
        every_card(),
        pairs_with_cover(),
    ]


def _stock() -> list[Question]:
    cards = [(size, tr_n("{n} card", "{n} cards", size)) for size in (1, 2, 3, 4, 5)]
    rows = ("row", tr("A row")), ("row-if-full", tr("A row, if no column is empty"))
    return [
        choice(
            "stock.draw",
            tr("A click on the stock deals"),
            *cards,
            ([3, 2, 1], tr("3, then 2, then 1")),
            *rows,
            ("reserves", tr("A card onto each reserve")),
        ),
        passes()._replace(answers=[*numerals(1, 2, 3, 4, 5), passes().answers[-1]]),
        switch("stock.top_plays", tr("The stock's top card can be played")),
        switch("stock.waits", tr("A draw needs an empty waste")),
        switch("stock.fills_gaps", tr("The waste and the stock fill empty columns")),
        choice(
            "redeal.way",
            tr("A redeal"),
            ("none", tr("Is not allowed")),
            ("in-order", tr("Keeps the order")),
            ("shuffle", tr("Shuffles")),
            ("zigzag", tr("Deals to and fro")),
            ("rotate", tr("Frees each buried card")),
        ),
        redeals(),
    ]


def _grid() -> list[Question]:
    return [
        choice(
            "grid.play",
            tr("Play on a grid"),
            ("none", tr("No grid")),
            ("pairs", tr("Pairs that touch")),
            ("jumps", tr("Jumps along a line")),
            ("gaps", tr("Sorting through gaps")),
            ("threes", tr("Building by threes")),
        ),
        *grid_size(),
        jumps(),
    ]


def _cells_and_reserve() -> list[Question]:
    return [
        cells(),
        number("cells.filled", tr("Cells that are dealt a card")),
        switch("cells.pocket", tr("A pocket takes a run once the stock is empty")),
        number("reserve.cards", tr("Cards in a reserve")),
        number("reserve.piles", tr("Reserves")),
        switch("reserve.fills_gaps", tr("The reserve fills empty columns")),
        switch("reserve.only_last_plays", tr("Only the reserve's last card can be played")),
    ]


def _points() -> list[Question]:
    return [
        number("score.start", tr("At the start")),
        number("score.move", tr("Each move")),
        number("score.to_foundation", tr("A card is removed"))._replace(label_in=rulebook.scoring_card),
        switch("score.per_card", tr("A pair scores as two cards")),
        number("score.from_foundation", tr("A card comes back from a foundation")),
        number("score.waste_to_column", tr("A card goes from the waste to a column")),
        number("score.turn_up", tr("A face-down card in a column turns up")),
        number("score.to_waste", tr("A card is played onto the waste")),
        number("score.streak", tr("Extra for each card that is already in the streak")),
        number("score.whole_run", tr("A finished run")),
        number("score.redeal", tr("Each redeal")),
        number("score.free_redeals", tr("Redeals that are free")),
        Question("score.rows", tr("For each row that is cleared"), Answered.BY_NUMBERS),
        Question("score.peaks", tr("For each peak that is cleared"), Answered.BY_NUMBERS),
        timed(),
        number("vegas.passes", tr("Times through the stock under Vegas scoring"), (0, tr("No Vegas"))),
    ]
