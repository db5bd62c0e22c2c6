import random

import pytest

from qt_solitaire.play.click import asks_where, click_move, drop_move, stock_click, why_nowhere
from qt_solitaire.play.seen import unseen_places
from qt_solitaire.rules.games import GAMES
from qt_solitaire.rules.legality import legal_moves, movable_sizes, stock_move
from qt_solitaire.rules.moves import CELLS, COLUMNS, DRAW, REDEAL, WASTE
from tests.lines import dealt, wander
from tests.samples import position_of
from tests.soak import scaled

ONE_OF_EACH = {rules.features: game for game, rules in GAMES.items() if rules.decks == 1}


@pytest.mark.parametrize("game", scaled([*ONE_OF_EACH.values()][::3], list(GAMES)))
def test_every_legal_move_has_its_gesture_and_every_click_an_answer(game):
    position = wander(dealt(GAMES[game], 1), 3, random.Random(1))
    legal = legal_moves(position)
    assert stock_move(position) in (None, stock_click(position))
    for move in set(legal) - {DRAW, REDEAL}:
        assert drop_move(position, move.source, move.size, move.target) == move
    for pile in position.piles:
        for size in movable_sizes(position, pile):
            move = click_move(position, pile, size)
            assert move in legal or asks_where(position, pile, size) or why_nowhere(position, pile, size)


def test_a_click_on_an_empty_stock_closes_up_a_grid():
    assert stock_click(position_of("monte-carlo", ["", "2C"])) == DRAW
    assert stock_click(position_of("cruel", ["2C"])) == REDEAL


@pytest.mark.parametrize(
    ("position", "source", "size", "move"),
    [
        (position_of("montana", ["2C", "", "3C"]), COLUMNS[2], 1, "t3>t2"),
        (position_of("accordion", ["2C", "3C"]), COLUMNS[1], 1, "t2>t1"),
        (position_of("sir-tommy", [], waste="AC"), WASTE, 1, "w>f1"),
        (position_of("miss-milligan", ["2C KS QH"]), COLUMNS[0], 2, "t1>t2x2"),
        (position_of("miss-milligan", ["2C QS JH"]), COLUMNS[0], 2, "t1>c1x2"),
        (position_of("mod3", ["5C"] * 8 + [""] + ["5D"] * 14 + ["3H"]), COLUMNS[23], 1, "t24>t9"),
        (position_of("american-toad", ["9C 8C 7C", "9C"], foundations="AH"), COLUMNS[0], 2, "None"),
    ],
)
def test_a_click_plays_the_plain_move(position, source, size, move):
    assert str(click_move(position, source, size)) == move


@pytest.mark.parametrize(
    ("position", "source"),
    [
        (position_of("sir-tommy", [], waste="9C"), WASTE),
        (position_of("accordion", ["2C", "9H", "5C", "3C"]), COLUMNS[3]),
        (position_of("baroness", ["2C 9H", "4C"]), COLUMNS[0]),
    ],
)
def test_a_click_leaves_the_games_own_choice_to_the_player(position, source):
    assert asks_where(position, source, 1)
    assert click_move(position, source, 1) is None


@pytest.mark.parametrize(
    ("game", "columns", "target"),
    [
        ("spider-2", ["9H 5S", "6H", "6S"], "t3"),
        ("spider-2", ["9H 5S", "6S", "8S 7S 6S"], "t3"),
        ("black-widow", ["9H 5S", "6H", "6S"], "t3"),
        ("spider-4", ["9H 5S", "2C 7D 6D", "2C 6H", "8H"], "t3"),
        ("freecell", ["9H 5S", "AC 6H", "QC 6D"], "t3"),
        ("freecell", ["9H 5S", "6H", "7C 6D"], "t3"),
        ("freecell", ["9H KS"], "t2"),
        ("freecell", ["9H QS"], "c1"),
        ("klondike-1", ["9H 5S", "2C 3C|6H", "4C|6D"], "t3"),
    ],
)
def test_a_click_takes_the_place_that_a_good_player_would(game, columns, target):
    assert str(click_move(position_of(game, columns), COLUMNS[0], 1).target) == target


def test_a_click_leaves_a_card_open_that_can_go_up():
    position = position_of("freecell", ["9H 5S", "7S 6H", "2C 6D"], foundations="5H")
    assert click_move(position, COLUMNS[0], 1).target == COLUMNS[2]


@pytest.mark.parametrize("game", [game for game, rules in GAMES.items() if rules.foundations.takes_runs])
def test_a_click_never_misses_a_completed_suit(game):
    suit = [f"{rank}S" for rank in "KQJT98765432A"]
    for size in range(1, 13):
        nearly, rest = " ".join(suit[:-size]), " ".join(suit[-size:])
        position = position_of(game, [f"3S {rest}", " ".join(suit[1:-size]), f"AS 4S|AS {nearly}"])
        assert click_move(position, COLUMNS[0], size, tried=[COLUMNS[2]]).target == COLUMNS[2]


@pytest.mark.parametrize("game", scaled(["spider-2", "yukon"], list(GAMES)))
def test_no_click_depends_on_an_unseen_card(game):
    dice = random.Random(1)
    for number in range(1, 9):
        position = wander(dealt(GAMES[game], number), 12, dice)
        places = [(pile, at) for pile in position.piles for at in unseen_places(position, pile)]
        piles = {pile: list(position.cards(pile)) for pile in position.piles}
        for (pile, at), (other, other_at) in zip(places, dice.sample(places, len(places)), strict=True):
            piles[pile][at] = position.cards(other)[other_at]
        shuffled = position.with_piles({pile: tuple(cards) for pile, cards in piles.items()})
        for pile in position.piles:
            for size in movable_sizes(position, pile):
                assert click_move(position, pile, size) == click_move(shuffled, pile, size)


def test_a_drop_on_an_empty_place_is_no_pair():
    rules = GAMES.read({"based_on": "fourteen", "name": "With a cell", "cells": {"count": 1}})
    assert str(drop_move(dealt(rules, 1), COLUMNS[0], 1, CELLS[0])) == "t1>c1"
    assert str(drop_move(position_of("baroness", ["2C 9H"]), COLUMNS[0], 1, COLUMNS[1])) == "t1>t2"


@pytest.mark.parametrize(
    ("game", "columns", "why"),
    [
        ("fourteen", ["9C", "4C"], "No uncovered card makes 14 with it"),
        ("monte-carlo", ["9C", "4C", "9D"], "No card that touches it makes a pair with it"),
        ("calculation", ["9C"], "That card has nowhere to go"),
        ("montana", ["9C"], "That card has nowhere to go"),
    ],
)
def test_a_card_that_stays_is_given_a_true_reason(game, columns, why):
    assert why_nowhere(position_of(game, columns), COLUMNS[0], 1) == why
