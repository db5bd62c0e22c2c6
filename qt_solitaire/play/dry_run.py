"""A dry run that wins with moves to the foundations, draws and redeals alone."""

from functools import cache
from itertools import chain

from qt_solitaire.play.safe_cards import first_move_up, move_up, playing_piles
from qt_solitaire.play.seen import unseen_places
from qt_solitaire.rules.cards import DECK_SIZE, FACE, KING, SUIT, Card, Cards
from qt_solitaire.rules.engine import advance
from qt_solitaire.rules.legality import stock_move
from qt_solitaire.rules.moves import DRAW, REDEAL, STOCK, WASTE, Kind, Move
from qt_solitaire.rules.position import Position
from qt_solitaire.rules.safety import height_of

_MOST_POSITIONS = 400
"""Each may be two calls deeper than the last, which must stay within Python's limit."""

_Contents = tuple[Cards, ...]


def sending_up_moves(position: Position, last_pass: int | None) -> list[Move] | None:
    return _DryRun(position, last_pass).moves()


def plain_finish(position: Position, last_pass: int | None) -> list[Move] | None:
    """For any rules, once every card is seen: sends up whatever can go, and else turns the stock."""
    if any(unseen_places(position, pile) for pile in position.piles):
        return None
    moves: list[Move] = []
    turned_at = None
    while not position.won:
        if moves[-1:] == [DRAW] and position.rules.waste.gives:  # Nothing else has changed.
            move = move_up(position, WASTE) or stock_move(position)
        else:
            move = first_move_up(position) or stock_move(position)
        if move == REDEAL:
            before, turned_at = turned_at, position.contents
            if position.pass_number == last_pass or turned_at == before:
                return None
        if not move:
            return None
        moves.append(move)
        position = advance(position, move)
    return moves


@cache
def _order(base: int) -> tuple[list[int], list[int]]:
    """For each face, its height and the face before it. Before a suit's first comes `DECK_SIZE + suit`."""
    heights = [height_of(face, base) for face in range(DECK_SIZE)]
    return heights, [
        DECK_SIZE + SUIT[face] if height == 1 else face - face % KING + (face - 1) % KING
        for face, height in enumerate(heights)
    ]


class _DryRun:
    """A depth-first search over which copy of a card goes up first, and which waste card waits.

    It runs after every move, so it shifts cards itself, and asks the engine only where more follows.
    """

    def __init__(self, start: Position, last_pass: int | None) -> None:
        self._start, self._rules, self._last_pass = start, start.rules, last_pass
        self._heights, self._before = _order(start.base_rank)
        index = start.rules.index
        self._sources = [index[pile] for pile in playing_piles(start.rules)]
        self._targets = [index[pile] for pile in start.rules.piles_of[Kind.FOUNDATION]]
        self._stock, self._waste = index.get(STOCK, -1), index.get(WASTE, -1)
        self._copies = [start.rules.pack.count(suit) for suit in range(4)]
        self._up = [0] * DECK_SIZE + self._copies
        """How many copies of each face are up, and then how many foundations each suit has."""
        for cards in start.foundations:
            for card in cards:
                self._up[FACE[card]] += 1
        self._tried = set[object]()

    def moves(self) -> list[Move] | None:
        if not self._might_clear():
            return None
        left = self._rules.card_count - sum(self._up[:DECK_SIZE])
        moves = self._search(self._start.contents, self._start.pass_number, left)
        return moves and moves[::-1]

    def _search(self, contents: _Contents, pass_number: int, left: int) -> list[Move] | None:
        """The moves that send up the `left` cards, the last move first."""
        if not left:
            return []
        place = contents, self._last_pass and pass_number
        if len(self._tried) >= _MOST_POSITIONS or place in self._tried:
            return None
        self._tried.add(place)
        up, before = self._up, self._before
        choices, may_wait = [], True
        for source in self._sources:
            if (cards := contents[source]) and (open_to_it := up[before[face := FACE[cards[-1]]]]) > up[face]:
                if open_to_it == self._copies[SUIT[face]] and (
                    source != self._waste or self._rules.draws_singly(pass_number)
                ):
                    # Every copy of it has a place and no draw is regrouped, so nothing is gained by waiting.
                    choices, may_wait = [source], False
                    break
                choices.append(source)
        if len(choices) > 1:
            choices.sort(key=lambda source: not self._blocks_its_suit(contents[source]))
        for source in choices:
            if moves := self._send_up(contents, pass_number, left, source):
                return moves
        return self._turn_stock(contents, pass_number, left) if may_wait and self._stock >= 0 else None

    def _send_up(self, contents: _Contents, pass_number: int, left: int, source: int) -> list[Move] | None:
        cards, piles = contents[source], self._rules.piles
        face = FACE[cards[-1]]
        wanted, first = self._before[face], DECK_SIZE + SUIT[face]
        for target in self._targets:
            if (FACE[built[-1]] if (built := contents[target]) else first) == wanted:
                break
        if len(cards) == 1 and self._rules.columns.refills:
            after = advance(
                self._position(contents, pass_number), Move(piles[source], piles[target])
            ).contents
        else:
            shifted = list(contents)
            shifted[source], shifted[target] = cards[:-1], built + cards[-1:]
            after = tuple(shifted)
        self._up[face] += 1
        moves = self._search(after, pass_number, left - 1)
        self._up[face] -= 1
        return None if moves is None else [*moves, Move(piles[source], piles[target])]

    def _turn_stock(self, contents: _Contents, pass_number: int, left: int) -> list[Move] | None:
        stock = contents[self._stock]
        if stock and self._rules.waste.dealt:
            shifted, size = list(contents), self._rules.draw_size(pass_number)
            shifted[self._stock] = stock[:-size]
            shifted[self._waste] += stock[: -size - 1 : -1]
            moves = self._search(tuple(shifted), pass_number, left)
            return moves and [*moves, DRAW]
        if not stock and pass_number == self._last_pass:
            return None
        position = self._position(contents, pass_number)
        if not (turn := stock_move(position)):
            return None
        position = advance(position, turn)
        moves = self._search(position.contents, position.pass_number, left)
        return moves and [*moves, turn]

    def _position(self, contents: _Contents, pass_number: int) -> Position:
        return self._start._replace(contents=contents, pass_number=pass_number)

    def _blocks_its_suit(self, cards: Cards) -> bool:
        suit, heights = SUIT[cards[-1]], self._heights
        return any(SUIT[card] == suit and heights[FACE[card]] < heights[FACE[cards[-1]]] for card in cards)

    def _might_clear(self) -> bool:
        """False on a quick proof that the piles would not clear even with the whole stock at hand."""
        start = self._start
        piles = [list(cards) for cards in (*start.columns, *start.cells) if cards]
        at_hand = [*start.stock, *chain(*start.reserves)]
        if start.pass_number == self._last_pass:
            piles.append(list(start.waste))
        else:
            at_hand += start.waste
        turns = self._earliest_turns(piles)
        reached = list(self._up)
        for card in at_hand:
            reached[FACE[card]] += 1
        moved = True
        while moved:
            moved = False
            for pile in piles:
                while pile and self._can_go_up(reached, FACE[pile[-1]], turns[pile[-1]]):
                    reached[FACE[pile.pop()]] += 1
                    moved = True
        return not any(piles)

    def _earliest_turns(self, piles: list[list[Card]]) -> dict[Card, int]:
        """For each card, 1 if it can be the first of its copies to go up, 2 if at best the second, and so on.

        A card beneath a higher one of its suit must wait until a copy of it has let that one go up.
        """
        turns: dict[Card, int] = {}
        for pile in piles:
            above: list[list[tuple[int, int]]] = [[], [], [], []]
            for card in reversed(pile):
                height, of_suit, gone = self._heights[FACE[card]], above[SUIT[card]], self._up[FACE[card]]
                for other, turn in of_suit:
                    if other >= height and turn > gone:
                        gone = turn
                turns[card] = gone + 1
                of_suit.append((height, gone + 1))
        return turns

    def _can_go_up(self, reached: list[int], face: int, turn: int) -> bool:
        """So many copies of every face before it have been reached, and its suit has so many foundations."""
        while face < DECK_SIZE:
            if reached[face := self._before[face]] < turn:
                return False
        return True
