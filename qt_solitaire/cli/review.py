from argparse import Namespace

from qt_solitaire.cli.batch import answer_each, has_solver
from qt_solitaire.coach.chances import are_rough
from qt_solitaire.coach.findings import to_json
from qt_solitaire.coach.ranked_moves import Coach
from qt_solitaire.coach.review import review
from qt_solitaire.play.game import Game
from qt_solitaire.records.record import Record
from qt_solitaire.records.values import JsonObject


def run(args: Namespace) -> int:
    return answer_each(args.file, review_of) if has_solver() else 1


def review_of(record: Record) -> JsonObject:
    game = Game(*record)
    return to_json(review(Coach(), game.positions, game.moves)) | {"rough": are_rough(game.positions[0])}
