"""What is known about positions. Not thread-safe: the advisor holds the lock."""

from collections.abc import Hashable, Iterator, Sequence
from typing import NamedTuple

from qt_solitaire.rules.moves import Move
from qt_solitaire.rules.position import Position
from qt_solitaire.solver import Verdict

MOST_POSITIONS = 10_000


class _Line(NamedTuple):
    move: Move
    rest: "_Line | None"


def key_of(position: Position) -> Hashable:
    """All that a verdict depends on."""
    rules = position.rules
    pass_number = position.pass_number if rules.passes else min(position.pass_number, len(rules.draws))
    return position._replace(score=0, pass_number=pass_number)


class Knowledge:
    """A position keeps the first line found for it, and later lines merge into that one.

    So the lines form a tree with the win at its root, and following them can neither waver nor loop.
    """

    def __init__(self) -> None:
        self._lines: dict[Hashable, _Line] = {}
        self._without_line: dict[Hashable, Verdict] = {}

    def __len__(self) -> int:
        return len(self._lines) + len(self._without_line)

    def verdict(self, position: Position) -> Verdict | None:
        key = key_of(position)
        return Verdict.WINNABLE if position.won or key in self._lines else self._without_line.get(key)

    def line(self, position: Position) -> tuple[Move, ...] | None:
        line = self._lines.get(key_of(position))
        return tuple(_moves(line)) if line or position.won else None

    def add_line(self, keys: Sequence[Hashable], moves: Sequence[Move]) -> None:
        """Each key is that of the position before its move."""
        self._make_room(len(keys))
        line = None
        for key, move in zip(reversed(keys), reversed(moves), strict=True):
            line = self._lines.setdefault(key, _Line(move, line))

    def add_verdict(self, position: Position, verdict: Verdict) -> None:
        self._make_room(1)
        self._without_line[key_of(position)] = verdict

    def _make_room(self, wanted: int) -> None:
        # All or nothing: a line with a hole in it could be mended by another that leads back into it.
        if len(self) + wanted > MOST_POSITIONS:
            self._lines.clear()
            self._without_line.clear()


def _moves(line: _Line | None) -> Iterator[Move]:
    while line:
        yield line.move
        line = line.rest
