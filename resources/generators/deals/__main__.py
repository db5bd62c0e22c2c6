"""Builds a game's graded deals, and its daily deals if it has none. A daily list that exists is frozen."""

import argparse
import time
from collections.abc import Mapping, Sequence
from itertools import islice

from qt_solitaire.deals.bank import bank_file
from qt_solitaire.deals.daily import daily_file, has_daily
from qt_solitaire.deals.number_lists import write_numbers
from qt_solitaire.rules.description import Rules
from qt_solitaire.rules.games import GAMES
from qt_solitaire.rules.grades import GRADES
from resources.generators.deals.casual import can_play
from resources.generators.deals.daily import daily_deals
from resources.generators.deals.effort import grades_by_effort, winnable_deals
from resources.generators.deals.grades import graded_deals
from resources.generators.deals.sieve import sieved_deals

_USUAL_SIZE, _SIEVED_SIZE = 200, 16
_SIZES = {
    **dict.fromkeys(("klondike-1", "klondike-3", "inquisitor", "quizzie", "lady-jane"), 1500),
    **dict.fromkeys(("freecell", "spider-1", "pyramid", "tripeaks"), 1000),
}


def _grades(rules: Rules, sieve: bool) -> Mapping[str, Sequence[int]]:
    if sieve:
        return grades_by_effort(sieved_deals(rules, first=1), _SIEVED_SIZE)
    size = _SIZES.get(rules.game, _USUAL_SIZE)
    if can_play(rules):
        return {grade: list(islice(graded_deals(rules, grade), size)) for grade in GRADES}
    return grades_by_effort(winnable_deals(rules, first=1), size)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="+", choices=GAMES, metavar="GAME")
    parser.add_argument("--daily", action="store_true", help="no grades: the game finds them on demand")
    parser.add_argument("--sieve", action="store_true", help="for open columns that can almost never be won")
    asked = parser.parse_args()
    for game in asked.games:
        started = time.process_time()
        for rules in (rules for rules in GAMES.every_scoring() if rules.game == game and not asked.daily):
            for grade, numbers in _grades(rules, asked.sieve).items():
                write_numbers(bank_file(rules, grade), numbers)
        if not has_daily(GAMES[game]):
            write_numbers(daily_file(GAMES[game]), daily_deals(GAMES[game], asked.sieve))
        print(f"{game}: {time.process_time() - started:.0f} s", flush=True)


if __name__ == "__main__":
    main()
