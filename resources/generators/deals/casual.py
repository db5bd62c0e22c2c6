"""A casual player: it sees no hidden card, remembers nothing, plans nothing and sometimes misses a card."""

from collections.abc import Callable
from random import Random

from qt_solitaire.play.hints.staircase.board import HOME, TALON, Board, Step, board_of, moves_of
from qt_solitaire.play.hints.staircase.piles import BIT, kings_only
from qt_solitaire.play.hints.staircase.steps import safe_step
from qt_solitaire.rules.cards import KING, RANK
from qt_solitaire.rules.deals import numbered_deal
from qt_solitaire.rules.description import Rules
from qt_solitaire.rules.engine import apply_all
from qt_solitaire.rules.games.inquisitor import LADY_JANE
from qt_solitaire.rules.games.klondike import DOUBLE_KLONDIKE
from qt_solitaire.rules.position import opening
from qt_solitaire.solver import klondike_family

_MISSES = 0.08
"""How often it draws on past a waste card that it could have played."""

Chance = Callable[[], float]


def can_play(rules: Rules) -> bool:
    """It knows only Klondike, with one deck or two, and Inquisitor's family."""
    return klondike_family.serves(rules) or rules.plays_as(DOUBLE_KLONDIKE) or rules.plays_as(LADY_JANE)


class CasualPlayer:
    """Plays one deal again and again. The deal's number seeds its choices."""

    def __init__(self, rules: Rules, number: int) -> None:
        self.position = opening(rules, numbered_deal(rules, number))
        self._start = board_of(self.position, rules.passes, peek=True)
        self._chance = Random(number).random  # The one method whose values Python promises to keep.
        self._win: tuple[list[Step], Board] = [], self._start

    def wins(self) -> bool:
        """Tries once more."""
        board, steps = self._start, []
        while board.disorder:
            step = _choose(board, self._chance)
            if not step:
                return False
            steps.append(step)
            board = board.after(step)
        self._win = steps, board
        return True

    def prove(self) -> None:
        """Replays its last win under the real rules."""
        steps, board = self._win
        rest = []
        while step := safe_step(board):
            rest.append(step)
            board = board.after(step)
        if not apply_all(self.position, moves_of(self.position, self._start, steps + rest)).won:
            raise RuntimeError("the casual player's line does not win")


def _choose(board: Board, chance: Chance) -> Step | None:
    built = started = tops = leads = 0
    for column in board.columns:
        if column.run:
            built |= column.takes
            tops |= column.bit
            leads |= column.lead
        else:
            started = column.takes
    if tops & board.home.safe:
        return safe_step(board)
    if kings_only(board.rules):
        built, started = built | started, 0
    if (tops & board.home.takes or leads & built) and (steps := _table_steps(board, built, chance)):
        return steps[int(chance() * len(steps))]
    return (started and _fill(board, built, chance)) or _from_talon(board, built, started, chance)


def _table_steps(board: Board, built: int, chance: Chance) -> list[Step]:
    steps, up = [], board.home.takes
    for source, column in enumerate(board.columns):
        if column.bit & up:
            steps.append((source, HOME, 1))
        elif column.lead & built:
            target = _target(board, column.lead, chance)
            onto = board.columns[target]
            empties = onto.cards and not column.under.cards and (kings_only(board.rules) or not onto.breaks)
            joins_suit = column.tables.carries[onto.top] & column.lead
            if column.under.breaks < column.breaks or empties or joins_suit:
                steps.append((source, target, column.run))
    return steps


def _target(board: Board, bit: int, chance: Chance) -> int:
    """An occupied column before an empty one, and in suit where that matters."""
    choices = [
        (bool(column.tables.carries[column.top] & bit), bool(column.cards), chance(), target)
        for target, column in enumerate(board.columns)
        if column.takes & bit
    ]
    return max(choices)[-1]


def _fill(board: Board, built: int, chance: Chance) -> Step | None:
    """An empty column gets a high card, or one that covers a playable card."""
    playable = built | board.home.takes
    choices = [
        (RANK[column.cards[-column.run]] + KING * (bool(column.under.lead & playable) + chance()), source)
        for source, column in enumerate(board.columns)
        if column.breaks
    ]
    if not choices:
        return None
    source = max(choices)[1]
    column = board.columns[source]
    return source, [bool(other.cards) for other in board.columns].index(False), column.run


def _from_talon(board: Board, built: int, started: int, chance: Chance) -> Step | None:
    up, missed = board.home.takes, None
    for stop, (index, _, _) in enumerate(board.stops):
        bit = BIT[board.talon[index]]
        if bit & (up | built | started):
            step = TALON, HOME if bit & up else _target(board, bit, chance), stop
            if chance() >= _MISSES:
                return step
            missed = missed or step
    return None if board.last_pass else missed
