"""Mistakes that the coach has found, kept so that tests need not search for them again.

`python -m tests.coach.real_mistakes GAME...` prints more lines for the file.
"""

import sys
from itertools import islice
from pathlib import Path
from random import Random

from qt_solitaire.cli.autoplay import first_hint
from qt_solitaire.coach.findings import Cause, TurningPoint
from qt_solitaire.coach.plans import gist
from qt_solitaire.coach.ranked_moves import Coach
from qt_solitaire.coach.ratings import least_mistake
from qt_solitaire.rules.games import GAMES
from qt_solitaire.rules.legality import legal_moves
from qt_solitaire.rules.moves import parse_move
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
    coach, (positions, moves) = Coach(), played(rules, number, first_hint)
    tries = [(at, move) for at in range(len(moves)) for move in legal_moves(positions[at])]
    Random(number).shuffle(tries)
    for at, move in tries[:TRIES_IN_A_DEAL]:
        best, rating = coach.best(positions[: at + 1]), coach.rate(positions[: at + 1], move)
        if best and best.chance and rating.chance is not None:
            if best.chance - rating.chance < least_mistake(best.chance):
                continue
            better = gist(positions[at], best.plan)
            lists = (" ".join(map(str, line)) for line in ([*moves[:at], move], better))
            yield "|".join((rules.game, str(number), *lists))


def main():
    for game in sys.argv[1:]:
        deals = (islice(found_in(GAMES[game], number), FROM_A_DEAL) for number in range(1, DEALS + 1))
        for line in islice((line for lines in deals for line in lines), FROM_A_GAME):
            print(line, flush=True)


if __name__ == "__main__":
    main()
