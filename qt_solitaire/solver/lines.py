"""Checks winning lines under the real rules, and looks for better ones: first by score, then by length."""

import math
import time
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from qt_solitaire.rules.description import Rules
from qt_solitaire.rules.engine import IllegalMoveError, apply_all
from qt_solitaire.rules.moves import Move
from qt_solitaire.rules.position import Position
from qt_solitaire.solver import general_search
from qt_solitaire.solver.answers import Cancel
from qt_solitaire.solver.kernel import Limits
from qt_solitaire.solver.weights import weights_for

Line = tuple[Move, ...]

_USUAL_GAIN = 5
_QUICK_WIDTHS, _QUICK_NODES = (8, 40), 40_000
_PATIENT_WIDTHS, _PATIENT_NODES = (40, 100, 250, 600, 1500), 5_000_000


class Win(NamedTuple):
    line: Line
    end: Position

    @property
    def merit(self) -> tuple[int, int]:
        return self.end.score, -len(self.line)


def replayed(position: Position, line: Line) -> Win:
    """Raises RuntimeError unless the line wins."""
    try:
        end = apply_all(position, line)
    except IllegalMoveError as error:
        raise RuntimeError(f"the solver's line does not win: {error}") from error
    if not end.won:
        raise RuntimeError("the solver's line does not win")
    return Win(line, end)


def quickly_improved(position: Position, win: Win, limits: Limits) -> Win:
    """Takes about as long as one frame."""
    return [win, *_better_wins(position, win, _QUICK_WIDTHS, limits._replace(nodes=_QUICK_NODES))][-1]


def better_lines(position: Position, line: Line, cancel: Cancel) -> Iterator[Line]:
    """Ever better lines. It gives up after a second or two of work."""
    limits = Limits(math.inf, _PATIENT_NODES, cancel=cancel)
    return (win.line for win in _better_wins(position, replayed(position, line), _PATIENT_WIDTHS, limits))


def _worth_of_100_points(rules: Rules) -> int:
    """A typical gain is worth a tenth of one break. Any more, and a beam would chase points, not a win."""
    gain = max(rules.points.waste_to_column, rules.points.streak, _USUAL_GAIN)
    return 10 * weights_for(rules).any_break // gain


def _better_wins(position: Position, best: Win, widths: Iterable[int], limits: Limits) -> Iterator[Win]:
    """The beams share the limits."""
    worth = _worth_of_100_points(position.rules)
    for seed, width in enumerate(widths):
        if not best.line or not limits.nodes:
            return
        started = time.perf_counter()
        reply = general_search.ask(
            "find_fine_line", position, limits, width, seed, worth, best.end.pass_number - 1
        )
        limits = limits.after(time.perf_counter() - started, reply.nodes)
        if reply.line and (win := replayed(position, reply.line)).merit > best.merit:
            best = win
            yield win
