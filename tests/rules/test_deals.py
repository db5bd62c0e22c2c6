import hashlib
from collections import Counter
from itertools import islice

import pytest

from qt_solitaire.rules.cards import codes
from qt_solitaire.rules.deals import MAX_DEAL, numbered_deal, splitmix64
from qt_solitaire.rules.games import GAMES


def test_the_generator_is_splitmix64():
    assert list(islice(splitmix64(0), 2)) == [0xE220A8397B1DCDAF, 0x6E789E6AA1B965F4]


@pytest.mark.parametrize(
    ("game", "digest"),
    [
        ("klondike-1", "63232cbe6d9fe080"),
        ("klondike-3", "63232cbe6d9fe080"),
        ("inquisitor", "debdcef21e1adb43"),
        ("quizzie", "debdcef21e1adb43"),
        ("lady-jane", "debdcef21e1adb43"),
    ],
)
def test_deal_numbers_keep_their_cards_for_good(game, digest):
    deals = [numbered_deal(GAMES[game], number) for number in (*range(1, 200), 2**32, MAX_DEAL)]
    cards = " ".join(code for deal in deals for pile in (*deal.tableau, deal.stock) for code in codes(pile))
    assert hashlib.sha256(cards.encode()).hexdigest()[:16] == digest


def test_every_card_is_as_likely_in_a_place():
    firsts = Counter(numbered_deal(GAMES["klondike-1"], n).tableau[0][0] for n in range(1, 5201))
    chi_squared = sum((firsts[card] - 100) ** 2 / 100 for card in range(52))
    assert chi_squared < 88  # Exceeded by chance once in a thousand, at 51 degrees of freedom.


@pytest.mark.parametrize("number", [0, -1, MAX_DEAL + 1])
def test_a_number_out_of_range_is_refused(number):
    with pytest.raises(ValueError, match="deal number"):
        numbered_deal(GAMES["klondike-1"], number)
