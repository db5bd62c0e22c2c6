"""How well the review tells a mistake from bad luck, and how long it takes."""

import argparse
import statistics
import time
from itertools import count, islice
from random import Random
from unittest.mock import patch

from qt_solitaire.coach.analysis import analyse, mistakes
from qt_solitaire.coach.mistake_reasons import reason_for
from qt_solitaire.coach.ranked_moves import best_move
from qt_solitaire.rules.games import GAMES
from qt_solitaire.solver import Cancel, Verdict
from tests.coach.blunders import planted, verdict
from tests.coach.played_games import carelessly, mistakes_in, played, with_unseen_shuffled
from tests.coach.real_mistakes import FILE, read

FIRST_DEAL = 3_000_001


def review(positions, moves, times=None):
    started = time.process_time()
    findings = analyse(positions, moves, Cancel(), lambda fraction: None)
    if times is not None:
        times.append(time.process_time() - started)
    return findings


def in_words(times):
    return f"a review takes {statistics.median(times):.1f} s at the median, {max(times):.1f} s at most"


def coach(rules, deals):
    """The coach's moves are never blamed, so this also counts those that only that rule saved."""
    is_advised, spared, times = mistakes._is_advised, [], []

    def counting(*question):
        spared.append(is_advised(*question))
        return spared[-1]

    blamed = lost = unlucky = 0
    for number in islice(count(FIRST_DEAL), deals):
        positions, moves = played(rules, number, best_move)
        with patch.object(mistakes, "_is_advised", counting):
            findings = review(positions, moves, times)
        blamed += findings.mistakes
        if verdict(positions[-1]) is Verdict.UNWINNABLE:
            lost += 1
            unlucky += bool(findings.turning_points) and not findings.mistakes
    return (
        f"{blamed} mistakes in {deals} games, and {sum(spared)} moves spared as the coach's;"
        f" {unlucky} of {lost} proven losses put down to bad luck; {in_words(times)}"
    )


def blunders(rules, deals):
    games = filter(None, (planted(rules, number) for number in range(FIRST_DEAL, FIRST_DEAL + 5 * deals)))
    times, hits, explained = [], 0, 0
    for positions, moves, at in islice(games, deals):
        found = [point for point in mistakes_in(review(positions, moves, times)) if point.at == at]
        if found:
            hits += 1
            explained += reason_for(positions, moves, found[0]) is not None
    if not times:
        return "no blunder could be planted"
    return f"{hits} of {len(times)} found, {explained} with a reason; {in_words(times)}"


def shuffles(rules, deals):
    """On the stored games that end in a mistake while cards are unseen."""
    lines = (line for line in FILE.read_text().splitlines() if line.startswith(f"{rules.game}|"))
    games = changed = found = 0
    for positions, moves, _ in read(lines):
        shuffled = with_unseen_shuffled(positions, Random(games))
        if games < deals and shuffled != positions:
            one, other = review(positions, moves), review(shuffled, moves)
            games, found = games + 1, found + one.mistakes
            changed += (one.prospects, mistakes_in(one)) != (other.prospects, mistakes_in(other))
    return f"the graph or a mistake changed in {changed} of {games} games, which have {found} mistakes"


def times(rules, deals):
    spent = []
    for number in islice(count(FIRST_DEAL), deals):
        review(*played(rules, number, carelessly(number)), spent)
    return in_words(spent)


def main():
    measures = {measure.__name__: measure for measure in (coach, blunders, shuffles, times)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measure", choices=measures)
    parser.add_argument("games", nargs="*", metavar="GAME", help="all, if none is named")
    parser.add_argument("--deals", type=int, default=20)
    asked = parser.parse_args()
    for game in asked.games or GAMES:
        print(f"{game}: {measures[asked.measure](GAMES[game], asked.deals)}", flush=True)


if __name__ == "__main__":
    main()
