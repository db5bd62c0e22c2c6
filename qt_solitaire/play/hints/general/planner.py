"""Hints the first step towards the best board that a short search finds, and the stock if there is none.

Following first hints always ends. No step raises what is left to do (`TO_DO`), and a blind turn cannot be
undone. Between those, the length of the way out or the cost and length of the plan fall (see `search`).
"""

from qt_solitaire.play.hints.general.boards import CARDS_LEFT, TO_DO, board_of, boards_for
from qt_solitaire.play.hints.general.dead_end import way_out
from qt_solitaire.play.hints.search import Search, cost_of
from qt_solitaire.play.seen import blind_turn, stock_is_unseen
from qt_solitaire.rules.description import Rules
from qt_solitaire.rules.engine import advance
from qt_solitaire.rules.legality import stock_move
from qt_solitaire.rules.moves import Kind, Move
from qt_solitaire.rules.position import Position

Step = tuple[Move, Position]


def fair_hints(position: Position) -> list[Move]:
    rules, start, blind = position.rules, board_of(position), blind_turn(position)
    boards = boards_for(rules, position.base_rank)
    # Where cards close up, a draw is worth planning for even if it brings in blanks.
    turns = rules.closes_up or not (stock_is_unseen(position) or (rules.redeal and rules.passes))
    goes_up_at_once = _nothing_needs_to_stay_down(rules)

    def steps(board: Position, value: int) -> list[tuple[int, Step]]:
        moves = boards.moves(board)
        if goes_up_at_once and (up := next(filter(_goes_up, moves), None)):
            moves = [up]
        elif turns and (turn := stock_move(board)):
            moves.append(turn)
        onward = ((boards.value(after := advance(board, move)), (move, after)) for move in moves)
        return [step for step in onward if step[0] & TO_DO <= value & TO_DO]

    search = Search[Position, Step](start, boards.value(start), steps, lambda _, step: step[1])
    to_do, weights = search.start & TO_DO, boards.costs.weights
    enough = (to_do & CARDS_LEFT) - weights.reach
    search.run(weights.work, lambda value: value & CARDS_LEFT <= enough or not cost_of(value))
    ends = [value for value in search.values if cost_of(value) < cost_of(search.start)]
    if not (blind and stock_is_unseen(position)) or rules.rows_need_full_columns:
        # With no draw to fall back on, even progress at a cost is better than none.
        progress = [value for value in search.values if value & TO_DO < to_do]
        if not progress and not blind and (move := way_out(boards, start, gives_ground=False)[0]):
            return [move]
        ends = progress if progress or (blind and rules.rows_need_full_columns) else ends
    hints = [move for move, _ in search.first_steps(sorted(ends, key=cost_of))]
    return list(dict.fromkeys([*hints, blind] if blind else hints))


def _nothing_needs_to_stay_down(rules: Rules) -> bool:
    """What could be built on a card can follow it up instead, and no redeal or refill depends on it."""
    in_suit = rules.columns.builds_in_suit and rules.foundations.builds_in_suit
    return in_suit and rules.decks == 1 and not (rules.stock or rules.redeal)


def _goes_up(move: Move) -> bool:
    return move.source.kind is not Kind.FOUNDATION and move.target.kind is Kind.FOUNDATION
