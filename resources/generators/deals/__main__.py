"""Rebuilds the bank of graded deals. Name grades to rebuild only those."""

import argparse
import time
from itertools import islice

from qt_solitaire.coach.bank import bank_file
from qt_solitaire.coach.deal_lists import write_numbers
from qt_solitaire.rules.games import ALL_RULES
from qt_solitaire.rules.grades import GRADES
from resources.generators.deals.grades import graded_deals

_DEALS_IN_A_GRADE = 1500


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--grades", nargs="+", choices=list(GRADES), default=list(GRADES))
    for grade in parser.parse_args().grades:
        for rules in ALL_RULES:
            started, path = time.process_time(), bank_file(rules, grade)
            numbers = list(islice(graded_deals(rules, grade), _DEALS_IN_A_GRADE))
            write_numbers(path, numbers)
            seconds = time.process_time() - started
            print(
                f"{path.name}: {len(numbers)} of the first {numbers[-1]} deals, {seconds:.0f} s", flush=True
            )


if __name__ == "__main__":
    main()
