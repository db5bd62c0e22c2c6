"""How often a click sends cards where the coach does, when the coach moves them and they have a choice."""

import argparse
import time
from collections import Counter

from qt_solitaire.coach.ranked_moves import Coach
from qt_solitaire.play.click import click_move
from qt_solitaire.play.seen import seen_faces
from qt_solitaire.rules.engine import advance
from qt_solitaire.rules.games import GAMES
from qt_solitaire.rules.legality import moves_from
from qt_solitaire.rules.moves import DRAW, REDEAL, Kind
from tests.lines import dealt

FIRST_DEAL = 5_000_001


def coached_moves(rules, number):
    """Each position of the coach's game, with its move there."""
    coach, positions = Coach(), [dealt(rules, number)]
    while move := coach.best_move(positions):
        yield positions[-1], move
        positions.append(advance(positions[-1], move))


def place(position, move):
    """Piles that look alike, such as two empty columns, are one place. So are all the foundations."""
    kind = move.target.kind
    return kind, None if kind is Kind.FOUNDATION else seen_faces(position, move.target)


def agreement(played, click=click_move):
    counts, slowest = Counter(), 0.0
    for position, move in played:
        if move in (DRAW, REDEAL) or move.is_pair:
            continue
        places = {place(position, other) for other in moves_from(position, move.source, move.size)}
        started = time.process_time()
        clicked = click(position, move.source, move.size)
        slowest = max(slowest, time.process_time() - started)
        if len(places) > 1 and clicked:
            counts["choices"] += 1
            counts["agreed"] += place(position, clicked) == place(position, move)
    return counts["agreed"], counts["choices"], slowest


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="+")
    parser.add_argument("--deals", type=int, default=10)
    asked = parser.parse_args()
    for game in asked.games:
        numbers = range(FIRST_DEAL, FIRST_DEAL + asked.deals)
        agreed, choices, slowest = agreement(step for n in numbers for step in coached_moves(GAMES[game], n))
        share = agreed / max(1, choices)
        print(
            f"{game}: {agreed} of {choices} ({share:.0%}); slowest click {1000 * slowest:.1f} ms", flush=True
        )


if __name__ == "__main__":
    main()
