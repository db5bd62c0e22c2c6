from argparse import Namespace

from qt_solitaire.cli.batch import print_answers
from qt_solitaire.records.files import read_layout
from qt_solitaire.records.layouts import layout_record
from qt_solitaire.records.values import JsonObject, RecordError
from qt_solitaire.rules.games import GAMES


def run(args: Namespace) -> int:
    answer: JsonObject
    try:
        answer = layout_record(GAMES[args.game], read_layout(args.file)).to_json()
    except RecordError as error:
        answer = {"id": None, "error": str(error)}
    return print_answers([answer])
