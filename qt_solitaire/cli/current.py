from argparse import Namespace
from pathlib import Path

from qt_solitaire.cli.batch import print_answers
from qt_solitaire.records.values import JsonObject
from qt_solitaire.rules.games import GAMES
from qt_solitaire.store import own_games
from qt_solitaire.store.connection import Connection
from qt_solitaire.store.database import games
from qt_solitaire.store.database.database import read_without_repair
from qt_solitaire.store.errors import STORAGE_ERRORS, is_damage
from qt_solitaire.store.files import cause_of
from qt_solitaire.store.folders import folders


def run(args: Namespace) -> int:
    places = folders(args.data_dir)
    try:
        answer = read_without_repair(own_games.stored(GAMES, places), places, _current)
    except STORAGE_ERRORS as error:
        answer = {"id": None, "error": unreadable(places.database, error)}
    return print_answers([answer])


def unreadable(path: Path, error: Exception) -> str:
    remedy = "; open the table to repair it" if is_damage(error) else ""
    return f"cannot read {path}: {cause_of(error)}{remedy}"


def _current(connection: Connection) -> JsonObject:
    saved = games.current(connection)
    return (
        saved.to_game(connection.catalogue).record().to_json()
        if saved
        else {"id": None, "error": "no game has been saved yet"}
    )
