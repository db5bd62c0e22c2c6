import sqlite3
from argparse import Namespace
from pathlib import Path

from qt_solitaire.cli.batch import print_answers
from qt_solitaire.records.values import JsonObject
from qt_solitaire.store import connections, slots
from qt_solitaire.store.backups import read_whole
from qt_solitaire.store.files import cause_of
from qt_solitaire.store.folders import folders


def run(args: Namespace) -> int:
    places = folders(args.data_dir)
    try:
        answer = read_whole(places, _current)
    except connections.STORAGE_ERRORS as error:
        answer = {"id": None, "error": unreadable(places.database, error)}
    return print_answers([answer])


def unreadable(path: Path, error: Exception) -> str:
    remedy = "; open the table to repair it" if connections.is_damage(error) else ""
    return f"cannot read {path}: {cause_of(error)}{remedy}"


def _current(connection: sqlite3.Connection) -> JsonObject:
    key = slots.current(connection)
    slot = slots.load(connection, key) if key else None
    return slot.game.record().to_json() if slot else {"id": None, "error": "no game has been saved yet"}
