"""Whether the bank's grades differ, by two measures that had no part in grading."""

import argparse
import random
import statistics

from qt_solitaire.deals.bank import deals_of
from qt_solitaire.rules.games import GAMES
from qt_solitaire.rules.grades import GRADES
from resources.generators.deals.casual import CasualPlayer, can_play
from resources.generators.deals.effort import effort
from resources.generators.deals.grades import TRIES
from tests.lines import dealt, hinted_line

FURTHER_TRIES = 10


def sample(rules, grade, count):
    return random.Random(1).sample(deals_of(rules, grade), count)


def further_win_rate(rules, numbers):
    """Of the casual player, in the tries after those that set the grade."""
    wins = 0
    for number in numbers:
        player = CasualPlayer(rules, number)
        wins += sum([player.wins() for _ in range(TRIES + FURTHER_TRIES)][TRIES:])
    return wins / (FURTHER_TRIES * len(numbers))


def further_tries(rules, numbers):
    if can_play(rules):
        return f"{further_win_rate(rules, numbers):.0%}"
    return f"{statistics.median(effort(dealt(rules, number), seeds=[4]) for number in numbers):,.0f}"


def hinted_wins(rules, numbers):
    return str(sum([*hinted_line(dealt(rules, number))][-1][0].won for number in numbers))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", choices=GAMES, action="append", help="all if left out")
    parser.add_argument("--deals", type=int, default=40, help="from each grade")
    asked = parser.parse_args()
    print("| game | the hints win | further tries: the casual player's wins, or the search's nodes |")
    for rules in (rules for rules in GAMES.every_scoring() if rules.game in (asked.game or GAMES)):
        samples = [sample(rules, grade, asked.deals) for grade in GRADES]
        cells = (
            " / ".join(measure(rules, deals) for deals in samples) for measure in (hinted_wins, further_tries)
        )
        print(f"| {rules.game}, {rules.scoring} | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
