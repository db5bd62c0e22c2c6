"""Chooses daily deals. Everyone gets them, so they are not the hardest."""

from collections.abc import Iterator
from itertools import count, islice

from qt_solitaire.deals.bank import deals_of
from qt_solitaire.rules.description import Rules
from qt_solitaire.rules.grades import MEDIUM
from resources.generators.deals.casual import CasualPlayer, can_play
from resources.generators.deals.effort import deals_no_harder_than

_FIRST_NUMBER = 1_000_001  # Above every number in the bank.
_TRIES = 3
_FAIR_DAYS, _OTHER_DAYS = 5000, 730


def daily_deals(rules: Rules) -> Iterator[int]:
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
