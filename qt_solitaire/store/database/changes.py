"""Changes to the database, and how they are merged into it.

A move, a rescue file, an import and a recovery all come as `Changes`. Merging the same ones again changes
nothing, and no merge drops a move: where two copies of a game have diverged, both are kept.
"""

from dataclasses import dataclass, field

from qt_solitaire.store.connection import Connection
from qt_solitaire.store.database import exercises, games
from qt_solitaire.store.database.exercises import Exercise
from qt_solitaire.store.database.games import Place, SavedGame
from qt_solitaire.store.results import attempts, findings
from qt_solitaire.store.results.attempts import Dealt, Result
from qt_solitaire.store.results.findings import Findings


@dataclass
class Changes:
    """Rows by uid. Each has a revision, which orders it among the other versions of that row."""

    games: dict[str, SavedGame] = field(default_factory=dict)
    results: dict[str, Result] = field(default_factory=dict)
    findings: dict[str, tuple[Findings, int]] = field(default_factory=dict)
    exercises: dict[str, Exercise] = field(default_factory=dict)
    removed: dict[str, int] = field(default_factory=dict)
    """Tombstones: a uid's rows up to that revision are deleted, and no later merge brings them back."""
    dealt: dict[Dealt, int] = field(default_factory=dict)

    def __bool__(self) -> bool:
        return any((self.games, self.results, self.findings, self.exercises, self.removed, self.dealt))

    def absorb(self, later: "Changes") -> None:
        for uid, saved in later.games.items():
            earlier = self.games.get(uid)
            if earlier and saved.follows == earlier.revision:
                saved = saved._replace(follows=earlier.follows)
            self.games[uid] = saved
            if (
                not saved.replaced
                and (loss := self.results.get(uid))
                and not loss.attempt.won
                and loss.revision < saved.revision
            ):
                del self.results[uid]  # The game has been taken back.
        self.results |= later.results
        self.findings |= later.findings
        self.removed |= later.removed
        for uid, exercise in later.exercises.items():
            before = self.exercises.get(uid)
            stands = before and before.revision > self.removed.get(uid, -1)
            self.exercises[uid] = before.merged(exercise) if before and stands else exercise
        self.dealt |= later.dealt

    def merge_into(self, connection: Connection) -> list[str]:
        """Merges in the caller's transaction. Returns the uids of the unfinished games that it displaced."""
        displaced = self.write_rows(connection)
        for uid in {*self.games, *self.results}:
            displaced += _agree_with_result(connection, uid)
        for place in {saved.place for saved in self.games.values()}:
            displaced += _leave_one_waiting(connection, place)
        return displaced

    def write_rows(self, connection: Connection) -> list[str]:
        """The first half of a merge: each row is reconciled only with its own stored version."""
        for uid, revision in self.removed.items():
            _remove(connection, uid, revision)
        branches = [uid for result in self.results.values() for uid in _put_result(connection, result)]
        for uid, (found, revision) in self.findings.items():
            if not _is_removed(connection, uid, revision):
                findings.write(connection, uid, found, revision)
        for uid, exercise in self.exercises.items():
            if not _is_removed(connection, uid, exercise.revision):
                exercises.write(connection, exercise)
        for dealt, times in self.dealt.items():
            attempts.count_dealt(connection, dealt, times)
        return branches + [uid for saved in self.games.values() for uid in _put_game(connection, saved)]


def _remove(connection: Connection, uid: str, revision: int) -> None:
    connection.execute("INSERT OR IGNORE INTO removed VALUES (?, ?)", (uid, revision))
    for table in ("attempts", "games", "findings", "exercises"):
        connection.execute(f"DELETE FROM {table} WHERE uid = ? AND revision <= ?", (uid, revision))
    connection.execute("DELETE FROM records WHERE uid = ? AND uid NOT IN (SELECT uid FROM attempts)", (uid,))


def _is_removed(connection: Connection, uid: str, revision: int) -> bool:
    query = "SELECT 1 FROM removed WHERE uid = ? AND revision >= ?"
    return connection.execute(query, (uid, revision)).fetchone() is not None


def _put_result(connection: Connection, incoming: Result) -> list[str]:
    """Stores a result. Returns the uid of the branch that this made, if any."""
    if _is_removed(connection, incoming.attempt.uid, incoming.revision):
        return []
    stands, dropped = attempts.add(connection, incoming)
    return _keep_moves(connection, dropped and SavedGame.of_result(dropped), SavedGame.of_result(stands))


def _put_game(connection: Connection, incoming: SavedGame) -> list[str]:
    """Stores a game. Returns the uid of the branch that this made, if any."""
    if _is_removed(connection, incoming.uid, incoming.revision):
        return []
    stored = games.by_uid(connection, incoming.uid) or incoming
    older, newer = sorted((stored, incoming), key=lambda saved: saved.revision)
    kept, branches = newer, []
    if newer.follows != older.revision and not newer.has_all_moves_of(older):
        if older.has_all_moves_of(newer):
            # A new revision tells the window that its copy of the game is out of date.
            kept = older._replace(replaced=newer.replaced, revision=newer.revision + 1)
        else:
            branches = _keep_moves(connection, older, newer)
    games.write(
        connection,
        kept._replace(
            assisted=older.assisted or newer.assisted,
            winnable=older.winnable if newer.winnable is None else newer.winnable,
        ),
    )
    return branches


def _keep_moves(connection: Connection, dropped: SavedGame | None, kept: SavedGame | None) -> list[str]:
    """Saves a dropped unfinished version as a branch, unless the kept version has all of its moves."""
    if not dropped or not dropped.unfinished or (kept and kept.has_all_moves_of(dropped)):
        return []
    branch = dropped.as_branch()
    if games.last_version(connection, branch.uid):
        return []
    _put_game(connection, branch)
    return [branch.uid]


def _agree_with_result(connection: Connection, uid: str) -> list[str]:
    """Reconciles a game with its result; the later one decides if it goes on. Returns any branch's uid."""
    saved = games.by_uid(connection, uid)
    if not saved:
        return []
    result = attempts.by_uid(connection, uid)
    ended = result and SavedGame.of_result(result)
    has_ended_since = result and result.revision_or_time > saved.revision and not saved.won
    # History lists a won uid only as its win, so moves that were tried after the win need a branch too.
    if has_ended_since or (saved.replaced and result and result.attempt.won):
        games.delete(connection, uid)
        return _keep_moves(connection, saved, ended)
    if saved.replaced and (not saved.unfinished or (ended and ended.has_all_moves_of(saved))):
        games.delete(connection, uid)
    elif result and result.attempt.won and not saved.settled:
        games.write(connection, saved._replace(settled=True, revision=saved.revision + 1))
    elif result and not result.attempt.won and not saved.replaced:
        attempts.delete(connection, uid)
        return _keep_moves(connection, ended, saved)
    return []


def _leave_one_waiting(connection: Connection, place: Place) -> list[str]:
    """Leaves one game in the place, the latest unfinished one. Displacing the others records no loss."""
    displaced = []
    for saved in sorted(games.waiting_in(connection, place), key=lambda saved: not saved.unfinished)[1:]:
        if saved.unfinished:
            games.write(connection, saved._replace(replaced=True))
            displaced.append(saved.uid)
        else:
            games.delete(connection, saved.uid)
    return displaced
