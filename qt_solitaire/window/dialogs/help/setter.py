"""Sets up the small positions that the help pictures. The engine says whether their moves are allowed."""

from collections.abc import Mapping
from typing import NamedTuple

from qt_solitaire.rules.cards import IS_RED, KING, RANK, SUIT, Card, Cards
from qt_solitaire.rules.description import Rules
from qt_solitaire.rules.groups import PileGroup
from qt_solitaire.rules.moves import COLUMNS, FOUNDATIONS, REDEAL, Kind, Move, Pile
from qt_solitaire.rules.position import Position
from qt_solitaire.rules.refusals import refusal

BASE = 5
"""The rank that starts the foundations, where the deal decides it."""
_STRIDE = 23
"""The step through the pack that gives cards that look shuffled. It is prime to every pack size."""


class Example(NamedTuple):
    position: Position
    move: Move
    piles: tuple[Pile, ...]
    """The piles to draw: all that decide whether the move is allowed."""
    allowed: bool
    caption: str


class Setter:
    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self._suits = sorted(set(rules.pack), reverse=True)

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
            held[FOUNDATIONS[0]] = (self._card(BASE, 1),)
        if columns.covered_by:
            held[self._free()] = (filler,)
        elif not (rules.grid or (rules.redeal and move == REDEAL)):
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
