"""A game's moves in words. Every fact comes from its description."""

from qt_solitaire.i18n import mark, tr, tr_n
from qt_solitaire.rules.description import Rules
from qt_solitaire.rules.moves import Kind
from qt_solitaire.rules.parts import Collects, Deals, Empty, Goal, Lifts, Match, PileGroup, Step, Stock, Suits
from qt_solitaire.window.dialogs.help.layout_words import listed

BUILDS = {
    (Step.DOWN, Suits.ALTERNATE_COLOURS): mark(
        "Build down in alternating colours: a red six goes on a black seven."
    ),
    (Step.DOWN, Suits.SAME): mark("Build down in one suit: the six of hearts goes on the seven of hearts."),
    (Step.DOWN, Suits.ANY): mark("Build down in any suit: any six goes on any seven."),
    (Step.UP, Suits.ALTERNATE_COLOURS): mark("Build up in alternating colours, one card at a time."),
    (Step.UP, Suits.SAME): mark("Build up in one suit: the eight of hearts goes on the seven of hearts."),
    (Step.UP, Suits.ANY): mark("Build up in any suit: any eight goes on any seven."),
    (Step.EITHER, Suits.ALTERNATE_COLOURS): mark(
        "Play a card one rank higher or lower, in the other colour."
    ),
    (Step.EITHER, Suits.SAME): mark("Play a card one rank higher or lower, in the same suit."),
    (Step.EITHER, Suits.ANY): mark(
        "Play a card one rank higher or lower, in any suit: a six or an eight goes on a seven."
    ),
}
LIFTS = {
    Lifts.TOP: mark("Only the last card of a column can move."),
    Lifts.RUN: mark("Cards that are built on each other form a run, which moves as one. You may split it."),
    Lifts.RUN_IN_SUIT: mark("Cards move together only as a run of one suit. You may split it."),
    Lifts.RUN_BY_ROOM: mark("A run moves as one if there is room to carry it over card by card."),
    Lifts.FACE_UP: mark("Any face-up card can move, and takes all the cards on it along, in order or not."),
}
EMPTY_COLUMNS = {
    Empty.NOTHING: mark("An empty column stays empty."),
    Empty.ANY: mark("An empty column takes any card."),
    Empty.KING: mark("An empty column takes only a king."),
    Empty.ACE: mark("An empty column takes only an ace."),
    Empty.FIRST_RANK: mark("An empty column takes only the rank that the first one was dealt."),
}
EMPTY_FOUNDATIONS = {
    Empty.ANY: mark("Any card can start an empty foundation."),
    Empty.KING: mark("Any king can start an empty foundation."),
    Empty.ACE: mark("Any ace can start an empty foundation."),
    Empty.FIRST_RANK: mark("An empty foundation starts with the rank that the first one was dealt."),
}


def sections(rules: Rules) -> dict[Kind, tuple[str, list[str]]]:
    """For each kind of pile that needs them, a heading and its rules."""
    found = {
        Kind.COLUMN: (tr("Layout") if rules.columns.covered_by else tr("Columns"), _columns(rules)),
        Kind.CELL: (tr("Cells"), _cells(rules)),
        Kind.RESERVE: (tr("Reserve"), _reserve(rules)),
        Kind.FOUNDATION: (
            tr("Foundations") if rules.foundations.count > 1 else tr("Foundation"),
            _foundations(rules),
        ),
        Kind.WASTE: (tr("Playing onto the waste"), _building(rules.waste.builds)),
        Kind.STOCK: (tr("Stock and waste") if rules.waste.count else tr("Stock"), _stock(rules)),
    }
    return {kind: (heading, sentences) for kind, (heading, sentences) in found.items() if sentences}


def in_short(rules: Rules) -> list[str]:
    """The few rules that tell a game from its relatives."""
    columns = rules.columns
    if columns.builds:
        return [_building(columns.builds)[0], tr(LIFTS[columns.lifts]), _empty_column(columns)]
    return _building(rules.waste.builds) or _foundations(rules)


def _building(match: Match | None) -> list[str]:
    if not match:
        return []
    sentences = [tr(BUILDS[match.step, match.suits])]
    if match.wraps:
        sentences.append(tr("King and ace are neighbours, so a sequence can go round the corner."))
    elif match.step is Step.DOWN:
        sentences.append(tr("Nothing goes on an ace: a sequence does not wrap round to the king."))
    elif match.step is Step.EITHER:
        sentences.append(
            tr("King and ace are not neighbours: a king takes only a queen, and an ace only a two.")
        )
    return sentences


def _columns(rules: Rules) -> list[str]:
    columns = rules.columns
    if columns.covered_by:
        sentences = [tr("A card is free once no other lies on it. Only free cards can be played.")]
    else:
        sentences = _building(columns.builds) or [tr("Nothing is built in the columns.")]
        sentences.append(tr(LIFTS[columns.lifts]))
        if columns.lifts is Lifts.RUN_BY_ROOM:
            sentences.append(_room(rules))
        sentences.append(_empty_column(columns))
    if any(columns.face_down):
        sentences.append(tr("A face-down card turns up by itself once it is uncovered."))
    return sentences


def _room(rules: Rules) -> str:
    if rules.columns.empty_takes is not Empty.ANY:
        return tr("There is room for one card more than there are free cells. Empty columns add nothing.")
    if rules.cells.count:
        return tr(
            "There is room for one card more than there are free cells. "
            "Each empty column doubles that, unless the run goes there."
        )
    return tr("There is room for one card. Each empty column doubles that, unless the run goes there.")


def _empty_column(columns: PileGroup) -> str:
    if columns.lifts is not Lifts.TOP and columns.empty_takes is Empty.ANY:
        return tr("An empty column takes any card or group.")
    if columns.lifts is not Lifts.TOP and columns.empty_takes is Empty.KING:
        return tr("An empty column takes only a king, or a group led by one.")
    return tr(EMPTY_COLUMNS[columns.empty_takes])


def _cells(rules: Rules) -> list[str]:
    if not rules.cells.count:
        return []
    return [
        tr("A free cell takes the last card of any column."),
        tr("From there it can go to a column or a foundation."),
    ]


def _reserve(rules: Rules) -> list[str]:
    if not rules.reserve.count:
        return []
    sentences = [tr("Its top card can go to a column or a foundation. No card goes into the reserve.")]
    if rules.columns.refills:
        sentences.append(tr("While the reserve lasts, its top card fills an empty column by itself."))
    return sentences


def _foundations(rules: Rules) -> list[str]:
    group = rules.foundations
    if group.collects is Collects.WHOLE_RUNS:
        return [
            tr("No single card goes to a foundation."),
            tr("A run from king to ace in one suit leaves by itself once it lies at the end of a column."),
        ]
    if group.collects is Collects.THIRTEENS:
        return [
            tr("Remove two free cards that add to 13, whatever their suits. A king goes alone."),
            tr("An ace counts 1, a jack 11 and a queen 12."),
        ]
    if group.collects is Collects.OUTRANKED:
        return [
            tr("Remove the last card of a column while another column ends in a higher card of its suit."),
            tr("Aces are high, so they are never removed."),
        ]
    if not group.count:
        return []
    sentences = _building(group.builds)
    if group.empty_takes in EMPTY_FOUNDATIONS and not all(group.dealt):
        sentences.insert(0, tr(EMPTY_FOUNDATIONS[group.empty_takes]))
    if group.lifts is Lifts.TOP:
        back = tr("The top card may come back to a column that takes it, but never go to another foundation.")
        return [*sentences, back]
    return [*sentences, tr("A card that has gone there does not come back.")]


def _stock(rules: Rules) -> list[str]:
    if not rules.stock:
        return []
    sentences = _drawing(rules.stock) if rules.stock.deals is Deals.TO_WASTE else _dealing(rules)
    if rules.goal is Goal.COLUMNS_CLEARED:
        sentences.append(tr("You need not use up the stock to win."))
    return sentences


def _dealing(rules: Rules) -> list[str]:
    sentences = [
        tr("A click on the stock deals a row: one card face up on each column, whether it fits or not.")
    ]
    rows, rest = divmod(rules.stock_size, rules.columns.count)
    if rows:
        sentences.append(tr_n("The stock holds {n} full row.", "The stock holds {n} full rows.", rows))
    if rest:
        sentences.append(
            tr_n(
                "Its last {n} card goes to the first column.",
                "Its last {n} cards go to the columns at the left.",
                rest,
            )
        )
    if rules.stock and rules.stock.deals is Deals.ROW_IF_FULL:
        full = tr("No row is dealt while a column is empty, unless too few cards are left to fill them all.")
        return [*sentences, full]
    return [*sentences, tr("You may deal at any time, and an empty column gets its card too.")]


def _drawing(stock: Stock) -> list[str]:
    if len(stock.draws) == 1:
        drawing = tr_n(
            "A draw turns {n} card onto the waste.", "A draw turns {n} cards onto the waste.", stock.draws[0]
        )
    else:
        drawing = tr(
            "The number of cards that a draw turns changes with each pass: {counts}.",
            counts=listed(stock.draws),
        )
    sentences = [drawing]
    if max(stock.draws) > 1:
        sentences.append(tr("Only the last card turned can be played. Playing it frees the one beneath."))
    if stock.top_plays:
        sentences.append(tr("The top cards of the stock and of the waste are both free."))
    if stock.passes != 1:
        sentences.append(tr("When the stock is empty, click it to turn the waste over, unshuffled."))
    if stock.passes is None:
        return [*sentences, tr("You may go through the stock as often as you like.")]
    limit = tr_n(
        "You have {n} pass through the stock.", "You have {n} passes through the stock.", stock.passes
    )
    return [*sentences, limit]
