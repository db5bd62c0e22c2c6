"""Changes on their way to the database, and the rule by which a game may take a slot."""

import sqlite3
from collections import Counter
from typing import NamedTuple

from qt_solitaire.rules.description import Rules
from qt_solitaire.store import attempts, findings, slots
from qt_solitaire.store.attempts import Result
from qt_solitaire.store.findings import Findings
from qt_solitaire.store.slots import Slot, SlotKey


def _state(slot: Slot | None) -> object:
    return slot and (slot.game.uid, tuple(slot.game.moves), slot.game.cursor, slot.game.assisted)


class Held:
    """What this launch has in a slot. It begins as what was read there."""

    def __init__(self, slot: Slot | None) -> None:
        self.slot = slot
        self.revision = slot.revision if slot else 0
        """Of the stored game that it follows from."""
        self.as_read = _state(slot)
        self.outdated = False
        """The file has a later game in this slot."""

    @property
    def changed(self) -> bool:
        return _state(self.slot) != self.as_read

    def mark_saved(self, revision: int) -> None:
        self.revision, self.as_read, self.outdated = revision, None, False
        if self.slot:
            self.slot.game.first_unsaved = len(self.slot.game.moves)

    def mark_outdated(self) -> None:
        self.as_read, self.outdated = _state(self.slot), True

    def may_replace(self, connection: sqlite3.Connection, key: SlotKey) -> bool:
        """A later game in the slot gives way only if nothing of it is lost, and this one has been played."""
        if not self.slot or slots.revision_of(connection, key) <= self.revision:
            return True
        stored = slots.load(connection, key)
        if not stored or _state(stored) == self.as_read:
            return True
        ours, theirs = self.slot.game, stored.game
        if theirs.in_progress and not attempts.has_result(connection, theirs.uid):
            return False
        return self.changed and not (ours.in_progress and attempts.has_result(connection, ours.uid))


class Written(NamedTuple):
    revision: int
    refused: set[SlotKey]
    results_changed: bool


class Changes:
    def __init__(self) -> None:
        self.slots: dict[SlotKey, Held] = {}
        """The current one last."""
        self.results: dict[str, Result] = {}
        """In the order in which they happened."""
        self.verdicts: dict[str, bool] = {}
        self.findings: dict[str, Findings] = {}
        self.dealt: Counter[tuple[Rules, int]] = Counter()

    def __bool__(self) -> bool:
        return any((self.slots, self.results, self.verdicts, self.findings, self.dealt))

    def put(self, key: SlotKey, held: Held) -> None:
        self.slots.pop(key, None)
        self.slots[key] = held

    def take_over(self, later: "Changes") -> None:
        """Moves here all that can safely be written twice, which the counts of deals cannot."""
        for key, held in later.slots.items():
            self.put(key, held)
        self.results |= later.results
        self.verdicts |= later.verdicts
        self.findings |= later.findings
        later.slots, later.results, later.verdicts, later.findings = {}, {}, {}, {}

    def write(self, connection: sqlite3.Connection, revision: int) -> Written:
        """Inside the caller's transaction."""
        for result in self.results.values():
            attempts.add(connection, attempts.placed_after(attempts.last_order(connection), result), revision)
        refused, taken_back = set(), False
        for turn, (key, held) in enumerate(self.slots.items()):
            if not held.may_replace(connection, key):
                refused.add(key)
            elif held.slot:
                slots.write(connection, key, held.slot._replace(revision=held.revision), revision, turn)
                if held.slot.game.in_progress:
                    taken_back |= attempts.take_back(connection, held.slot.game.uid)
        for (rules, number), times in self.dealt.items():
            attempts.count_dealt(connection, rules, number, times)
        for uid, winnable in self.verdicts.items():
            attempts.set_winnable(connection, uid, winnable)
        for uid, found in self.findings.items():
            findings.write(connection, uid, found, revision)
        return Written(revision, refused, bool(self.results) or taken_back)
