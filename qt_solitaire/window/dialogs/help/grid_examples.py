"""Moves to picture for games on a grid, where it matters which place a card lies in."""

from collections.abc import Iterator, Sequence

from qt_solitaire.i18n import tr, tr_n
from qt_solitaire.rules.cards import ACE, KING, Card, Cards, card_name
from qt_solitaire.rules.description import Rules
from qt_solitaire.rules.moves import COLUMNS, DRAW, FOUNDATIONS, REDEAL, Move, Pile
from qt_solitaire.window.dialogs.help.setter import Example, Setter

_LONGEST_JUMP = 4


def _row(*cards: Card | None, start: int = 0) -> dict[Pile, Cards]:
    return {COLUMNS[start + n]: () if card is None else (card,) for n, card in enumerate(cards)}


class GridExamples(Setter):
    def __init__(self, rules: Rules) -> None:
        super().__init__(rules)
        self._across = rules.grid.across if rules.grid else 0

    def places(self) -> Iterator[Example]:
        if self._rules.jumps:
            return self._jumping()
        if self._rules.sorts_through_gaps:
            return self._gaps()
        return self._threes() if self._rules.builds_by_threes else self._touching()

    def foundation(self) -> Iterator[Example]:
        if self._rules.builds_by_threes:
            for rank in (ACE, KING):
                piles = {self._free(): (self._card(rank),), FOUNDATIONS[0]: ()}
                yield self._move(piles, tr("An ace is put away"))
        elif self._rules.foundations.pair_sum == KING:
            yield self._move({self._free(): (self._card(KING),), FOUNDATIONS[0]: ()}, tr("A king goes alone"))

    def stock(self) -> Iterator[Example]:
        card = self._card
        if self._rules.closes_up and self._across > 2:
            piles = _row(card(9), None, card(4, 1))
            yield self._example(piles, DRAW, tr("A row, before and after the gaps close"))
        elif self._rules.redeal:
            shown = _row(card(2), card(3), card(9, 1), card(6, 2))
            others = [face for face in self._rules.faces if (face,) not in shown.values()]
            example = self._example(
                shown | _row(*others, start=4),
                REDEAL,
                tr("The two and the three stay, and a gap opens after them"),
            )
            yield example._replace(piles=tuple(shown))

    def _touching(self) -> Iterator[Example]:
        card = self._card
        nine, partner = card(9), card(self._rules.foundations.partner_rank(card(9)), 1)
        two, jack, queen, three = card(2, 2), card(11, 3), card(12), card(3, 1)
        for below, slot in (((queen, partner, three), 1), ((queen, three, partner), 2)):
            if self._across > 2:
                piles = _row(nine, two, jack) | _row(*below, start=self._across)
                move = Move(COLUMNS[0], COLUMNS[self._across + slot], is_pair=True)
                yield self._example(piles, move, tr("This pair touches at a corner"))

    def _jumping(self) -> Iterator[Example]:
        """In suit, in rank, and from a distance that is not allowed."""
        card, jumps = self._card, self._rules.jumps
        between = (card(2, 1), card(KING, 2), card(7, 3))
        wrong = [far for far in range(1, _LONGEST_JUMP + 1) if far not in jumps][:1]
        for far in (*(far for far in jumps if far <= _LONGEST_JUMP), *wrong):
            if far == jumps[0]:
                mover = card(4)
                words = tr_n("The same suit, {n} place back", "The same suit, {n} places back", far)
            else:
                mover = card(9, 1)
                words = tr_n("The same rank, {n} place back", "The same rank, {n} places back", far)
            yield self._example(
                _row(card(9), *between[: far - 1], mover), Move(COLUMNS[far], COLUMNS[0]), words
            )

    def _gaps(self) -> Iterator[Example]:
        card = self._card

        def into_the_gap(row: Sequence[Card | None], words: str = "") -> Example:
            return self._example(_row(*row), Move(COLUMNS[len(row) - 1], COLUMNS[row.index(None)]), words)

        names = {"card": card_name(card(7)), "other": card_name(card(6))}
        yield into_the_gap(
            (card(6), None, card(11, 2), card(7)), tr("The {card} follows the {other}", **names)
        )
        yield into_the_gap((card(6), None, card(11, 2), card(7, 1)))
        yield into_the_gap((None, card(9, 1), card(2)), tr("Any two can start a row"))
        yield into_the_gap((card(KING), None, card(2)))

    def _threes(self) -> Iterator[Example]:
        card, bottom, top = self._card, self._free(), COLUMNS[0]
        yield self._move({bottom: (card(2),), top: ()}, tr("A two starts a pile in the top row"))
        yield self._move({bottom: (card(3),), top: ()})
        yield self._move(
            {bottom: (card(8),), top: (card(2), card(5))}, tr("The eight is three above the five")
        )
        yield self._move({bottom: (card(8),), top: (card(5),)})
