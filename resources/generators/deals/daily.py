"""Chooses daily deals. Everyone gets them, so they are not the hardest."""

from collections.abc import Iterator
from itertools import count, islice

from qt_solitaire.deals.bank import deals_of, has_grades
from qt_solitaire.rules.description import Rules
from qt_solitaire.rules.grades import MEDIUM
from resources.generators.deals.casual import CasualPlayer, can_play
from resources.generators.deals.effort import deals_no_harder_than, quickly_won_deals
from resources.generators.deals.sieve import sieved_deals

_FIRST_NUMBER = 1_000_001  # Above every number in the bank.
_TRIES = 3
_FAIR_DAYS, _OTHER_DAYS, _SIEVED_DAYS = 5000, 730, 183
_FIRST_SIEVED = 500_000_001


def daily_deals(rules: Rules, sieve: bool = False) -> Iterator[int]:
    if sieve:
        return islice((number for number, _ in sieved_deals(rules, _FIRST_SIEVED)), _SIEVED_DAYS)
    if not has_grades(rules):
        return islice(quickly_won_deals(rules, _FIRST_NUMBER), _OTHER_DAYS)
    if can_play(rules):
        return islice(_fair_deals(rules), _FAIR_DAYS)
    return islice(deals_no_harder_than(rules, deals_of(rules, MEDIUM), _FIRST_NUMBER), _OTHER_DAYS)


def _fair_deals(rules: Rules) -> Iterator[int]:
    """They can be won without seeing the hidden cards."""
    for number in count(_FIRST_NUMBER):
        player = CasualPlayer(rules, number)
        if any(player.wins() for _ in range(_TRIES)):
            player.prove()
            yield number
