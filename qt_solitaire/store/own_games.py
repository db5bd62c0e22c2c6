"""The file of a player's own games: every one that is in the library or has been played.

Results name a game only by its id, so an entry is never removed. Copies of the file merge, and of two entries
for one game the later one stands.
"""

import json
import time
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path
from threading import Lock

from qt_solitaire.i18n import tr
from qt_solitaire.rules.catalogue import Catalogue, OwnGame
from qt_solitaire.rules.description import Rules
from qt_solitaire.rules.keys import RulesError
from qt_solitaire.store.files import cause_of, dated_name, real, replacing
from qt_solitaire.store.folders import Folders
from qt_solitaire.store.notices import StorageNotices
from qt_solitaire.store.rescue import Rescue

Games = dict[str, OwnGame]

_RESCUE_SUFFIX, _NOT_SAVED = ".games", "unsaved own games"
_writing = Lock()


def to_json(games: Iterable[OwnGame]) -> list[object]:
    return [
        {"rules": own.rules.own_keys, "listed": own.listed, "changed_ms": own.changed_ms} for own in games
    ]


def from_json(catalogue: Catalogue, entry: object) -> OwnGame:
    """Raises RulesError."""
    match entry:
        case {"rules": dict(tables), "listed": bool(listed), "changed_ms": int(changed_ms)}:
            return OwnGame(catalogue.read_scorings(tables), listed, changed_ms)
    raise RulesError(tr("{key}: missing", key="rules, listed, changed_ms"))


def merged(ours: Mapping[str, OwnGame], others: Iterable[OwnGame]) -> Games:
    games = dict(ours)
    for own in others:
        known = games.setdefault(own.rules.game, own)
        games[own.rules.game] = own if own.changed_ms > known.changed_ms else known
    return games


def stored(catalogue: Catalogue, folders: Folders) -> Catalogue:
    """The catalogue with all of the player's games that can be read. Changes no file."""
    entries: list[object] = []
    for path in (*folders.own_games, *Rescue(folders, _RESCUE_SUFFIX).found()):
        with suppress(OSError, ValueError):
            entries += [entry for entry in _entries(path) if entry not in entries]
    return catalogue.with_own(_sorted_out(catalogue, entries)[0])


def add_to_file(catalogue: Catalogue, folders: Folders, games: Iterable[OwnGame]) -> Path | None:
    """Returns the name under which a damaged file was set aside, if one was. Raises OSError."""
    (path, backup), set_aside = folders.own_games, None
    with _writing:
        try:
            entries = _entries(path)
        except ValueError:
            set_aside, entries = real(path).rename(dated_name(real(path), "damaged")), []
        known, foreign = _sorted_out(catalogue, entries)
        content = [*to_json(merged(known, games).values()), *foreign]
        with replacing(path) as draft:
            _write(draft, content)
        with suppress(OSError), replacing(backup) as draft:
            _write(draft, content)
    return set_aside


def _entries(path: Path) -> list[object]:
    """Raises OSError, or ValueError if the file is damaged."""
    try:
        entries = json.loads(path.read_bytes()) if path.is_file() else []
    except RecursionError:
        entries = None
    if not isinstance(entries, list):
        raise ValueError("not a list")
    return entries


def _sorted_out(catalogue: Catalogue, entries: list[object]) -> tuple[Games, list[object]]:
    """The games, and the entries that this release cannot read. A later release may have written those."""
    games, foreign = [], []
    for entry in entries:
        try:
            games.append(from_json(catalogue, entry))
        except RulesError:
            foreign.append(entry)
    return merged({}, games), foreign


def _write(path: Path, entries: list[object]) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("[\n" + ",\n".join(map(json.dumps, entries)) + "\n]\n", encoding="utf-8")


class OwnGames:
    """A storage error never raises here: it becomes a notice, and the games go to a rescue file."""

    def __init__(self, shipped: Catalogue, folders: Folders, notices: StorageNotices) -> None:
        self.catalogue = stored(shipped, folders)
        self._folders, self._notices = folders, notices
        self._rescue = Rescue(folders, _RESCUE_SUFFIX)
        self._rescue.merged.update(self._rescue.found())
        self._rescued: Mapping[str, OwnGame] = {}
        self.waiting = False
        """Whether a later `flush` may have work to do."""
        with suppress(OSError, ValueError):
            self.waiting = bool(self.catalogue.own)
            self.waiting &= bool(self._rescue.merged) or not _entries(folders.own_games[0])
        self.flush()

    def known(self, rules: Rules) -> Rules:
        """The rules under the id and name that they have here. New ones are remembered."""
        if not self.catalogue.known_as(rules):
            self.remember(rules)
        return self.catalogue.known_as(rules) or rules

    def remember(self, rules: Rules) -> None:
        """Makes a game's id known, without putting it into the library."""
        if rules.own_keys and rules.game not in self.catalogue:
            self._put(rules, listed=False, changed_ms=0)

    def set_listed(self, rules: Rules, listed: bool) -> None:
        """Puts a game into the library, under the words of `rules`, or takes it out."""
        before = self.catalogue.own.get(rules.game)
        self._put(rules, listed, max(time.time_ns() // 1_000_000, before.changed_ms + 1 if before else 0))

    def read_again(self) -> None:
        """Takes in what an import has added to the file."""
        self.catalogue.own = merged(self.catalogue.own, stored(self.catalogue, self._folders).own.values())

    def flush(self) -> None:
        if not self.waiting:
            return
        games = self.catalogue.own
        try:
            set_aside = add_to_file(self.catalogue, self._folders, games.values())
        except OSError as error:
            if games is not self._rescued or not self._rescue.file:
                self._rescued = games
                self._rescue.write(lambda draft: _write(draft, to_json(games.values())))
                self._rescue.wait()
            place = {"folder": self._folders.data, "cause": cause_of(error)}
            self._notices.tell(
                _NOT_SAVED, tr("Your own games cannot be saved in {folder} ({cause}).", **place)
            )
            return
        self.waiting = False
        self._rescue.clear()
        self._notices.withdraw(_NOT_SAVED)
        if set_aside:
            report = tr(
                "The file of your own games was damaged. What its backup held is in use, "
                "and the file is kept as {file}.",
                file=set_aside,
            )
            self._notices.tell("damaged own games", report)

    def _put(self, rules: Rules, listed: bool, changed_ms: int) -> None:
        own = OwnGame(self.catalogue.read_scorings(rules.own_keys or {}), listed, changed_ms)
        self.catalogue.own = {**self.catalogue.own, rules.game: own}
        self.waiting = True
        self.flush()
