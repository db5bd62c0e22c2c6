"""The steps from a board of seen piles, and the moves that they stand for."""

from qt_solitaire.play.hints.building.piles import SeenPile, foundations_key, pile_maker, reserves_key
from qt_solitaire.play.hints.building.weights import weights_for
from qt_solitaire.play.safe_cards import move_up, started_foundations
from qt_solitaire.play.seen import seen_faces, stock_is_unseen
from qt_solitaire.rules.cards import FACE
from qt_solitaire.rules.legality import stock_move
from qt_solitaire.rules.moves import CELLS, COLUMNS, STOCK, WASTE, Kind, Move, Pile
from qt_solitaire.rules.position import Position

SeenBoard = tuple[SeenPile, ...]
"""The columns, then the cells as one pile, the reserves as one, the talon, and the foundations as one."""
IN_CELLS, IN_RESERVE, TALON, UP = range(-4, 0)
Shift = tuple[int, SeenPile, int, SeenPile, bytes]
"""A step: the source's index and what it becomes, the same for the target, and the cards that move."""


class Mover:
    """Lists the steps that may be of use. If it is `thorough`, it omits only steps that provably are not."""

    def __init__(self, position: Position, *, thorough: bool = False) -> None:
        rules = position.rules
        self.weights = weights_for(rules)
        self.maker = maker = pile_maker(rules, position.base_rank, self.weights)
        maker.forget_if_full()
        self._thorough = thorough
        self._saves_gaps = rules.columns.starts_with_any and not thorough
        self._by_room = rules.columns.needs_room
        self._gaps_add_room = rules.columns.starts_with_any
        self._cell_count, self._refills = rules.cells.count, rules.columns.refills
        self._has_pocket = rules.cells.is_pocket
        self._cells_are_open = not (self._has_pocket and position.stock)
        self._only_places_count = (
            rules.features <= {"waste", "rows", "suits-up", "cards-return"}
            and rules.columns.joins == rules.columns.takes
        )
        """Runs move freely, so two parents that take the same cards are as good as each other."""
        self.must_fill = bool(
            position.stock
            and rules.rows_need_full_columns
            and sum(map(len, position.columns)) >= rules.columns.count
        )
        """No row can be dealt while a column is empty."""
        talon = (seen_faces(position, WASTE), b"", 0)
        if not stock_is_unseen(position) and not thorough:
            talon = (talon[0], seen_faces(position, STOCK), rules.counted_pass(position.pass_number))
        in_cells = [FACE[card] for cell in position.cells for card in cell]
        self.start: SeenBoard = (
            *(maker.columns[seen_faces(position, pile)] for pile in rules.piles_of[Kind.COLUMN]),
            maker.cells[bytes(in_cells if self._has_pocket else sorted(in_cells))],
            maker.reserves[reserves_key(seen_faces(position, pile) for pile in rules.piles_of[Kind.RESERVE])],
            maker.talons[talon],
            maker.foundations[
                foundations_key(started_foundations(position) if rules.builds_suits_up else ())
            ],
        )
        self.value = sum(pile.value for pile in self.start)

    def steps(self, board: SeenBoard, value: int) -> list[tuple[int, Shift]]:
        """Each with the value that it leads to. If a safe card can go up, that is the only one."""
        safe = self.safe_step(board, value)
        steps = [safe] if safe else self.plain_steps(board, value)
        if self._refills and board[IN_RESERVE].cards:
            return [(sum(pile.value for pile in self.after(board, step)), step) for _, step in steps]
        return steps

    def safe_step(self, board: SeenBoard, value: int) -> tuple[int, Shift] | None:
        steps = self._steps_up(board, value, board[UP].safe, safe=True)
        return min(steps, key=lambda step: step[0]) if steps else None

    def plain_steps(self, board: SeenBoard, value: int) -> list[tuple[int, Shift]]:
        """All the steps, even where a safe card could go up. Their values ignore refills."""
        steps = self._steps_up(board, value, board[UP].takes) + self._steps_to_columns(board, value)
        if board[IN_CELLS].takes and self._cells_are_open:
            steps += self._steps_to_cells(board, value)
        talon = board[TALON]
        if talon.turned:
            turned = self.maker.talons[talon.turned]
            steps.append((value - talon.value + turned.value, (TALON, turned, TALON, turned, b"")))
        return steps

    def after(self, board: SeenBoard, step: Shift) -> SeenBoard:
        source, rest, target, grown, _ = step
        piles = list(board)
        piles[source], piles[target] = rest, grown
        if self._refills and not rest.cards and 0 <= source < len(board) + IN_CELLS:
            reserve = board[IN_RESERVE].cards
            piles[source] = self.maker.columns[reserve[-1:]]
            piles[IN_RESERVE] = self.maker.reserves[reserve[:-1]]
        return tuple(piles)

    def _steps_up(
        self, board: SeenBoard, value: int, wanted: int, *, safe: bool = False
    ) -> list[tuple[int, Shift]]:
        steps: list[tuple[int, Shift]] = []
        if wanted:
            maker, foundations = self.maker, board[UP]
            for source, pile in enumerate(board):
                if pile.free & wanted and (pile.safe or not safe):
                    for bit, cards, rest, _ in pile.lifts or maker.lifts_of(pile):
                        if bit & wanted and len(cards) == 1:
                            grown = maker.foundations_with(foundations, cards[0])
                            change = rest.value - pile.value + grown.value - foundations.value
                            steps.append((value + change, (source, rest, UP, grown, cards)))
        return steps

    def _steps_to_cells(self, board: SeenBoard, value: int) -> list[tuple[int, Shift]]:
        steps: list[tuple[int, Shift]] = []
        maker, cells = self.maker, board[IN_CELLS]
        pocket = self._has_pocket
        for source, pile in enumerate(board[:IN_CELLS] if pocket else board):
            if pile.free and pile is not cells:
                for _, cards, rest, _ in pile.lifts or maker.lifts_of(pile):
                    if len(cards) > 1 and not pocket:
                        break
                    grown = maker.cells[cards if pocket else bytes(sorted(cells.cards + cards))]
                    change = rest.value - pile.value + grown.value - cells.value
                    steps.append((value + change, (source, rest, IN_CELLS, grown, cards)))
        return steps

    def _steps_to_columns(self, board: SeenBoard, value: int) -> list[tuple[int, Shift]]:
        steps: list[tuple[int, Shift]] = []
        maker, made, thorough, up = self.maker, self.maker.settled, self._thorough, board[UP]
        targets, wanted, gaps = [], 0, 0
        for target, column in enumerate(board[:IN_CELLS]):
            if not column.cards:
                gaps += 1
                if gaps > 1:
                    continue
            wanted |= column.takes
            targets.append((column.takes, target, column))
        room = room_in_gap = 200
        if self._by_room:
            room = room_in_gap = max(0, self._cell_count - len(board[IN_CELLS].cards)) + 1
            if gaps and self._gaps_add_room:
                room, room_in_gap = room << gaps, room << gaps - 1
        column_count, most = len(board) + IN_CELLS, maker.most_in_column
        for source, pile in enumerate(board):
            if not pile.leads & wanted:
                continue
            lifts = pile.lifts or (maker.lifts_of(pile) if pile is not up else maker.lifts_back(up))
            if pile is up and not thorough:
                lifts = [lift for lift in lifts if self._is_worth_taking_back(board, lift[1][0], lift[2])]
            for bit, cards, rest, splits in lifts:
                size = len(cards)
                if not bit & wanted or size > room:
                    continue
                # Splitting a run is idle unless the card beneath can go up, or the run is too long to move.
                idle = splits and not (rest.free & up.takes or pile.run > room)
                lifted = value - pile.value + rest.value
                for takes, target, column in targets:
                    if not takes & bit or target == source or len(column.cards) + size > most:
                        continue
                    if column.cards:
                        if idle and not self._is_worth_splitting(rest, column):
                            continue
                    elif (
                        size > room_in_gap
                        or (source < column_count and not rest.cards and not self._refills)
                        or (idle and self._saves_gaps and not (self.must_fill and size == 1))
                    ):
                        continue
                    grown = made[column.cards + cards]
                    steps.append((lifted - column.value + grown.value, (source, rest, target, grown, cards)))
        return steps

    def _is_worth_splitting(self, rest: SeenPile, target: SeenPile) -> bool:
        """Whether to move the end of a run to another parent, when the card that this frees cannot go up."""
        if rest.takes != target.takes:  # It opens a place for other cards.
            return True
        if self._thorough:
            return not self._only_places_count
        return self.maker.runs_leave and target.run > rest.run

    def _is_worth_taking_back(self, board: SeenBoard, face: int, rest: SeenPile) -> bool:
        """True if a misplaced card, or one from outside the columns, could then be built on it."""
        holds = self.maker.holds[face]
        return not rest.safe >> face & 1 and any(
            pile.leads & holds and (not pile.run or (pile.misplaced and holds >> pile.cards[-pile.run] & 1))
            for pile in board[:UP]
        )


def move_of(position: Position, step: Shift) -> Move:
    source, _, target, _, cards = step
    if not cards:
        move = stock_move(position)
    elif target == UP:
        move = move_up(position, _source_pile(position, source, cards[-1]))
    else:
        onto = CELLS[position.cells.index(())] if target == IN_CELLS else COLUMNS[target]
        move = Move(_source_pile(position, source, cards[-1]), onto, len(cards))
    assert move
    return move


def _source_pile(position: Position, source: int, face: int) -> Pile:
    rules = position.rules
    if source < rules.columns.count:
        return COLUMNS[source]
    kind = (Kind.CELL, Kind.RESERVE, Kind.WASTE, Kind.FOUNDATION)[source - rules.columns.count]
    tops = ((pile, position.cards(pile)[-1:]) for pile in rules.piles_of[kind])
    return next(pile for pile, top in tops if top and FACE[top[0]] == face)
