"""The steps worth trying on a board. Each function here depends on the board alone."""

from collections.abc import Iterator

from qt_solitaire.play.hints.staircase.board import HOME, TALON, Board, Step
from qt_solitaire.play.hints.staircase.piles import BIT, kings_only
from qt_solitaire.rules.cards import KING

_MOST_TALON_STEPS = 8


def safe_step(board: Board) -> Step | None:
    safe = board.home.safe
    for source, column in enumerate(board.columns):
        if column.bit & safe:
            return source, HOME, 1
    return None


def home_tops(board: Board) -> list[int]:
    heights = enumerate(board.home.heights)
    return sorted({suit * KING + height - 1 for suit, of_suit in heights for height in of_suit if height})


def best_target(board: Board, bit: int) -> int:
    """Of the columns that take the card: an occupied one, in suit, with the least to dig out."""
    best, least = 0, 1 << 30
    for target, column in enumerate(board.columns):
        if column.takes & bit:
            harm = column.cost
            if not column.tables.carries[column.top] & bit:
                harm += 1 << 20 if column.cards else 1 << 21
            if harm < least:
                best, least = target, harm
    return best


def taken(board: Board) -> tuple[int, int]:
    """The faces that occupied columns take, and that empty ones do."""
    built = started = 0
    for column in board.columns:
        if column.cards:
            built |= column.takes
        else:
            started = column.takes
    return built, started


def plain_steps(board: Board) -> Iterator[Step]:
    """Cards up, whole runs across and the nearest talon cards. If any step is progress, one of these is."""
    built, started = taken(board)
    up = board.home.takes
    for source, column in enumerate(board.columns):
        if column.bit & up:
            yield source, HOME, 1
        if column.lead & (built | started if column.under.cards else built):
            yield source, best_target(board, column.lead), column.run
    count = 0
    for stop, (index, _, _) in enumerate(board.stops):
        bit = BIT[board.talon[index]]
        if bit & up:
            yield TALON, HOME, stop
        if bit & (built | started) & ~board.home.safe:
            yield TALON, best_target(board, bit), stop
        count += bool(bit & (up | built))
        if count == _MOST_TALON_STEPS:
            return
        if stop == _MOST_TALON_STEPS and not kings_only(board.rules):
            started = 0


def sideways_steps(board: Board) -> Iterator[Step]:
    """Split runs, and cards back from the foundations."""
    built, started = taken(board)
    for source, column in enumerate(board.columns):
        for size in range(1, column.run):
            bit = BIT[column.cards[-size]]
            if bit & (built | started):
                yield source, best_target(board, bit), size
    for face in home_tops(board):
        if BIT[face] & (built | started):
            yield HOME, best_target(board, BIT[face]), face


def greedy_step(board: Board) -> Step | None:
    """What a player does who looks no further. Always one of `plain_steps`, and the safe one if any."""
    _, _, up, safe = board.home
    columns = board.columns
    built = started = tops = leads = 0
    for column in columns:
        if column.cards:
            built |= column.takes
            tops |= column.bit
            leads |= column.lead
        else:
            started = column.takes
    if tops & safe:
        return safe_step(board)
    if kings_only(board.rules):
        built |= started
        started = 0
    chosen, most = None, 0
    if tops & up or leads & built:
        for source, column in enumerate(columns):
            if column.bit & up:
                gain = column.cost - column.below.cost + 1
                if gain > most:
                    chosen, most = (source, HOME, 1), gain
            if column.lead & built:
                under = column.under
                gain = column.cost - under.cost
                if gain > most and (under.breaks < column.breaks or _tidies(board, source)):
                    chosen, most = (source, best_target(board, column.lead), column.run), gain
        if chosen:
            return chosen
    talon, wanted = board.talon, up | built
    for stop, (index, _, _) in enumerate(board.stops):
        bit = BIT[talon[index]]
        if bit & wanted:
            return TALON, HOME if bit & up else best_target(board, bit), stop
    if started:
        for source, column in enumerate(columns):
            gain = column.cost - column.under.cost
            if gain > most and column.under.cards:
                chosen, most = (source, best_target(board, column.lead), column.run), gain
    return chosen


def _tidies(board: Board, source: int) -> bool:
    """Moving this run, which is no progress, empties its column or joins its suit."""
    column = board.columns[source]
    target = board.columns[best_target(board, column.lead)]
    return bool(column.tables.carries[target.top] & column.lead or (target.cards and not column.under.cards))
