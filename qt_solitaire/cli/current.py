import sqlite3
from argparse import Namespace
from pathlib import Path

from qt_solitaire.cli.batch import print_answers
from qt_solitaire.records.values import JsonObject
from qt_solitaire.store import connections, slots
from qt_solitaire.store.files import cause_of
from qt_solitaire.store.folders import folders


def run(args: Namespace) -> int:
    path = folders(args.data_dir).database
    try:
        answer = connections.read(path, _current)
    except connections.STORAGE_ERRORS as error:
        answer = {"id": None, "error": unreadable(path, error)}
    return print_answers([answer])


def unreadable(path: Path, error: Exception) -> str:
    remedy = "; open the table to repair it" if connections.is_damage(error) else ""
    return f"cannot read {path}: {cause_of(error)}{remedy}"


def _current(connection: sqlite3.Connection) -> JsonObject:
    game_id = slots.current(connection)
    slot = slots.load(connection, game_id) if game_id else None
    return slot.game.record().to_json() if slot else {"id": None, "error": "no game has been saved yet"}
