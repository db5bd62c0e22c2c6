"""Moves to picture in the help, set up from a game's rules. The engine says which are allowed."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from qt_solitaire.i18n import tr, tr_n
from qt_solitaire.rules.cards import ACE, IS_RED, KING, RANK, SUIT, Card, Cards, card_name
from qt_solitaire.rules.description import Rules
from qt_solitaire.rules.groups import PileGroup
from qt_solitaire.rules.moves import (
    CELLS,
    COLUMNS,
    DRAW,
    FOUNDATIONS,
    REDEAL,
    RESERVE,
    STOCK,
    WASTE,
    Kind,
    Move,
    Pile,
)
from qt_solitaire.rules.position import Position
from qt_solitaire.rules.refusals import refusal

_FROM, _TO, _BESIDE = COLUMNS[:3]
_HOME = FOUNDATIONS[0]
_LONGEST_SHOWN = 5
_STRIDE = 23
"""The step through the pack that gives cards that look shuffled. It is prime to every pack size."""


class Example(NamedTuple):
    position: Position
    move: Move
    piles: tuple[Pile, ...]
    """The piles to draw: all that decide whether the move is allowed."""
    allowed: bool
    caption: str


def examples(rules: Rules, kind: Kind) -> list[Example]:
    """For the part of the help that is about piles of this kind."""
    setter = _Setter(rules)
    topics = {
        Kind.COLUMN: setter.columns,
        Kind.CELL: setter.cells,
        Kind.RESERVE: setter.reserve,
        Kind.FOUNDATION: setter.foundations,
        Kind.WASTE: setter.waste,
        Kind.STOCK: setter.stock,
    }
    found = topics[kind]() if rules.groups[kind].count else ()
    # A game with very few columns lacks the piles for some pictures.
    return [example for example in found if set(example.piles) <= set(rules.piles)]


class _Setter:
    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self._suits = sorted(set(rules.pack), reverse=True)

    def columns(self) -> Iterator[Example]:
        group = self._rules.columns
        if group.builds:
            yield from self._building(group, _FROM, _TO)
            yield from self._limit(group)
            yield from self._groups(group)
        if group.covered_by:
            yield from self._covering()
        elif group.builds or not group.stays_empty:
            rank = group.start_rank()
            for card in map(self._card, (rank, rank - 1) if rank else (9,)):
                words = tr("The {card} can start an empty column", card=card_name(card))
                yield self._move({_FROM: (card,), _TO: ()}, words)

    def cells(self) -> Iterator[Example]:
        card = self._card(KING - 1, suit=1)
        yield self._move({_FROM: (card,), CELLS[0]: ()}, tr("Any one card can wait in a free cell"))
        yield self._move({_FROM: (card,), CELLS[0]: (self._card(KING),)})
        if self._rules.columns.builds:
            yield next(self._building(self._rules.columns, CELLS[0], _TO))

    def reserve(self) -> Iterator[Example]:
        if self._rules.columns.builds:
            yield next(self._building(self._rules.columns, RESERVE, _TO))

    def foundations(self) -> Iterator[Example]:
        group, columns = self._rules.foundations, self._rules.columns
        if group.collects:
            yield from self._collecting(group)
        if not group.builds:
            return
        if group.starts_by_deal:
            words = tr("Here the deal began with a five, so fives start the foundations")
            yield self._move({_FROM: (self._card(5),), FOUNDATIONS[1]: (), _HOME: (self._card(5, 1),)}, words)
        elif not all(group.dealt):
            card = self._card(group.start_rank() or ACE)
            words = tr("The {card} starts a foundation", card=card_name(card))
            yield self._move({_FROM: (card,), _HOME: ()}, words)
        yield from self._building(group, self._free() if columns.covered_by else _FROM, _HOME)
        if columns.builds:
            seven = self._card(7)
            card = self._follower(columns, seven, columns.steps[0])
            words = tr("The {card} can come back to a column", card=card_name(card))
            yield self._move({_HOME: (card,), _TO: (seven,)}, words)

    def waste(self) -> Iterator[Example]:
        if self._rules.waste.builds:
            yield from self._building(self._rules.waste, self._free(), WASTE)

    def stock(self) -> Iterator[Example]:
        stock = self._rules.stock
        if self._rules.deals_rows:
            yield from self._dealing()
        elif stock:
            for number, size in enumerate(stock.draws, 1):
                words = tr_n("A draw turns {n} card", "A draw turns {n} cards", size)
                if len(stock.draws) > 1:
                    words = tr_n("Pass {number}: {n} card", "Pass {number}: {n} cards", size, number=number)
                yield self._example({STOCK: self._mixed(size + 2), WASTE: ()}, DRAW, words, number)
            words = tr("The waste is turned over to be the stock again")
            yield self._example({WASTE: self._mixed(1), STOCK: ()}, REDEAL, words)

    def _building(self, group: PileGroup, source: Pile, target: Pile) -> Iterator[Example]:
        """A card that fits, one that nearly does, and whether king and ace are neighbours."""
        seven = self._card(7)
        tries = [(self._follower(group, seven, step), seven) for step in group.steps]
        near = (self._card(RANK[tries[0][0]], suit) for suit in range(len(self._suits)))
        wrong_rank = self._card(7 + 2 * group.steps[0])
        tries.append((next((card for card in near if not group.allows(card, seven)), wrong_rank), seven))
        if group.wraps or len(group.steps) > 1:
            end = self._card(ACE if group.steps[-1] < 0 else KING)
            tries.append((self._follower(group, end, group.steps[-1]), end))
        for card, parent in tries:
            yield self._move({source: (card,), target: (parent,)}, _goes_on(card, parent))

    def _limit(self, group: PileGroup) -> Iterator[Example]:
        if group.capacity and group.capacity <= _LONGEST_SHOWN:
            seven = self._card(7)
            full = (*self._mixed(group.capacity - 1), seven)
            yield self._move({_FROM: (self._follower(group, seven, group.steps[0]),), _TO: full})

    def _groups(self, group: PileGroup) -> Iterator[Example]:
        nine = self._card(9)
        run = self._run(group, nine)
        if group.needs_room:
            spare = CELLS[0] if self._rules.cells.count else _BESIDE
            words = tr("With one place to spare, two cards move together")
            for size in (2, 3):
                yield self._move({_FROM: run[:size], _TO: (nine,), spare: ()}, words)
        elif group.gives_loads:
            words = tr("The {card} takes the cards on it along", card=card_name(run[0]))
            yield self._move({_FROM: (run[0], self._card(2, 1), self._card(KING - 2)), _TO: (nine,)}, words)
        else:
            in_suit = tuple(self._card(RANK[card]) for card in run) if group.joins_in_suit else run
            for cards in dict.fromkeys((in_suit, run)):
                yield self._move({_FROM: cards, _TO: (nine,)}, tr("A run moves as one"))

    def _covering(self) -> Iterator[Example]:
        """The same move with the card covered, and free."""
        covered_by, six, seven = self._rules.columns.covered_by, self._card(6, 1), self._card(7)
        slot = next(slot for slot, covers in enumerate(covered_by) if covers)
        covers = {COLUMNS[cover]: (self._card(2 + n, n),) for n, cover in enumerate(covered_by[slot])}
        pairs = bool(self._rules.foundations.pair_sum)
        target = self._rules.chain_pile or (WASTE if pairs and self._rules.waste.count else _HOME)
        for lying_on_it in (covers, {}):
            piles = {COLUMNS[slot]: (six,), target: (seven,), **lying_on_it}
            words = tr("Uncovered, the {card} can be played", card=card_name(six))
            yield self._example(piles, Move(COLUMNS[slot], target, is_pair=pairs), words)

    def _collecting(self, group: PileGroup) -> Iterator[Example]:
        card, free = self._card, self._free()
        if group.takes_runs:
            run = tuple(map(card, range(KING, ACE, -1)))
            yield self._move({_FROM: (card(ACE),), _TO: run}, tr("The ace completes the run, which leaves"))
            yield self._move({_FROM: (card(ACE),), _HOME: ()})
        elif group.pair_sum:
            other = self._free(1)
            for rank in (4, 5):
                piles = {other: (card(9),), free: (card(rank, 1),)}
                yield self._example(piles, Move(other, free, is_pair=True), tr("Nine and four add to 13"))
            yield self._move({free: (card(KING),), _HOME: ()}, tr("A king goes alone"))
        else:
            for low, high in ((card(5), card(9)), (card(5), card(9, 1)), (card(KING), card(ACE))):
                words = tr("The {other} outranks the {card}", other=card_name(high), card=card_name(low))
                yield self._move({_FROM: (low,), _HOME: (), _BESIDE: (high,)}, words)

    def _dealing(self) -> Iterator[Example]:
        *ends, first, second = self._mixed(min(self._rules.stock_size, self._rules.columns.count + 1) + 2)
        for last, words in (
            ((second,), tr("Each column gets a card, as far as the stock lasts")),
            ((), tr("An empty column gets its card too")),
        ):
            yield self._example({STOCK: tuple(ends), _FROM: (first,), _TO: last}, DRAW, words)

    def _card(self, rank: int, suit: int = 0) -> Card:
        """`suit` counts through those that the pack has."""
        return self._suits[suit % len(self._suits)] * KING + rank - 1

    def _follower(self, group: PileGroup, parent: Card, step: int) -> Card:
        """A card to put on `parent`, in the most different suit that the rules allow."""
        rank = (RANK[parent] + step - 1) % KING + 1
        cards = [self._card(rank, suit) for suit in range(len(self._suits))]
        fitting = [card for card in cards if SUIT[card] in group.suits_on[SUIT[parent]]] or cards
        return max(fitting, key=lambda card: (IS_RED[card] != IS_RED[parent], SUIT[card] != SUIT[parent]))

    def _run(self, group: PileGroup, parent: Card) -> Cards:
        cards = [parent]
        for _ in range(3):
            cards.append(self._follower(group, cards[-1], group.steps[0]))
        return tuple(cards[1:])

    def _mixed(self, count: int) -> Cards:
        faces = self._rules.faces
        return tuple(faces[(n * _STRIDE + 3) % len(faces)] for n in range(count))

    def _free(self, nth: int = 0) -> Pile:
        """A column that nothing covers."""
        return COLUMNS[self._rules.columns.count - 1 - nth]

    def _move(self, piles: Mapping[Pile, Cards], words: str = "") -> Example:
        """The example that moves all the first pile's cards to the second pile."""
        source, target, *_ = piles
        return self._example(piles, Move(source, target, len(piles[source])), words)

    def _example(self, piles: Mapping[Pile, Cards], move: Move, words: str, pass_number: int = 1) -> Example:
        """Cells and columns that are not in the picture are filled, so that they give no extra room."""
        rules, columns, filler = self._rules, self._rules.columns, self._card(2)
        held: dict[Pile, Cards] = dict.fromkeys(rules.piles_of[Kind.CELL], (filler,))
        if rules.foundations.starts_by_deal:
            held[_HOME] = (self._card(5, 1),)
        if columns.covered_by:
            held[self._free()] = (filler,)
        else:
            held |= dict.fromkeys(rules.piles_of[Kind.COLUMN], (filler, filler))
        contents = tuple(piles.get(pile, held.get(pile, ())) for pile in rules.piles)
        position = Position(rules, contents, (0,) * columns.count, pass_number)
        if position.is_covered(move.source) and columns.face_down:
            dealt = enumerate(columns.face_down)
            position = position._replace(
                hidden=tuple(n if slot == move.source.slot else 0 for slot, n in dealt)
            )
        reason = refusal(position, move)
        return Example(position, move, tuple(piles), reason is None, reason or words)


def _goes_on(card: Card, parent: Card) -> str:
    return tr("The {card} goes on the {other}", card=card_name(card), other=card_name(parent))
