"""Mistakes that the review has confirmed, kept so that tests need not search for them again.

`python -m tests.coach.real_mistakes GAME...` prints more lines for the file.
"""

import sys
from itertools import islice
from pathlib import Path
from random import Random

from qt_solitaire.cli.autoplay import first_hint
from qt_solitaire.coach.analysis.mistakes import judge, proven_mistake
from qt_solitaire.coach.analysis.searcher import Searcher
from qt_solitaire.coach.findings import Cause, TurningPoint
from qt_solitaire.coach.samples import hides_cards
from qt_solitaire.rules.engine import apply
from qt_solitaire.rules.games import GAMES
from qt_solitaire.rules.legality import legal_moves
from qt_solitaire.rules.moves import parse_move
from qt_solitaire.solver import Cancel, Verdict
from tests.coach.blunders import looks_bad, verdict
from tests.coach.played_games import played, replayed
from tests.lines import dealt

FILE = Path(__file__).parents[1] / "data" / "mistakes.txt"
"""A line holds the game, the deal, the moves up to the mistake and the better moves, parted by `|`."""
DEALS, TRIES_IN_A_DEAL, FROM_A_DEAL, FROM_A_GAME = 12, 80, 3, 12


def read(lines):
    """The positions, the moves and the turning point of each."""
    for line in lines:
        game, number, *lists = line.split("|")
        moves, better = (tuple(map(parse_move, words.split())) for words in lists)
        positions = replayed(dealt(GAMES[game], int(number)), moves)
        yield positions, moves, TurningPoint(len(moves) - 1, Cause.MISTAKE, better)


def found_in(rules, number):
    positions, moves = played(rules, number, first_hint)
    tries = [(at, move) for at in range(len(moves)) for move in legal_moves(positions[at])]
    Random(number).shuffle(tries)
    for at, move in tries[:TRIES_IN_A_DEAL]:
        point, question = None, (Searcher(Cancel()), positions[: at + 1], move)
        if not looks_bad(positions[at], move):
            continue
        if hides_cards(positions[at]):
            point = judge(*question).mistake
        elif verdict(apply(positions[at], move)) is Verdict.UNWINNABLE:
            point = proven_mistake(*question)
        if point:
            lists = (" ".join(map(str, line)) for line in ([*moves[:at], move], point.better))
            yield "|".join((rules.game, str(number), *lists))


def main():
    for game in sys.argv[1:]:
        deals = (islice(found_in(GAMES[game], number), FROM_A_DEAL) for number in range(1, DEALS + 1))
        for line in islice((line for lines in deals for line in lines), FROM_A_GAME):
            print(line, flush=True)


if __name__ == "__main__":
    main()
