from argparse import Namespace

from qt_solitaire.cli.batch import answer_each, has_solver
from qt_solitaire.coach.ranked_moves import advise
from qt_solitaire.play.game import Game
from qt_solitaire.records.record import Record
from qt_solitaire.records.values import JsonObject


def run(args: Namespace) -> int:
    return answer_each(args.file, advice_for) if has_solver() else 1


def advice_for(record: Record) -> JsonObject:
    ratings = advise(Game(*record).positions)
    return {"advice": [{"move": str(rating.move), "share": round(rating.share, 4)} for rating in ratings]}
