"""Whether the bank's grades differ, by two measures that had no part in grading."""

import argparse
import random

from qt_solitaire.coach.bank import deals_of
from qt_solitaire.rules.grades import GRADES
from resources.generators.deals.casual import CasualPlayer
from resources.generators.deals.grades import TRIES
from tests.lines import dealt, hinted_line
from tests.samples import SOLVED_RULES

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


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=40, help="from each grade")
    count = parser.parse_args().deals
    for rules in SOLVED_RULES:
        for grade in GRADES:
            numbers = sample(rules, grade, count)
            wins = sum([*hinted_line(dealt(rules, number))][-1][0].won for number in numbers)
            print(
                f"{rules.game}, {rules.scoring}, {grade}: hints win {wins} of {count},"
                f" the casual player {further_win_rate(rules, numbers):.0%} of further tries",
                flush=True,
            )


if __name__ == "__main__":
    main()
