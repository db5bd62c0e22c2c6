"""The stock, which holds the cards that are not dealt, and its waste."""

from collections.abc import Callable
from enum import StrEnum
from typing import NamedTuple

from qt_solitaire.i18n import tr, tr_n
from qt_solitaire.rules.groups import PileGroup
from qt_solitaire.rules.keys import Key, Number, Parser, Values, Word, flag, number_or_list
from qt_solitaire.rules.moves import Kind
from qt_solitaire.rules.parts.build import Match, Step
from qt_solitaire.rules.parts.lift import Lifts
from qt_solitaire.rules.parts.suits import Suits


class Deals(StrEnum):
    """Where a draw puts cards."""

    TO_WASTE = "waste"
    ROW = "row"
    """One on each column from the left, as far as the stock lasts."""
    ROW_IF_FULL = "row-if-full"
    """The same, but not while a column is empty, unless the cards are too few to fill them all."""
    RESERVES = "reserves"
    """One on each reserve."""
    LAST_ROW = "last-row"
    """One on each place in a grid's bottom row."""
    CLOSE_UP = "close-up"
    """The cards of a grid slide into its gaps, and the stock fills the places behind them."""


class Stock(NamedTuple):
    deals: Deals = Deals.TO_WASTE
    draws: tuple[int, ...] = (1,)
    """Cards drawn to the waste in each pass; the last entry holds for all later passes."""
    passes: int | None = 1
    """None is any number."""
    top_plays: bool = False
    """Its top card is face up and free."""
    waits: bool = False
    """A draw needs an empty waste."""
    fills_gaps: bool = False
    """An emptied pile gets the waste's top card, or else the stock's."""

    def draw_size(self, pass_number: int) -> int:
        return self.draws[min(pass_number, len(self.draws)) - 1]


parse_passes: Parser[int | None] = Word({"unlimited": None}, Number(1, 99))

_Draw = Deals | int | tuple[int, ...]
DRAW: Key[_Draw] = Key(
    "stock.draw",
    Word[_Draw](
        {it.value: it for it in (Deals.ROW, Deals.ROW_IF_FULL, Deals.RESERVES)}, number_or_list(1, 13, 8)
    ),
    1,
)
PASSES: Key[int | None] = Key("stock.passes", parse_passes, 1)
TOP_PLAYS = Key("stock.top_plays", flag, False)
WAITS = Key("stock.waits", flag, False)
FILLS_GAPS = Key("stock.fills_gaps", flag, False)
WASTE_BUILDS = Key("waste.build", Word({"none": False, "either": True}), False)
WASTE_WRAPS = Key("waste.wraps", flag, False)


def read(values: Values, columns: PileGroup, reserves: int, left_over: int) -> tuple[Stock | None, PileGroup]:
    """The stock and the waste, from the number of cards that the other piles leave."""
    draw, waste = values[DRAW], PileGroup((0,), kind=Kind.WASTE)
    if values[WASTE_BUILDS]:
        if left_over < 2 or isinstance(draw, Deals):
            WASTE_BUILDS.refuse(
                tr("playing onto the waste needs a card to start it, and a stock to draw from")
            )
        builds = Match(Step.EITHER, Suits.ANY, values[WASTE_WRAPS])
        waste = PileGroup((1,), builds=builds, lifts=Lifts.NOTHING, kind=Kind.WASTE)
        values.rule_out(tr("the stock lies face down where cards are played onto the waste"), TOP_PLAYS)
        values.ignore(WAITS, FILLS_GAPS)
    else:
        values.ignore(WASTE_WRAPS)
    if not left_over:
        values.ignore(
            DRAW, PASSES, TOP_PLAYS, WAITS, FILLS_GAPS, cause=tr("the deal leaves no cards for a stock")
        )
        return None, PileGroup(kind=Kind.WASTE)
    if isinstance(draw, Deals):
        values.ignore(PASSES, TOP_PLAYS, cause=tr("a stock that deals rows is used once, and lies face down"))
        values.ignore(WAITS, FILLS_GAPS)
        if draw is Deals.RESERVES and reserves < 2:
            DRAW.refuse(tr("dealing onto the reserves needs two or more of them"))
        if columns.covered_by and draw is not Deals.RESERVES:
            DRAW.refuse(tr("a row cannot be dealt onto overlapping rows"))
        return Stock(draw), PileGroup(kind=Kind.WASTE)
    draws = ((draw,) if isinstance(draw, int) else draw)[: values[PASSES]]
    while draws[-2:] == draws[-1:] * 2:
        draws = draws[:-1]
    values.settle(DRAW, draws if draws[1:] else draws[0])
    if columns.covered_by or columns.refills or not all(columns.dealt):
        cause = tr("the stock can fill only plain columns that start with cards, and that no reserve fills")
        values.rule_out(cause, FILLS_GAPS)
    return Stock(
        Deals.TO_WASTE, draws, values[PASSES], values[TOP_PLAYS], values[WAITS], values[FILLS_GAPS]
    ), waste


def dealing_sentences(stock: Stock, size: int, columns: int) -> list[str]:
    if stock.deals is Deals.RESERVES:
        return [tr("A click on the stock deals one card onto each reserve, as far as the stock lasts.")]
    if stock.deals is Deals.LAST_ROW:
        return [tr("A click on the stock deals one card onto each pile of the bottom row.")]
    if stock.deals is Deals.CLOSE_UP:
        return [
            tr("A click on the stock closes the gaps: the cards slide left and up, in their order."),
            tr("The stock then fills the places at the end, while it lasts."),
        ]
    said = [tr("A click on the stock deals a row: one card face up on each column, whether it fits or not.")]
    rows, rest = divmod(size, columns)
    if rows:
        said.append(tr_n("The stock holds {n} full row.", "The stock holds {n} full rows.", rows))
    if rest:
        said.append(
            tr_n(
                "Its last {n} card goes to the first column.",
                "Its last {n} cards go to the columns at the left.",
                rest,
            )
        )
    if stock.deals is Deals.ROW_IF_FULL:
        full = tr("No row is dealt while a column is empty, unless too few cards are left to fill them all.")
        return [*said, full]
    return [*said, tr("You may deal at any time, and an empty column gets its card too.")]


def drawing_sentences(stock: Stock, waste: PileGroup, listed: Callable[[tuple[int, ...]], str]) -> list[str]:
    if len(stock.draws) == 1:
        size = stock.draws[0]
        said = [tr_n("A draw turns {n} card onto the waste.", "A draw turns {n} cards onto the waste.", size)]
    else:
        counts = listed(stock.draws)
        said = [tr("The size of a draw changes each time through the stock: {counts}.", counts=counts)]
    if max(stock.draws) > 1 and waste.gives:
        said.append(tr("Only the last card turned can be played. Playing it frees the one beneath."))
    if stock.waits:
        said.append(tr("You can draw only while the waste is empty."))
    if stock.top_plays:
        said.append(tr("The top cards of the stock and of the waste are both free."))
    if stock.passes != 1:
        said.append(tr("When the stock is empty, click it to turn the waste over, unshuffled."))
    if stock.passes is None:
        return [*said, tr("You may go through the stock as often as you like.")]
    limit = tr_n(
        "You can go through the stock {n} time.", "You can go through the stock {n} times.", stock.passes
    )
    return [*said, limit]
