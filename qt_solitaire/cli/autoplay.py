from argparse import Namespace
from collections.abc import Callable, Sequence

from qt_solitaire.cli.batch import answer_each, has_solver
from qt_solitaire.coach.ranked_moves import Coach
from qt_solitaire.play.game import Game
from qt_solitaire.play.hints import fair_hints
from qt_solitaire.records.record import MAX_MOVES, Record
from qt_solitaire.rules.moves import Move
from qt_solitaire.rules.position import Position

Player = Callable[[Sequence[Position]], Move | None]


def run(args: Namespace) -> int:
    if args.coach and not has_solver():
        return 1
    player = Coach().best_move if args.coach else first_hint
    return answer_each(args.file, lambda record: play_out(record, player).to_json())


def first_hint(positions: Sequence[Position]) -> Move | None:
    return next(iter(fair_hints(positions[-1])), None)


def play_out(record: Record, player: Player = first_hint) -> Record:
    game = Game(*record)
    while game.cursor < MAX_MOVES and (move := player(game.positions)):
        game.play(move)
    return game.record()
