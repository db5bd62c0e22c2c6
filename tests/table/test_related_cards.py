import random

import pytest

from qt_solitaire.rules.cards import card_code
from qt_solitaire.rules.games import GAMES
from qt_solitaire.rules.moves import COLUMNS, FOUNDATIONS, STOCK, WASTE
from qt_solitaire.table.accessibility.speech import readable_depths
from qt_solitaire.table.geometry.fans import Spot
from qt_solitaire.table.marks.related_cards import related_cards
from tests.lines import dealt, wander
from tests.samples import position_of
from tests.soak import scaled
from tests.variety import rule_features, varied


def related(position, pile, depth=None):
    spot = Spot(pile, max(0, len(position.cards(pile)) - 1) if depth is None else depth)
    return sorted(
        f"{relation.name.lower()} {card_code(position.cards(other.pile)[other.depth])} {other.pile}"
        for other, relation in related_cards(position, spot).items()
    )


def test_with_two_decks_the_twin_is_the_copy():
    position = position_of("inquisitor", ["7H", "7H 2C", "7D", "8H KS", "8S"])
    assert related(position, COLUMNS[0]) == ["parent 8H t4", "twin 7H t2"]


def test_with_one_deck_the_twin_has_the_rank_and_colour_if_columns_alternate():
    columns = ["7H", "7D 2C", "7S", "8C KS", "8H"]
    assert related(position_of("freecell", columns, cells="8S", foundations="6H"), COLUMNS[0]) == [
        "parent 6H f1",
        "parent 8C t4",
        "parent 8S c1",
        "twin 7D t2",
    ]
    assert related(position_of("bakers-game", columns), COLUMNS[0]) == ["parent 8H t5"]


def test_neither_the_card_beneath_nor_one_that_has_gone_up_is_a_place_to_go():
    position = position_of("freecell", ["8C 7H"], foundations="8S")
    assert related(position, COLUMNS[0]) == []


def test_a_foundation_needs_its_next_card_and_an_empty_one_any_ace():
    position = position_of("inquisitor", ["5H KS", "5H", "5D AC 9S"], foundations="4H AS")
    assert related(position, FOUNDATIONS[0]) == ["needed 5H t1", "needed 5H t2"]
    assert related(position, FOUNDATIONS[2]) == ["needed AC t3"]


def test_games_that_clear_cards_away_have_relations_of_their_own():
    golf = position_of("golf", ["5H 9C", "7D", "8S", "KD"], waste="8D 6S")
    assert related(golf, WASTE) == ["needed 5H t1", "needed 7D t2"]
    assert related(golf, COLUMNS[1]) == ["parent 6S w", "parent 8S t3"]
    pyramid = position_of("pyramid", ["4H", "9C", "KS"], stock="9D 9H")
    assert related(pyramid, COLUMNS[0]) == ["partner 9C t2", "partner 9D s"]
    assert related(pyramid, FOUNDATIONS[0]) == ["needed KS t3"]
    assert related(position_of("aces-up", ["3H 4H", "9H", "2S"]), FOUNDATIONS[0]) == ["needed 4H t1"]


def test_a_face_down_card_gives_nothing_away():
    position = position_of("klondike-3", ["7H|2C", "8S", "8C|7D"], stock="9H 7C", waste="9D 3C 4C 5C")
    assert related(position, COLUMNS[0], 0) == related(position, STOCK) == []
    assert related(position, COLUMNS[1]) == []
    assert related(position, COLUMNS[2]) == ["parent 8S t2"]


def test_on_a_grid_a_card_is_related_by_the_grids_own_rule():
    montana = position_of("montana", ["6S", "", "8S", "7S", "7H"])
    assert related(montana, COLUMNS[1]) == ["needed 7S t4"]
    assert related(montana, COLUMNS[2]) == ["parent 7S t4"]
    assert related(position_of("accordion", ["9S", "9H", "2C", "4S"]), COLUMNS[3]) == ["parent 9S t1"]
    assert related(position_of("monte-carlo", ["9S", "4H", "2C", "9D"]), COLUMNS[0]) == ["partner 9D t4"]
    assert related(position_of("mod3", ["2S", "4S", "5S", "5S"]), COLUMNS[2]) == [
        "parent 2S t1",
        "twin 5S t4",
    ]


@pytest.mark.parametrize("game", varied(rule_features))
def test_the_marks_are_the_same_whatever_the_unseen_cards_are(game):
    chance, marks = random.Random(1), 0
    for deal in range(1, 20):
        if marks and deal >= scaled(2, 4):
            break
        position = wander(dealt(GAMES[game], deal), 12, chance)
        spots = [Spot(pile, n) for pile in position.piles for n in range(max(1, len(position.cards(pile))))]
        unseen = [
            card
            for pile in position.piles
            for depth, card in enumerate(position.cards(pile))
            if depth not in readable_depths(position, pile) and pile not in FOUNDATIONS
        ]
        swap = dict(zip(unseen, chance.sample(unseen, len(unseen)), strict=True))
        other = position._replace(
            contents=tuple(tuple(swap.get(card, card) for card in cards) for cards in position.contents)
        )
        for spot in scaled([*spots[::4], *(at for at in spots if at.pile in FOUNDATIONS)], spots):
            found = related_cards(position, spot)
            assert found == related_cards(other, spot)
            assert all(depth in readable_depths(position, pile) for pile, depth in found)
            marks += len(found)
    assert marks
