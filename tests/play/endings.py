"""Endings on a table so cramped that every card counts, and a plain search of them."""

from dataclasses import replace

from qt_solitaire.rules.cards import KING
from qt_solitaire.rules.deals import as_cards
from qt_solitaire.rules.engine import advance
from qt_solitaire.rules.legality import legal_moves
from qt_solitaire.rules.moves import Kind
from qt_solitaire.rules.parts import Empty, Shuffle, cells
from qt_solitaire.rules.plans import USUAL_TABLE
from qt_solitaire.rules.position import Position
from tests.lines import layout


def cramped(rules):
    """The same game with two columns and at most one cell."""
    dealt = sum(rules.columns.dealt) + sum(rules.cells.dealt)
    return replace(
        rules,
        columns=replace(rules.columns, dealt=(dealt - 1, 1), face_down=()),
        cells=cells(min(1, rules.cells.count)),
        shuffle=Shuffle.OURS,
        table=USUAL_TABLE,
    )


def small_endings(rules, chance, most_left=9):
    rules = cramped(rules)
    while True:
        first = chance.randrange(KING) if rules.foundations.empty_takes is Empty.FIRST_RANK else 0
        suits = [[suit * KING + (first + step) % KING for step in range(KING)] for suit in rules.pack]
        unfinished = chance.sample(suits, chance.randint(2, 4))
        left = [chance.choice(unfinished).pop() for _ in range(chance.randint(6, most_left))]
        piles = {pile: [] for pile in rules.piles}
        piles |= zip(rules.piles_of[Kind.FOUNDATION], suits, strict=True)
        others = [pile for pile in rules.piles if pile.kind in (Kind.STOCK, Kind.WASTE, Kind.RESERVE)]
        places = [*rules.piles_of[Kind.COLUMN] * 3, *others]
        for index, face in enumerate(chance.sample(left, len(left))):
            piles[places[index] if index < 2 else chance.choice(places)].append(face)
        cards = iter(as_cards(face for faces in piles.values() for face in faces))
        yield Position(rules, tuple(tuple(next(cards) for _ in faces) for faces in piles.values()), (0, 0))


def can_be_won(start):
    """By trying every legal move."""
    seen, waiting = {layout(start)}, [start]
    while waiting:
        position = waiting.pop()
        if position.won:
            return True
        for move in sorted(legal_moves(position), key=lambda move: move.target.kind is Kind.FOUNDATION):
            after = layout(advance(position, move))
            if after not in seen:
                seen.add(after)
                waiting.append(after)
    return False
