from argparse import Namespace

from qt_solitaire.cli.batch import answer_each
from qt_solitaire.play.hints import fair_hints
from qt_solitaire.records.record import MAX_MOVES, Record
from qt_solitaire.rules.engine import apply


def run(args: Namespace) -> int:
    return answer_each(args.file, lambda record: play_out(record).to_json())


def play_out(record: Record) -> Record:
    position, moves = record.final_position(), list(record.moves)
    while len(moves) < MAX_MOVES and (hints := fair_hints(position)):
        moves.append(hints[0])
        position = apply(position, hints[0])
    return record._replace(moves=tuple(moves))
