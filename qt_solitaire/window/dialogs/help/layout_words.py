"""A game's piles at the deal, in words."""

from itertools import groupby

from PySide6.QtCore import QLocale

from qt_solitaire.i18n import tr, tr_n
from qt_solitaire.rules.cards import ACE, RANK, card_name
from qt_solitaire.rules.description import Rules
from qt_solitaire.rules.groups import PileGroup
from qt_solitaire.rules.moves import Kind
from qt_solitaire.window import formatting


def listed(counts: tuple[int, ...]) -> str:
    return QLocale().createSeparatedList([formatting.number(count) for count in counts])


def piles(rules: Rules) -> dict[Kind, str]:
    """For each kind of pile that the game has."""
    tell = {
        Kind.STOCK: _stock,
        Kind.WASTE: _waste,
        Kind.RESERVE: _reserve,
        Kind.CELL: _cells,
        Kind.FOUNDATION: _foundations,
        Kind.COLUMN: _columns,
    }
    return {kind: " ".join(tell[kind](rules)) for kind in Kind if rules.piles_of[kind]}


def _stock(rules: Rules) -> list[str]:
    if rules.redeal:
        return [tr("Click Redeal to lay the cards out again.")]
    sentences = [tr("The stock holds the {count} cards left over from the deal.", count=rules.stock_size)]
    if rules.stock_plays:
        sentences.append(tr("Its top card is face up, and can be played."))
    return sentences


def _waste(rules: Rules) -> list[str]:
    if rules.waste.builds:
        sentences = [tr("The waste takes the cards that you draw, and those that you play.")]
    elif rules.draw_waits and max(rules.draws) == 1:
        sentences = [tr("The waste holds the card that you have drawn, until you play it.")]
    else:
        sentences = [tr("The waste takes the cards that you draw. Only its top card can be played.")]
    if dealt := sum(rules.waste.dealt):
        sentences.append(tr_n("It starts with {n} card.", "It starts with {n} cards.", dealt))
    return sentences


def _reserve(rules: Rules) -> list[str]:
    group, count = rules.reserve, sum(rules.reserve.dealt)
    if group.count > 1 and count == group.count and not rules.deals_onto_reserves:
        return [tr("The {count} reserve cards lie face up, and any of them can be played.", count=count)]
    if group.count > 1:
        return [
            tr_n(
                "The {count} reserves start with {n} card each.",
                "The {count} reserves start with {n} cards each.",
                group.dealt[0],
                count=group.count,
            ),
            tr("All are face up."),
        ]
    if group.shows_only_last:
        return [tr("The reserve holds {count} cards, face down.", count=count)]
    return [tr("The reserve holds {count} cards. Only the top one can be played.", count=count)]


def _cells(rules: Rules) -> list[str]:
    if rules.cells.is_pocket:
        return [tr("The pocket holds a card or a group, once the stock is gone.")]
    sentences = [tr_n("The {n} cell holds one card.", "The {n} cells hold one card each.", rules.cells.count)]
    if filled := sum(rules.cells.dealt):
        sentences.append(tr_n("The deal fills {n} cell.", "The deal fills {n} cells.", filled))
    return sentences


def _foundations(rules: Rules) -> list[str]:
    group = rules.foundations
    if group.takes_runs:
        return [tr("Finished runs gather here. You need {count} of them.", count=group.count)]
    if group.is_set:
        return _sets(rules)
    if group.takes_by_rank:
        return [tr("Beside each pile lies the foundation for its number.")]
    if group.base_is_buried:
        return [tr("The foundations start with the rank of the card that lies deepest in the first column.")]
    if group.collects and not group.takes_in_any_order:
        return [tr("The foundation takes the cards that you remove.")]
    if group.count == 1 and group.starts_with_any:
        return [tr("The foundation starts empty.")]
    if group.starts_by_deal:
        first = tr(
            "The first of the {count} foundations is dealt a card, and the others start at its rank.",
            count=group.count,
        )
        return [first]
    if group.count == len(group.starts_with) == 1:
        return [tr("The foundation starts with one card: {card}.", card=card_name(group.starts_with[0]))]
    if group.count == len(group.starts_with) and {RANK[card] for card in group.starts_with} == {ACE}:
        return [tr("The {count} foundations start with their aces in place.", count=group.count)]
    return [tr("The {count} foundations start empty.", count=group.count)]


def _sets(rules: Rules) -> list[str]:
    dealt = [size for group in rules.pile_groups if group.is_set for size in group.dealt]
    if all(dealt):
        sentences = [tr("The {count} foundations each start with a card.", count=len(dealt))]
    elif any(dealt):
        sentences = [
            tr(
                "Of the {count} foundations, some start with a card. "
                "The others show the rank that starts them.",
                count=len(dealt),
            )
        ]
    else:
        sentences = [tr("The {count} foundations start empty.", count=len(dealt))]
    return sentences + [tr("The {card} takes no part.", card=card_name(face)) for face in rules.left_out]


def _grid(rules: Rules, rows: int, across: int) -> list[str]:
    if rules.jumps:
        return [
            tr(
                "The {count} cards lie face up in one line, which runs on from row to row.",
                count=rules.card_count,
            )
        ]
    return [tr("The cards lie face up in a grid, {across} across and {rows} down.", across=across, rows=rows)]


def _columns(rules: Rules) -> list[str]:
    group = rules.columns
    if rules.grid:
        return _grid(rules, rules.grid.rows, rules.grid.across)
    if not rules.has_choices:
        return [
            tr(
                "Twelve piles lie face down like the hours of a clock. "
                "The one in the middle shows the first card."
            )
        ]
    if not any(group.dealt):
        return [tr_n("The {n} column starts empty.", "The {n} columns start empty.", group.count)]
    sentences = [_sizes(group), _faces(group)]
    if rules.foundations.takes_at_deal:
        sentences.append(
            tr("Cards that fit a foundation go there during the deal, so some columns are shorter.")
        )
    if group.kings_sink:
        sentences.append(tr("Each king starts beneath the other cards of its column."))
    return sentences


def _sizes(group: PileGroup) -> str:
    dealt, count = group.dealt, group.count
    if group.covered_by:
        return tr("The layout is {count} cards in overlapping rows.", count=count)
    if count == 1:
        return tr_n("The column starts with {n} card.", "The column starts with {n} cards.", dealt[0])
    if len(set(dealt)) == 1:
        return tr_n(
            "The {count} columns start with {n} card each.",
            "The {count} columns start with {n} cards each.",
            dealt[0],
            count=count,
        )
    if dealt == tuple(range(dealt[0], dealt[0] + count)):
        return tr(
            "The {count} columns start with {least} to {most} cards.",
            count=count,
            least=dealt[0],
            most=dealt[-1],
        )
    runs = [(size, len(list(alike))) for size, alike in groupby(dealt)]
    if len(runs) == 2 and min(runs[0]) > 1:
        (size, first), (other, rest) = runs
        numbers = {"count": count, "first": first, "size": size, "other": other}
        if rest == 1:
            return tr(
                "Of the {count} columns, the first {first} start with {size} cards "
                "and the last with {other}.",
                **numbers,
            )
        return tr(
            "Of the {count} columns, the first {first} start with {size} cards and the others with {other}.",
            **numbers,
        )
    return tr("The {count} columns start with {sizes} cards.", count=count, sizes=listed(dealt))


def _faces(group: PileGroup) -> str:
    down = group.face_down
    if not any(down):
        return tr("All are face up.")
    if group.hides_every_other:
        return tr("Face-down and face-up cards take turns.")
    if down == tuple(max(0, size - 1) for size in group.dealt):
        return tr("Only the last card of each is face up.")
    if group.covered_by:
        return tr_n("{n} of them is face down.", "{n} of them are face down.", sum(down))
    hiding = len(down) - down.count(0)
    if len(set(down)) == 1:
        return tr_n("In each, {n} card is face down.", "In each, {n} cards are face down.", down[0])
    if hiding > 1 and set(down[:hiding]) == {down[0]}:
        return tr_n(
            "The first {count} columns each have {n} card face down.",
            "The first {count} columns each have {n} cards face down.",
            down[0],
            count=hiding,
        )
    if down == tuple(range(len(down))):
        return tr("The first column has no face-down card, the second has one, and so on.")
    return tr_n("A column hides up to {n} card.", "A column hides up to {n} cards.", max(down))
