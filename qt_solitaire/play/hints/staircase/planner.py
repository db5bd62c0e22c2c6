"""Ranks each first step by the best board that greedy play reaches after it.

Following first hints never repeats a position. Progress and first-pass draws cannot be taken back. Between
them, the rest of the best plan is among the plans of the next position, where it is one move cheaper; so
the best plan's cost falls at every move.
"""

from collections.abc import Iterator
from typing import NamedTuple

from qt_solitaire.play.hints.staircase.board import (
    HOME,
    TALON,
    Board,
    Step,
    first_move,
    seen_board,
    turns_before,
)
from qt_solitaire.play.hints.staircase.piles import BIT
from qt_solitaire.play.hints.staircase.steps import (
    best_target,
    greedy_step,
    plain_steps,
    safe_step,
    sideways_steps,
    taken,
)
from qt_solitaire.play.hints.staircase.way_out import find_way_out, is_frozen
from qt_solitaire.play.safe_cards import safe_move
from qt_solitaire.rules.moves import DRAW, WASTE, Move
from qt_solitaire.rules.position import Position


class _Plan(NamedTuple):
    idle: bool
    """It makes no progress, and there is no new card to draw either."""
    cost: int
    step: Step
    gains_at_once: bool


def fair_hints(position: Position) -> list[Move]:
    """The useful moves, best first; none if nothing helps."""
    if position.won:
        return []
    board = seen_board(position)
    standing = _cost(board)
    plans = sorted(_plans(board, standing), key=lambda plan: plan[:2])
    best = safe_step(board) or _best_step(board, plans, standing)
    if not best and not board.unseen:
        return []
    hints = [first_move(position, board, best) if best else DRAW]
    safe = safe_move(position)
    if safe and safe.source == WASTE:
        hints.insert(0, safe)
    for plan in plans:
        if plan.gains_at_once or turns_before(board, plan.step):
            hints.append(first_move(position, board, plan.step))
    if board.unseen:
        hints.append(DRAW)
    return list(dict.fromkeys(hints))


def _best_step(board: Board, plans: list[_Plan], standing: int) -> Step | None:
    gainful = plans[0].step if plans and plans[0].cost < standing else None
    if board.unseen:
        return gainful
    if plans and not plans[0].idle:
        return plans[0].step
    if is_frozen(board):
        return None
    step, certain = find_way_out(board)
    return step if certain else gainful


def _cost(board: Board) -> int:
    weights = board.columns[0].tables.weights
    cost = board.cost + weights.talon * len(board.talon) - weights.up * board.home.size
    if board.last_pass and board.stops and not board.unseen:
        index, pass_number, _ = board.stops[0]
        size = len(board.talon)
        cost += weights.spent_pass * (pass_number * size + index) // size
    return cost + weights.move * board.moves


def _plans(board: Board, standing: int) -> Iterator[_Plan]:
    for step in plain_steps(board):
        after = board.after(step)
        yield _Plan(*_play_on(board, after), step, step[0] == TALON or _cost(after) < standing)
        if after.disorder == board.disorder and (dug := _dig(after, step[0])):
            yield _Plan(*_play_on(board, dug), step, False)
    for step in sideways_steps(board):
        outcomes = [_play_on(board, after) for after in _uses_of(board, step)]
        if outcomes:
            yield _Plan(*min(outcomes), step, False)


def _dig(board: Board, source: int) -> Board | None:
    """The board after lifting run after run off a column, down to its first break."""
    disorder = board.disorder
    while board.disorder == disorder:
        column = board.columns[source]
        built, started = taken(board)
        if not column.breaks or not column.lead & (built | started) or safe_step(board):
            return None
        board = board.after((source, best_target(board, column.lead), column.run))
    return board


def _uses_of(board: Board, step: Step) -> Iterator[Board]:
    """The boards after a sideways step and the plain step that it was made for."""
    source, target, what = step
    if source != HOME and not BIT[board.columns[source].cards[-what - 1]] & board.home.takes:
        return
    between = board.after(step)
    if source != HOME:
        yield between.after(safe_step(between) or (source, HOME, 1))
    elif not safe_step(between):
        for use in plain_steps(between):
            if use[1] == target:
                after = between.after(use)
                if after.disorder < board.disorder:
                    yield after
                    return


def _play_on(start: Board, board: Board) -> tuple[bool, int]:
    """The best place to stop."""
    disorder = start.disorder + start.unseen
    best = (board.disorder >= disorder, _cost(board))
    for _ in range(board.columns[0].tables.weights.horizon):
        step = greedy_step(board)
        if not step:
            break
        board = board.after(step)
        best = min(best, (board.disorder >= disorder, _cost(board)))
    return best
