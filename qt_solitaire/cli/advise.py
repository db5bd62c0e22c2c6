from argparse import Namespace

from qt_solitaire.cli.batch import answer_each, has_solver
from qt_solitaire.coach.chances import are_rough
from qt_solitaire.coach.ranked_moves import Coach
from qt_solitaire.play.game import Game
from qt_solitaire.records.record import Record
from qt_solitaire.records.values import JsonObject


def run(args: Namespace) -> int:
    return answer_each(args.file, advice_for) if has_solver() else 1


def advice_for(record: Record) -> JsonObject:
    positions = Game(*record).positions
    advice = [
        {"move": str(rating.move), "share": rating.chance or 0.0, "grade": rating.grade}
        for rating in Coach().advise(positions)
    ]
    return {"advice": advice, "rough": are_rough(positions[-1])}
