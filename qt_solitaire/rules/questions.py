"""The editor's form: a question in a player's words for each key of a game file."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import Any, NamedTuple

from qt_solitaire.i18n import tr, tr_n
from qt_solitaire.rules.keys import KEYS, Number, Word

_PYRAMID = [[3 + place - row / 2 for place in range(row + 1)] for row in range(7)]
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


def _numerals(*numbers: int) -> list[tuple[int, str]]:
    return [(each, str(each)) for each in numbers]


def passes() -> Question:
    answers = (*_numerals(1, 2, 3), ("unlimited", tr("Unlimited")))
    return choice("stock.passes", tr("Passes through the stock"), *answers)


def cells() -> Question:
    return number("cells.count", tr("Free cells"))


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
    hidden = (0, tr("None")), ("all but top", tr("All but the last"))
    return [
        choice("decks", tr("Decks"), *_numerals(1, 2, 3, 4)),
        choice("suits", tr("Suits"), *_numerals(1, 2, 4)),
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
            ("load", tr("Any face-up cards")),
        ),
        choice(
            "columns.gap",
            tr("An empty column takes"),
            ("any", tr("Any card")),
            ("king", tr("Only a king")),
            ("nothing", tr("No card")),
        ),
        number("columns.limit", tr("Most cards in a column"), ("none", tr("No limit"))),
    ]


def _foundations() -> list[Question]:
    return [
        choice(
            "foundations.take",
            tr("Cards leave the table"),
            ("suits", tr("Suit by suit")),
            ("whole-runs", tr("In whole runs")),
            ("pairs", tr("In pairs that add to 13")),
            ("outranked", tr("When a higher one shows")),
            ("neighbours", tr("In one long chain")),
            ("nothing", tr("Onto the waste")),
        ),
        choice(
            "foundations.base",
            tr("A foundation starts with"),
            ("ace", tr("An ace")),
            ("dealt", tr("A dealt rank")),
        ),
        switch("foundations.aces_dealt", tr("The aces start on the foundations")),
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
        ),
        passes()._replace(answers=[*_numerals(1, 2, 3, 4, 5), passes().answers[-1]]),
        switch("stock.top_plays", tr("The stock's top card can be played")),
    ]


def _cells_and_reserve() -> list[Question]:
    return [
        cells(),
        number("cells.filled", tr("Cells that are dealt a card")),
        number("reserve.cards", tr("Cards in the reserve")),
        switch("reserve.fills_gaps", tr("The reserve fills empty columns")),
    ]


def _points() -> list[Question]:
    return [
        number("score.start", tr("At the start")),
        number("score.move", tr("Each move")),
        number("score.to_foundation", tr("A card goes to a foundation")),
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
        number("vegas.passes", tr("Passes under Vegas scoring"), (0, tr("No Vegas"))),
    ]
