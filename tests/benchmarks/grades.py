"""Whether the bank's grades differ for a player that had no part in grading: the fair hints."""

import argparse
import random

from qt_solitaire.coach.bank import GRADES, deals_of
from qt_solitaire.rules.games import ALL_RULES
from tests.lines import dealt, hinted_line


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=40, help="from each grade")
    count = parser.parse_args().deals
    for rules in ALL_RULES:
        for grade in GRADES:
            numbers = random.Random(1).sample(deals_of(rules, grade), count)
            games = [[*hinted_line(dealt(rules, number))] for number in numbers]
            lengths = [len(game) - 1 for game in games if game[-1][0].won]
            print(
                f"{rules.game}, {rules.scoring}, {grade}: hints win {len(lengths)} of {count},"
                f" in {sum(lengths) / max(1, len(lengths)):.0f} moves on average",
                flush=True,
            )


if __name__ == "__main__":
    main()
