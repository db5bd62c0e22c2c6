"""Endings on a table so cramped that every card counts, and a plain search of them."""

from heapq import heappop, heappush

from qt_solitaire.rules.cards import FACE, KING
from qt_solitaire.rules.deals import as_cards
from qt_solitaire.rules.engine import advance
from qt_solitaire.rules.legality import legal_moves
from qt_solitaire.rules.moves import Kind
from qt_solitaire.rules.parts.cell import cells
from qt_solitaire.rules.plans import USUAL_TABLE
from qt_solitaire.rules.position import Position
from tests.lines import layout
from tests.rules.altering import replace


def cramped(rules):
    """The same game with two columns and at most one cell."""
    dealt = sum(rules.columns.dealt) + sum(rules.cells.dealt)
    return replace(
        rules,
        columns=replace(rules.columns, dealt=(dealt - 1, 1), face_down=()),
        cells=cells(min(1, rules.cells.count)),
        has_microsoft_deals=False,
        table=USUAL_TABLE,
    )


def small_endings(rules, chance, most_left=9):
    rules = cramped(rules)
    while True:
        first = chance.randrange(KING) if rules.foundations.starts_by_deal else 0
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


def can_be_won(start, limit=50_000):
    """By trying every legal move, fullest foundations first. None if `limit` positions do not decide it."""
    seen, waiting = {_by_faces(start)}, [(0, 0, start)]
    while waiting:
        position = heappop(waiting)[-1]
        if position.won:
            return True
        if len(seen) > limit:
            return None
        for move in legal_moves(position):
            after = advance(position, move)
            if (key := _by_faces(after)) not in seen:
                seen.add(key)
                heappush(waiting, (-sum(map(len, after.foundations)), len(seen), after))
    return False


def _by_faces(position):
    """Copies of a card are alike, and so are the foundations in any order."""
    tops = sorted(FACE[cards[-1]] for cards in position.foundations if cards)
    others = (position.cards(pile) for pile in position.piles if pile.kind is not Kind.FOUNDATION)
    return *tops, layout(position).pass_number, *(tuple(FACE[card] for card in cards) for cards in others)
