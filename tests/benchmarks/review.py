"""Whether the review finds careless play, spares good play and ignores unseen cards, and its time."""

import argparse
import statistics
import time
from itertools import count, islice
from random import Random

from qt_solitaire.coach.ranked_moves import Coach
from qt_solitaire.coach.review import review
from qt_solitaire.rules.games import GAMES
from resources.generators.chances import coached
from tests.coach.played_games import careless_game, faults_in, played, with_unseen_shuffled
from tests.lines import dealt

GAMES_MEASURED = ["klondike-1", "klondike-3", "inquisitor", "spider-2", "spider-4"]
GAMES_MEASURED += ["tripeaks", "pyramid", "golf", "yukon"]


class Stopwatch:
    def __init__(self):
        self.whole, self.first = [], []

    def review(self, positions, moves):
        started, found = time.process_time(), []

        def report(_, findings):
            if findings.turning_points:
                found.append(time.process_time() - started)

        findings = review(Coach(), positions, moves, report)
        self.whole.append(time.process_time() - started)
        if findings.turning_points:
            self.first.append(min(found, default=self.whole[-1]))
        return findings

    def __str__(self):
        first = f", its first finding {statistics.median(self.first):.1f} s" if self.first else ""
        return f"a review takes {statistics.median(self.whole):.1f} s at the median{first}"


def careless(rules, numbers, games):
    """Careless games of deals that the coach wins, which end where it no longer does."""
    watch, found, changed = Stopwatch(), 0, 0
    tries = ((number, *careless_game(rules, number)) for number in numbers)
    spoiled = (
        (number, positions, moves)
        for number, positions, moves in tries
        if not coached(Coach(), list(positions)) and coached(Coach(), [dealt(rules, number)])
    )
    for done, (number, positions, moves) in enumerate(islice(spoiled, games)):
        findings = watch.review(positions, moves)
        found += bool(faults_in(findings))
        if done < 2:
            changed += findings != review(Coach(), with_unseen_shuffled(positions, Random(number)), moves)
    return f"a fault found in {found} of {games}; {changed} of 2 changed by a shuffle; {watch}"


def coach(rules, numbers, games, first_sample=0):
    watch, faults = Stopwatch(), 0
    for number in islice(numbers, games):
        player = Coach()
        player.rollouts.first_sample = first_sample
        faults += len(faults_in(watch.review(*played(rules, number, player.best_move))))
    return f"{faults} faults in {games} games; {watch}"


def twin(rules, numbers, games):
    """The coach's own moves are never blamed, so this one plays as well on other samples."""
    return coach(rules, numbers, games, first_sample=500_000)


def main():
    measures = {measure.__name__: measure for measure in (careless, coach, twin)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measure", choices=measures)
    parser.add_argument("games", nargs="*", metavar="GAME", default=GAMES_MEASURED)
    parser.add_argument("--count", type=int, default=20, help="games of each")
    parser.add_argument("--first", type=int, default=3_000_001, help="the first deal")
    asked = parser.parse_args()
    for game in asked.games:
        print(f"{game}: {measures[asked.measure](GAMES[game], count(asked.first), asked.count)}", flush=True)


if __name__ == "__main__":
    main()
