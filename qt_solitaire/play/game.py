"""One deal being played: its moves, the undo cursor, and what the statistics need to know."""

import os
from collections.abc import Iterable

from qt_solitaire.i18n import tr
from qt_solitaire.play.boards import Board, board_of
from qt_solitaire.play.clock import Clock
from qt_solitaire.records.record import MAX_MOVES, Record
from qt_solitaire.rules.deals import Deal
from qt_solitaire.rules.description import Rules
from qt_solitaire.rules.engine import IllegalMoveError, apply, play
from qt_solitaire.rules.events import Event
from qt_solitaire.rules.moves import Move
from qt_solitaire.rules.position import Position, opening


class Game:
    """Undo and redo move the cursor over stored positions; nothing is ever computed backwards."""

    def __init__(self, rules: Rules, deal: Deal, moves: Iterable[Move] = ()) -> None:
        self.rules = rules
        self.deal = deal
        self.moves = list(moves)
        """All moves, including undone ones until a new move replaces them."""
        self.positions = [opening(rules, deal)]
        for move in self.moves:
            self.positions.append(apply(self.positions[-1], move))
        self.cursor = len(self.moves)
        self.jumped_from: int | None = None
        """Where the cursor was before a restart or rewind that undo can still take back."""
        self._joined: set[int] = set()
        """Where in `moves` one gesture went on, so that undo and redo do not stop. This is not stored."""
        self.line = " ".join(map(str, self.moves))
        """`moves` as text, kept up to date so that saving a long game stays quick."""

        self.uid = os.urandom(16).hex()
        self.revision = 0
        """The stored revision that this game was loaded from or last saved as. The store sets it."""
        self.clock = Clock()
        self.started = False
        """The player has made a move, so this is an attempt."""
        self.assisted = bool(self.moves)
        self.head_start = 0
        """How many moves were not the player's: they came with a record, or the program played them."""
        self.settled = self.position.won or deal.midgame is not None
        """The game can get no result any more: it has been won, or it does not count."""
        self.grade: str | None = None
        self.stands_in = False
        """It was dealt at random because no winnable deal had been found yet. This is not stored."""
        self.title = ""
        """The name of a side game, such as the guided deal. It stands for the deal's number."""
        self.daily: str | None = None
        """The ISO date whose daily deal this is."""
        self.winnable: bool | None = None
        """Whether the deal could be won from its start, if that is known."""

    @property
    def position(self) -> Position:
        return self.positions[self.cursor]

    @property
    def score(self) -> int:
        return self.rules.points.with_time(self.position.score, self.clock.elapsed_ms, self.position.won)

    @property
    def history(self) -> list[Position]:
        """The positions from the deal to the current one."""
        return self.positions[: self.cursor + 1]

    @property
    def in_progress(self) -> bool:
        """Replacing the deal now would give up an attempt."""
        return self.started and not self.settled

    @property
    def unfinished(self) -> bool:
        """The game is begun and not won, so it can be continued, whether or not it counts."""
        return not self.untouched and not self.position.won

    @property
    def untouched(self) -> bool:
        """The game is a full deal in which no move has been made, except by `auto_play_opening`."""
        if self.started or self.deal.midgame:
            return False
        return not self.moves or (self.deal.number is not None and self.opening_length == len(self.moves))

    @property
    def opening_length(self) -> int:
        """How many of the first moves are those that auto-play makes."""
        return next((at for at in range(len(self.moves)) if not self.is_automatic(at)), len(self.moves))

    def is_automatic(self, index: int) -> bool:
        """Whether that move is the one that auto-play makes there."""
        from qt_solitaire.play.safe_cards import safe_move

        return self.moves[index] == safe_move(self.positions[index])

    @property
    def board(self) -> Board | None:
        """Its place in a run of boards, if it is in one."""
        return board_of(self.uid)

    @property
    def is_timed(self) -> bool:
        """Whether the clock runs. It also does in a game opened from a position, which gets no result."""
        return (
            self.in_progress or (self.started and self.deal.midgame is not None)
        ) and not self.position.won

    @property
    def can_undo(self) -> bool:
        return self.cursor > 0 or self.jumped_from is not None

    @property
    def can_redo(self) -> bool:
        return self.cursor < len(self.moves)

    def last_events(self) -> list[Event]:
        """The events of the move before the cursor."""
        return play(self.positions[self.cursor - 1], self.moves[self.cursor - 1])[1]

    def record(self) -> Record:
        """The deal and the moves up to the cursor."""
        return Record(self.rules, self.deal, tuple(self.moves[: self.cursor]))

    def play(self, move: Move, joined: bool = False) -> None:
        """Raises IllegalMoveError and changes nothing if the move is refused. `joined` to the one before."""
        after = apply(self.position, move)
        if self.cursor >= MAX_MOVES:
            raise IllegalMoveError(tr("This game is as long as a game can be"))
        if not self.started:
            self.head_start = 0 if self.untouched else self.cursor
        self._append(move, after, joined)
        self.started = True

    def auto_play_opening(self) -> None:
        """Sends up the safe cards of a new numbered deal. That starts no attempt, and is no head start."""
        from qt_solitaire.play.safe_cards import safe_move

        while self.deal.number is not None and (move := safe_move(self.position)):
            after = apply(self.position, move)
            if after.won:
                break
            self._append(move, after)

    def _append(self, move: Move, after: Position, joined: bool = False) -> None:
        in_force = self.line.rsplit(" ", len(self.moves) - self.cursor)[0]
        self.line = f"{in_force} {move}" if self.cursor else str(move)
        self.moves[self.cursor :] = [move]
        self.positions[self.cursor + 1 :] = [after]
        self._joined = {at for at in self._joined if at < self.cursor} | ({self.cursor} if joined else set())
        self.cursor += 1
        self.jumped_from = None

    def play_shown(self, moves: Iterable[Move]) -> None:
        """Plays moves that the program has shown. They count towards `head_start`."""
        for move in moves:
            self.play(move)
            self.head_start = min(self.head_start + 1, self.cursor)

    def mark_assisted(self) -> None:
        """Marks the game as assisted, unless that would contradict a result that is stored."""
        self.assisted |= not (self.settled and self.started)

    def undo(self) -> None:
        if self.can_undo:
            self.cursor = self.cursor - 1 if self.jumped_from is None else self.jumped_from
            while self.jumped_from is None and self.cursor in self._joined:
                self.cursor -= 1
            self.jumped_from = None
            self.mark_assisted()

    def redo(self) -> None:
        if self.can_redo:
            self.cursor += 1
            while self.cursor in self._joined:
                self.cursor += 1
            self.jumped_from = None

    def jump_back(self, cursor: int) -> None:
        """Restart or rewind, as one step that undo takes back."""
        if 0 <= cursor < self.cursor:
            self.jumped_from, self.cursor = self.cursor, cursor
            self.mark_assisted()
