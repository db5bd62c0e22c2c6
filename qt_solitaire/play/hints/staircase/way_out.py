"""When no plain step makes progress: is there a longer way to it, or provably none?"""

from collections.abc import Iterator
from typing import NamedTuple

from qt_solitaire.play.hints.staircase.board import HOME, Board, Step
from qt_solitaire.play.hints.staircase.piles import BIT
from qt_solitaire.play.hints.staircase.steps import home_tops, safe_step, taken
from qt_solitaire.rules.cards import ACE, RANK

_MOST_BOARDS = 300


class WayOut(NamedTuple):
    step: Step | None
    """The first of the fewest steps to progress or, if there is none, to the most cards up."""
    certain: bool
    """False if there were too many boards to look at."""


def can_progress(board: Board) -> bool:
    """In one step."""
    built, started = taken(board)
    up, across = board.home.takes, built | started
    for column in board.columns:
        if column.breaks > column.under.breaks and column.lead & (across | up if column.run == 1 else across):
            return True
    return bool(_in_reach(board) & (up | across))


def is_frozen(board: Board) -> bool:
    """A quick proof that no further card can go up and nothing is progress, whatever is moved first.

    It supposes that a place, once open, stays open for every card, so it errs only towards False.
    """
    tables = board.columns[0].tables
    up, talon, tops = board.home.takes, _in_reach(board), home_tops(board)
    built, started = taken(board)
    places, known = built | started, -1
    if talon & up or any(column.bit & up for column in board.columns):
        return False
    while places != known:
        known = places
        for face in tops:
            while BIT[face] & places and RANK[face] > ACE:
                places |= tables.takes[face]
                face -= 1
        for column in board.columns:
            free, riding = True, 0
            while column.cards and (free or tables.carries[column.top] & riding):
                riding, left = column.bit, column.below
                free = bool(riding & places)
                if free:
                    if left.breaks < column.breaks or left.bit & up:
                        return False
                    places |= left.takes
                column = left
    return not talon & places


def find_way_out(board: Board) -> WayOut:
    """Breadth first, by whole levels: one step along the way, the rest is then sure to be found again."""
    seen = {_key(board)}
    level: list[tuple[Board, Step | None]] = [(board, None)]
    most_up, towards_most_up = board.home.size, None
    while level:
        following: list[tuple[Board, Step | None]] = []
        for current, first in level:
            for step in _every_step(current):
                after = current.after(step)
                key = _key(after)
                if key not in seen:
                    seen.add(key)
                    following.append((after, first or step))
            if len(seen) > _MOST_BOARDS:
                return WayOut(None, certain=False)
        for after, first in following:
            if can_progress(after):
                return WayOut(first, certain=True)
            if after.home.size > most_up:
                most_up, towards_most_up = after.home.size, first
        level = following
    return WayOut(towards_most_up, certain=True)


def _in_reach(board: Board) -> int:
    faces = 0
    for index, _, _ in board.stops:
        faces |= BIT[board.talon[index]]
    return faces


def _key(board: Board) -> tuple[bytes, ...]:
    return tuple(sorted([column.cards for column in board.columns]))


def _every_step(board: Board) -> Iterator[Step]:
    """Apart from the talon's, and from those that can as well be made later."""
    safe = safe_step(board)
    if safe:
        yield safe
        return
    built, started = taken(board)
    up, across = board.home.takes, built | started
    lifts = [(HOME, face, BIT[face] & across) for face in home_tops(board)]
    for source, column in enumerate(board.columns):
        if column.bit & up:
            yield source, HOME, 1
        lifts.append((source, column.run, column.lead & (across if column.under.cards else built)))
        for size in range(1, column.run if column.held & across else 0):
            parent = column.cards[-size - 1]
            # Where all that is built moves as one, one parent is as good as the other until it can go up.
            alike = column.tables.carries[parent] == column.tables.takes[parent]
            places = started if alike and not BIT[parent] & up else across
            lifts.append((source, size, BIT[column.cards[-size]] & places))
    targets = {column.cards: (target, column.takes) for target, column in enumerate(board.columns)}
    for source, what, bit in lifts:
        if bit:
            yield from ((source, target, what) for target, takes in targets.values() if takes & bit)
