"""How sound practice is: python -m tests.benchmarks.practice GAME... [--lost N] [--rulings]

It plays medium deals by quick hints, with one move in five at random, and counts the lost games that yield a
position. With --rulings it judges every move in each. Each ruling by rollouts is then checked on
32 batches of samples that had no part in it.
"""

import argparse
import time
from collections import Counter
from itertools import islice
from random import Random
from statistics import median

from qt_solitaire.cli.autoplay import first_hint
from qt_solitaire.coach.chances import loss_between
from qt_solitaire.coach.mistake_reasons import why_worse
from qt_solitaire.coach.plans import distinct_moves
from qt_solitaire.coach.practice.judge import Judge, Outcome
from qt_solitaire.coach.practice.mistakes import faults_of, is_clear
from qt_solitaire.coach.ratings import least_inaccuracy
from qt_solitaire.coach.review import review
from qt_solitaire.coach.rollouts import sample_count
from qt_solitaire.coach.samples import hides_cards
from qt_solitaire.deals.bank import deals_of
from qt_solitaire.play.game import Game
from qt_solitaire.rules.deals import numbered_deal
from qt_solitaire.rules.games import GAMES
from qt_solitaire.rules.legality import legal_moves
from tests.coach.played_games import played

MOST_MOVES, RANDOM_SHARE = 150, 0.2
FIRST_BATCH, BATCHES = 100, 32


def sloppy_game(rules, number):
    chance = Random(number)

    def player(positions):
        hint = first_hint(positions)
        if len(positions) > MOST_MOVES or not hint:
            return None
        return chance.choice(legal_moves(positions[-1])) if chance.random() < RANDOM_SHARE else hint

    return Game(rules, numbered_deal(rules, number), played(rules, number, player)[1])


def lost_games(rules, how_many):
    games = (sloppy_game(rules, number) for number in deals_of(rules, "medium"))
    return islice(
        (game for game in games if not first_hint(game.positions) and not game.position.won), how_many
    )


def checked_loss(judge, position, move):
    """As a multiple of the least loss that matters."""
    best, size = judge.best(position), sample_count(position)
    numbers = range(FIRST_BATCH * size, (FIRST_BATCH + BATCHES) * size)
    plans = best.plan, judge.coach.rate([position], move).plan
    outcomes = (judge.coach.rollouts.fresh_outcomes(position, plan, numbers) for plan in plans)
    return loss_between(position, *outcomes)[0] / least_inaccuracy(best.chance)


def measure(rules, lost, checks_rulings):
    counts, milliseconds = Counter(), []
    for game in lost_games(rules, lost):
        judge = Judge()
        faults = list(faults_of(game, review(judge.coach, game.positions, game.moves)))
        clear = [mistake for mistake, better in faults if is_clear(judge, mistake, better)]
        counts.update(
            {
                "faults": len(faults),
                "set": len(clear),
                "games with a fault": bool(faults),
                "games with one set": bool(clear),
            }
        )
        for _, position, mistake, _ in clear if checks_rulings else ():
            judge = Judge()
            judge.best(position)
            for move in distinct_moves(position, ()):
                started = time.process_time()
                outcome = judge.answer(position, mistake, position, move).outcome
                milliseconds.append(1000 * (time.process_time() - started))
                counts[outcome.name.lower()] += 1
                if outcome is Outcome.WRONG:
                    counts["with a reason"] += bool(
                        why_worse(position, move, judge.best(position).plan).sentence
                    )
                if hides_cards(position) and outcome in (Outcome.RIGHT, Outcome.WRONG):
                    loss = checked_loss(judge, position, move)
                    counts["wrong, but loses too little"] += outcome is Outcome.WRONG and loss < 1
                    counts["right, but loses twice that"] += outcome is Outcome.RIGHT and loss >= 2
    times = f"median {median(milliseconds):.0f} ms, longest {max(milliseconds):.0f}" if milliseconds else ""
    print(rules.game, dict(counts), times, flush=True)


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("games", nargs="+")
    parser.add_argument("--lost", type=int, default=10)
    parser.add_argument("--rulings", action="store_true")
    arguments = parser.parse_args()
    for game in arguments.games:
        measure(GAMES[game], arguments.lost, arguments.rulings)


if __name__ == "__main__":
    main()
