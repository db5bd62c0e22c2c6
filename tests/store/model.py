"""A plain account of what must survive, which knows nothing of revisions, logs or merging."""

from collections import defaultdict
from typing import NamedTuple


class Version(NamedTuple):
    """A game as it stood at one moment."""

    uid: str
    moves: str
    cursor: int
    in_progress: bool

    @classmethod
    def of(cls, game):
        return game and cls(game.uid, " ".join(map(str, game.moves)), game.cursor, game.in_progress)


class Model:
    """Everything is either *safe*, and must be found, or only *possible*. Nothing else may be found."""

    def __init__(self):
        self.results = {}
        """Every possible result, in order: whether it was a win, by uid."""
        self.ended_twice = set()
        """The first end may or may not have been lost, so these have two possible places in the order."""
        self.safe_results, self.backed_up_results = set(), set()
        self.possible = defaultdict(lambda: {None})
        """For each slot, the versions that the file may hold."""
        self.since_backup = defaultdict(lambda: {None})
        self.shown = {}
        """For each slot, what this launch found in it."""
        self.unsaved = {}
        self.unsaved_results = set()

    def launched(self):
        self.shown, self.unsaved, self.unsaved_results = {}, {}, set()

    def played(self, slot, version):
        self.unsaved[slot] = version

    def ended(self, uid, won):
        if uid in self.results:
            self.ended_twice.add(uid)
        if won or uid not in self.results:
            self.results[uid] = won
        self.unsaved_results.add(uid)

    def outcomes(self, slot):
        """What may be in the slot once the waiting game has been offered to it."""
        if slot not in self.unsaved:
            return self.possible[slot]
        outcomes = set()
        for stored in self.possible[slot]:
            unseen = stored not in (None, self.shown[slot])
            if unseen:
                outcomes.add(stored)
            if not (unseen and stored.in_progress and stored.uid not in self.results):
                outcomes.add(self.unsaved[slot])
        return outcomes

    def perhaps_saved(self):
        for slot in self.unsaved:
            self.possible[slot] = self.possible[slot] | self.outcomes(slot)
            self.since_backup[slot] |= self.possible[slot]

    def saved(self, games, results):
        """The storage is sound and the store has had its chance. Checks what is found, which is then safe."""
        found = dict(results)
        assert len(found) == len(results), "a result is doubled"
        assert found.keys() <= self.results.keys(), "a result is made up, or has outlived a reset"
        assert found.keys() >= self.safe_results | self.unsaved_results, "a result is lost"
        assert all(self.results[uid] for uid in found if found[uid]), "a win is made up"
        safe_wins = {uid for uid in self.unsaved_results if self.results[uid]}
        assert all(found[uid] for uid in safe_wins), "a win is lost"
        placed = [uid for uid in found if uid not in self.ended_twice]
        assert placed == [uid for uid in self.results if uid in placed], "results are out of order"
        for slot in {*self.possible, *self.unsaved, *games}:
            assert games.get(slot) in self.outcomes(slot), f"{slot} holds the wrong game"
            self.possible[slot] = {games.get(slot)}
            self.since_backup[slot].add(games.get(slot))
            if slot in self.unsaved:
                self.shown[slot] = self.unsaved[slot]
        self.results, self.safe_results = found, set(found)
        self.ended_twice = set()
        self.unsaved, self.unsaved_results = {}, set()

    def backed_up(self):
        self.backed_up_results = set(self.safe_results)
        self.since_backup = defaultdict(lambda: {None}, {slot: set(v) for slot, v in self.possible.items()})

    def file_lost(self):
        """Only what the backup holds is safe."""
        self.safe_results = set(self.backed_up_results)
        for slot in self.since_backup:
            self.possible[slot] = set(self.since_backup[slot])

    def reset(self):
        self.results, self.safe_results = {}, set()
