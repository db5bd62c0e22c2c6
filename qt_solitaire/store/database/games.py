"""Saved games. Each has its own row, so no game is ever written over another.

One game waits in each place, ready to resume. The others are marked as replaced, and History offers them.
"""

import re
import time
import zlib
from typing import NamedTuple

from qt_solitaire.play.clock import Clock
from qt_solitaire.play.game import Game
from qt_solitaire.rules.catalogue import Catalogue
from qt_solitaire.rules.engine import IllegalMoveError
from qt_solitaire.rules.grades import GRADES
from qt_solitaire.store.connection import Connection
from qt_solitaire.store.errors import DamagedError
from qt_solitaire.store.results import attempts
from qt_solitaire.store.results.attempts import Attempt, Result, of_known_game


class Place(NamedTuple):
    """A slot for one game to resume. Each game id has an ordinary slot, and one for each daily deal."""

    game: str
    daily: str | None = None

    @classmethod
    def of(cls, game: Game) -> "Place":
        return cls(game.rules.game, game.daily)


class SavedGame(NamedTuple):
    """A row of the table `games`. Most fields are those of `Game`."""

    uid: str
    game: str
    daily: str | None
    scoring: str
    deal: int | None
    cards: bytes
    line: str
    """The moves, undone ones included, with spaces between them."""
    cursor: int
    jumped_from: int | None
    head_start: int
    elapsed_ms: int
    started: bool
    assisted: bool
    settled: bool
    grade: str | None
    winnable: bool | None
    score: int
    won: bool
    unfinished: bool
    replaced: bool = False
    played_ms: int = 0
    follows: int = 0
    """The revision of this game that this version continues."""
    revision: int = 0

    @classmethod
    def of(cls, game: Game) -> "SavedGame":
        elapsed_ms = game.clock.elapsed_ms  # Read once, since a timed score must agree with it.
        return cls(
            uid=game.uid,
            game=game.rules.game,
            daily=game.daily,
            scoring=game.rules.scoring,
            deal=game.deal.number,
            cards=attempts.pack(game.deal),
            line=game.line,
            cursor=game.cursor,
            jumped_from=game.jumped_from,
            head_start=game.head_start,
            elapsed_ms=elapsed_ms,
            started=game.started,
            assisted=game.assisted,
            settled=game.settled,
            grade=game.grade,
            winnable=game.winnable,
            score=game.rules.points.with_time(game.position.score, elapsed_ms, game.position.won),
            won=game.position.won,
            unfinished=game.unfinished,
            played_ms=time.time_ns() // 1_000_000,
            follows=game.revision,
        )

    @classmethod
    def of_result(cls, result: Result) -> "SavedGame | None":
        """The game as it stood at its end. None if its record is lost."""
        end = result.attempt
        if result.cards is None:
            return None
        return cls(
            **{name: getattr(end, name) for name in _IN_A_RESULT_TOO},
            cards=result.cards,
            line=result.moves,
            cursor=end.moves,
            jumped_from=None,
            started=True,
            settled=end.won,
            unfinished=not end.won,
            replaced=True,
            played_ms=end.ended_ms,
            revision=result.revision,
        )

    @property
    def place(self) -> Place:
        return Place(self.game, self.daily)

    def has_all_moves_of(self, other: "SavedGame") -> bool:
        return not other.line or f"{self.line} ".startswith(f"{other.line} ")

    def is_same_state(self, other: "SavedGame") -> bool:
        return self._replace(played_ms=0, follows=0, revision=0) == other._replace(
            played_ms=0, follows=0, revision=0
        )

    def as_branch(self) -> "SavedGame":
        """A copy under a new uid, for moves that have diverged from those stored under this one.

        The new uid depends only on the old one and the moves, so merging a file twice adds one branch.
        """
        uid = f"{attempt_uid(self.uid)}z{zlib.crc32(self.line.encode()):08x}"
        return self._replace(uid=uid, replaced=True, assisted=True, follows=0)

    def result(self, ended_ms: int, order_ms: int) -> Result:
        """The result of ending the game now: won or given up."""
        attempt = Attempt(
            **{name: getattr(self, name) for name in _IN_A_RESULT_TOO},
            ended_ms=ended_ms,
            order_ms=order_ms,
            day=attempts.local_day(ended_ms),
            moves=self.cursor,
        )
        return Result(attempt, self.cards, " ".join(self.line.split()[: self.cursor]), self.revision)

    def to_game(self, catalogue: Catalogue) -> Game:
        """Raises DamagedError."""
        words = self.line.split() if isinstance(self.line, str) else [""]
        self._check(len(words))
        try:
            game = Game(*attempts.unpack(catalogue, self.game, self.scoring, self.deal, self.cards, words))
        except IllegalMoveError as error:
            raise DamagedError(f"a saved game cannot be read: {error}") from None
        game.uid, game.revision = self.uid, self.revision
        game.cursor, game.jumped_from, game.head_start = self.cursor, self.jumped_from, self.head_start
        game.clock = Clock(self.elapsed_ms)
        game.started, game.assisted, game.settled = map(bool, (self.started, self.assisted, self.settled))
        game.grade, game.daily = self.grade, self.daily
        game.winnable = None if self.winnable is None else bool(self.winnable)
        return game

    def replayed(self, catalogue: Catalogue) -> "SavedGame":
        """A copy with `score`, `won` and `unfinished` recomputed from the moves. Raises DamagedError."""
        game = self.to_game(catalogue)
        return self._replace(score=game.score, won=game.position.won, unfinished=game.unfinished)

    def _check(self, length: int) -> None:
        if self.daily is not None and attempts.stored_date(self.daily).isoformat() != self.daily:
            raise DamagedError("a stored date cannot be read")
        jumped_from = 0 if self.jumped_from is None else self.jumped_from
        counts = (self.cursor, jumped_from, self.head_start, self.elapsed_ms)
        if not (
            all(type(count) is int and 0 <= count < 2**48 for count in counts)
            and max(self.cursor, jumped_from) <= length
            and isinstance(self.uid, str)
            and isinstance(self.revision, int)
            and self.grade in (None, *GRADES)
        ):
            raise DamagedError("a saved game does not agree with its moves")


_IN_A_RESULT_TOO = set(SavedGame._fields) & set(Attempt._fields)
_WRITE = f"REPLACE INTO games VALUES ({', '.join('?' * len(SavedGame._fields))})"
_LATEST_FIRST = "ORDER BY revision DESC, played_ms DESC"


def attempt_uid(uid: str) -> str:
    """The uid that a branch was split from. Any other uid is its own."""
    return re.sub(r"z[0-9a-f]{8}\Z", "", uid)


def select(connection: Connection, condition: str, *values: object) -> list[SavedGame]:
    """The games that meet an SQL condition, the latest first."""
    rows = connection.execute(f"SELECT * FROM games WHERE {condition} {_LATEST_FIRST}", values)
    return [SavedGame(*row) for row in rows]


def by_uid(connection: Connection, uid: str) -> SavedGame | None:
    return next(iter(select(connection, "uid = ?", uid)), None)


def waiting_in(connection: Connection, place: Place) -> list[SavedGame]:
    """The games that wait in a place: at most one, except during a merge."""
    return select(connection, "NOT replaced AND game = ? AND daily IS ?", *place)


def all_waiting(connection: Connection) -> list[SavedGame]:
    """The waiting game of every place, leaving out games that this release does not know."""
    return select(connection, f"NOT replaced AND {of_known_game(connection)}")


def current(connection: Connection) -> SavedGame | None:
    """The game that was on the table last."""
    return next(iter(all_waiting(connection)), None)


def last_version(connection: Connection, uid: str) -> SavedGame | None:
    """The saved game, or else the game rebuilt from its result, since an ended game may have no row."""
    result = attempts.by_uid(connection, uid)
    return by_uid(connection, uid) or (result and SavedGame.of_result(result))


def write(connection: Connection, saved: SavedGame) -> None:
    connection.execute(_WRITE, saved)


def delete(connection: Connection, uid: str) -> None:
    connection.execute("DELETE FROM games WHERE uid = ?", (uid,))


def replay_all(connection: Connection) -> None:
    """Fills in the fields of format 3 that its SQL migration cannot compute."""
    for saved in all_waiting(connection):
        write(connection, saved.replayed(connection.catalogue))
