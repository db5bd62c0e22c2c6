"""What is known about positions. Not thread-safe: its owner holds the lock."""

from collections.abc import Hashable, Iterator, Sequence
from typing import NamedTuple

from qt_solitaire.rules.moves import Move
from qt_solitaire.rules.position import Position
from qt_solitaire.solver import Verdict

MOST_POSITIONS = 10_000


class _Step(NamedTuple):
    move: Move
    leads_to: Hashable
    """None after the last move."""


def key_of(position: Position) -> Hashable:
    """All that a verdict depends on."""
    return position._replace(score=0, pass_number=position.rules.counted_pass(position.pass_number))


class Knowledge:
    """A position keeps the first line found for it, and later lines merge into that one.

    So the lines form a tree with the win at its root, and following them cannot loop. A better line may
    take the place of a branch, but never of a move that has been shown: hints do not waver.
    """

    def __init__(self) -> None:
        self._steps: dict[Hashable, _Step] = {}
        self._shown: set[Hashable] = set()
        self._without_line: dict[Hashable, Verdict] = {}

    def __len__(self) -> int:
        return len(self._steps) + len(self._without_line)

    def verdict(self, position: Position) -> Verdict | None:
        key = key_of(position)
        return Verdict.WINNABLE if position.won or key in self._steps else self._without_line.get(key)

    def line(self, position: Position) -> tuple[Move, ...] | None:
        key = key_of(position)
        return tuple(self._moves_from(key)) if key in self._steps or position.won else None

    def mark_shown(self, position: Position) -> None:
        self._shown.add(key_of(position))

    def add_line(self, keys: Sequence[Hashable], moves: Sequence[Move]) -> None:
        """Each key is that of the position before its move."""
        # Store the whole line. If part of it were dropped, a later line could join it and form a loop.
        self._make_room(len(keys))
        for key, step in _steps_of(keys, moves).items():
            self._steps.setdefault(key, step)

    def prefer_line(self, keys: Sequence[Hashable], moves: Sequence[Move]) -> None:
        """Replaces the known steps of its positions, unless that would change a move that was shown."""
        steps = _steps_of(keys, moves)
        wavers = any(self._steps[key].move != steps[key].move for key in self._shown & steps.keys())
        if not wavers and len(self) + len(steps) <= MOST_POSITIONS:
            self._steps |= steps

    def add_verdict(self, position: Position, verdict: Verdict) -> None:
        self._make_room(1)
        self._without_line[key_of(position)] = verdict

    def _make_room(self, wanted: int) -> None:
        if len(self) + wanted > MOST_POSITIONS:
            self._steps.clear()
            self._shown.clear()
            self._without_line.clear()

    def _moves_from(self, key: Hashable) -> Iterator[Move]:
        while step := self._steps.get(key):
            move, key = step
            yield move


def _steps_of(keys: Sequence[Hashable], moves: Sequence[Move]) -> dict[Hashable, _Step]:
    """A position that comes twice keeps its later step, which leaves the loop out."""
    return dict(zip(keys, map(_Step, moves, [*keys[1:], None]), strict=True))
