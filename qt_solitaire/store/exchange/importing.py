"""Imports a JSON export in one transaction. It replaces nothing that was played here."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path
from typing import Any

from qt_solitaire.i18n import tr
from qt_solitaire.records.values import RecordError
from qt_solitaire.rules.catalogue import Catalogue, OwnGame
from qt_solitaire.rules.keys import RulesError
from qt_solitaire.store import own_games
from qt_solitaire.store.connection import Connection
from qt_solitaire.store.database import connections, exercises, games, revisions
from qt_solitaire.store.database.changes import Changes
from qt_solitaire.store.database.exercises import Exercise
from qt_solitaire.store.database.games import SavedGame
from qt_solitaire.store.exchange.export import PATIENCE, Progress
from qt_solitaire.store.files import beside, real, sync
from qt_solitaire.store.folders import Folders
from qt_solitaire.store.results import attempts, findings
from qt_solitaire.store.settings import OF_THIS_SCREEN, Settings
from qt_solitaire.store.settings.settings_text import read_settings


@dataclass
class Imported:
    added: int = 0
    known: int = 0
    """Results that were here already."""
    unfinished: int = 0
    exercises: int = 0
    """Those that are new here, or have brought something new."""
    left_out: list[str] = field(default_factory=list)
    """For each part of the file that could not be used, which it is and why."""
    settings: dict[str, Any] = field(default_factory=dict)
    """The file's settings, which the caller applies with `settings_over`."""

    def settings_over(self, ours: Settings) -> Settings:
        """`ours`, with the imported value for each setting that is still at its default."""
        defaults, here = asdict(Settings()), asdict(ours)
        unchanged = {name for name in here if here[name] == defaults[name] and name not in OF_THIS_SCREEN}
        return replace(ours, **{name: value for name, value in self.settings.items() if name in unchanged})


def import_json(catalogue: Catalogue, folders: Folders, path: Path, progress: Progress) -> Imported:
    """Raises BadExportError for a file that cannot be used at all, and storage errors."""
    imported = Imported()
    # Checking takes long, so it comes before the transaction, and play can go on saving meanwhile.
    incoming, their_games = _read(catalogue, path, progress, imported)
    if their_games:  # First, so that no result is ever stored without its rules.
        own_games.add_to_file(catalogue, folders, [*catalogue.own.values(), *their_games])
    with closing(connections.open_to_write(catalogue, folders.database, PATIENCE)) as connection:
        with connection:
            revision = revisions.begin(connection).revision
            _new_part(connection, incoming, revision, imported).merge_into(connection)
        sync(beside(real(folders.database), "-wal"))
    return imported


def _read(
    catalogue: Catalogue, path: Path, progress: Progress, imported: Imported
) -> tuple[Changes, list[OwnGame]]:
    from qt_solitaire.store.exchange import export_entries, export_reader

    @contextmanager
    def leaving_out(what: str) -> Iterator[None]:
        try:
            yield
        except (RecordError, RulesError, RecursionError) as error:
            imported.left_out.append(f"{what}: {error}" if what else str(error))

    parts, incoming = export_reader.parts_of(path), Changes()
    their_games = []
    for number, text in enumerate(parts.own_games, 1):
        progress(0, len(parts.own_games))
        with leaving_out(tr("own game {number}", number=number)):
            their_games.append(own_games.from_json(catalogue, export_reader.parse_entry(text)))
    catalogue = catalogue.with_own(own_games.merged(catalogue.own, their_games))
    entries = [(True, number, text) for number, text in enumerate(parts.attempts, 1)]
    entries += [(False, number, text) for number, text in enumerate(parts.games, 1)]
    for done, (has_result, number, text) in enumerate(entries, 1):
        progress(done, len(entries))
        name = (
            tr("attempt {number}", number=number)
            if has_result
            else tr("unfinished game {number}", number=number)
        )
        with leaving_out(name):
            fields = export_reader.parse_entry(text)
            if has_result:
                result = export_entries.parse_result(catalogue, fields)
                uid = result.attempt.uid
                imported.known += uid in incoming.results
                if result.attempt.won or uid not in incoming.results:
                    incoming.results[uid] = result
            else:
                saved = export_entries.parse_game(catalogue, fields)
                uid = saved.uid
                incoming.games[uid] = saved
            with leaving_out(tr("the review of {entry}", entry=name)):
                if found := export_entries.parse_findings(fields):
                    incoming.findings[uid] = found, 0
    for number, text in enumerate(parts.exercises, 1):
        progress(number, len(parts.exercises))
        with leaving_out(tr("exercise {number}", number=number)):
            exercise = export_entries.parse_exercise(catalogue, export_reader.parse_entry(text))
            incoming.absorb(Changes(exercises={exercise.uid: exercise}))
    with leaving_out(""):
        incoming.dealt = export_entries.parse_dealt(parts.dealt)
    reading = read_settings(parts.settings)
    imported.settings = reading.values
    unusable = sorted(reading.refused) if reading.is_json else ["settings"]
    imported.left_out += [tr("{key}: this setting is not valid", key=key) for key in unusable]
    return incoming, their_games


def _new_part(connection: Connection, incoming: Changes, revision: int, imported: Imported) -> Changes:
    new, versions = Changes(dealt=incoming.dealt), dict(incoming.games)
    for uid, result in incoming.results.items():
        ours, day = attempts.by_uid(connection, uid), result.attempt.daily
        if day and result.attempt.won and attempts.daily_was_won(connection, result.attempt.game, day):
            imported.known += 1  # A day's deal counts once, on however many computers it is won.
            continue
        is_known = bool(ours or games.by_uid(connection, uid))
        if not is_known or (result.attempt.won and not (ours and ours.attempt.won)):
            new.results[uid] = result._replace(revision=revision)
            imported.added += 1
            continue
        imported.known += 1
        if ours and ours.attempt.winnable is None and result.attempt.winnable is not None:
            new.results[uid] = ours._replace(attempt=ours.attempt._replace(winnable=result.attempt.winnable))
        # The other computer may have played it further before giving it up.
        if not result.attempt.won and (ended := SavedGame.of_result(result)):
            versions.setdefault(uid, ended)
    for version in versions.values():
        if saved := _beside_ours(connection, version):
            new.games[saved.uid] = saved._replace(revision=revision)
            imported.unfinished += saved.unfinished and saved.uid not in new.results
    for uid, (found, _) in incoming.findings.items():
        if not findings.load(connection, uid):
            new.findings[uid] = found, revision
    for uid, theirs in incoming.exercises.items():
        here = exercises.by_uid(connection, uid)
        if (both := _with_ours(here, theirs) if here else theirs) != here:
            new.exercises[uid] = both._replace(revision=revision)
            imported.exercises += 1
    return new


def _with_ours(ours: Exercise, theirs: Exercise) -> Exercise:
    """Their try in progress is taken only if it was played later, and drops no move of ours."""
    if not ours.starts_like(theirs):
        return ours
    both = ours.merged(theirs._replace(revision=-1))
    goes_further = not ours.line or theirs.line.startswith(f"{ours.line} ")
    if theirs.line and goes_further and theirs.played_ms > ours.played_ms:
        return both._replace(
            details=theirs.details, line=theirs.line, cursor=theirs.cursor, played_ms=theirs.played_ms
        )
    return both


def _beside_ours(connection: Connection, theirs: SavedGame) -> SavedGame | None:
    """What to store of an imported game, if it has any move that is not here."""
    main_line = games.last_version(connection, games.attempt_uid(theirs.uid))
    if main_line and main_line.has_all_moves_of(theirs):
        return None
    ours = games.last_version(connection, theirs.uid)
    if ours and (ours.won or ours.has_all_moves_of(theirs)):
        return None
    if ours and not theirs.has_all_moves_of(ours):
        return _beside_ours(connection, theirs.as_branch())
    for waiting in games.waiting_in(connection, theirs.place):
        if waiting.uid == theirs.uid or waiting.unfinished:
            return theirs._replace(replaced=waiting.uid != theirs.uid)
    return theirs
