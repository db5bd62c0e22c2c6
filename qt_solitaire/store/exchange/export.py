"""Writes the exports, as CSV or JSON, and resets the statistics. docs/data.md gives the formats."""

import csv
import json
from collections.abc import Callable, Iterable
from contextlib import closing, suppress
from dataclasses import asdict
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import TextIO

from qt_solitaire.play.boards import board_of
from qt_solitaire.records.record import Record
from qt_solitaire.rules.catalogue import Catalogue
from qt_solitaire.store import own_games
from qt_solitaire.store.connection import Connection
from qt_solitaire.store.database import connections, exercises, games, revisions
from qt_solitaire.store.database.changes import Changes
from qt_solitaire.store.database.database import Reader
from qt_solitaire.store.database.exercises import Exercise
from qt_solitaire.store.database.games import SavedGame
from qt_solitaire.store.errors import DamagedError
from qt_solitaire.store.files import dated_name, writing
from qt_solitaire.store.folders import Folders
from qt_solitaire.store.results import attempts, findings
from qt_solitaire.store.results.attempts import Attempt
from qt_solitaire.store.settings import OF_THIS_SCREEN, Settings

FORMAT = "qt-solitaire-statistics"
VERSION = 1
EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
WON, GIVEN_UP = "won", "given up"
PATIENCE = 5.0
KEYS = (
    *("id", "ended", "day", "game", "scoring", "deal", "grade", "daily"),
    *("result", "assisted", "winnable", "time_ms", "moves", "head_start", "score"),
)

Progress = Callable[[int, int], None]
"""Called with the amount done and the total. It cancels the work, with nothing changed, by raising."""


class BadExportError(Exception):
    """One line that says why a file cannot be imported."""


def fields_of(attempt: Attempt) -> dict[str, object]:
    values = attempt._asdict() | {
        "id": attempt.uid,
        "ended": _moment(attempt.ended_ms),
        "result": WON if attempt.won else GIVEN_UP,
        "assisted": bool(attempt.assisted),
        "winnable": None if attempt.winnable is None else bool(attempt.winnable),
        "time_ms": attempt.elapsed_ms,
    }
    return {key: values[key] for key in KEYS}


def _moment(milliseconds: int) -> str:
    moment = EPOCH + timedelta(milliseconds=milliseconds)
    return moment.isoformat(timespec="milliseconds").replace("+00:00", "Z")


def write_csv(stream: TextIO, rows: Iterable[Attempt], catalogue: Catalogue) -> None:
    """The id of a player's own game means nothing to a reader, so its name goes before it."""
    names = {game: f"{own.rules.name} ({game})" for game, own in catalogue.own.items()}
    writer = csv.writer(stream, lineterminator="\n")
    writer.writerow(KEYS)
    for attempt in rows:
        named = attempt._replace(game=names.get(attempt.game, attempt.game))
        writer.writerow(map(_cell, fields_of(named).values()))


def _cell(value: object) -> object:
    if isinstance(value, bool):
        return str(value).lower()
    # A spreadsheet would run such a text as a formula.
    if isinstance(value, str) and (value[:1].isspace() or value.startswith(("=", "+", "-", "@"))):
        return "'" + value
    return value


def every_attempt(connection: Connection) -> list[Attempt]:
    """All results in order, including those of games that this release does not know."""
    rows = connection.execute(f"SELECT {attempts.COLUMNS} FROM attempts ORDER BY order_ms, uid")
    return [attempts.attempt_from(row) for row in rows]


def export_csv(
    folders: Folders, read: Reader[tuple[list[Attempt], Catalogue]], path: Path, progress: Progress
) -> int:
    """Writes the results as CSV, and returns their number."""
    stored, catalogue = read(lambda connection: (every_attempt(connection), connection.catalogue))

    def watched() -> Iterable[Attempt]:
        for done, attempt in enumerate(stored):
            progress(done, len(stored))
            yield attempt

    with writing(folders, path) as stream:
        write_csv(stream, watched(), catalogue)
    return len(stored)


def export_json(
    folders: Folders, read: Reader[int], path: Path, progress: Progress, settings: Settings
) -> int:
    """Writes everything that a player would take to another computer. Returns the number of games."""
    chosen = {name: value for name, value in asdict(settings).items() if name not in OF_THIS_SCREEN}
    with writing(folders, path) as stream:
        return read(lambda connection: _write_json(connection, stream, progress, chosen))


def export_unsaved(catalogue: Catalogue, folders: Folders, unsaved: Changes, path: Path) -> None:
    """Exports only the unsaved changes, so that the file fits on a nearly full disk."""
    with closing(connections.in_memory(catalogue)) as connection, writing(folders, path) as stream:
        unsaved.merge_into(connection)
        _write_json(connection, stream, lambda done, total: None, settings={})


def reset(catalogue: Catalogue, folders: Folders, progress: Progress) -> Path:
    """Exports the results and exercises to a backup, deletes them, and returns the backup's path.

    Results of games that this release does not know stay, as their records cannot be exported.
    """
    with closing(connections.open_to_write(catalogue, folders.database, PATIENCE)) as connection:
        backup = dated_name(folders.backups[0].with_name("statistics.json"), "before-reset")
        backup.parent.mkdir(exist_ok=True)
        with writing(folders, backup) as stream, connection:
            connection.execute("BEGIN")
            _write_json(connection, stream, progress, settings={}, only_known_games=True)
            uids = _what_a_reset_clears(connection)
            exported_up_to = revisions.latest(connection).revision
        with connection:
            revisions.begin(connection)
            Changes(removed=dict.fromkeys(uids, exported_up_to)).merge_into(connection)
    return backup


def has_something_to_reset(connection: Connection) -> bool:
    return bool(_what_a_reset_clears(connection, limit=1))


def _what_a_reset_clears(connection: Connection, limit: int = -1) -> list[str]:
    """A first try at a challenge is a game in progress, and stays."""
    known = attempts.of_known_game(connection)
    query = f"""SELECT uid FROM attempts WHERE {known}
        UNION ALL SELECT uid FROM exercises WHERE {known} AND (tries != '' OR line = '') LIMIT ?"""
    return [uid for (uid,) in connection.execute(query, (limit,))]


def _write_json(
    connection: Connection,
    stream: TextIO,
    progress: Progress,
    settings: dict[str, object],
    only_known_games: bool = False,
) -> int:
    """Writes the export, and returns its number of games. A given-up game in both lists counts once."""
    (total,) = connection.execute("SELECT count() FROM attempts").fetchone()
    uids = set()

    def write_list(items: Iterable[dict[str, object]]) -> None:
        stream.write("[")
        for index, item in enumerate(items):
            stream.write((",\n" if index else "\n") + json.dumps(item, default=str))
            uids.add(item["id"])
        stream.write("\n]")

    def results() -> Iterable[dict[str, object]]:
        for done, (attempt, record) in enumerate(attempts.with_records(connection)):
            progress(done, total)
            if attempt.game in connection.catalogue or not only_known_games:
                order = {} if attempt.order_ms == attempt.ended_ms else {"order_ms": attempt.order_ms}
                yield fields_of(attempt) | order | _extras_and_record(connection, attempt.uid, record)

    def unfinished() -> Iterable[dict[str, object]]:
        worth_keeping = f"(unfinished OR assisted AND NOT won) AND {attempts.of_known_game(connection)}"
        for saved in reversed(games.select(connection, worth_keeping)):
            with suppress(DamagedError):
                record = attempts.unpack(
                    connection.catalogue,
                    saved.game,
                    saved.scoring,
                    saved.deal,
                    saved.cards,
                    saved.line.split(),
                )
                yield _game_fields(saved) | _extras_and_record(connection, saved.uid, record)

    stream.seek(0)  # The query runs again if a writer disturbed it, so drop any earlier output.
    stream.truncate()
    stream.write(f'{{"format": "{FORMAT}", "version": {VERSION}, "attempts": ')
    write_list(results())
    stream.write(', "games": ')
    write_list(unfinished())
    if practised := exercises.select(connection, attempts.of_known_game(connection)):
        entries = (json.dumps(fields) for fields in _exercise_fields(connection.catalogue, practised))
        stream.write(', "exercises": [\n' + ",\n".join(entries) + "\n]")
    if own := connection.catalogue.own:
        stream.write(f',\n"own_games": {json.dumps(own_games.to_json(own.values()))}')
    dealt = connection.execute("SELECT game, scoring, deal, times FROM dealt").fetchall()
    stream.write(f', "dealt": {json.dumps(dealt)},\n"settings": {json.dumps(settings)}}}\n')
    return len(uids)


def _game_fields(saved: SavedGame) -> dict[str, object]:
    return {
        "id": saved.uid,
        "played": _moment(saved.played_ms),
        "grade": saved.grade,
        "daily": saved.daily,
        "replaced": bool(saved.replaced),
        "started": bool(saved.started),
        "counts": not saved.settled,
        "assisted": bool(saved.assisted),
        "winnable": None if saved.winnable is None else bool(saved.winnable),
        "time_ms": saved.elapsed_ms,
        "moves": saved.cursor,
        "jumped_from": saved.jumped_from,
        "head_start": saved.head_start,
    }


def _exercise_fields(catalogue: Catalogue, every: Iterable[Exercise]) -> Iterable[dict[str, object]]:
    for exercise in every:
        with suppress(DamagedError):
            yield {
                "id": exercise.uid,
                "added": _moment(exercise.added_ms),
                "played": _moment(exercise.played_ms) if exercise.played_ms else None,
                "about": {"topic": exercise.topic, "details": exercise.details},
                "record": exercise.record(catalogue).to_json(),
                "line": exercise.line.split(),
                "moves": exercise.cursor,
                "tries": [
                    {
                        "ended": _moment(each.ended_ms),
                        "day": each.day,
                        "solved": each.solved,
                        "assisted": each.assisted,
                        "line": each.line.split(),
                    }
                    for each in exercise.tries
                ],
            }


def _extras_and_record(connection: Connection, uid: str, record: Record | None) -> dict[str, object]:
    extras = {"board": board_of(uid), "findings": findings.load(connection, uid)}
    present: dict[str, object] = {key: extra._asdict() for key, extra in extras.items() if extra}
    return present | {"record": record and record.to_json()}
