"""A plain account of what must survive, which knows nothing of revisions, logs or merging."""

from dataclasses import dataclass, field
from typing import NamedTuple


class Version(NamedTuple):
    """A game as it stood at one moment."""

    uid: str
    line: str
    cursor: int

    @classmethod
    def of(cls, game):
        return cls(game.uid, " ".join(map(str, game.moves)), game.cursor)


class Stored(NamedTuple):
    waiting: dict
    """The Version in each place."""
    results: dict
    """Whether each was a win, by uid and in order."""
    lines: set
    """The uid and moves of every saved game and record."""
    tries: set
    """Of all exercises, each with its exercise's uid."""


def is_part_of(line, longer):
    return f"{longer} ".startswith(f"{line} ")


@dataclass
class Facts:
    lines: set = field(default_factory=set)
    """The uid and moves of games that are not won. A branch, whose uid begins alike, may hold them."""
    wins: set = field(default_factory=set)
    losses: set = field(default_factory=set)
    deleted: set = field(default_factory=set)
    tries: set = field(default_factory=set)
    deleted_tries: set = field(default_factory=set)

    def __or__(self, other):
        return Facts(
            *(ours | theirs for ours, theirs in zip(vars(self).values(), vars(other).values(), strict=True))
        )


class Model:
    def __init__(self):
        self.safe, self.backed_up = Facts(), Facts()
        self.rescued, self.at_risk = Facts(), Facts()
        """What has been played since the database last took changes, in a rescue file or in no file."""
        self.waiting, self.results = {}, {}
        self.is_exact = True
        """No file has been lost, hidden or merged, so `waiting` and `results` are just what is stored."""
        self.ever_won, self.ever_ended, self.ever_tried = set(), set(), set()

    def _all(self):
        return self.safe, self.backed_up, self.rescued, self.at_risk

    def played(self, place, before, game):
        """`before` is this game's Version when it was last seen."""
        now = Version.of(game)
        for facts in self._all():
            if before and (game.position.won or not is_part_of(before.line, now.line)):
                facts.lines -= {
                    (uid, line)
                    for uid, line in facts.lines
                    if uid[:24] == now.uid[:24] and is_part_of(line, before.line)
                }
            facts.losses.discard(game.uid)
            facts.deleted.discard(game.uid)
        if game.unfinished and now.line:
            self.at_risk.lines.add((now.uid, now.line))
        if self.results.get(game.uid) is False:
            del self.results[game.uid]
        self.waiting[place] = now

    def ended(self, uid, won):
        self.ever_ended.add(uid)
        self.ever_won |= {uid} if won else set()
        (self.at_risk.wins if won else self.at_risk.losses).add(uid)
        self.results[uid] = won

    def deleted(self, uids):
        for facts in self._all():
            facts.lines = {
                (uid, line) for uid, line in facts.lines if uid[:24] not in {each[:24] for each in uids}
            }
            facts.wins -= uids
            facts.losses -= uids
        self.at_risk.deleted |= uids
        self.results = {uid: won for uid, won in self.results.items() if uid not in uids}
        self.waiting = {place: version for place, version in self.waiting.items() if version.uid not in uids}

    def tried(self, uid, new_try):
        self.ever_tried.add((uid, new_try))
        self.at_risk.tries.add((uid, new_try))

    def tries_were_reset(self):
        self.at_risk.deleted_tries |= self.safe.tries
        for facts in self._all():
            facts.tries = set()

    def were_saved(self):
        self.safe |= self.rescued | self.at_risk
        self.rescued, self.at_risk = Facts(), Facts()

    def were_rescued(self):
        self.rescued, self.at_risk = self.rescued | self.at_risk, Facts()

    def process_ended(self):
        if self.at_risk != Facts():
            self.at_risk, self.is_exact = Facts(), False

    def were_backed_up(self):
        self.backed_up = self.safe | Facts()

    def file_lost(self):
        self.safe, self.is_exact = self.backed_up | Facts(), False

    def met(self, other):
        """Another computer's games have come in. Either side's later play may withdraw a loss."""
        self.safe |= Facts(other.safe.lines, other.safe.wins, tries=other.safe.tries)
        self.ever_tried |= other.ever_tried
        self.ever_won |= other.ever_won
        self.ever_ended |= other.ever_ended
        for facts in self._all():
            facts.losses, facts.deleted, facts.deleted_tries = set(), set(), set()
        self.is_exact = False

    def check(self, stored):
        """The storage is sound and the store has had its chance. What is found is then safe."""
        self.were_saved()
        safe = self.safe
        wins = {uid for uid, won in stored.results.items() if won}
        assert stored.results.keys() <= self.ever_ended, "a result is made up"
        assert wins <= self.ever_won, "a win is made up"
        assert safe.wins <= wins, "a win is lost"
        assert safe.losses <= stored.results.keys(), "a loss is lost"
        assert not safe.deleted & stored.results.keys(), "a deleted result is back"
        assert stored.tries <= self.ever_tried, "a try is made up"
        assert safe.tries <= stored.tries, "a try is lost"
        assert not safe.deleted_tries & stored.tries, "a deleted try is back"
        for uid, line in safe.lines:
            found = (theirs for other, theirs in stored.lines if other[:24] == uid[:24])
            assert uid in wins or any(is_part_of(line, theirs) for theirs in found), (
                f"moves of {uid} are lost"
            )
        assert not any(stored.results.get(each.uid) is False for each in stored.waiting.values()), (
            "a game in play is a loss"
        )
        if self.is_exact:
            assert list(stored.results.items()) == list(self.results.items()), "the results differ"
            # A daily deal that is won is cleared away once another game is on the table.
            assert stored.waiting.items() <= self.waiting.items(), "a place holds the wrong game"
            assert all(place.daily for place in self.waiting.keys() - stored.waiting.keys()), (
                "a place is empty"
            )
        self.waiting, self.results, self.is_exact = dict(stored.waiting), dict(stored.results), True
