"""Writes the daily deals of any game that has none. A list that exists is frozen, and is left alone."""

from collections.abc import Iterator
from itertools import count, islice

from qt_solitaire.coach.daily import DAYS, daily_file
from qt_solitaire.coach.deal_lists import write_numbers
from qt_solitaire.rules.description import Rules
from qt_solitaire.rules.games import GAMES
from qt_solitaire.solver import understands
from resources.generators.deals.casual import CasualPlayer

_FIRST_NUMBER = 1_000_001  # Above every number in the bank.
_TRIES = 3


def fair_deals(rules: Rules) -> Iterator[int]:
    """Everyone gets the daily deal, so it is one that can be won without seeing the hidden cards."""
    for number in count(_FIRST_NUMBER):
        player = CasualPlayer(rules, number)
        if any(player.wins() for _ in range(_TRIES)):
            player.prove()
            yield number


def main() -> None:
    for rules in filter(understands, GAMES.values()):
        path = daily_file(rules)
        if not path.exists():
            write_numbers(path, islice(fair_deals(rules), DAYS))
            print(f"{path.name}: {DAYS} deals", flush=True)


if __name__ == "__main__":
    main()
