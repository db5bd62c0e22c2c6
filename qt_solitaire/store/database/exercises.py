"""Challenges, puzzles and the player's own mistakes: where each starts, and every try at it.

A row holds no schedule. What is solved and what is due follow from the tries, which merge as a union.
"""

import re
import time
from collections.abc import Iterable
from typing import NamedTuple

from qt_solitaire.records.record import Record
from qt_solitaire.records.values import RecordError
from qt_solitaire.rules.catalogue import Catalogue
from qt_solitaire.rules.moves import Move
from qt_solitaire.store.connection import Connection
from qt_solitaire.store.errors import DamagedError
from qt_solitaire.store.results import attempts

CHALLENGE, PUZZLE, MISTAKE = "challenge", "puzzle", "mistake"
ASSISTED, ON_THE_TABLE = "assisted", "on-the-table"
"""The words in a challenge's `details`, about its try in progress."""
_TRY = re.compile(r"^(\d{1,15}) (\d{4}-\d\d-\d\d) ([01]) ([01]) (.*)$", re.MULTILINE | re.ASCII)


class Try(NamedTuple):
    ended_ms: int
    day: str
    """The local date, in ISO form."""
    solved: bool
    assisted: bool
    line: str


class Exercise(NamedTuple):
    """A row of the table `exercises`."""

    uid: str
    """The kind and a key, with a colon between them. It is the same on every computer."""
    topic: str
    game: str
    scoring: str
    deal: int | None
    cards: bytes
    setup: str
    """The moves that lead from the deal to its start."""
    details: str
    """What is needed to judge an answer. The store does not parse it."""
    added_ms: int
    tries: tuple[Try, ...] = ()
    line: str = ""
    """The moves of the try in progress, undone ones included."""
    cursor: int = 0
    played_ms: int = 0
    revision: int = 0

    @classmethod
    def of(cls, kind: str, key: str, record: Record, topic: str = "", details: str = "") -> "Exercise":
        rules, deal, moves = record
        start = rules.game, rules.scoring, deal.number, attempts.pack(deal), as_line(moves)
        return cls(f"{kind}:{key}", topic, *start, details, time.time_ns() // 1_000_000)

    @property
    def kind(self) -> str:
        return self.uid.partition(":")[0]

    @property
    def key(self) -> str:
        return self.uid.partition(":")[2]

    @property
    def solved(self) -> bool:
        return any(each.solved for each in self.tries)

    def record(self, catalogue: Catalogue, line: str = "") -> Record:
        """The game up to the start, and on through `line`. Raises DamagedError."""
        words = f"{self.setup} {line}".split()
        record = attempts.unpack(catalogue, self.game, self.scoring, self.deal, self.cards, words)
        try:
            record.final_position()
        except RecordError as error:
            raise DamagedError(f"a stored exercise cannot be read: {error}") from None
        return record

    def starts_like(self, other: "Exercise") -> bool:
        return all(
            getattr(self, name) == getattr(other, name) for name in ("game", "scoring", "cards", "setup")
        )

    def merged(self, other: "Exercise") -> "Exercise":
        """The later of two versions, with the tries of both."""
        later = max(other, self, key=lambda version: version.revision)
        tries = tuple(sorted({*self.tries, *other.tries}))
        return later._replace(tries=tries, added_ms=min(self.added_ms, other.added_ms))


def as_line(moves: Iterable[Move]) -> str:
    return " ".join(map(str, moves))


def select(connection: Connection, condition: str, *values: object) -> list[Exercise]:
    """The exercises that meet an SQL condition, the oldest first."""
    rows = connection.execute(f"SELECT * FROM exercises WHERE {condition} ORDER BY added_ms, uid", values)
    return [each._replace(tries=_read_tries(str(each.tries))) for each in map(Exercise._make, rows)]


def _read_tries(text: str) -> tuple[Try, ...]:
    return tuple(
        Try(int(ended_ms), day, solved == "1", assisted == "1", line)
        for ended_ms, day, solved, assisted, line in _TRY.findall(text)
    )


def by_uid(connection: Connection, uid: str) -> Exercise | None:
    return next(iter(select(connection, "uid = ?", uid)), None)


def of_kind(connection: Connection, kind: str) -> list[Exercise]:
    """Leaves out those of games that this release does not know."""
    return select(connection, f"uid GLOB ? AND {attempts.of_known_game(connection)}", f"{kind}:*")


def write(connection: Connection, incoming: Exercise) -> None:
    """Merges it with the stored version."""
    row = (by_uid(connection, incoming.uid) or incoming).merged(incoming)
    tries = "\n".join("{} {} {:d} {:d} {}".format(*each) for each in row.tries)
    places = ", ".join(f":{name}" for name in Exercise._fields)
    connection.execute(f"REPLACE INTO exercises VALUES ({places})", row._asdict() | {"tries": tries})
