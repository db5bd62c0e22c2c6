import hashlib
import json
from collections import Counter
from functools import cache
from itertools import islice

import pytest

from qt_solitaire.records.piles import position_to_json
from qt_solitaire.rules.cards import KING, RANK, codes
from qt_solitaire.rules.deals import MAX_DEAL, numbered_deal
from qt_solitaire.rules.games import GAMES
from qt_solitaire.rules.shuffles import shuffled, splitmix64
from tests.lines import dealt
from tests.samples import DATA


def test_the_generator_is_splitmix64():
    assert list(islice(splitmix64(0), 2)) == [0xE220A8397B1DCDAF, 0x6E789E6AA1B965F4]


DIGESTS = {
    "klondike-1": "63232cbe6d9fe080",
    "klondike-3": "63232cbe6d9fe080",
    "inquisitor": "debdcef21e1adb43",
    "quizzie": "debdcef21e1adb43",
    "lady-jane": "debdcef21e1adb43",
    "double-klondike": "debdcef21e1adb43",
    "easthaven": "63232cbe6d9fe080",
    "gypsy": "debdcef21e1adb43",
    "canfield": "63232cbe6d9fe080",
    "spider-1": "734642823aee100e",
    "spider-2": "7a674c3e5365bfbb",
    "spider-4": "debdcef21e1adb43",
    "spiderette": "63232cbe6d9fe080",
    "simple-simon": "63232cbe6d9fe080",
    "scorpion": "63232cbe6d9fe080",
    "freecell": "60b9793ac2d4da4b",
    "bakers-game": "60b9793ac2d4da4b",
    "eight-off": "63232cbe6d9fe080",
    "seahaven-towers": "63232cbe6d9fe080",
    "beleaguered-castle": "65e3640db6e3158e",
    "bakers-dozen": "d767a1f85f14faaa",
    "pyramid": "63232cbe6d9fe080",
    "tripeaks": "63232cbe6d9fe080",
    "golf": "63232cbe6d9fe080",
    "black-hole": "e4118379ace7a297",
    "aces-up": "63232cbe6d9fe080",
    "yukon": "63232cbe6d9fe080",
    "russian": "63232cbe6d9fe080",
    "forty-thieves": "debdcef21e1adb43",
    "forty-and-eight": "debdcef21e1adb43",
    "whitehead": "63232cbe6d9fe080",
    "thumb-and-pouch": "63232cbe6d9fe080",
    "indian": "debdcef21e1adb43",
    "fortress": "63232cbe6d9fe080",
    "alaska": "63232cbe6d9fe080",
    "shamrocks": "63232cbe6d9fe080",
}


@cache
def digest_of(rules):
    deals = [numbered_deal(rules, number) for number in (*range(1, 200), 2**32, MAX_DEAL)]
    cards = " ".join(code for deal in deals for code in codes(deal.cards))
    return hashlib.sha256(cards.encode()).hexdigest()[:16]


@pytest.mark.parametrize(("game", "digest"), DIGESTS.items())
def test_deal_numbers_keep_their_cards_for_good(game, digest):
    """Games that share a digest share their deals, so only the first of them deals all the numbers."""
    first = GAMES[next(other for other, its in DIGESTS.items() if its == digest)]
    assert digest_of(first) == digest
    for number in (1, 2, 199, 2**32, MAX_DEAL):
        assert numbered_deal(GAMES[game], number) == numbered_deal(first, number)


OPENINGS = dict(line.split() for line in (DATA / "openings.txt").read_text().splitlines())


def opening_digest(game):
    """Of where each card lies, and which are face down."""
    openings = [position_to_json(dealt(GAMES[game], number)) for number in (1, 2, MAX_DEAL)]
    return hashlib.sha256(json.dumps(openings, sort_keys=True).encode()).hexdigest()[:16]


def test_every_other_game_has_its_openings_pinned():
    assert {game: opening_digest(game) for game in GAMES if game not in DIGESTS} == OPENINGS


def test_calculation_starts_with_the_shuffles_first_ace_two_three_and_four():
    pack = codes(shuffled(range(52), 5))
    firsts = [[next(code for code in pack if code[0] == rank)] for rank in "A234"]
    position = position_to_json(dealt(GAMES["calculation"], 5))
    assert position["foundations"] == firsts
    assert position["stock"] == [code for code in pack if [code] not in firsts]


def test_penguins_first_card_sends_the_others_of_its_rank_up_in_suit_order():
    for number in range(1, 6):
        position = position_to_json(dealt(GAMES["penguin"], number))
        rank, suit = position["tableau"][0][0]
        assert position["foundations"] == [[rank + other] for other in "CDHS" if other != suit] + [[]]


def test_a_column_of_citadel_misses_its_turn_when_the_card_goes_up():
    columns, heights = [[] for _ in range(8)], dict.fromkeys("CDHS", 1)
    for turn, card in enumerate(card for card in shuffled(range(52), 3) if RANK[card] > 1):
        (code,) = codes([card])
        if RANK[card] == heights[code[1]] + 1:
            heights[code[1]] += 1
        else:
            columns[turn % 8].append(card)
    position = dealt(GAMES["citadel"], 3)
    assert (list(map(list, position.columns)), position.score) == (columns, 0)
    assert list(map(len, position.foundations)) == list(heights.values()) != [1] * 4


def test_montanas_gaps_are_where_the_aces_were_dealt():
    places = [() if RANK[card] == 1 else (card,) for card in shuffled(range(52), 1)]
    assert list(dealt(GAMES["montana"], 1).columns) == places


@pytest.mark.parametrize("game", ["freecell", "bakers-game"])
@pytest.mark.parametrize(
    ("number", "first_column"),
    [
        (1, "JD KD 2S 4C 3S 6D 6S"),
        (617, "7D TD TH KD 4C 4S JD"),
        (3_000_000_000, "8D TS JS TD JH JD JC"),
        (6_000_000_000, "2D 2C QS 8D KD 8C 4C"),
    ],
)
def test_microsofts_numbers_give_microsofts_cards(game, number, first_column):
    assert codes(numbered_deal(GAMES[game], number).cards[:7]) == first_column.split()


def test_our_shuffle_takes_over_where_microsofts_numbers_end():
    def is_ours(number):
        return numbered_deal(GAMES["freecell"], number) == numbered_deal(GAMES["klondike-1"], number)

    assert (is_ours(2**33 - 1), is_ours(2**33)) == (False, True)


def test_cards_that_are_set_aside_or_sink_lie_where_they_should():
    for number in range(1, 20):
        assert list(map(codes, dealt(GAMES["beleaguered-castle"], number).foundations)) == [
            ["AC"],
            ["AD"],
            ["AH"],
            ["AS"],
        ]
        assert list(map(codes, dealt(GAMES["black-hole"], number).foundations)) == [["AS"]]
        for column in dealt(GAMES["bakers-dozen"], number).columns:
            kings = [RANK[card] == KING for card in column]
            assert kings == sorted(kings, reverse=True)


def test_every_card_is_as_likely_in_a_place():
    firsts = Counter(numbered_deal(GAMES["klondike-1"], n).cards[0] for n in range(1, 2601))
    chi_squared = sum((firsts[card] - 50) ** 2 / 50 for card in range(52))
    assert chi_squared < 88  # Exceeded by chance once in a thousand, at 51 degrees of freedom.


@pytest.mark.parametrize("number", [0, -1, MAX_DEAL + 1])
def test_a_number_out_of_range_is_refused(number):
    with pytest.raises(ValueError, match="deal number"):
        numbered_deal(GAMES["klondike-1"], number)
