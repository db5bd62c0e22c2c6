from argparse import Namespace

from qt_solitaire.cli.batch import print_answers
from qt_solitaire.records.files import read_layout
from qt_solitaire.records.layouts.posting import Form
from qt_solitaire.records.layouts.readings import only_reading
from qt_solitaire.records.layouts.recognition import readings_in
from qt_solitaire.records.values import JsonObject, RecordError
from qt_solitaire.rules.games import GAMES


def run(args: Namespace) -> int:
    answer: JsonObject
    try:
        posting = read_layout(args.file, GAMES)
        posting.form = Form(args.lines) if args.lines else posting.form
        answer = only_reading(readings_in(args.game, posting)).to_json()
    except RecordError as error:
        answer = {"id": None, "error": str(error)}
    return print_answers([answer])
