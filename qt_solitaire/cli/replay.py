from argparse import Namespace

from qt_solitaire.cli.batch import answer_each
from qt_solitaire.play.auto_complete import finishing_moves
from qt_solitaire.play.hints import fair_hints
from qt_solitaire.records.piles import position_to_json
from qt_solitaire.records.record import Record
from qt_solitaire.records.values import JsonObject
from qt_solitaire.rules.legality import legal_moves


def run(args: Namespace) -> int:
    return answer_each(args.file, describe)


def describe(record: Record) -> JsonObject:
    position = record.final_position()
    return {
        "won": position.won,
        "score": position.score,
        **position_to_json(position),
        "legal": [str(move) for move in legal_moves(position)],
        "hints": [str(move) for move in fair_hints(position)],
        "can_finish": finishing_moves(position) is not None,
    }
