"""A game's goal and piles in words. Every fact comes from its description."""

from itertools import groupby

from PySide6.QtCore import QLocale

from qt_solitaire.i18n import tr, tr_n
from qt_solitaire.rules.cards import ACE, RANK, card_name
from qt_solitaire.rules.description import Rules
from qt_solitaire.rules.moves import Kind
from qt_solitaire.rules.parts import Collects, Empty, Goal, Lifts, PileGroup, Suits, all_but_last
from qt_solitaire.window import formatting


def listed(counts: tuple[int, ...]) -> str:
    return QLocale().createSeparatedList([formatting.number(count) for count in counts])


def goal(rules: Rules) -> str:
    foundations = rules.foundations
    if rules.goal is Goal.ONLY_ACES_LEFT:
        count = rules.card_count - len(rules.pack)
        return tr("Discard {count} cards, so that only the aces are left.", count=count)
    if rules.goal is Goal.COLUMNS_CLEARED:
        count = sum(rules.columns.dealt)
        if foundations.collects is Collects.THIRTEENS:
            return tr(
                "Clear the {count} cards of the layout, as kings and as pairs that add to 13.", count=count
            )
        if rules.waste.builds:
            return tr("Play all {count} cards of the layout onto the waste.", count=count)
        return tr("Play all {count} cards of the layout onto the foundation.", count=count)
    counts = {"cards": rules.card_count, "foundations": foundations.count}
    if foundations.collects is Collects.WHOLE_RUNS:
        return tr(
            "Sort all {cards} cards into {foundations} runs, each in one suit from king to ace.", **counts
        )
    in_suit = foundations.builds and foundations.builds.suits is Suits.SAME
    if in_suit and foundations.empty_takes is Empty.ACE:
        return tr(
            "Move all {cards} cards to the {foundations} foundations, each in one suit from ace to king.",
            **counts,
        )
    if in_suit and foundations.empty_takes is Empty.FIRST_RANK:
        return tr(
            "Move all {cards} cards to the {foundations} foundations, each in one suit "
            "from the rank that the deal decides.",
            **counts,
        )
    return tr("Move all {cards} cards to the foundations.", cards=rules.card_count)


def pack(rules: Rules) -> str:
    suits = len(set(rules.pack))
    if suits < 4:
        return tr_n(
            "It is played with {cards} cards of {n} suit.",
            "It is played with {cards} cards of {n} suits.",
            suits,
            cards=rules.card_count,
        )
    return tr_n("It is played with {n} deck.", "It is played with {n} decks.", rules.decks)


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
    sentences = [tr("The stock holds the {count} cards left over from the deal.", count=rules.stock_size)]
    if rules.groups[Kind.STOCK].lifts is Lifts.TOP:
        sentences.append(tr("Its top card is face up, and plays."))
    return sentences


def _waste(rules: Rules) -> list[str]:
    if rules.waste.builds:
        sentences = [tr("The waste takes the cards that you draw, and those that you play.")]
    else:
        sentences = [tr("The waste takes the cards that you draw. Only its top card plays.")]
    if dealt := sum(rules.waste.dealt):
        sentences.append(tr_n("It starts with {n} card.", "It starts with {n} cards.", dealt))
    return sentences


def _reserve(rules: Rules) -> list[str]:
    count = sum(rules.reserve.dealt)
    return [tr("The reserve holds {count} cards. Only the top one is face up, and plays.", count=count)]


def _cells(rules: Rules) -> list[str]:
    sentences = [tr_n("The {n} cell holds one card.", "The {n} cells hold one card each.", rules.cells.count)]
    if filled := sum(rules.cells.dealt):
        sentences.append(tr_n("The deal fills {n} cell.", "The deal fills {n} cells.", filled))
    return sentences


def _foundations(rules: Rules) -> list[str]:
    group = rules.foundations
    if group.collects is Collects.WHOLE_RUNS:
        return [tr("The {count} foundations each take one finished run.", count=group.count)]
    if group.collects:
        return [tr("The foundation takes the cards that you remove.")]
    if group.empty_takes is Empty.FIRST_RANK:
        first = tr(
            "The first of the {count} foundations is dealt a card, and the others start at its rank.",
            count=group.count,
        )
        return [first]
    if group.count == len(group.starts_with) == 1:
        return [tr("The foundation starts with one card: {card}.", card=card_name(group.starts_with[0]))]
    if group.count == len(group.starts_with) and {RANK[card] for card in group.starts_with} == {ACE}:
        return [tr("The {count} foundations start with their aces in place.", count=group.count)]
    if dealt := sum(group.dealt):
        return [
            tr_n(
                "The deal puts {n} card on the foundations.",
                "The deal puts {n} cards on the foundations.",
                dealt,
            )
        ]
    return [tr("The {count} foundations start empty.", count=group.count)]


def _columns(rules: Rules) -> list[str]:
    group = rules.columns
    sentences = [_sizes(group), _faces(group)]
    if group.kings_sink:
        sentences.append(tr("The deal moves each king to the buried end of its column."))
    return sentences


def _sizes(group: PileGroup) -> str:
    dealt, count = group.dealt, group.count
    if group.covered_by:
        return tr("The layout is {count} cards in overlapping rows.", count=count)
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
    if len(runs) == 2 and all(min(run) > 1 for run in runs):
        return tr(
            "Of the {count} columns, the first {first} start with {size} cards and the others with {other}.",
            count=count,
            first=runs[0][1],
            size=runs[0][0],
            other=runs[1][0],
        )
    return tr("The {count} columns start with {sizes} cards.", count=count, sizes=listed(dealt))


def _faces(group: PileGroup) -> str:
    down = group.face_down
    if not any(down):
        return tr("All are face up.")
    if down == all_but_last(group.dealt):
        return tr("Only the last card of each is face up.")
    if group.covered_by:
        return tr_n("{n} of them is face down.", "{n} of them are face down.", sum(down))
    return tr("From the left, {counts} of them are face down.", counts=listed(down))
